"""What each act replaced, set aside so that it can be had back whatever is played next."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Literal, NamedTuple

from spades.game.codec import Count, Within, compact

Act = Literal[
    "new match", "new game", "new scorepad", "change scorepad", "change hand", "delete hand",
    "insert hand", "reset", "import", "leave table", "new board",
]  # fmt: skip

PAD_EDITS = ("change scorepad", "change hand", "delete hand", "insert hand")
#: So many are kept for each thing that can be replaced, and so many characters in all: two
#: copies of the fullest profile.
MOST_UNDOS, MOST_CHARACTERS = 6, 1_000_000


class Undo(NamedTuple):
    id: Annotated[str, Within(1, 16)]
    act: Act
    #: None if the save is older than these dates.
    date: date | None
    #: A few words on what was set aside.
    about: Annotated[str, Within(0, 100)]
    #: The parts that were replaced, and the format that they are in.
    packed: str
    version: Count
    #: Whether this is what an undo replaced.
    redo: bool = False
    #: Whether it holds nothing that the player made, and so can go without a word.
    spare: bool = False
    #: For an import, a checksum that tells whether anything has been played since.
    imported: Count | None = None

    @property
    def subject(self) -> str:
        return "new scorepad" if self.act in PAD_EDITS else self.act

    @property
    def parts(self) -> dict[str, Any]:
        parts: dict[str, Any] = json.loads(zlib.decompress(a2b_base64(self.packed)))
        return parts


def packed(parts: Mapping[str, object]) -> str:
    return b2a_base64(zlib.compress(compact(parts).encode()), newline=False).decode()


#: Oldest first.
Undos = Annotated[tuple[Undo, ...], Within(0, 100)]


def offered(undos: Undos) -> list[Undo]:
    """Latest first. One waits while a later act on the same thing stands, unless it is whole."""
    found, later = [], set[str]()
    for undo in reversed(undos):
        if undo.subject not in later or undo.act == "import":
            found.append(undo)
        if not undo.redo:
            later.add(undo.subject)
    return found


def with_undo(undos: Undos, new: Undo) -> tuple[Undos, list[Undo]]:
    """And those that had to give way: spares first, and an import or a reset last."""
    # An edit cannot be made again once its rows have moved.
    kept = [u for u in undos if not (u.redo and u.act in PAD_EDITS and u.subject == new.subject)]
    dropped: list[Undo] = []
    while True:
        crowd = [undo for undo in kept if undo.subject == new.subject]
        if len(crowd) < MOST_UNDOS:
            crowd = kept if sum(len(u.packed) for u in (*kept, new)) > MOST_CHARACTERS else []
        if not crowd:
            return (*kept, new), dropped
        dropped.append(min(crowd, key=lambda u: (not u.spare, u.act in ("import", "reset"))))
        kept.remove(dropped[-1])
