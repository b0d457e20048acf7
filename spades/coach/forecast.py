"""What each option leads to, on the same guessed deals."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from spades.bots.customs import USUAL, Customs
from spades.bots.expert import BATCH
from spades.bots.known_table import KnownTableSearch
from spades.bots.levels import strangers_among
from spades.bots.search import Search
from spades.bots.tasks import Task
from spades.coach.calibration import CHANCES, Levels, calibrated, is_novice
from spades.engine.stakes import CERTAIN, POINT
from spades.game.actions import Action
from spades.game.cards import TRICKS
from spades.game.view import View

#: Beyond this many standard errors, a gap is not luck; and under this many points, it is no gap.
SURE, LEAST_GAP = 1.96, 0.5
SMALL_GAP = 2
#: A hint and a grade use the same deals, so that they cannot disagree.
DEALS = 6 * BATCH


class Seating(NamedTuple):
    """Who is at the table, and what the advised seat has agreed with its partner."""

    levels: Levels = (None,) * 4
    customs: Customs = USUAL

    @classmethod
    def of(cls, levels: Levels) -> "Seating":
        return cls(levels, Customs(strangers=strangers_among(levels)))


AMONG_EQUALS = Seating()


class Prospect(NamedTuple):
    """What a side can expect after an action. Chances run from 0 to 1."""

    action: Action
    #: Its points less the other side's, with a bag costed at 10.
    lead: float
    match: float
    contract: float
    nil: float
    bags: float
    their_contract: float
    their_nil: float
    their_bags: float
    tricks: float


class Forecast(NamedTuple):
    view: View
    search: KnownTableSearch
    seating: Seating
    #: For a bid in Solo: the same deals played to the end, since the critic misjudges its chances.
    whole_hands: Search | None = None

    @property
    def signals(self) -> bool:
        """Whether this seat and its partner use high-low."""
        ours = [self.seating.levels[seat] for seat in self.view.rules.sides[self.view.side]]
        return self.seating.customs.signals and not any(map(is_novice, ours))

    def raw(self, action: Action) -> Prospect:
        """Between players just like the networks."""
        _, margin, *rest = self.search.mean(action)
        found = Prospect(action, margin / POINT, *(each / CERTAIN for each in rest))
        if not self.whole_hands:
            return found
        played = self.whole_hands.mean(action)
        return found._replace(contract=played.contract / CERTAIN, nil=played.nil / CERTAIN)

    def prospect(self, action: Action) -> Prospect:
        raw = self.raw(action)
        fair: dict[str, Any] = {
            name: calibrated(self.view, self.seating.levels, action, name, getattr(raw, name))
            for name in CHANCES
        }
        return raw._replace(**fair)

    def gap(self, action: Action, other: Action) -> float:
        """The points by which one action is clearly better, or clearly worse; otherwise 0."""
        gap, error = self.search.gap(action, other)
        return gap / POINT if abs(gap) > max(SURE * error, LEAST_GAP * POINT) else 0

    def is_as_good(self, other: Action, action: Action) -> bool:
        """Not clearly worse, nor perhaps much worse."""
        return (
            self.gap(action, other) <= 0 and self.search.gap(action, other)[0] < SMALL_GAP * POINT
        )


def forecast(
    view: View, actions: Sequence[Action], seating: Seating, deals: int = DEALS
) -> Task[Forecast]:
    new_search = partial(KnownTableSearch, seating.levels, view, seating.customs, thorough=True)
    search, solo_bid = new_search(), view.rules.solo and view.phase == "bid"
    whole_hands = new_search(last_tricks=TRICKS) if solo_bid else None
    for _ in range(deals // BATCH):
        for each in filter(None, (search, whole_hands)):
            each.try_out(actions, BATCH)
            yield
    return Forecast(view, search, seating, whole_hands)
