"""Two cards that a seat might play: what it knows of each, and what to count in the play-outs."""

from collections.abc import Collection, Iterator
from functools import cached_property, partial
from math import hypot
from typing import Literal, NamedTuple

from spades.bots.levels import LEVELS
from spades.coach.advice import Reason
from spades.coach.forecast import Forecast, equals
from spades.coach.playouts import Measure, Playout
from spades.coach.stakes import changes
from spades.coach.threats import escapes, threat
from spades.engine.layout import BEGINNER
from spades.game.actions import Action, cards_of
from spades.game.bids import contract_of
from spades.game.cards import SPADES, Card, Holding, Suit
from spades.game.seats import SEATS, Seat, left_of
from spades.game.view import View

#: In standard errors: how far the play-outs may lean against an idea that is plain from the cards.
DOUBT = 2
#: What happens in this share of the play-outs is called likely, and in that share unlikely.
LIKELY, UNLIKELY = 0.6, 0.3
#: A chance this high is called safe, and that high probable. A bid that fails so often can be set.
SAFE, PROBABLE, SHAKY = 0.92, 0.7, 0.05
#: With fewer of a suit than this still out, somebody is likely to have none.
ENOUGH_OUT = 4
#: In tricks: what making a bid or setting one counts for, beyond the tricks themselves.
DECISIVE = 3
#: In points: the greatest gap that is still close.
CLOSE = 3


class Idea(NamedTuple):
    reason: Reason
    #: Whether what it says of the position is so.
    fits: object
    #: What the card gains over the other by it.
    claim: Measure
    #: The least gain that bears it out.
    #: With None, it is plain from the cards, and the play-outs need only not go against it.
    least: float | None = None
    #: An aside says only why not the other card. A plain idea only says what the card is, so it
    #: goes with an aside, or is the last resort.
    role: Literal["whole", "aside", "plain"] = "whole"


Ideas = Iterator[Idea]
aside, plain = partial(Idea, role="aside"), partial(Idea, role="plain")


class Facts(NamedTuple):
    card: Card
    suit: Suit
    trump: bool
    #: Whether it would take the lead in this trick.
    wins: bool
    #: The unseen cards of its suit above it, the highest first; and how many are below it.
    higher: Holding
    lower: int
    #: The cards held in its suit, the lowest first.
    held: Holding
    #: How many cards of the whole deck's suit are above it.
    place: int

    @classmethod
    def of(cls, view: View, card: Card) -> "Facts":
        deck, suit = view.deck, view.deck.suit[card]
        out, held = deck.of_suit(view.unseen, suit), deck.of_suit(view.holding, suit)
        higher = tuple([each for each in reversed(out) if deck.beats(each, card)])
        lower, place = len(out) - len(higher), deck.suits[suit][::-1].index(card)
        return cls(card, suit, suit == SPADES, view.would_win(card), higher, lower, held, place)

    @property
    def top(self) -> bool:
        return not self.higher

    @property
    def out(self) -> int:
        return len(self.higher) + self.lower

    @property
    def height(self) -> float:
        """The share of its suit's unseen cards that it beats."""
        return self.lower / self.out if self.higher else 1


class Choice:
    """`card` rather than `other`. For a pass, they are the first cards in which the two differ."""

    def __init__(self, forecast: Forecast, action: Action, other: Action) -> None:
        view = self.view = forecast.view
        deck, trick = view.deck, view.trick
        self.forecast, self.actions = forecast, (action, other)
        self.gap = forecast.gap(action, other)
        self.after, self.instead = forecast.playouts[action], forecast.playouts[other]
        self.passed = [Facts.of(view, card) for card in cards_of(action)]
        mine, its = self.card, self.other = [Facts.of(view, c) for c in differing(action, other)]
        self.ours = view.rules.sides[view.side]
        self.to_play = [left_of(view.seat, n) for n in range(1, len(SEATS) - len(trick.cards))]
        self.last, self.led = not self.to_play, deck.suit[(*trick.cards, mine.card)[0]]
        #: The opponents who have still to play, and would be glad of the trick.
        self.behind = [s for s in self.to_play if s in view.opponents and not view.live_nil(s)]
        self.needs = view.needs(view.side)
        self.follows = mine.suit == self.led
        self.discards = not (self.follows or mine.wins)
        self.partner_wins = bool(trick.cards) and trick.winner == view.partner
        self.partners_trick = self.partner_wins and view.counts_for_contract(trick.winner)
        self.takes, self.ducks = mine.wins and not its.wins, its.wins and not mine.wins
        self.both_win, self.both_lose = mine.wins and its.wins, not (mine.wins or its.wins)
        self.same = mine.suit == its.suit
        self.above = self.same and deck.beats(mine.card, its.card)
        self.below = self.same and not self.above
        self.winners = [card for card in view.legal_cards if view.would_win(card)]
        self.losers = [card for card in view.legal_cards if card not in self.winners]
        self.equals = equals(view, mine.card)
        self.lowest = mine.held[0] in self.equals
        kind = [card for card in mine.held if view.would_win(card) == mine.wins]
        #: Among the cards of its suit that would win as it does, or lose as it does.
        self.least, self.greatest = kind[0] in self.equals, kind[-1] in self.equals
        self.cheapest, self.highest_loser = (
            mine.wins and self.least,
            self.greatest and not mine.wins,
        )
        self.my_spades = deck.of_suit(view.holding, SPADES)
        self.spades_out = deck.of_suit(view.unseen, SPADES)
        self.short = not (mine.trump or self.same) and len(mine.held) < 3 and bool(self.my_spades)
        levels = [forecast.seating.levels[seat] for seat in self.ours]
        novice = any(level and LEVELS[level].style == BEGINNER for level in levels)
        self.signals = forecast.seating.customs.signals and not novice

    @cached_property
    def gains(self) -> dict[str, float]:
        """The points that the card gains on each stake."""
        return {each.stake: each.points for each in changes(self.forecast, *self.actions)}

    @cached_property
    def holds(self) -> float:
        """The chance that the card wins this trick."""
        return self.after.mean(this_trick([self.view.seat]))

    def chance(self, stake: str) -> float:
        """That a contract or a nil is made, after the card."""
        return self.forecast.means(self.actions[0])[stake]

    def gain(self, idea: Idea) -> tuple[float, float]:
        """What the idea claims, as a mean over the play-outs, and its standard error."""
        pairs = zip(self.after, self.instead, strict=True)
        gains = [(idea.claim(one) - idea.claim(two), share) for (one, share), (two, _) in pairs]
        total = sum([share for _, share in gains])
        mean = sum([gain * share for gain, share in gains]) / total
        return mean, hypot(*[(gain - mean) * share for gain, share in gains]) / total

    def bears_out(self, idea: Idea) -> bool:
        mean, error = self.gain(idea)
        return mean >= (-DOUBT * error if idea.least is None else idea.least)

    def may_trump(self, seat: Seat | None, suit: Suit) -> bool:
        """Whether a seat has shown that it is out of this suit, and may hold a spade."""
        voids = self.view.voids(seat)
        return suit in voids and SPADES not in voids and bool(self.spades_out)

    def may_be_theirs(self, suit: Suit) -> bool:
        """Whether an opponent may hold this suit."""
        return any(suit not in self.view.voids(seat) for seat in self.view.opponents)

    def all_follow(self, suit: Suit) -> bool:
        """Whether nobody else has shown a void in this suit."""
        return not any(suit in self.view.voids(seat) for seat in SEATS if seat != self.view.seat)

    def trumper(self, suit: Suit) -> Seat | None:
        """An opponent who has yet to play, is not nil, and may trump this suit."""
        return next((seat for seat in self.behind if self.may_trump(seat, suit)), None)

    def facts(self, card: Card | None) -> Facts:
        return Facts.of(self.view, card or self.card.card)

    @cached_property
    def kept(self) -> list[Facts]:
        """The other cards held, spades first, and the highest first."""
        return [self.facts(card) for card in reversed(self.view.holding) if card != self.card.card]

    @property
    def partner_helps(self) -> bool:
        """Whether partner has still to play, and wins tricks for the side's bid."""
        return self.view.partner in self.to_play and self.view.counts_for_contract(
            self.view.seat ^ 2
        )

    @property
    def partner_may_win(self) -> bool:
        return self.partner_helps and self.after.mean(this_trick([self.view.partner])) > SHAKY

    @property
    def fatal_spade(self) -> Holding:
        """The top spade, if it is held: no nil can lose it."""
        return tuple([card for card in self.my_spades[-1:] if self.facts(card).top])

    @property
    def short_of_bid(self) -> bool:
        """Whether this seat's tricks would go towards a bid that can still be made."""
        return 0 < self.needs <= self.view.tricks_left and self.view.counts_for_contract(
            self.view.seat
        )

    @property
    def partner_has_it(self) -> bool:
        """Whether partner is winning the trick, and no card of that suit can still change that."""
        return self.partners_trick and (self.last or self.facts(self.view.trick.best).top)

    @cached_property
    def deciding_nil(self) -> Seat | None:
        """An opponent whose nil wins the match, whatever becomes of the contracts."""
        if (side := threat(self.forecast, self.actions[0])) is None:
            return None
        ways = escapes(self.forecast, self.actions[0], side)
        nil = next(filter(self.view.live_nil, self.view.rules.sides[side]), None)
        return nil if ways["their_nil"] >= sum(ways.values()) * PROBABLE else None

    def best_of(self, card: Facts) -> Facts:
        """The highest held in its suit."""
        return Facts.of(self.view, card.held[-1])

    def beats_one_above(self, card: Facts, place: int) -> bool:
        """Whether it beats a card that is still out, and among so many at the top of the suit."""
        below = self.view.deck.of_suit(self.view.unseen, card.suit)[: card.lower]
        return any(each in self.view.deck.suits[card.suit][-place:] for each in below)

    def later(self, card: Facts) -> Measure:
        """The tricks that this seat wins in a card's suit, after the one on the table."""
        return tricks([self.view.seat], card.suit, 1)

    def is_useless(self, share: float = 0.1) -> bool:
        """Whether the card seldom wins a trick, even when it is kept."""
        return self.instead.mean(wins_with(self.card.card)) < share

    @cached_property
    def wanted(self) -> Measure:
        """The tricks that go towards the side's bid or against another's, and the bids decided."""
        view = self.view
        bids = [
            ([*filter(view.counts_for_contract, seats)], view.needs(side), side == view.side)
            for side, seats in enumerate(view.rules.sides)
            if 0 < view.needs(side) <= view.tricks_left
        ]

        def measure(hand: Playout) -> float:
            won, total = [each.seat for each in hand.tricks].count, 0.0
            for seats, needs, ours in bids:
                found = min(needs, sum(map(won, seats)))
                total += (found + DECISIVE * (found == needs)) * (1 if ours else -share)
            return total + sum(map(won, self.ours)) * view.every_trick_pays

        share = 1 / len(view.other_sides)
        return measure

    @property
    def sure_spades(self) -> Holding:
        """The other spades held that nothing still out can beat, the highest first."""
        return tuple([each.card for each in self.kept if each.trump and each.top])

    @property
    def side_winners(self) -> Holding:
        """The other top cards held, in the side suits that others can still follow."""
        return tuple([e.card for e in self.kept if e.top and e.lower > 2 and not e.trump])

    @property
    def near_the_top(self) -> bool:
        """Whether only a card or two of its suit can beat it, and it beats as many."""
        return 0 < len(self.card.higher) < 3 and self.card.height >= 0.5

    @property
    def can_ruff_sooner(self) -> bool:
        lasts = self.card.out >= ENOUGH_OUT and self.all_follow(self.card.suit)
        return self.short and self.has_spare_trump and lasts

    @property
    def has_spare_trump(self) -> bool:
        """Trumping gains nothing with a spade that would win anyway."""
        return any(self.view.rivals(card)[0] for card in self.my_spades)

    @property
    def partner_lacks(self) -> int:
        """The tricks by which partner is short of the number that partner said."""
        view = self.view
        if view.partner is None or view.rules.by_sides:
            return 0
        return max(0, contract_of([view.partners_bid]) - view.taken[view.partner])


def differing(action: Action, other: Action) -> tuple[Card, Card]:
    mine, its = cards_of(action), cards_of(other)
    first, second = (
        next((c for c in a if c not in b), a[0]) for a, b in ((mine, its), (its, mine))
    )
    return first, second


Seats = Collection[Seat | None]


def tricks(seats: Seats, suit: Suit | None = None, start: int = 0) -> Measure:
    """Those that these seats win: in one suit if it is given, and with `start` only the later."""
    return lambda hand: sum(
        [won.seat in seats and suit in (None, won.suit) for won in hand.tricks[start:]]
    )


def this_trick(seats: Seats) -> Measure:
    return lambda hand: hand.tricks[0].seat in seats


def wins_with(card: Card) -> Measure:
    return lambda hand: any(won.card == card for won in hand.tricks)


def ruffs(seats: Seats, led: Suit | None = None, end: int | None = None) -> Measure:
    """The tricks that these seats win by trumping."""
    return lambda hand: sum(
        [w.seat in seats and w.suit != w.led and led in (None, w.led) for w in hand.tricks[:end]]
    )


def falls(nil: Seat | None, suit: Suit | None = None, start: int = 0) -> Measure:
    """Whether a nil is broken: in one suit if it is given, and with `start` only later."""

    def measure(hand: Playout) -> bool:
        won = hand.first_win(nil)
        return won is not None and suit in (None, won.suit) and won not in hand.tricks[:start]

    return measure


def fewer(measure: Measure) -> Measure:
    return lambda hand: -measure(hand)
