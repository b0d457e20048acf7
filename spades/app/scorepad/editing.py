"""Changing the scorepad, and taking a change back."""

from spades.app.core.profile import Profile
from spades.app.core.set_aside import Undo
from spades.app.core.state import State
from spades.app.core.undo import Aside, Undoable, undoable
from spades.app.scorepad.record import MOST_ROWS, SCOREPAD, Pad, Scorepad
from spades.app.words.names import plural
from spades.game.errors import IllegalError


def pad_of(state: State) -> Scorepad:
    if not (pad := state[SCOREPAD]):
        raise IllegalError("Start a scorepad first")
    return pad


def put(state: State, pad: Scorepad, act: Undoable | None) -> None:
    before, state[SCOREPAD] = state.profile, pad
    state.show(Pad())
    if act and pad != before[SCOREPAD]:
        undoable(state, act, before)


def change(name: str, title: str, done: str, rows_added: int | None) -> Undoable:
    """`rows_added` is None for a new pad. After any other change, later hands and typing stay."""

    def sets_aside(_: State, before: Profile, redo: bool) -> Aside:
        pad, new = before[SCOREPAD], rows_added is None
        about = plural(len(pad.rows), "{n} hand", "{n} hands") if pad and new else ""
        return Aside({SCOREPAD: pad}, about, spare=redo and not new)

    def brings_back(state: State, kept: Profile, undo: Undo) -> None:
        old, now = kept[SCOREPAD], state[SCOREPAD]
        if old and now and rows_added is not None:
            later = now.rows[len(old.rows) + (-rows_added if undo.redo else rows_added) :]
            old = old._replace(rows=old.rows + later, draft=now.draft)
            if len(old.rows) > MOST_ROWS:
                raise IllegalError(f"A scorepad holds at most {MOST_ROWS} hands")
        state[SCOREPAD] = old
        state.show(Pad())

    return Undoable(name, title, done, sets_aside, brings_back, subject="new scorepad")
