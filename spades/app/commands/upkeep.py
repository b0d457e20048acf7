"""What is kept true at load and around every command, whichever command it is."""

from spades.app.late import Late
from spades.app.panels import Pad
from spades.app.state import Notice, State
from spades.app.words.names import day_name
from spades.table.kinds import REHEARSAL

_undoable = Late("commands.undo.undoable")

DAYS_BETWEEN_WARNINGS = 30
PERISHABLE = Notice(
    "This browser erases your games after a week without a visit. "
    "Add Spades to your Home Screen, or keep a backup.",
    button="backup",
)


def expire_daily(state: State) -> None:
    """One that was begun may be finished the next day. After that its deals are only practice.

    So are those of a day still to come, which only a wrong clock could have dealt.
    """
    before, daily = state.profile, state.profile.daily
    if not daily or daily.over or -1 <= (state.today - daily.date).days <= daily.begun:
        return
    state.profile = before._replace(daily=None)
    if daily.begun:
        state.profile = state.profile._replace(rehearsal=daily._replace(kind=REHEARSAL))
        if before.rehearsal and before.rehearsal.under_way:
            _undoable(state, "new game", before._replace(daily=None))
    if before.game is daily:
        state.profile = state.profile.setting(table=REHEARSAL.name if daily.begun else "match")
        state.moved()
        left = "You can finish it for practice" if daily.begun else "Today's is in the menu"
        state.tell(Notice(f"The daily challenge of {day_name(daily.date)} has closed. {left}."))


def warn_if_perishable(state: State) -> None:
    """As soon as there is a score to lose, and now and then after that."""
    profile, warned = state.profile, state.profile.settings.warned
    due = not warned or abs((state.today - warned).days) >= DAYS_BETWEEN_WARNINGS
    scores = profile.statistics.totals or profile.dailies.results
    if state.device.perishable and due and (scores or (profile.scorepad and profile.scorepad.rows)):
        state.profile = profile.setting(warned=state.today)
        state.notices += (PERISHABLE,)
        state.say(PERISHABLE.text)


def keep_customs(state: State) -> None:
    """The convention card applies to the match's hand in play, and never to a finished one."""
    match, customs = state.profile.match, state.profile.settings.customs
    if not match.hand.over and match.notes[-1].customs != customs:
        state.profile = state.profile._replace(match=match.noted(-1, customs=customs))


def remember_if_open(state: State) -> None:
    is_open = bool(state.profile.scorepad) and isinstance(state.panel, Pad)
    if is_open != state.profile.settings.scorepad_open:
        state.profile = state.profile.setting(scorepad_open=is_open)
