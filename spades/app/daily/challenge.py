"""The daily challenge: one try counts, and only while its date is fresh."""

from spades.app.core.feature import Handlers
from spades.app.core.games import begin
from spades.app.core.profile import Profile
from spades.app.core.seating import sit_down
from spades.app.core.state import Fields, Panel, Plain, State, Values
from spades.app.daily.record import DAILIES, PRACTICE, TRY, Result, without_par
from spades.app.links import DAILY_LINK
from spades.app.words.names import signed
from spades.table.game import Game, new_daily
from spades.table.kinds import DAILY, REHEARSAL

handlers = Handlers(__name__)


def unfinished_daily(state: State) -> Game | None:
    """The counted try, if it is unfinished; or else today's practice, if that is."""
    daily, rehearsal = state[TRY], state[PRACTICE]
    if daily and not daily.over and (daily.begun or daily.date == state.today):
        return daily
    practising = rehearsal and rehearsal.date == state.today and rehearsal.under_way
    return rehearsal if practising and state[DAILIES].on(state.today) else None


@handlers.command("start-daily")
def start_daily(state: State, _: Fields) -> None:
    if game := unfinished_daily(state):
        sit_down(state, game)
    else:
        done = state[DAILIES].on(state.today)
        begin(state, new_daily(REHEARSAL if done else DAILY, state.today))


@handlers.command("daily-par")
def play_par(state: State, _: Fields) -> None:
    """Have the Expert play the same cards, and note its result once it has."""
    daily, number = state[TRY], without_par(state.profile)[0]
    if daily and (par := state.thinker.par(daily, number)):
        state.save(daily.noted(number, par=par))


@handlers.link("daily")
def follow(state: State, _: str) -> None:
    state.show(Plain("daily"))


@handlers.summary()
def summary(profile: Profile) -> dict[str, str]:
    return {"Daily results": str(len(profile[DAILIES].results))}


def _boast(state: State, result: Result) -> str:
    """A result to share that gives away no card and no score of any one deal."""
    gaps = result.leads
    marks = "".join("▲" if gap > 0 else "▼" if gap < 0 else "●" for gap in gaps)
    return (
        f"Spades daily {result.date}\n{marks} {signed(sum(gaps))} against Expert "
        f"(bots version {result.bots})\nStreak: {result.streak}\n{state.device.address}{DAILY_LINK}"
    )


@handlers.panel("daily")
def daily_values(state: State, _: Panel) -> Values:
    dailies, game, begun = state[DAILIES], state[TRY], unfinished_daily(state)
    # One that was begun before midnight and is still on the table is the one to report.
    day = game.date if game and game is state.profile.game and game.over else state.today
    result = dailies.on(day)
    return {
        "result": result,
        "boast": _boast(state, result) if result and result.leads else None,
        "done_today": dailies.on(state.today) is not None,
        "begun": begun and begun.known_to(begun.seat),
        "today": state.today,
        "reviewable": game.id if game and game.date == day and game.over else None,
        "streak": dailies.streak(state.today),
        "best_streak": dailies.best_streak,
    }
