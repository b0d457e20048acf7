"""Every act that replaces something sets it aside here, so that it can be undone."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from spades.app.core.migrations import FORMAT
from spades.app.core.profile import UNDOS, Part, Profile
from spades.app.core.saves import read_parts
from spades.app.core.set_aside import Undo, packed, with_undo
from spades.app.core.state import Notice, State
from spades.app.words.names import day_name
from spades.game.codec import encode


class Aside(NamedTuple):
    """What an act replaced. The other fields are those of an `Undo`."""

    parts: Mapping[Part[Any], Any]
    about: str = ""
    spare: bool = False
    checksum: int | None = None


class Undoable(NamedTuple):
    #: As it is saved; what it is called; and what is said once it is done.
    name: str
    title: str
    done: str
    #: From the state after the act, the profile before it, and whether the act was an undoing.
    sets_aside: Callable[[State, Profile, bool], Aside]
    #: Takes back that act and nothing else, given the parts that were set aside.
    brings_back: Callable[[State, Profile, Undo], None]
    #: Acts on the same subject are undone latest first. By default each is its own.
    subject: str = ""
    lasting: bool = False


def _set_aside(state: State, act: Undoable, before: Profile, redo: bool) -> str:
    """Returns the words for any older ones that had to go."""
    parts, about, spare, checksum = act.sets_aside(state, before, redo)
    heading = secrets.token_hex(4), act.name, act.title, act.subject or act.name, act.lasting
    texts = packed({part.name: encode(value) for part, value in parts.items()})
    new = Undo(*heading, state.today, about, texts, FORMAT, redo, spare, checksum)
    state[UNDOS], dropped = with_undo(state[UNDOS], new)
    return "".join(
        f" It is now too late to redo {dated_title(undo)}."
        if undo.redo
        else f" It is now too late to undo {dated_title(undo)}."
        for undo in dropped
        if not undo.spare
    )


def dated_title(undo: Undo) -> str:
    return f"{undo.title} on {day_name(undo.date)}" if undo.date else undo.title


def undoable(state: State, act: Undoable, before: Profile) -> None:
    """Call once the act is done, with the profile as it was."""
    lapsed = _set_aside(state, act, before, redo=False)
    state.tell(Notice(act.done + lapsed, fleeting=True, button="undo"))


def bring_back(state: State, undo: Undo, act: Undoable) -> None:
    """What was there is set aside in turn, to be redone."""
    state[UNDOS] = tuple(each for each in state[UNDOS] if each != undo)
    before, parts = state.profile, read_parts(undo.parts, undo.version, state.features.parts)
    act.brings_back(state, Profile(parts), undo)
    lapsed = _set_aside(state, act, before, not undo.redo)
    done = f"Redid {act.title}." if undo.redo else f"Undid {act.title}."
    state.tell(Notice(done + lapsed, fleeting=True))
