"""How a holding is laid out: in the player's own order, and on a phone in two rows."""

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from spades.game.cards import Card, Deck, Holding
from spades.game.seats import SEATS, left_of
from spades.game.view import View

#: Cards across a phone: with room to spare, and at the most that a thumb can tell apart.
ROOMY, LONGEST_ROW = 7, 9
#: So many small card backs. A loop in the template would cost more, with every card played.
BACKS = ["".join(f'<i style="--at:{at}"></i>' for at in range(count)) for count in range(18)]


class HeldCard(NamedTuple):
    card: Card
    #: Why it may not be played now, so that the page can answer a tap by itself.
    objection: str | None
    picked: bool
    hinted: bool


def in_suits(cards: Holding, deck: Deck, preferences: Mapping[str, str]) -> list[Holding]:
    """Each suit that is held."""
    step = 1 if preferences["ranks"] == "rising" else -1
    ranked = deck.sorted(cards)[::step]
    return [run for suit in preferences["suits"] if (run := deck.of_suit(ranked, suit))]


def first_row(view: View, held: Holding, preferences: Mapping[str, str]) -> int:
    """How many of the cards in hand go in the upper of two rows; none, if one row will do."""
    if len(held) <= ROOMY:
        return 0
    played = [dict(trick.plays).get(view.seat) for trick in (*view.tricks, view.trick)]
    # Going by the cards as they were dealt keeps each suit in its row as the hand is played.
    for cards in ((*view.holding, *filter(None, played)), held):
        runs = in_suits(cards, view.deck, preferences)
        uppers = [sum(runs[:count], ()) for count in range(1, len(runs))]
        upper = min(uppers, key=lambda row: abs(2 * len(row) - len(cards)), default=())
        if max(len(upper), len(cards) - len(upper)) <= LONGEST_ROW:
            count = len([card for card in held if card in upper])
            if 0 < count < len(held):
                return count
    return (len(held) + 1) // 2


def cards_held(view: View) -> list[int]:
    """By seat, as anyone at the table could count them."""
    played = dict(view.trick.plays)
    counts = [view.tricks_left - (seat in played) for seat in SEATS]
    if view.phase == "exchange":
        for seat, count in takewhile(lambda each: each[0] != view.turn, view.passers.items()):
            counts[seat] -= count
            counts[left_of(seat, 2)] += count
    return counts
