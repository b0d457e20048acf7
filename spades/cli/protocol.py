"""The bot protocol: a View as one line of JSON, and an action as one line back."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, TextIO

from spades.bots.levels import AMONG_STRANGERS, Level
from spades.game.actions import LOOK, Action, Pass, Play
from spades.game.bids import (
    BLIND_BIDS,
    BLIND_NIL,
    NIL,
    OPEN_BIDS,
    UNBID,
    WITH_POSSIBLES,
    Bid,
    Bids,
    bid_objection,
    bids_from,
    namers_of,
    next_bidder,
    parse_bid,
    read_bid,
)
from spades.game.cards import TRICKS, Holding, parse_card
from spades.game.codec import Count, Score, SeatNumber, Within, decode, read_json
from spades.game.errors import IllegalError, MalformedError, SpadesError, quoted
from spades.game.rules import CLASSIC, Rules
from spades.game.scoring import Standing
from spades.game.seats import SEATS, left_of, with_seat
from spades.game.tricks import opening_leader, playable
from spades.game.view import Phase, View

Request = dict[str, Any]
Answer = dict[str, object]

#: The game that a request means when it has no `rules`.
PLAIN = Rules(blind_nil="never")
LONGEST_REQUEST = 20_000
_ASKS: tuple[Phase, ...] = ("bid", "play", "blind", "exchange")
_KEYS = {"blind": "blind", "bid": "bid", "exchange": "cards", "play": "card"}
_LIST = tuple[Any, ...]


def _written(action: Action | None, plain: bool = False) -> object:
    match action:
        case Bid(tricks, kind, 0) if kind == "tricks" or (plain and kind == "nil"):
            return tricks
        case Pass(cards):
            return cards
    return action and str(action)


def _written_blind(action: Action) -> object:
    return {BLIND_NIL: True, LOOK: False}.get(action, str(action))


def request_for(view: View) -> dict[str, object]:
    plain = view.rules == PLAIN
    special: dict[str, list[object]] = {
        "blind": [*map(_written_blind, reversed(view.legal))],
        "exchange": [*view.holding],
    }
    request: dict[str, object] = {
        "ask": view.phase,
        "seat": view.seat,
        "dealer": view.dealer,
        "hand": view.holding,
        "bids": [_written(bid, plain) for bid in view.bids],
        "plays": view.plays,
        "legal": special.get(view.phase) or [_written(action, plain) for action in view.legal],
        "scores": view.standing.scores,
        "bags": view.standing.bags,
        "target": view.rules.target,
        "hands_played": view.standing.hands,
    }
    extra: dict[str, object] = {
        "rules": view.rules.changes(),
        "passed": view.passed,
        "received": view.received,
    }
    if view.rules.by_sides:
        extra |= {"namers": view.namers, "said": [*map(_written, view.said)]}
    if view.rules.sets_lose != "never":
        extra["sets"] = [*map(view.standing.sets_of, range(len(view.rules.sides)))]
    if view.phase == "exchange":
        extra["count"] = view.passers[view.seat]
    return request if plain else request | extra


def _object(line: str, name: str) -> dict[str, Any]:
    found = read_json(line, LONGEST_REQUEST, name)
    if not isinstance(found, dict):
        raise MalformedError(f"{name} must be an object")
    return found


def action_from(line: str, view: View) -> Action:
    answer = _object(line, "The answer")
    if "error" in answer:
        raise IllegalError(f"The bot answered with an error: {answer['error']}")
    return read_choice(answer.get(_KEYS[view.phase]), view, view.rules == PLAIN)


def read_choice(value: object, view: View, plain: bool) -> Action:
    match view.phase:
        case "blind":
            return _blind(value, view.rules)
        case "bid":
            return _bid(value, view.rules, plain)
        case "exchange":
            return Pass(_cards(value, "cards"))
    return Play(parse_card(value))


def lines_of(stream: TextIO) -> Iterator[str]:
    """No more of a line is held than shows it to be too long."""
    while line := stream.readline(LONGEST_REQUEST + 1):
        yield line
        while line and not line.endswith("\n"):
            line = stream.readline(LONGEST_REQUEST)


def answers(answer: Callable[[Request], Answer], lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        if line.strip() or len(line) > LONGEST_REQUEST:
            try:
                yield json.dumps(answer(_object(line, "The request")))
            except SpadesError as error:
                yield json.dumps({"error": str(error)})


def bots_answer(level: Level, request: Request) -> Answer:
    """A request does not say who the others are."""
    view = view_from(request)
    return answer_of(level(view, AMONG_STRANGERS), view, request)


def answer_of(action: Action, view: View, request: Request) -> Answer:
    if view.phase == "blind":
        return {"blind": _written_blind(action)}
    return {_KEYS[view.phase]: _written(action, plain=request.get("rules") is None)}


def _cards(value: object, name: str) -> Holding:
    return tuple(map(parse_card, decode(_LIST, value, name)))


def _bid(value: object, rules: Rules, plain: bool) -> Bid:
    bid = parse_bid(value, rules) if isinstance(value, str) else read_bid(value)
    return NIL if plain and bid == Bid(0) else bid


def _blind(value: object, rules: Rules) -> Action:
    if isinstance(value, str):
        return parse_bid(value, rules)
    return BLIND_NIL if decode(bool, value, "blind") else LOOK


def view_from(request: Request) -> View:
    ask = str(request.get("ask")).strip().lower()
    phase = next((each for each in _ASKS if each == ask), None)
    if phase is None:
        raise MalformedError(f"ask must be {', '.join(_ASKS)}, not {quoted(request.get('ask'))}")
    plain = request.get("rules") is None
    rules = (PLAIN if plain else CLASSIC).amended({"target": request.get("target", CLASSIC.target)})
    rules = rules if plain else rules.amended(request["rules"])
    seat, dealer = (decode(SeatNumber, request.get(name), name) for name in ("seat", "dealer"))
    holding, plays = _cards(request.get("hand"), "hand"), _cards(request.get("plays", []), "plays")
    if len({*holding, *plays} & {*rules.cards.cards}) != len(holding) + len(plays):
        raise IllegalError("hand and plays must be different cards from this deck")
    bids = _bids(request, rules, phase, plain)
    standing = _standing(request, rules, unbid=set(bids) == {UNBID})
    view = View(rules, standing, seat, dealer, seat, phase, rules.cards.sorted(holding), bids)
    view = _by_sides(view, request) if rules.by_sides else view
    # Where a card decides who leads, only one seat can have brought the turn to this one.
    places = view.with_plays(0, plays).trick.turn
    led = left_of(seat, -places) if phase == "play" else left_of(dealer)
    view = view.with_plays(opening_leader(rules, dealer, lambda _: led), plays)
    count = view.passers.get(seat, 0)
    passed, received = (
        tuple(dict.fromkeys(_cards(request.get(name, []), name)))[:count]
        for name in ("passed", "received")
    )
    view = view._replace(passed=passed, received=received)
    _check_turn(view)
    view = view.with_legal()
    if request.get("legal") is not None and phase != "exchange":
        view = view._replace(legal=_offered(view, request["legal"], plain))
    if not view.legal:
        raise IllegalError("legal offers nothing to choose from")
    return view


def _bids(request: Request, rules: Rules, phase: Phase, plain: bool) -> Bids:
    """A seat that does not bid may be written as null."""
    written = decode(Annotated[_LIST, Within(4, 4)], request.get("bids"), "bids")
    bids = [None if each is None else _bid(each, rules, plain) for each in written]
    if not rules.by_sides and any(bid and bid.possibles for bid in bids):
        raise IllegalError("Only bidding by sides has possibles")
    if rules.first_hand == "bids_itself" and phase == "play" and set(bids) <= {None, UNBID}:
        return (UNBID,) * len(SEATS)
    for seat in SEATS:
        partner = rules.partner_of(seat)
        partners = None if partner is None else bids[partner]
        if partners and partners.kind == "blind contract":
            if objection := bid_objection(rules, partners, None, None, None):
                raise IllegalError(objection)
            bids[seat] = UNBID
        elif bids[seat] == UNBID:
            raise IllegalError("Everyone bids in this hand")
        elif partner is None and (bids[seat] or NIL).kind == "blind contract":
            raise IllegalError("Solo has no blind contract")
    return tuple(bids)


def _by_sides(view: View, request: Request) -> View:
    """Without `namers` and `said`, the bids are taken as partners' shares of their contracts."""
    rules, partner = view.rules, left_of(view.seat, 2)
    likely = [view.seat if view.partners_bid else partner] if None in view.bids else []
    seats = Annotated[tuple[SeatNumber, ...], Within(0, 2)]
    namers = namers_of(rules, view.dealer, decode(seats, request.get("namers", likely), "namers"))
    if view.unbid:
        return view._replace(namers=namers)
    if request.get("said") is None:
        said = tuple(None if bid == UNBID else bid for bid in view.bids)
        for side, seat in enumerate(namers):
            if (share := said[seat]) and share.kind == "tricks":
                said = with_seat(said, seat, Bid(view.contract(side)))
    else:
        written = decode(Annotated[_LIST, Within(4, 4)], request["said"], "said")
        said = tuple(None if each is None else _bid(each, rules, False) for each in written)
    bids = bids_from(rules, view.dealer, namers, said)
    heard = view._replace(namers=namers, said=said, bids=bids)
    if _in_outline(heard) != _in_outline(view):
        raise IllegalError("said must give the contracts and nils that are in bids")
    if max(map(view.contract, (0, 1))) > TRICKS:
        raise IllegalError(f"A side that agrees one bid can bid at most {TRICKS}")
    return heard


def _in_outline(view: View) -> list[object]:
    return [*(bid and bid.kind for bid in view.bids), *map(view.contract, (0, 1))]


def _standing(request: Request, rules: Rules, unbid: bool) -> Standing:
    def by_side(name: str, kind: Any) -> Any:
        sides = len(rules.sides)
        each = decode(Annotated[_LIST, Within(sides, sides)], request.get(name, [0] * sides), name)
        return tuple(decode(kind, number, name) for number in each)

    later = int(rules.first_hand == "bids_itself" and not unbid)
    return Standing(
        by_side("scores", Score),
        by_side("bags", Annotated[int, Within(0, rules.bag_limit - 1)]),
        decode(Count, request.get("hands_played", later), "hands_played"),
    ).with_sets(rules, by_side("sets", Count))


def _check_turn(view: View) -> None:
    bidder = next_bidder(view.bids, view.dealer, view.namers)
    if view.phase == "blind" and view.seat in view.namers and bidder == view.partner:
        # The namer is asked about a blind contract before partner speaks.
        bidder = None if view.bids[view.seat] else view.seat
    size = {"blind": 0, "play": view.tricks_left}.get(view.phase, TRICKS)
    if view.phase == "play":
        in_turn = bidder is None and view.trick.turn == view.seat and size > 0
    elif view.phase == "exchange":
        in_turn = view.seat in view.passers and bidder is None and not view.plays
        size += view.passers[view.seat] if in_turn and not view.opens_exchange else 0
    else:
        in_turn = bidder == view.seat and not view.plays
    if not in_turn:
        raise IllegalError(
            f"These bids and plays do not bring seat {view.seat} to ask {view.phase}"
        )
    if len(view.holding) != size:
        raise IllegalError(f"hand must have {size} cards here, not {len(view.holding)}")


def _offered(view: View, offered: object, plain: bool) -> tuple[Action, ...]:
    """Another table's rules may differ from ours over the bids, and when spades may be led."""
    rules = view.rules
    if view.phase == "blind":
        bids = {_blind(each, rules) for each in decode(_LIST, offered, "legal")}
        contracts = [bid for bid in BLIND_BIDS if bid.tricks == rules.blind_contract]
        first = [] if view.partners_bid else contracts
        return LOOK, *(bid for bid in (BLIND_NIL, *first) if bid in bids)
    if view.phase == "bid":
        bids = {_bid(each, rules, plain) for each in decode(_LIST, offered, "legal")}
        known = OPEN_BIDS + WITH_POSSIBLES if view.says_count else OPEN_BIDS
        return tuple(bid for bid in known if bid in bids)
    allowed = playable(rules, view.holding, view.trick, broken=True, first=not view.tricks)
    cards = set(_cards(offered, "legal"))
    if not cards <= set(view.holding):
        raise IllegalError("legal must be cards from hand")
    if not cards <= set(allowed):
        raise IllegalError(f"legal would allow a revoke: only {' '.join(allowed)} may be played")
    return tuple(map(Play, view.deck.sorted(cards)))
