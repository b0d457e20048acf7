"""What was there before each act that replaced something, so that it can be had back."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from spades.game.codec import Within

MOST_UNDOS = 6

Act = Literal[
    "new match", "new game", "new scorepad", "change scorepad", "change hand", "delete hand",
    "insert hand", "reset", "import", "leave table", "new board",
]  # fmt: skip


class Undo(NamedTuple):
    act: Act
    #: The JSON of each part that the act changed, as it was before.
    parts: Mapping[str, str]
    #: Whether this is what an undo replaced.
    redo: bool = False


#: Oldest first.
Undos = Annotated[tuple[Undo, ...], Within(0, MOST_UNDOS)]


def outdated(undos: Undos, names: set[str]) -> Undos:
    """Without those that would wipe out something newly scored in these parts."""
    kept: list[Undo] = []
    for undo in reversed(undos):
        if names & undo.parts.keys():
            names = names | undo.parts.keys()
        else:
            kept.insert(0, undo)
    return undos if len(kept) == len(undos) else tuple(kept)


def offered(undos: Undos) -> dict[int, Undo]:
    """By their place, latest first. One waits while a later act on the same parts stands."""
    found, later = {}, set[str]()
    for place, undo in reversed(list(enumerate(undos))):
        if not later & undo.parts.keys():
            found[place] = undo
        if not undo.redo:
            later |= undo.parts.keys()
    return found
