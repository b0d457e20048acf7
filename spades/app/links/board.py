"""An analysis board: a line of words, who holds each card if anyone does, then the cards played.

Another line of play, if one is being tried, is spelled out among the words.
"""

from collections.abc import Iterator
from typing import NamedTuple

from spades.app.links import BOARD_FORMAT, code_of, decoded
from spades.app.links.digits import Digit, Digits
from spades.app.links.format2 import line_digits, numbers, read_line, rule_words
from spades.game.actions import Action, Play, read_action
from spades.game.board import Board
from spades.game.codec import Count, Score, SeatNumber
from spades.game.preamble import Preamble, split_preamble
from spades.game.rules import stored_rules
from spades.game.scoring import Standing
from spades.game.seats import SEATS
from spades.table.game import Bags

_HOLDERS = (None, *SEATS)


class SharedBoard(NamedTuple):
    board: Board
    #: The number of actions after which to show it.
    at: int
    #: The line that is being tried instead of the board's own, from the first bid.
    trial: tuple[Action, ...] = ()


def action_word(action: Action) -> str:
    """As `str` has it, except that a pass which was not seen has a word too."""
    return str(action) or "+"


def _digits(board: Board, at: int | None, trial: tuple[Action, ...]) -> Iterator[Digit]:
    plays = [action.card for action in board.actions if isinstance(action, Play)]
    scores, bags, hands, sets, *_ = board.standing
    before_play = Preamble(board.namers, sets).words
    before_play += [action_word(each) for each in board.actions if not isinstance(each, Play)]
    heading = board.dealer, hands, len(plays), *([] if at is None else [at])
    tried = [map(action_word, trial)] if trial else []
    yield from line_digits((heading, scores, bags, rule_words(board.rules), before_play, *tried))
    cards = sorted(board.rules.cards.cards)
    for card in cards:
        yield next((seat for seat in SEATS if card in board.holdings[seat]), None), _HOLDERS
    yield from ((card, cards) for card in plays)


def _read(digits: Digits) -> SharedBoard:
    heading, scores, bags, named, words, *tried = read_line(digits)
    (namers, sets), before_play = split_preamble(words)
    [dealer], (hands, count, *at) = numbers(SeatNumber, heading[:1]), numbers(Count, heading[1:])
    rules = stored_rules(dict(each.split("=") for each in named))
    cards = sorted(rules.cards.cards)
    holders = {card: digits.take(_HOLDERS) for card in cards}
    holdings = tuple(rules.cards.sorted(c for c in cards if holders[c] == seat) for seat in SEATS)
    plays = [Play(digits.take(cards)) for _ in cards[:count]]
    standing = Standing(numbers(Score, scores), numbers(Bags, bags), hands).with_sets(rules, sets)
    actions = (*map(read_action, before_play), *plays)
    [trial] = [tuple(map(read_action, words)) for words in tried] or [()]
    board = Board(rules, standing, dealer, holdings, actions, namers)
    return SharedBoard(board, min([*at, len(trial or actions)]), trial)


def board_code(board: Board, at: int | None = None, trial: tuple[Action, ...] = ()) -> str:
    """By default it is shown after its last action."""
    return code_of(BOARD_FORMAT, _digits(board, at, trial))


def read_shared_board(code: str) -> SharedBoard:
    return decoded(code, {BOARD_FORMAT: _read})


def read_board(code: str) -> Board:
    return read_shared_board(code).board
