"""The bot protocol: a View as one line of JSON, and an action as one line back."""

import json
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any

from spades.bots.levels import Player
from spades.game.bids import BLIND, NIL, OPEN_BIDS, Bid, bid_objection, check_bid, parse_bid
from spades.game.cards import SPADES, TRICKS, Holding, parse_card
from spades.game.errors import IllegalError, MalformedError, SpadesError, quoted
from spades.game.reading import flag, integer, listed, read_json, read_standing, record
from spades.game.rules import CLASSIC, Rules
from spades.game.seats import SEATS, clockwise_from, left_of
from spades.game.tricks import Trick, playable
from spades.game.view import LOOK, Action, Phase, View

#: The game that a request means when it has no `rules`.
PLAIN = Rules(blind_nil="never")
LONGEST_REQUEST = 20_000
_ASKS: tuple[Phase, ...] = ("bid", "play", "blind", "exchange")


def request_for(view: View) -> dict[str, object]:
    plain = view.rules == PLAIN

    def written(actions: Iterable[Action | None]) -> list[object]:
        return [0 if plain and action == NIL else action for action in actions]

    special: dict[str, list[object]] = {"blind": [True, False], "exchange": [*view.holding]}
    request: dict[str, object] = {
        "ask": view.phase,
        "seat": view.seat,
        "dealer": view.dealer,
        "hand": view.holding,
        "bids": written(view.bids),
        "plays": view.plays,
        "legal": special.get(view.phase) or written(view.legal),
        "scores": view.standing.scores,
        "bags": view.standing.bags,
        "target": view.rules.target,
    }
    return request if plain else request | {"rules": view.rules.changes(), "passed": view.passed}


def action_from(line: str, view: View) -> Action:
    answer = record(read_json(line, LONGEST_REQUEST, "The answer"), "The answer")
    if "error" in answer:
        raise IllegalError(f"The bot answered with an error: {answer['error']}")
    match view.phase:
        case "blind":
            return BLIND if flag(answer.get("blind"), "blind") else LOOK
        case "bid":
            return _bid(answer.get("bid"), view.rules, view.rules == PLAIN)
        case "exchange":
            return _cards(answer.get("cards"), "cards")
    return parse_card(answer.get("card"))


def answers(player: Player, lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        if line.strip():
            try:
                yield json.dumps(_answer(player, line))
            except SpadesError as error:
                yield json.dumps({"error": str(error)})


def _answer(player: Player, line: str) -> dict[str, object]:
    request = record(read_json(line, LONGEST_REQUEST, "The request"), "The request")
    view = view_from(request)
    action = player(view)
    match view.phase:
        case "blind":
            return {"blind": action == BLIND}
        case "bid":
            return {"bid": 0 if action == NIL and request.get("rules") is None else action}
        case "exchange":
            return {"cards": action}
    return {"card": action}


def _cards(value: object, name: str) -> Holding:
    return tuple(parse_card(card) for card in listed(value, name))


def _bid(value: object, rules: Rules, plain: bool) -> Bid:
    bid = parse_bid(value, rules) if isinstance(value, str) else check_bid(value)
    return NIL if plain and bid == 0 else bid


def view_from(request: dict[str, Any]) -> View:
    ask = str(request.get("ask")).strip().lower()
    phase = next((each for each in _ASKS if each == ask), None)
    if phase is None:
        raise MalformedError(f"ask must be {', '.join(_ASKS)}, not {quoted(request.get('ask'))}")
    plain = request.get("rules") is None
    rules = (PLAIN if plain else CLASSIC).amended({"target": request.get("target", CLASSIC.target)})
    rules = rules if plain else rules.amended(request["rules"])
    seat, dealer = (integer(request.get(name), name, 0, 3) for name in ("seat", "dealer"))
    holding, plays = _cards(request.get("hand"), "hand"), _cards(request.get("plays", []), "plays")
    if len({*holding, *plays} & {*rules.cards.cards}) != len(holding) + len(plays):
        raise IllegalError("hand and plays must be different cards from this deck")

    trick, tricks = Trick(left_of(dealer)), []
    for card in plays:
        trick = trick.after(card, rules.cards)
        if len(trick.cards) == len(SEATS):
            tricks.append(trick)
            trick = Trick(trick.winner)
    view = View(
        rules,
        read_standing(request.get("scores", [0, 0]), request.get("bags", [0, 0])),
        seat,
        dealer,
        phase,
        rules.cards.sorted(holding),
        tuple(
            None if bid is None else _bid(bid, rules, plain)
            for bid in listed(request.get("bids"), "bids", len(SEATS))
        ),
        tuple(tricks),
        trick,
        tuple(sum(each.winner == taker for each in tricks) for taker in SEATS),
        (),
        tuple(dict.fromkeys(_cards(request.get("passed", []), "passed")))[: rules.blind_exchange],
    )
    _check_turn(view)
    return view._replace(legal=_legal(view, request.get("legal"), plain))


def _check_turn(view: View) -> None:
    waiting = [seat for seat in clockwise_from(left_of(view.dealer)) if view.bids[seat] is None]
    size = {"blind": 0, "play": view.tricks_left}.get(view.phase, TRICKS)
    if view.phase == "play":
        in_turn = not waiting and view.trick.turn == view.seat and size > 0
    elif view.phase == "exchange":
        blind = BLIND in view.bids[view.side :: 2] and view.rules.blind_exchange > 0
        in_turn = blind and not waiting and not view.plays
        size += 0 if view.bids[view.seat] == BLIND else view.rules.blind_exchange
    else:
        in_turn = waiting[:1] == [view.seat] and not view.plays
    if not in_turn:
        raise IllegalError(
            f"These bids and plays do not bring seat {view.seat} to ask {view.phase}"
        )
    if len(view.holding) != size:
        raise IllegalError(f"hand must have {size} cards here, not {len(view.holding)}")


def _legal(view: View, offered: object, plain: bool) -> tuple[Action, ...]:
    """What the request offers, which may be narrower than these rules; or else all they allow."""
    rules, spades = view.rules, len(view.deck.of_suit(view.holding, SPADES))
    legal: tuple[Action, ...]
    if view.phase == "blind":
        return LOOK, BLIND
    if view.phase == "exchange":
        return tuple(combinations(view.holding, rules.blind_exchange))
    if view.phase == "bid" and offered is None:
        partner = view.bids[view.partner]
        legal = tuple(b for b in OPEN_BIDS if not bid_objection(rules, b, partner, spades, None))
    elif view.phase == "bid":
        bids = {_bid(bid, rules, plain) for bid in listed(offered, "legal")}
        legal = tuple(bid for bid in OPEN_BIDS if bid in bids)
    elif offered is None:
        legal = playable(
            rules, view.holding, view.trick, bool(view.deck.of_suit(view.plays, SPADES))
        )
    elif not set(cards := _cards(offered, "legal")) <= set(view.holding):
        raise IllegalError("legal must be cards from hand")
    else:
        legal = view.deck.sorted(set(cards))
    if not legal:
        raise IllegalError("legal offers nothing to choose from")
    return legal
