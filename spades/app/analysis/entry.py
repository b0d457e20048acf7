"""Between the analysis board's form, which is kept as it was typed, and a Board."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from string import digits

from spades.app.analysis.typed import (
    Reading,
    read_cards,
    read_holdings,
    written_cards,
    written_holding,
)
from spades.app.core.forms import chosen_rules, rules_form
from spades.app.words.names import bid_name
from spades.game.actions import Action, Pass, Play
from spades.game.bids import Bid, bidding_order, namers_of, parse_bid
from spades.game.board import UNSEEN, Board, holders
from spades.game.cards import CLUBS, DECKS, TRICKS, card_name
from spades.game.errors import IllegalError, MalformedError, SpadesError
from spades.game.hand import Hand
from spades.game.rules import CLASSIC, RULES, Rules
from spades.game.scoring import Standing
from spades.game.seats import EAST, SEATS, SOUTH
from spades.table.game import MOST_HANDS

Typed = Mapping[str, str]

LONGEST_FIELD = 1200
MOST_POINTS = 10**6
#: The fields that always have a value.
CHOSEN = ("preset", "dealer", "namer0", "namer1", *RULES)
_NUMBERS = {
    "score": "A score",
    "bags": "Bags",
    "played": "Hands played",
    "dealer": "The dealer",
    "sets": "Sets",
    "namer": "The seat that names the contract",
}


class FieldError(IllegalError):
    def __init__(self, field: str, text: str) -> None:
        super().__init__(text)
        self.field = field


@contextmanager
def _reading(field: str) -> Iterator[None]:
    try:
        yield
    except SpadesError as error:
        raise FieldError(field, str(error)) from error


def blank(rules: Rules) -> dict[str, str]:
    by_seat = {
        f"{n}{seat}": ""
        for n in ("cards", "bid", "pass", "score", "bags", "sets")
        for seat in SEATS
    }
    seats = {"dealer": str(EAST), "namer0": str(SOUTH), "namer1": str(EAST)}
    return rules_form(rules) | by_seat | seats | {"played": "", "plays": ""}


def _number(typed: Typed, field: str, least: int, most: int) -> int:
    text = re.sub(r"[\s\ufeff]", "", typed[field]).replace("\N{MINUS SIGN}", "-") or "0"
    if not (re.fullmatch(r"[-+]?\d{1,9}", text) and least <= int(text) <= most):
        raise FieldError(
            field, f"{_NUMBERS[field.rstrip(digits)]} must be a number from {least:,} to {most:,}"
        )
    return int(text)


def readings(typed: Typed) -> list[Reading]:
    deck = DECKS.get(typed["deck"], CLASSIC.cards)
    return read_holdings([typed[f"cards{seat}"] for seat in SEATS], deck)


def _dealt(typed: Typed) -> Board:
    rules = chosen_rules(typed)
    sides = range(len(rules.sides))
    standing = Standing(
        tuple(_number(typed, f"score{side}", -MOST_POINTS, MOST_POINTS) for side in sides),
        tuple(
            _number(typed, f"bags{side}", 0, rules.bag_limit - 1) if rules.counts_bags else 0
            for side in sides
        ),
        _number(typed, "played", 0, MOST_HANDS),
    )
    if rules.sets_lose != "never":
        sets = [_number(typed, f"sets{side}", 0, MOST_HANDS) for side in sides]
        standing = standing.with_sets(rules, sets)
    if standing.winner(rules) is not None:
        if standing.out:
            raise FieldError(f"sets{standing.out[0]}", "That many sets would have ended the match")
        raise FieldError("score0", "At this score the match would be over already")
    dealer, *namers = (_number(typed, name, SOUTH, EAST) for name in ("dealer", "namer0", "namer1"))
    board = Board(rules, standing, dealer, (), namers=namers_of(rules, dealer, namers))
    for seat, (cards, _, fault) in enumerate(readings(typed)):
        with _reading(f"cards{seat}"):
            if fault:
                raise MalformedError(fault)
            if seat == SOUTH and len(cards) != TRICKS:
                raise MalformedError(f"Enter all thirteen of your cards: you have {len(cards)}")
            holders(rules.cards, (*board.holdings, cards))
            board = board._replace(holdings=(*board.holdings, rules.cards.sorted(cards)))
    lowest = rules.cards.suits[CLUBS][0]
    if rules.first_trick == "lowest_club" and lowest not in holders(rules.cards, board.holdings):
        raise FieldError("cards1", f"The {card_name(lowest)} leads, so give it to whoever held it")
    return board


def _goes_unseen(board: Board, hand: Hand) -> bool:
    opponents = hand.view(SOUTH).opponents
    begun = not hand.view(hand.turn).opens_exchange
    unknown = board.actions[-1] == UNSEEN if begun else not all(map(board.knows, opponents))
    return hand.turn in opponents and unknown


def with_action(board: Board, action: Action) -> Board:
    """And past any exchange between opponents whose cards are unknown. Raises if it cannot be."""
    board = board.after(action)
    hand = board.hand()
    while hand.phase == "exchange" and _goes_unseen(board, hand):
        board = board.after(UNSEEN)
        hand = board.hand()
    return board


def _is_blind_contract(text: str, rules: Rules) -> bool:
    with suppress(MalformedError):
        return parse_bid(text, rules).kind == "blind contract"
    return False


def board_of(typed: Typed) -> Board:
    board = _dealt(typed)
    seats = bidding_order(board.dealer, board.namers)
    for seat in seats:
        hand, text = board.hand(), typed[f"bid{seat}"].strip("\ufeff \t")
        if text:
            if hand.bids[seat]:
                why = (
                    "A first hand bids itself" if hand.view(seat).unbid else "Partner bid for both"
                )
                raise FieldError(f"bid{seat}", f"{why}, so leave this bid out")
            for_both = board.namers and hand.turn == board.rules.partner_of(seat)
            if hand.turn != seat and not (for_both and _is_blind_contract(text, board.rules)):
                raise FieldError(f"bid{hand.turn}", "This bid came first, so it is needed too")
            with _reading(f"bid{seat}"):
                board = board.after(parse_bid(text, board.rules))
                board.hand()
    with _reading("plays"):
        plays = tuple(map(Play, read_cards(typed["plays"])))
    while (hand := board.hand()).phase == "exchange":
        with _reading(f"pass{hand.turn}"):
            cards = read_cards(typed[f"pass{hand.turn}"])
            if not (cards or plays or _goes_unseen(board, hand)):
                break
            board = board.after(Pass(cards))
            board.hand()
    for seat in seats if board.rules.nil_exchange or board.rules.blind_exchange else ():
        if typed[f"pass{seat}"].strip() and not hand.passed[seat]:
            raise FieldError(f"pass{seat}", "After those bids and passes, this should be empty")
    if plays and hand.phase == "bid":
        raise FieldError(f"bid{hand.turn}", "Every bid comes before the first card")
    with _reading("plays"):
        board = board._replace(actions=board.actions + plays)
        board.hand()
    return board


def typed_line(board: Board) -> dict[str, str]:
    """The fields that hold a board's actions."""
    typed = {f"{name}{seat}": "" for name in ("bid", "pass") for seat in SEATS}
    plays = tuple(action.card for action in board.actions if isinstance(action, Play))
    for number, action in enumerate(board.actions[: len(board.actions) - len(plays)]):
        seat = board.hand(number).turn
        if isinstance(action, Pass):
            typed[f"pass{seat}"] = written_cards(action.cards)
        elif isinstance(action, Bid):
            typed[f"bid{seat}"] = bid_name(action)
    return typed | {"plays": written_cards(plays)}


def typed_board(board: Board) -> dict[str, str]:
    scores, bags, hands, sets, *_ = board.standing
    lists = {"cards": [*map(written_holding, board.holdings)], "score": scores, "bags": bags}
    lists |= {"sets": sets, "namer": board.namers}
    typed = {f"{name}{n}": str(each) for name in lists for n, each in enumerate(lists[name])}
    heading = {"dealer": str(board.dealer), "played": str(hands)}
    return blank(board.rules) | typed | heading | typed_line(board)
