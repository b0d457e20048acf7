"""Where a holding's tricks come from when it is played out."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from spades.bots.counting import SIDE_SUITS, long_spades, top_spades
from spades.coach.playouts import Playouts
from spades.engine.layout import HONOURS
from spades.game.cards import SPADES, Card, Suit
from spades.game.view import View

#: A trick is counted on from this chance up, or from that for a card that players seldom count.
LIKELY, LIKELY_LESSER = 0.5, 0.7
#: Below this, a card is not worth naming.
FAINT = 0.03
#: The mean tricks from trumping a suit that make it worth naming once more.
A_RUFF = 0.1
#: Nobody counts this as a trick by itself.
LONE_JACK = "JS"
#: These are worth naming even under jokers, or without guards.
HIGH_SPADES = ("AS", "KS", "QS")
#: With a side suit this long, even its ace may be trumped.
LONG_SUIT = 6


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
    honours = _honours(view)
    # Which of a run of honours is spent on a higher card is luck, so the run is counted as a whole.
    by_honours = playouts.mean(lambda hand: sum([won.card in honours for won in hand.tricks]))
    guarded = top_spades(deck, view.holding)
    tops = max(min(len(honours), int(by_honours + 1 - LIKELY)), len(guarded) if guarded[1:] else 0)
    # A trick in spades is put down to a high one with guards, before any small one.
    spades = deck.of_suit(view.holding, SPADES)
    tops = max(tops, len(spades) > 2 and deck.order[spades[-1]] >= deck.order[HIGH_SPADES[-1]])
    found = []
    for suit, cards in deck.suits.items():
        held = deck.of_suit(view.holding, suit)
        high = [card for card in held[::-1] if card in honours or _may_win(view, card)]
        named = [Source("card", card, False) for card in high]
        if suit == SPADES:
            named[tops:tops] = _small_spades(view, tops, {s: ruffs[s] / total for s in SIDE_SUITS})
        for place, source in enumerate(named[: len(held)]):
            chance, is_card = reached[suit, place] / total, source.kind == "card"
            if is_card and suit == SPADES and place >= tops:
                chance = min(chance, wins[source.name] / total)
            lesser = is_card and (
                place >= tops if suit == SPADES else source.name not in cards[-2:]
            )
            lesser = lesser or (is_card and len(held) == 1 and source.name != cards[-1])
            # A side that has bid low throws even its aces away, but they are its first tricks.
            top = is_card and not view.rivals(source.name)[0]
            top = top and (suit == SPADES or (not lesser and len(held) < LONG_SUIT))
            # A side suit is seldom led three times without being trumped.
            third = lesser and suit != SPADES and view.rivals(source.name)[0] > 1
            if third and (len(held) > HONOURS or source.name == cards[-HONOURS]):
                continue
            doubtful = source.name == LONE_JACK and view.rivals(source.name)[0] > 1
            doubtful = doubtful or (lesser and len(held) == 1)
            likely = top or (
                chance >= (LIKELY_LESSER if lesser else LIKELY) and not (third or doubtful)
            )
            if likely or chance > FAINT or not is_card:
                # A player hopes for a spade, to trump a short suit or for length, before a queen.
                bare = source.kind == "ruff" and len(deck.of_suit(view.holding, source.name)) < 2
                hoped = (bare or (source.kind == "long" and len(held) > 4)) and chance > A_RUFF
                first = is_card and not lesser if likely else hoped
                found.append(((likely, top, first, chance), source._replace(likely=likely)))
    ranked = [source for _, source in sorted(found, key=lambda each: each[0], reverse=True)]
    # Which spade happens to win is luck, but a player counts from the top.
    names = [*deck.sorted(each.name for each in ranked if each.name in spades)]
    return tuple([e._replace(name=names.pop()) if e.name in spades else e for e in ranked])


def _may_win(view: View, card: Card) -> bool:
    """Whether it is high, with a lower card to play under each of the higher ones but one."""
    suit = view.deck.suit[card]
    guards, higher = view.deck.of_suit(view.holding, suit).index(card), view.rivals(card)[0]
    high = card in view.deck.suits[suit][-HONOURS - (suit == SPADES) :]
    return card in HIGH_SPADES or (
        high and higher <= max(min(guards + 1, 2), guards * (suit == SPADES))
    )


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
