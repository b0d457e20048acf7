"""The daily challenge: one try counts, and only while its date is fresh."""

from spades.app.commands.games import begin
from spades.app.seating import sit_down
from spades.app.state import Fields, State
from spades.table.game import Game, new_daily
from spades.table.kinds import DAILY, REHEARSAL


def unfinished_daily(state: State) -> Game | None:
    """The counted try, if it is unfinished; or else today's practice, if that is."""
    daily, rehearsal = state.profile.daily, state.profile.rehearsal
    if daily and not daily.over and (daily.begun or daily.date == state.today):
        return daily
    practising = rehearsal and rehearsal.date == state.today and rehearsal.under_way
    return rehearsal if practising and state.profile.dailies.on(state.today) else None


def start_daily(state: State, _: Fields) -> None:
    if game := unfinished_daily(state):
        sit_down(state, game)
    else:
        done = state.profile.dailies.on(state.today)
        begin(state, new_daily(REHEARSAL if done else DAILY, state.today))
