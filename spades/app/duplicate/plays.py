"""A hand's play as one number, whose digits are places among the legal moves.

A kept hand has a digit for every move, so it opens whatever the bots become. A link has only the
person's, since the bots of one version always answer alike.
"""

from collections.abc import Callable, Collection
from datetime import date
from functools import lru_cache

from spades.app.duplicate.terms import Terms
from spades.app.links.digits import Digits, number_of
from spades.bots.levels import think
from spades.bots.tasks import Task
from spades.game.actions import Action
from spades.game.hand import Hand
from spades.game.seats import SEATS, SOUTH, Seat
from spades.table.kinds import REHEARSAL


def _legal(hand: Hand) -> list[Action]:
    """In an order that hangs on no declaration."""
    return sorted(hand.legal, key=str)


def _written(hand: Hand, seats: Collection[Seat], until: int | None = None) -> str:
    moves = [(before, action) for before, action in hand.history()[:until] if before.turn in seats]
    return f"{number_of((action, _legal(before)) for before, action in moves):x}"


@lru_cache(maxsize=16)
def play_of(hand: Hand) -> str:
    return _written(hand, SEATS)


def choices_of(hand: Hand, finished_at: int | None = None) -> str:
    """None are needed once the hand is settled: any cards then take the same tricks."""
    return _written(hand, [SOUTH], finished_at)


def score_of(hand: Hand) -> int:
    return round(hand.totals.margin(hand.rules.side_of(SOUTH)))


@lru_cache(maxsize=64)
def hand_from(terms: Terms, number: int, play: str) -> Hand:
    hand, digits = terms.hand(number), Digits(int(play, 16))
    while not hand.over:
        hand = hand.apply(digits.take(_legal(hand)))
    return hand


def _played(terms: Terms, number: int, level: str | Callable[[Hand], Action]) -> Task[Hand]:
    """The bots take whoever is South for a person, so that they are the same for everyone."""
    game = terms.game(REHEARSAL, date.min, number)
    hand = game.hand
    while not hand.over:
        seat = hand.turn
        player = game.levels[seat] or level
        if isinstance(player, str):
            hand = hand.apply((yield from think(player, hand.view(seat), game.customs_of(seat))))
        else:
            hand = hand.apply(player(hand))
        yield
    return hand


def by_level(terms: Terms, number: int, level: str) -> Task[Hand]:
    return _played(terms, number, level)


def by_choices(terms: Terms, number: int, choices: str) -> Task[Hand]:
    digits = Digits(int(choices, 16))
    return _played(terms, number, lambda hand: digits.take(_legal(hand)))
