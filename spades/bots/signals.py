"""High-low: playing the higher of two small cards first says "I can trump the third round"."""

from spades.game.cards import SPADES, Card, Suit
from spades.game.seats import SEATS, Seat
from spades.game.tricks import Trick
from spades.game.view import View

#: The top cards of a suit, from the jack up, are too good to spend on a signal.
HONOURS = 4


def _is_small(view: View, card: Card) -> bool:
    return card not in view.deck.suits[view.deck.suit[card]][-HONOURS:]


def _rounds(view: View, suit: Suit) -> list[Trick]:
    """The finished tricks that were led in this suit."""
    return [trick for trick in view.tricks if view.deck.suit[trick.cards[0]] == suit]


def _in_use(view: View) -> bool:
    """Around a nil, high and low cards have other work to do."""
    return view.partner is not None and not any(map(view.live_nil, SEATS))


def signal_card(view: View, suit: Suit) -> Card | None:
    """The card that starts a high-low in this suit, if the holding calls for one."""
    held = view.deck.of_suit(view.holding, suit)
    doubleton = suit != SPADES and len(held) == 2 and _is_small(view, held[1])
    if doubleton and view.deck.of_suit(view.holding, SPADES) and _in_use(view):
        return None if _rounds(view, suit) else held[1]
    return None


def partners_signals(view: View) -> dict[Suit, bool]:
    """For each suit led just twice: True after partner's high-low, False after low-high.

    Not every person signals, so a partner who follows suit after a high-low is read no further.
    """
    if view.partner is None or not _in_use(view):
        return {}
    found = {}
    for suit in view.deck.suits:
        rounds = _rounds(view, suit)
        said = None if suit == SPADES else _said(view, view.partner, rounds)
        played = [dict(trick.plays).get(view.partner) for trick in (*view.tricks, view.trick)]
        count = len(view.deck.of_suit(filter(None, played), suit))
        if said and count > 2:
            return {}
        if said is not None and count == len(rounds) == 2:
            found[suit] = said
    return found


def _said(view: View, seat: Seat, rounds: list[Trick]) -> bool | None:
    if len(rounds) < 2:
        return None
    deck, opening = view.deck, rounds[0]
    first, second = (dict(trick.plays)[seat] for trick in rounds[:2])
    if not deck.suit[first] == deck.suit[second] == deck.suit[opening.cards[0]]:
        return None
    if not (_is_small(view, first) and _is_small(view, second)):
        return None
    if deck.beats(second, first):
        return False
    # A card that had to be high to take the lead says nothing about length.
    earlier = opening.cards[: opening.cards.index(first)]
    tried_to_win = len(earlier) > 1 and all(deck.beats(first, card) for card in earlier)
    needed_to = not all(deck.beats(second, card) for card in earlier)
    return None if tried_to_win and needed_to else True
