"""Changing the scorepad, and taking a change back."""

from spades.app.core.profile import Profile
from spades.app.core.set_aside import Undo
from spades.app.core.state import State
from spades.app.core.undo import Aside, Undoable, undoable
from spades.app.scorepad.record import MOST_ROWS, SCOREPAD, Pad, Scorepad
from spades.app.scorepad.rows import Adjustment, Row
from spades.app.words.names import plural
from spades.game.errors import IllegalError


def pad_of(state: State) -> Scorepad:
    if not (pad := state[SCOREPAD]):
        raise IllegalError("Start a scorepad first")
    return pad


def _holding(pad: Scorepad, rows: tuple[Row | Adjustment, ...]) -> Scorepad:
    if len(rows) > MOST_ROWS:
        raise IllegalError(f"A scorepad holds at most {MOST_ROWS} hands and adjustments")
    return pad._replace(rows=rows)


def with_row(pad: Scorepad, place: int, row: Row | Adjustment, *, adds: bool) -> Scorepad:
    return _holding(pad, (*pad.rows[:place], row, *pad.rows[place + (not adds) :]))


def without_row(pad: Scorepad, place: int) -> Scorepad:
    return pad._replace(rows=(*pad.rows[:place], *pad.rows[place + 1 :]))


def put(state: State, pad: Scorepad, act: Undoable | None) -> None:
    before, state[SCOREPAD] = state.profile, pad
    state.show(Pad())
    if act and pad != before[SCOREPAD]:
        undoable(state, act, before)


def change(name: str, title: str, done: str, rows_added: int | None) -> Undoable:
    """`rows_added` is None for a new pad. After any other change, later hands and typing stay."""

    def sets_aside(_: State, before: Profile, redo: bool) -> Aside:
        pad, new = before[SCOREPAD], rows_added is None
        about = plural(len(pad.hands), "{n} hand", "{n} hands") if pad and new else ""
        return Aside({SCOREPAD: pad}, about, spare=redo and not new)

    def brings_back(state: State, kept: Profile, undo: Undo) -> None:
        old, now = kept[SCOREPAD], state[SCOREPAD]
        if old and now and rows_added is not None:
            later = now.rows[len(old.rows) + (-rows_added if undo.redo else rows_added) :]
            old = _holding(old, old.rows + later)._replace(draft=now.draft)
        state[SCOREPAD] = old
        state.show(Pad())

    return Undoable(name, title, done, sets_aside, brings_back, subject="new scorepad")
