"""The crowns that have been won, and the rungs that they open."""

from typing import TYPE_CHECKING, Annotated, NamedTuple

from spades.app.core.profile import GAMES, Outcome, Part, Profile
from spades.app.core.state import Offer, State, Values
from spades.game.codec import Within
from spades.table.game import Game
from spades.table.kinds import RUNG

if TYPE_CHECKING:
    from spades.app.ladder.rungs import Rung

TOP = 10
Number = Annotated[int, Within(1, TOP)]


class Ladder(NamedTuple):
    crowns: Annotated[tuple[Number, ...], Within(0, TOP)] = ()
    #: Where the player has chosen to begin.
    start: Number = 1

    @property
    def highest_open(self) -> int:
        return min(TOP, max(self.start, max(self.crowns, default=0) + 1))

    @property
    def next(self) -> int | None:
        """Upward, and from the top back to any that were passed over."""
        order = self.highest_open, *range(1, TOP)
        return next((number for number in order if number not in self.crowns), None)


LADDER = Part("ladder", "ladder", Ladder, Ladder(), scored=lambda each: each.crowns)
#: The latest match on it.
CLIMB = GAMES[RUNG.name]


def _rung_of(game: Game) -> "Rung | None":
    if game.kind != RUNG:
        return None
    from spades.app.ladder.rungs import rung_of  # noqa: PLC0415 - most visits have none

    return rung_of(game)


def had_help(game: Game) -> bool:
    return any(game.seat in note.assisted for note in game.notes)


def earns_crown(game: Game) -> bool:
    return game.match.winner == game.side and not had_help(game)


def crowned(profile: Profile, outcome: Outcome) -> Profile:
    ladder, rung = profile[LADDER], _rung_of(outcome.game)
    if not rung or rung.number in ladder.crowns or not earns_crown(outcome.game):
        return profile
    return profile.having(LADDER, ladder._replace(crowns=(*ladder.crowns, rung.number)))


class Climb(NamedTuple):
    """How the rung on the table stands."""

    rung: "Rung"
    helped: bool
    crown: bool
    #: The rung to offer once it is over: this one again, or after a crown the next.
    then: int | None


def shown(state: State) -> Values:
    game = state.sight.game
    if not (rung := _rung_of(game)):
        return {"climb": None}
    crown = earns_crown(game)
    above = rung.number + 1 if rung.number < TOP else state[LADDER].next
    return {"climb": Climb(rung, had_help(game), crown, above if crown else rung.number)}


def under_way(profile: Profile) -> "Rung | None":
    game = profile[CLIMB]
    return _rung_of(game) if game and game.under_way else None


def offers(state: State) -> list[Offer]:
    from spades.app.ladder.rungs import RUNGS  # noqa: PLC0415 - only the menu asks

    if rung := under_way(state.profile):
        status = f"Rung {rung.number} is under way"
    elif number := state[LADDER].next:
        status = f"Rung {number}: {RUNGS[number - 1].opponents}"
    else:
        status = "Every crown is yours"
    return [Offer(20, "crown", "Ladder", status, "ladder")]
