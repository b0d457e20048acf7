"""The daily challenge: one try counts, and only while its date is fresh."""

from spades.app.commands.games import begin
from spades.app.commands.undo import undoable
from spades.app.seating import sit_down
from spades.app.state import Fields, Notice, State
from spades.app.words.names import day_name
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


def expire_daily(state: State) -> None:
    """One that was begun may be finished the next day. After that its deals are only practice."""
    before, daily = state.profile, state.profile.daily
    if not daily or daily.over or (state.today - daily.date).days <= daily.begun:
        return
    state.profile = before._replace(daily=None)
    if daily.begun:
        state.profile = state.profile._replace(rehearsal=daily._replace(kind=REHEARSAL))
        if before.rehearsal and before.rehearsal.under_way:
            undoable(state, "new game", before._replace(daily=None))
    if before.game is daily:
        state.profile = state.profile.setting(table=REHEARSAL.name if daily.begun else "match")
        state.moved()
        left = "You can finish it for practice" if daily.begun else "Today's is in the menu"
        state.tell(Notice(f"The daily challenge of {day_name(daily.date)} has closed. {left}."))
