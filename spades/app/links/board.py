"""An analysis board: a line of words, who holds each card if anyone does, then the cards played."""

from collections.abc import Iterator

from spades.app.links import BOARD_FORMAT, code_of, decoded
from spades.app.links.digits import Digit, Digits
from spades.app.links.format2 import line_digits, numbers, read_line, rule_words
from spades.game.actions import Play, read_action
from spades.game.board import Board
from spades.game.codec import Count, Score, SeatNumber
from spades.game.rules import stored_rules
from spades.game.scoring import Standing
from spades.game.seats import SEATS
from spades.table.game import Bags

_HOLDERS = (None, *SEATS)


def _digits(board: Board, at: int | None) -> Iterator[Digit]:
    plays = [action.card for action in board.actions if isinstance(action, Play)]
    scores, bags, hands = board.standing
    before_play = [str(each) or "+" for each in board.actions if not isinstance(each, Play)]
    heading = board.dealer, hands, len(plays), *([] if at is None else [at])
    yield from line_digits((heading, scores, bags, rule_words(board.rules), before_play))
    cards = sorted(board.rules.cards.cards)
    for card in cards:
        yield next((seat for seat in SEATS if card in board.holdings[seat]), None), _HOLDERS
    yield from ((card, cards) for card in plays)


def _read(digits: Digits) -> tuple[Board, int]:
    heading, scores, bags, named, before_play = read_line(digits)
    [dealer], (hands, count, *at) = numbers(SeatNumber, heading[:1]), numbers(Count, heading[1:])
    rules = stored_rules(dict(each.split("=") for each in named))
    cards = sorted(rules.cards.cards)
    holders = {card: digits.take(_HOLDERS) for card in cards}
    holdings = tuple(rules.cards.sorted(c for c in cards if holders[c] == seat) for seat in SEATS)
    plays = [Play(digits.take(cards)) for _ in cards[:count]]
    standing = Standing(numbers(Score, scores), numbers(Bags, bags), hands)
    actions = (*map(read_action, before_play), *plays)
    return Board(rules, standing, dealer, holdings, actions), min([*at, len(actions)])


def board_code(board: Board, at: int | None = None) -> str:
    """`at` is the number of actions after which to show it; by default, all of them."""
    return code_of(BOARD_FORMAT, _digits(board, at))


def read_board_and_place(code: str) -> tuple[Board, int]:
    return decoded(code, {BOARD_FORMAT: _read})


def read_board(code: str) -> Board:
    return read_board_and_place(code)[0]
