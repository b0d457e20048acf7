"""What each option leads to at this table, from the same guessed deals played to their end."""

from array import array
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from operator import add, sub
from typing import NamedTuple

from spades.bots.casual import casual
from spades.bots.customs import USUAL, Customs
from spades.bots.known_table import KnownTableSearch
from spades.bots.levels import strangers_among
from spades.bots.search import LAST_TRICKS, Outlook, Trials, mean_and_error
from spades.bots.tasks import Task
from spades.coach.calibration import Levels, calibrated
from spades.coach.endings import Endings
from spades.coach.playouts import Playout, Playouts, Won
from spades.engine import position as at
from spades.engine.packing import SUITS, as_dealt, packed_bid, rows
from spades.engine.stakes import CERTAIN, POINT
from spades.game.actions import Action, Play
from spades.game.bids import BLIND_NIL, OPEN_BIDS, UNBID, Bid, with_bid
from spades.game.cards import SPADES, TRICKS, Card, Holding
from spades.game.seats import SEATS, Seat
from spades.game.view import View

#: Beyond this many standard errors, a gap is not luck; and under this many points, it is no gap.
SURE, LEAST_GAP = 1.96, 0.5
DEALS, BATCH = 160, 32
#: Fewer while there are bids to come, which are slow to make. More with a nil, for its swings.
BIDDING_DEALS, NIL_DEALS = 128, 224
#: More are drawn until they are worth half as many independent deals, up to this many.
MOST_DEALS = 3 * DEALS
#: A gap of so many points is played on further deals, up to so many in all, until it is so many
#: times its standard error. Otherwise the dearest-looking mistakes are mostly the unluckiest.
DEAR, MOST_PRICING_DEALS, SHARP = 15, 768, 7
MARGIN = Outlook._fields.index("margin")
_BIDS = {packed_bid(bid): bid for bid in (*OPEN_BIDS, BLIND_NIL)}


class Seating(NamedTuple):
    """Who is at the table, and what the advised seat has agreed with its partner."""

    levels: Levels = (None,) * 4
    customs: Customs = USUAL

    @classmethod
    def of(cls, levels: Levels) -> "Seating":
        return cls(levels, Customs(strangers=strangers_among(levels)))


AMONG_EQUALS = Seating()


def equals(view: View, card: Card) -> Holding:
    """The cards that do the same job: no unseen card lies between, and all or none would win.

    The networks can tell these apart, by the card on the table between them. A player need not.
    """
    held = view.deck.of_suit(view.holding, view.deck.suit[card])
    jobs = {each: (view.rivals(each), view.would_win(each)) for each in held}
    return tuple([each for each in held if jobs[each] == jobs[card]])


def shut_out_by(view: View) -> Seat | None:
    """A seat with only spades left, so that this one, which has none, can win nothing more."""
    if not view.trick.cards or view.deck.of_suit(view.holding, SPADES):
        return None
    live = {view.deck.suit[card] for card in view.unseen} - {SPADES}
    played = dict(view.trick.plays) if any(map(view.would_win, view.legal_cards)) else {}
    others = [seat for seat in SEATS if seat != view.seat and seat not in played]
    return next((seat for seat in others if live <= {*view.voids(seat)}), None)


def rule_of_thumb(view: View, seating: Seating) -> tuple[Action, ...]:
    """The card that a steady player would play without working anything out, and its equals."""
    usual = casual(view, seating.customs) if view.phase == "play" else None
    return tuple(map(Play, equals(view, usual.card))) if isinstance(usual, Play) else ()


class Prospect(NamedTuple):
    """What a side can expect. A chance runs from 0 to 1, or is None with no such bid to make."""

    action: Action
    #: Its points less the other side's, with a bag costed at 10.
    lead: float
    match: float
    contract: float | None
    nil: float | None
    their_contract: float | None
    their_nil: float | None


class Forecast:
    """An option's figures depend on the position and the seating, never on what else is tried.

    Each deal is valued twice: by the critic after the first trick, and by how it really ends. The
    first is steady, and their mean tells two options apart better than either does. But the critic
    can be far out where much is at stake, so a quoted figure is three quarters the ending's.
    """

    def __init__(self, view: View, seating: Seating) -> None:
        self.view, self.seating = view, seating
        self.search = KnownTableSearch(seating.levels, view, seating.customs, thorough=True)
        self.playouts: dict[Action, Playouts] = {}
        self._batches: list[tuple[array[int], array[int]]] = []
        self._further: list[tuple[array[int], array[int]]] = []
        self._tried: dict[Action, int] = {}
        self._costs: dict[tuple[Action, Action], float] = {}
        self._means: dict[Action, dict[str, float]] = {}
        self._endings: dict[Action, Endings] = {}
        cards = {number: card for card, number in as_dealt(view.deck).items()}
        #: What each of `kernel.play_out`'s notes means.
        self._won = [
            Won(seat, card, view.deck.suit[card], led) if card else None
            for card in map(cards.get, range(at.CARD_LIMIT))
            for led in SUITS
            for seat in SEATS
        ]

    def trying(self, actions: Iterable[Action]) -> Task["Forecast"]:
        """Several tasks may do this at once, and share the work."""
        while not self._has_enough_deals():
            self._batches.append(self.search.determinizer.sample(BATCH))
            yield
        for action in actions:
            while (done := self._tried.get(action, 0)) < len(self._batches):
                self._try(action, *self._batches[done])
                self._tried[action] = done + 1
                yield
        return self

    def _has_enough_deals(self) -> bool:
        """Where few guesses fit the bids and play, a few of them get most of the shares."""
        wanted = NIL_DEALS if any(map(self.view.live_nil, SEATS)) else DEALS
        wanted = BIDDING_DEALS if self.view.bids.count(None) > 1 else wanted
        drawn = BATCH * len(self._batches)
        squares = sum([share * share for _, shares in self._batches for share in shares])
        return drawn >= wanted and (2 * drawn**2 >= wanted * squares or drawn >= MOST_DEALS)

    def _played(self, action: Action, guesses: "array[int]") -> tuple["array[int]", ...]:
        """Each deal's outlook, its end, and the notes of its tricks."""
        search, left = self.search, self.view.tricks_left
        midway, ends, notes = search.played_out(guesses, action, TRICKS * (left <= LAST_TRICKS))
        critics, endings, worths = (
            *map(search.appraised, (midway, ends)),
            slice(0, None, search.parts),
        )
        outlooks = [(first + 3 * last) // 4 for first, last in zip(critics, endings, strict=True)]
        outlooks[worths] = [total // 2 for total in map(add, critics[worths], endings[worths])]
        return array("q", outlooks), ends, notes

    def _try(self, action: Action, guesses: "array[int]", shares: "array[int]") -> None:
        (outlooks, ends, notes), left = self._played(action, guesses), self.view.tricks_left
        trials = self.search.trials.setdefault(action, Trials())
        trials.outlooks += outlooks
        trials.shares += shares
        tricks = [won for note in notes if (won := self._won[note])]
        self.playouts.setdefault(action, Playouts()).extend(
            (Playout(self._bids(p), (*tricks[row * left : (row + 1) * left],)), share)
            for row, (p, share) in enumerate(zip(rows(ends, at.SIZE), shares, strict=True))
        )

    def cost(self, action: Action, other: Action) -> Task[float]:
        """The points by which the other trails. Both must have been tried."""
        if (action, other) not in self._costs:
            search, margins = self.search, slice(MARGIN, None, self.search.parts)
            gaps = [*map(sub, *[search.trials[each].outlooks[margins] for each in (action, other)])]
            shares = search.trials[action].shares[:]
            for batch in count():
                gap, error = mean_and_error(gaps, shares)
                if not DEAR * POINT <= gap < SHARP * error or sum(shares) >= MOST_PRICING_DEALS:
                    break
                if batch == len(self._further):
                    self._further.append(search.determinizer.sample(BATCH))
                guesses, more = self._further[batch]
                gaps += map(sub, *[self._played(a, guesses)[0][margins] for a in (action, other)])
                shares += more
                yield
            self._costs[action, other] = gap / POINT
        return self._costs[action, other]

    def prospects(self, action: Action, *others: Action) -> Task[tuple[Prospect, ...]]:
        """The others' points are the first's, less what they cost."""
        found = [first := self.prospect(action)]
        for other in others:
            cost = yield from self.cost(action, other)
            found.append(self.prospect(other)._replace(lead=first.lead - cost))
        return (*found,)

    def _bids(self, p: at.Position) -> tuple[Bid, ...]:
        """The engine shares a blind contract out as two bids, so one that was heard is kept."""
        pairs = zip(self.view.bids, p[at.BID : at.BID + len(SEATS)], strict=True)
        return tuple([b if b and (b.blind or b == UNBID) else _BIDS[n] for b, n in pairs])

    def means(self, action: Action) -> dict[str, float]:
        """An Outlook's chances and counts, before any calibration."""
        if action not in self._means:
            outlook = self.search.mean(action)._asdict()
            self._means[action] = {part: each / CERTAIN for part, each in outlook.items()}
        return self._means[action]

    def endings(self, action: Action) -> Endings:
        if action not in self._endings:
            self._endings[action] = Endings.of(self.view, self.playouts[action])
        return self._endings[action]

    def prospect(self, action: Action) -> Prospect:
        view, outlook = self.view, self.search.mean(action)
        if isinstance(action, Bid):
            view = view._replace(bids=with_bid(view.rules, view.bids, view.seat, action))
        ours, playing = view.rules.sides[view.side], self.view.phase in ("exchange", "play")
        bid = {
            "contract": view.contract(view.side),
            "nil": any(map(view.live_nil, ours)),
            "their_contract": playing and any(map(view.contract, view.other_sides)),
            "their_nil": playing and any(map(view.live_nil, view.opponents)),
        }
        chances = [
            calibrated(view, self.seating.levels, name, getattr(outlook, name) / CERTAIN)
            if bid[name]
            else None
            for name in bid
        ]
        return Prospect(action, outlook.margin / POINT, outlook.match / CERTAIN, *chances)

    def gap(self, action: Action, other: Action) -> float:
        """The points by which one action is clearly better, or clearly worse; otherwise 0."""
        gap, error = self.search.gap(action, other)
        return gap / POINT if abs(gap) > max(SURE * error, LEAST_GAP * POINT) else 0


_kept = lru_cache(maxsize=4)(Forecast)


def forecast(view: View, actions: Iterable[Action], seating: Seating) -> Task[Forecast]:
    return _kept(view, seating).trying(actions)
