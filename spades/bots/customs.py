"""What partners agree, and what both know that their side is playing for.

`prices` turns these into the cards that partner expects. The one signal is high-low: the higher of
two small cards first says "I can trump the third round".
"""

from typing import NamedTuple

from spades.bots.counting import sure_tricks
from spades.game.cards import SPADES, TRICKS, Card, Suit
from spades.game.scoring import TRICK_POINTS
from spades.game.seats import SEATS, Seat, Side
from spades.game.tricks import Trick
from spades.game.view import View

#: The top cards of a suit, from the jack up, are too good to spend on a signal.
HONOURS = 4
#: A matter of style; what a partner counts on; and what anyone at the table would call a blunder.
HABIT, CUSTOM, DUTY = 1, 3, 8
#: After this many tricks to one side, everybody plays for or against a Boston.
BOSTON_IN_SIGHT = 6


class Agreement(NamedTuple):
    """How partners play together, as a game keeps it."""

    #: Plays high-low from a small doubleton, and reads partner's.
    signals: bool = True
    #: Bids nil only on safer holdings.
    careful_nils: bool = False
    #: Bids blind only when well behind.
    beside_person: bool = False


class Customs(NamedTuple):
    """An Agreement, and what a bot knows of the others at the table."""

    signals: bool = True
    careful_nils: bool = False
    beside_person: bool = False
    #: The seats that may not play as the networks do. Whether they do is guessed from their play.
    strangers: tuple[Seat, ...] = ()


USUAL = Customs()


# Training compiles these two, so they take plain facts and not a View.


def starts_high_low(length: int, small: bool, has_trump: bool, first_round: bool) -> bool:
    """For a side suit of this length, whose top card is small or not."""
    return length == 2 and small and has_trump and first_round


def wrong_loser_price(as_nil: bool, short: int = 0, relaxed: bool = False) -> int:
    """For losing a trick with any but the suit's lowest loser, or as nil its highest.

    Covering a nil, near the bag penalty, or with one trick to find, another card has its point.
    """
    return HABIT if not as_nil and (relaxed or short == 1) else CUSTOM


def tricks_to_find(view: View) -> int:
    """What the contract needs beyond this seat's sure spades; 0 once it is out of reach."""
    needs = view.needs(view.side)
    if not 0 < needs <= view.tricks_left:
        return 0
    sure = sure_tricks(view.deck, view.holding, view.unseen + view.trick.cards)
    return max(0, needs - sure * view.counts_for_contract(view.seat))


def on_last_set(view: View, side: Side) -> bool:
    """Whether one more set would lose a side the match."""
    return view.standing.sets_of(side) + 1 == view.rules.sets_lose


def boston_threat(view: View) -> Side | None:
    """The side that has taken every trick so far, and enough of them to think of all thirteen."""
    if view.rules.boston == "off" or len(view.tricks) < BOSTON_IN_SIGHT:
        return None
    winners = {view.rules.side_of(trick.winner) for trick in view.tricks}
    return winners.pop() if len(winners) == 1 else None


def wants_every_trick(view: View) -> bool:
    return view.every_trick_pays or boston_threat(view) is not None


def is_pressed(view: View) -> bool:
    """Whether the contract needs about half of the tricks left, or more."""
    short = tricks_to_find(view)
    return short > 0 and short > (view.tricks_left - view.needs(view.side) + short - 1) // 2


def unclaimed_tricks(view: View) -> int:
    """Those that are left over once every contract within reach has been made."""
    needs = map(view.needs, range(len(view.rules.sides)))
    return view.tricks_left - sum([each for each in needs if each <= view.tricks_left])


def sides_in_doubt(view: View) -> list[Side]:
    return [side for side in view.other_sides if 0 < view.needs(side) <= view.tricks_left]


def plays_for_tricks(view: View) -> bool:
    """Whether the contract still needs finding, or a set is in sight."""
    return tricks_to_find(view) > 0 or (bool(sides_in_doubt(view)) and unclaimed_tricks(view) <= 1)


def can_only_give_bags(view: View) -> bool:
    """Whether this side is set, counting a trick that it cannot win, and the others are safe."""
    trick, rules = view.trick, view.rules
    has_help = view.partner is not None and (len(trick.cards) < 2 or trick.winner == view.partner)
    lost = not has_help and not any(map(view.would_win, view.legal_cards))
    if view.needs(view.side) <= view.tricks_left - lost or wants_every_trick(view):
        return False
    for side in view.other_sides:
        short = rules.target - view.standing.scores[side] - TRICK_POINTS * view.contract(side)
        if rules.counts_bags and 0 < short <= rules.overtrick * (TRICKS - view.contract(side)):
            # Its overtricks could win it the match.
            return False
    return all(
        lost and side == rules.side_of(trick.winner) and view.needs(side) == 1
        for side in sides_in_doubt(view)
    )


def _is_small(view: View, card: Card) -> bool:
    return card not in view.deck.suits[view.deck.suit[card]][-HONOURS:]


def _rounds(view: View, suit: Suit) -> list[Trick]:
    """The finished tricks that were led in this suit."""
    return [trick for trick in view.tricks if view.deck.suit[trick.cards[0]] == suit]


def _signals_apply(view: View) -> bool:
    """Around a nil, high and low cards have other work to do."""
    return view.partner is not None and not any(map(view.live_nil, SEATS))


def signal_card(view: View, suit: Suit) -> Card | None:
    """The card that starts a high-low in this suit, if the holding calls for one."""
    held = view.deck.of_suit(view.holding, suit)
    if suit == SPADES or not held:
        return None
    has_trump = bool(view.deck.of_suit(view.holding, SPADES))
    starts = starts_high_low(
        len(held), _is_small(view, held[-1]), has_trump, not _rounds(view, suit)
    )
    return held[-1] if starts and _signals_apply(view) else None


def partners_signals(view: View) -> dict[Suit, bool]:
    """For each suit led just twice: True after partner's high-low, False after low-high.

    Not every person signals, so a partner who follows suit after a high-low is read no further.
    """
    if view.partner is None or not _signals_apply(view):
        return {}
    found = {}
    for suit in view.deck.suits:
        rounds = _rounds(view, suit)
        said = None if suit == SPADES else _signal_given(view, view.partner, rounds)
        played = [dict(trick.plays).get(view.partner) for trick in (*view.tricks, view.trick)]
        count = len(view.deck.of_suit(filter(None, played), suit))
        if said and count > 2:
            return {}
        if said is not None and count == len(rounds) == 2:
            found[suit] = said
    return found


def _signal_given(view: View, seat: Seat, rounds: list[Trick]) -> bool | None:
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
