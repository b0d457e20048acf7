"""Between a profile and the texts in the browser's storage."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple
from zlib import crc32

from spades.app.records.game import new_match
from spades.app.records.profile import FORMAT, PARTS, Damaged, Profile
from spades.app.records.settings import Settings
from spades.game.errors import MalformedError
from spades.game.reading import read_json, record

LONGEST_SAVE = 2_000_000

#: Texts by key; None removes a key.
Writes = dict[str, str | None]


class Loaded(NamedTuple):
    profile: Profile
    #: The parts that storage already holds as they are.
    stored: dict[str, object]
    notices: tuple[str, ...]
    #: A later version of the game has saved here, so nothing may be written.
    newer: bool


def _keys(name: str) -> list[str]:
    return [f"{name}.v{FORMAT}", f"{name}-copy.v{FORMAT}"][: 1 + PARTS[name].copied]


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def sealed(data: object) -> str:
    text = _compact(data)
    return f'{{"version":{FORMAT},"check":{crc32(text.encode())},"data":{text}}}'


def _unsealed(text: str) -> object:
    sealed = record(read_json(text, LONGEST_SAVE, "The save"), "The save")
    if sealed.get("version") != FORMAT or sealed.get("check") != crc32(
        _compact(sealed.get("data")).encode()
    ):
        raise MalformedError("The save does not match its checksum")
    return sealed["data"]


def _is_newer(key: str, text: str) -> bool:
    marks = (
        re.search(r"\.v([0-9]{1,9})$", key),
        re.match(r'\{\s*"version":\s*([0-9]{1,9})\s*,', text),
    )
    return any(int(mark[1]) > FORMAT for mark in marks if mark)


def load(texts: Mapping[str, str], today: str, try_out: Callable[[str, Any], object]) -> Loaded:
    """Open each part from its first good copy. `try_out` raises if a part cannot be shown."""
    newer = any(_is_newer(key, text) for key, text in texts.items())
    parts: dict[str, Any] = {}
    stored, notices, damaged = {}, [], []
    for name, part in PARTS.items():
        bad = []
        for key in [key for key in _keys(name) if key in texts and not _is_newer(key, texts[key])]:
            try:
                value = part.read(_unsealed(texts[key]))
                try_out(name, value)
            except Exception:  # noqa: BLE001 - whatever is wrong with it, there must be no crash loop
                bad.append((key, texts[key]))
            else:
                parts[name] = value
                break
        if bad:
            outcome = "its last good copy was opened" if name in parts else "it was started afresh"
            notices.append(
                f"The save of your {part.title} was damaged, so {outcome}. "
                "The damaged text is kept in Backup."
            )
        elif name in parts and len({texts.get(key) for key in _keys(name)}) == 1:
            stored[name] = parts[name]
        damaged += bad
    for key, text in damaged:
        parts["damaged"] = parts.get("damaged", Damaged()).added(key, text)
    if "match" not in parts:
        settings = parts.get("settings", Settings())
        parts["match"] = new_match(settings.rules, today, settings.partner, settings.opponents)
    profile = Profile(**parts)
    absent = {
        name: getattr(profile, name)
        for name in PARTS
        if name not in parts and not any(key in texts for key in _keys(name))
    }
    return Loaded(profile, absent | stored, tuple(notices), newer)


def changes(profile: Profile, stored: Mapping[str, object]) -> Writes:
    """What to write. Parts are immutable, so one that is the same object has not changed."""
    writes: Writes = {}
    for name in PARTS:
        part = getattr(profile, name)
        if name not in stored or stored[name] is not part:
            writes |= dict.fromkeys(_keys(name), None if part is None else sealed(part.saved()))
    return writes
