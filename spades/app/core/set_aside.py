"""What each act replaced, set aside so that it can be had back whatever is played next."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, NamedTuple

from spades.game.codec import Count, Within, compact

#: So many are kept for each thing that can be replaced, and so many characters in all: two
#: copies of the fullest profile.
MOST_UNDOS, MOST_CHARACTERS = 6, 1_100_000

Words = Annotated[str, Within(0, 100)]


class Undo(NamedTuple):
    id: Annotated[str, Within(1, 16)]
    #: The act, what it is called, and the thing that it changed.
    act: Words
    title: Words
    subject: Words
    #: Whether it is a whole profile or its figures, which never wait and give way last.
    lasting: bool
    #: None if the save is older than these dates.
    date: date | None
    #: A few words on what was set aside.
    about: Words
    #: The parts that were replaced, and the format that they are in.
    packed: str
    version: Count
    #: Whether this is what an undo replaced.
    redo: bool = False
    #: Whether it holds nothing that the player made, and so can go without a word.
    spare: bool = False
    #: For an import, a checksum that tells whether anything has been played since.
    checksum: Count | None = None

    @property
    def parts(self) -> dict[str, Any]:
        parts: dict[str, Any] = json.loads(zlib.decompress(a2b_base64(self.packed)))
        return parts


def packed(parts: Mapping[str, object]) -> str:
    return b2a_base64(zlib.compress(compact(parts).encode()), newline=False).decode()


#: Oldest first.
Undos = Annotated[tuple[Undo, ...], Within(0, 100)]


def offered(undos: Undos) -> list[Undo]:
    """Latest first. One waits while a later act on the same thing stands."""
    found, later = [], set[str]()
    for undo in reversed(undos):
        if undo.subject not in later or undo.lasting:
            found.append(undo)
        if not undo.redo:
            later.add(undo.subject)
    return found


def with_undo(undos: Undos, new: Undo) -> tuple[Undos, list[Undo]]:
    """And those that had to give way: spares first, and lasting ones last."""
    # What was undone is not done again on top of a later change.
    kept = [u for u in undos if not (u.redo and u.spare and u.subject == new.subject)]
    dropped: list[Undo] = []
    while True:
        crowd = [undo for undo in kept if undo.subject == new.subject]
        if len(crowd) < MOST_UNDOS:
            crowd = kept if sum(len(u.packed) for u in (*kept, new)) > MOST_CHARACTERS else []
        if not crowd:
            return (*kept, new), dropped
        dropped.append(min(crowd, key=lambda u: (not u.spare, u.lasting)))
        kept.remove(dropped[-1])
