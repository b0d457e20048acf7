"""Where a holding's tricks come from when it is played out."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from spades.bots.counting import SIDE_SUITS, long_spades, sure_tricks, top_spades
from spades.coach.playouts import Playouts
from spades.engine.layout import HONOURS
from spades.game.cards import SPADES, TRICKS, Card, Suit
from spades.game.view import View

#: By its worth: a trick that is always counted on, and one that is if the play-outs agree.
SURE, LIKELY = 0.8, 0.5
#: Below this worth, a card is only a long shot.
FAINT = 0.2
#: The mean tricks from trumping a suit that make it worth naming once more.
A_RUFF = 0.1
#: Nobody counts this as a trick by itself.
LONE_JACK = "JS"
#: These are worth naming even under jokers, or without guards.
HIGH_SPADES = ("AS", "KS", "QS")
#: With three spades out above them, these count for less than a king and queen together.
LONG_SHOTS = ("JS", "TS")
#: In a side suit this long the king may well be trumped, and in a longer one the ace.
LONG_SUIT = 6
#: What a player counts for trumping a suit of no cards, one and two; and less for each time after.
RUFFS, LATER_RUFF = (0.85, 0.7, 0.35), 0.25


class Source(NamedTuple):
    kind: Literal["card", "ruff", "long"]
    #: The card, or the suit that is trumped.
    name: Card | Suit
    likely: bool
    #: The share of a trick that a player would count it for.
    worth: float = 0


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
    honours = _honours(view)
    # Which of a run of honours is spent on a higher card is luck, so the run is counted as a whole.
    by_honours = playouts.mean(lambda hand: sum([won.card in honours for won in hand.tricks]))
    guarded, spades = top_spades(deck, view.holding), deck.of_suit(view.holding, SPADES)
    tops = max(min(len(honours), int(by_honours + 1 - LIKELY)), len(guarded) if guarded[1:] else 0)
    # A trick in spades is put down to a high one with guards, before any small one.
    tops = max(
        tops,
        bool(spades)
        and len(spades) > min(2, view.rivals(spades[-1])[0])
        and deck.order[spades[-1]] >= deck.order[HIGH_SPADES[-1]],
    )
    sure = sure_tricks(deck, view.holding, view.unseen)
    # No player counts on a third honour that a higher spade could catch.
    missing = view.rivals(honours[-1])[0] if honours else 0
    tops = max(min(tops, max(2, len(honours) - missing)), min(sure, len(honours)))
    found = []
    for suit in deck.suits:
        held = deck.of_suit(view.holding, suit)
        high = [card for card in held[::-1] if card in honours or _may_win(view, card)]
        named = [Source("card", card, False, _side_worth(view, card)) for card in high]
        if suit == SPADES:
            hopes = [
                0.3 if card in LONG_SHOTS and view.rivals(card)[0] > 2 else 0.48 for card in high
            ]
            worths = [1 if n < sure else 0.7 if n < tops else hope for n, hope in enumerate(hopes)]
            named = [each._replace(worth=w) for each, w in zip(named, worths, strict=True)]
            named[tops:tops] = _small_spades(view, tops, {s: ruffs[s] / total for s in SIDE_SUITS})
        for place, source in enumerate(named[: len(held)]):
            chance = reached[suit, place] / total
            likely = source.worth >= SURE or min(source.worth, chance) >= LIKELY
            found.append(((likely, source.worth, chance), source._replace(likely=likely)))
    ranked = [source for _, source in sorted(found, key=lambda each: each[0], reverse=True)]
    return *ranked, *_long_shots(view, ranked, wins)


def _side_worth(view: View, card: Card) -> float:
    """Less for each higher card against it, and for each round that its suit may not last."""
    suit = view.deck.suit[card]
    place, length = (
        view.deck.suits[suit][::-1].index(card),
        len(view.deck.of_suit(view.holding, suit)),
    )
    trumped = max(0, length + place - LONG_SUIT + bool(place))
    worth = 0.95 - 0.1 * place**2 - 0.2 * view.rivals(card)[0] - 0.2 * trumped
    worth += (0.15 if view.rivals(card)[0] else 0.1) * (place > 0 and bool(view.equals(card)[1:]))
    # Of two aces, the one in the shorter suit is the safer.
    return (worth / 2 if place >= length else worth) - (place + length / TRICKS) / 1000


def _long_shots(view: View, counted: list[Source], wins: Counter[Card]) -> list[Source]:
    """The cards that no player would count, for a bid that needs them, the likeliest first."""
    deck, named = view.deck, [each.name for each in counted]
    spades = deck.of_suit(view.holding, SPADES)
    free = len(spades) - sum([each.kind != "card" or each.name in spades for each in counted])
    high = [c for c in spades[::-1] if c in deck.suits[SPADES][-HONOURS - 1 :] and c not in named]
    queens = [c for suit in SIDE_SUITS for c in deck.suits[suit][-3:] if c in view.holding]
    cards = sorted(
        {*high[:free], *queens} - {*named},
        key=lambda card: (-sum([wins[each] for each in view.equals(card)]), -deck.order[card]),
    )
    return [Source("card", card, False) for card in cards]


def _may_win(view: View, card: Card) -> bool:
    """Whether it is high, with a lower card to play under each of the higher ones but one."""
    suit = view.deck.suit[card]
    guards, higher = view.deck.of_suit(view.holding, suit).index(card), view.rivals(card)[0]
    if suit != SPADES:
        return _side_worth(view, card) >= FAINT
    high = card in view.deck.suits[suit][-HONOURS - 1 :]
    return card in HIGH_SPADES or (high and higher <= max(min(guards + 1, 2), guards))


def _honours(view: View) -> list[Card]:
    """The spades that a player would count for their rank: the guarded, and the rest of a run."""
    tops = top_spades(view.deck, view.holding)
    if tops == (LONE_JACK,):
        return []
    run = view.equals(tops[-1]) if tops[1:] else ()
    return [card for card in view.deck.suits[SPADES][::-1] if card in tops or card in run]


def _small_spades(view: View, tops: int, ruffs: dict[Suit, float]) -> Iterator[Source]:
    """Trumping a void or a singleton comes first, then length, and then any other trumping."""
    deck, holding = view.deck, view.holding
    lengths = {suit: len(deck.of_suit(holding, suit)) for suit in ruffs}
    long, named = long_spades(deck, holding), Counter[Suit]()
    for _ in deck.of_suit(holding, SPADES)[tops:]:
        short = [suit for suit in ruffs if lengths[suit] < (2 if long else 3)]
        suit = max(short, key=ruffs.__getitem__, default=None)
        if suit and ruffs[suit] >= (LIKELY if long else A_RUFF):
            ruffs[suit] -= 1
            yield Source("ruff", suit, False, RUFFS[lengths[suit]] - LATER_RUFF * named[suit])
            named[suit] += 1
        elif long:
            long -= 1
            yield Source("long", SPADES, False, 0.6 + 0.1 * bool(long))
