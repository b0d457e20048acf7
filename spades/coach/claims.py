"""Whether the rest of a hand is settled, judged from one seat's view alone."""

from collections.abc import Iterator
from itertools import combinations

from spades.bots.known_table import guessed_hand
from spades.bots.tasks import Task
from spades.game.cards import SPADES, Holding
from spades.game.deals import Deal
from spades.game.seats import SEATS, Seat, with_seat
from spades.game.view import View

#: Deals are tried one by one only with this few tricks left, and only for this many cards in all.
MOST_TRICKS, LONGEST_PROOF = 3, 3000


def is_settled(view: View) -> Task[bool]:
    """Whether, in each deal that fits the view, every line gives each seat the same tricks."""
    if _takes_the_rest(view):
        return True
    if view.tricks_left > MOST_TRICKS:
        return False
    steps, others = 0, [seat for seat in SEATS if seat != view.seat]
    for holdings in _deals(view, others, view.unseen):
        endings, waiting = set(), [guessed_hand(view, holdings)]
        while waiting:
            hand, steps = waiting.pop(), steps + 1
            if hand.over:
                endings.add(hand.taken)
            if len(endings) > 1 or steps > LONGEST_PROOF:
                return False
            waiting += map(hand.apply, hand.legal)
            if steps % 200 == 0:
                yield
    return True


def _takes_the_rest(view: View) -> bool:
    """Its cards are the top ones, each would win this trick, and none can be trumped."""
    deck = view.deck
    tops = not any(view.rivals(card)[0] for card in view.holding)
    all_trumps = deck.of_suit(view.holding, SPADES) == view.holding
    safe = all_trumps or not deck.of_suit(view.unseen, SPADES)
    return tops and safe and all(map(view.would_win, view.legal_cards))


def _deals(view: View, seats: list[Seat], cards: Holding) -> Iterator[Deal]:
    """Every way of sharing these cards among these seats, given the suits that they lack."""
    if not seats:
        yield with_seat(((),) * len(SEATS), view.seat, view.holding)
        return
    seat, voids = seats[0], view.voids(seats[0])
    size = view.tricks_left - (seat in dict(view.trick.plays))
    for held in combinations([card for card in cards if view.deck.suit[card] not in voids], size):
        for rest in _deals(view, seats[1:], tuple(card for card in cards if card not in held)):
            yield with_seat(rest, seat, held)
