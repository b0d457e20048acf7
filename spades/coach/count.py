"""Where a holding's tricks come from when it is played out."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import Literal, NamedTuple

from spades.bots.counting import SIDE_SUITS, long_spades, top_spades
from spades.coach.playouts import Playouts
from spades.game.cards import SPADES, Card, Suit
from spades.game.view import View

#: A trick is counted on from this chance up, or from that for a card that players seldom count.
LIKELY, LIKELY_LESSER = 0.5, 0.7
#: Below this, it is not worth naming.
FAINT = 0.03
#: The mean tricks from trumping a suit that make it worth naming once more.
A_RUFF = 0.1
#: Only so many of a suit's top cards are named as tricks.
HIGH_CARDS = 5


class Source(NamedTuple):
    kind: Literal["card", "ruff", "long"]
    #: The card, or the suit that is trumped.
    name: Card | Suit
    likely: bool


def sources(view: View, playouts: Playouts) -> tuple[Source, ...]:
    """The surest first. A suit's second trick is put down to its second card, and so on."""
    deck, total = view.deck, sum([share for _, share in playouts])
    reached, ruffs, wins = Counter[tuple[Suit, int]](), Counter[Suit](), Counter[Card]()
    for hand, share in playouts:
        mine = [won for won in hand.tricks if won.seat == view.seat]
        for place, won in enumerate(mine):
            reached[won.suit, sum([each.suit == won.suit for each in mine[:place]])] += share
            ruffs[won.led] += share * (won.suit != won.led)
            wins[won.card] += share
    tops = len([*takewhile(lambda card: wins[card] >= LIKELY * total, _honours(view))])
    found = []
    for suit, cards in deck.suits.items():
        high = [card for card in cards[: -HIGH_CARDS - 1 : -1] if card in view.holding]
        named = [Source("card", card, False) for card in high]
        if suit == SPADES:
            named[tops:tops] = _small_spades(view, tops, {s: ruffs[s] / total for s in SIDE_SUITS})
        for place, source in enumerate(named[: len(deck.of_suit(view.holding, suit))]):
            chance, is_card = reached[suit, place] / total, source.kind == "card"
            if is_card and suit == SPADES and place >= tops:
                chance = min(chance, wins[source.name] / total)
            lesser = is_card and (
                place >= tops if suit == SPADES else source.name not in cards[-2:]
            )
            likely = chance >= (LIKELY_LESSER if lesser else LIKELY)
            found += [(likely, chance, source._replace(likely=likely))] * (chance > FAINT)
    return tuple([source for *_, source in sorted(found, key=lambda each: each[:2], reverse=True)])


def _honours(view: View) -> list[Card]:
    """The spades that a player would count for their rank: the guarded, and the rest of a run."""
    tops = top_spades(view.deck, view.holding)
    high = view.deck.suits[SPADES][: -HIGH_CARDS - 1 : -1]
    return [card for card in high if card in tops or (tops[1:] and card in view.equals(tops[-1]))]


def _small_spades(view: View, tops: int, ruffs: dict[Suit, float]) -> Iterator[Source]:
    """Trumping a void or a singleton comes first, then length, and then any other trumping."""
    deck, holding = view.deck, view.holding
    lengths = {suit: len(deck.of_suit(holding, suit)) for suit in ruffs}
    long = long_spades(deck, holding)
    for _ in deck.of_suit(holding, SPADES)[tops:]:
        short = [suit for suit in ruffs if lengths[suit] < (2 if long else 3)]
        suit = max(short, key=ruffs.__getitem__, default=None)
        if suit and ruffs[suit] >= (LIKELY if long else A_RUFF):
            ruffs[suit] -= 1
            yield Source("ruff", suit, False)
        elif long:
            long -= 1
            yield Source("long", SPADES, False)
