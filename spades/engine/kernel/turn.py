"""What the seat to play knows of its own cards. It never reads another holding."""

from collections.abc import Callable
from typing import NamedTuple

from spades.engine import position as at
from spades.engine.kernel import aims
from spades.engine.kernel.memory import each
from spades.engine.kernel.past import lacks
from spades.engine.kernel.replay import cards_out
from spades.engine.position import RANKS, Position, in_suit


class Turn(NamedTuple):
    p: Position
    seat: int
    #: Masks: the cards to choose among, those that would take the lead, and the rest.
    cards: int
    winners: int
    losers: int
    held: int
    unseen: int
    #: Tricks: that are left, that the contract needs, and that it needs beyond sure spades.
    left: int
    needs: int
    short: int


def turn_of(p: Position, cards: int) -> Turn:
    seat, winners = at.turn(p), cards & at.winners(p) if p[at.PLAYED] else cards
    held = p[at.HELD + seat]
    unseen = cards_out(p) & ~held & ~p[at.TABLE]
    needs, short = aims.needs(p, at.side_of(p, seat)), aims.tricks_to_find(p, seat)
    return Turn(p, seat, cards, winners, cards ^ winners, held, unseen, p[at.LEFT], needs, short)


def is_last(turn: Turn) -> bool:
    return turn.p[at.PLAYED] == 3


def follows(turn: Turn) -> bool:
    """Whether it has a card of the suit that was led."""
    return in_suit(turn.cards, turn.p[at.LED]) != 0


def partner_wins(turn: Turn) -> bool:
    """So far, and with a trick that counts."""
    return at.partner_leads(turn.p, turn.seat) and aims.counts_for_contract(turn.p, turn.seat ^ 2)


def partner_lacks(turn: Turn, suit: int) -> bool:
    return not turn.p[at.SOLO] and lacks(turn.p, turn.seat ^ 2, suit)


def higher(turn: Turn, card: int) -> int:
    """How many unseen cards of its suit are higher."""
    return (turn.unseen & at.above(card)).bit_count()


def lower(turn: Turn, card: int) -> int:
    return (turn.unseen & at.below(turn.p, card)).bit_count()


def equals(turn: Turn, card: int) -> int:
    """The cards held that do the same job as this one: no other card lies between."""
    top = at.lowest(at.run_tops(turn.held) & (2 << card) - 1)
    return (2 << at.run_bottom(turn.held, top)) - (1 << top)


def among(turn: Turn, test: Callable[[Turn, int], bool]) -> int:
    found = 0
    for card in each(turn.cards):
        found |= int(test(turn, card)) << card
    return found


def _place(card: int) -> int:
    """In a sorted hand: clubs first and spades last, each from low to high."""
    return (card // RANKS - 1) % 4 * RANKS - card % RANKS


def _extreme(turn: Turn, cards: int, measure: Callable[[Turn, int], float], sign: int) -> int:
    best, top = -1, 0.0
    for card in each(cards):
        value = sign * float(measure(turn, card))
        if best < 0 or value > top or (value == top and sign * (_place(card) - _place(best)) > 0):
            best, top = card, value
    return best


def most(turn: Turn, cards: int, measure: Callable[[Turn, int], float]) -> int:
    """A tie goes to the last in a sorted hand."""
    return _extreme(turn, cards, measure, 1)


def least(turn: Turn, cards: int, measure: Callable[[Turn, int], float]) -> int:
    """A tie goes to the first."""
    return _extreme(turn, cards, measure, -1)
