"""The ladder's panel, and starting a match on a rung."""

from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.games import NEW_GAME, begin, score_of
from spades.app.core.profile import Profile
from spades.app.core.seating import sit_down
from spades.app.core.state import Fields, Panel, State, Values
from spades.app.ladder.record import CLIMB, LADDER, TOP, under_way
from spades.app.ladder.rungs import RUNGS, Rung, rung_of
from spades.game.errors import IllegalError, MalformedError
from spades.game.wording import worded
from spades.table.game import new_match
from spades.table.kinds import RUNG

#: Where a player may begin, by how much they have played.
STARTS = {1: "I am new", 4: "I can play", 7: "I play well"}

handlers = Handlers(__name__)
NEW_RUNG = handlers.undoable(
    NEW_GAME._replace(name="new rung", title="the new rung", done="You gave up your last rung.")
)


def _chosen(fields: Fields) -> Rung:
    if not (chosen := number(fields, "number", TOP)):
        raise MalformedError("The rungs begin at 1")
    return RUNGS[chosen - 1]


def _deal(state: State, rung: Rung) -> None:
    game = new_match(rung.rules, state.today, *rung.levels[1:])
    state.say(f"Rung {rung.number}: {rung.title}.", worded(rung.about))
    begin(state, game._replace(kind=RUNG, players=rung.players), NEW_RUNG)


def _is_open(profile: Profile, rung: Rung) -> bool:
    return rung.number <= profile[LADDER].highest_open or rung == under_way(profile)


@handlers.command("climb")
def climb(state: State, fields: Fields) -> None:
    """An unfinished match on that rung goes on, so a poor deal is not swapped by a stray tap."""
    rung, game = _chosen(fields), state[CLIMB]
    if not _is_open(state.profile, rung):
        raise IllegalError(f"Win a crown on rung {rung.number - 1} first")
    if game and not game.over and rung_of(game) == rung:
        sit_down(state, game)
    else:
        _deal(state, rung)


@handlers.command("restart-rung")
def restart(state: State, _: Fields) -> None:
    if not (rung := under_way(state.profile)):
        raise IllegalError("No rung is under way")
    _deal(state, rung)


@handlers.command("start-higher")
def start_higher(state: State, fields: Fields) -> None:
    if (start := number(fields, "start", TOP)) not in STARTS:
        raise MalformedError("You cannot start the ladder there")
    state[LADDER] = ladder = state[LADDER]._replace(start=start)
    state.say(f"The ladder is open up to rung {ladder.highest_open}.")


@handlers.panel("ladder")
def ladder_values(state: State, _: Panel) -> Values:
    ladder, game, begun = state[LADDER], state[CLIMB], under_way(state.profile)
    return {
        "ladder": ladder,
        "rungs": [(rung, _is_open(state.profile, rung)) for rung in RUNGS],
        "begun": begun,
        "score": game and score_of(game),
        "current": begun.number if begun else ladder.next,
        "starts": STARTS if max(ladder.crowns, default=0) + 1 < max(STARTS) else {},
    }


@handlers.summary()
def summary(profile: Profile) -> dict[str, str]:
    return {"Crowns": str(len(profile[LADDER].crowns))}
