"""Between a profile and the texts in the browser's storage."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from itertools import chain
from typing import Any, NamedTuple
from zlib import crc32

from spades.app.migrations import FORMAT, Parts, upgraded
from spades.app.records.profile import TITLES, Profile, read_part, with_damaged
from spades.app.records.settings import Settings
from spades.game.codec import compact, encode, read_json
from spades.game.errors import MalformedError
from spades.table.game import Game, new_match

LONGEST_SAVE = 6_000_000
_WITHOUT_SPARE = ("damaged", "undo")

#: Texts by key; None removes a key.
Writes = dict[str, str | None]
Drawable = Callable[[Game], bool]


class Stored(NamedTuple):
    """What storage holds: the parts that need no writing, and the texts by key."""

    parts: Mapping[str, object] = {}
    texts: Mapping[str, str | None] = {}
    #: An older format's keys, to be removed once their parts are written in this one.
    older: tuple[str, ...] = ()


class Loaded(NamedTuple):
    profile: Profile
    stored: Stored
    #: Each part that was damaged, and whether an earlier copy of it opened.
    damaged: dict[str, bool]
    #: A later version of the game has saved here, so nothing may be written.
    newer: bool


def _keys(name: str, version: int = FORMAT) -> list[str]:
    return [f"{name}.v{version}", f"{name}-copy.v{version}"][: 1 if name in _WITHOUT_SPARE else 2]


def sealed(data: object, version: int = FORMAT) -> str:
    text = compact(data)
    return f'{{"version":{version},"check":{crc32(text.encode())},"data":{text}}}'


def _unsealed(text: str, version: int) -> object:
    seal = read_json(text, LONGEST_SAVE, "The save")
    if (seal["version"], seal["check"]) != (version, crc32(compact(seal["data"]).encode())):
        raise MalformedError("The save does not match its seal")
    return seal["data"]


def _opened(data: Parts, version: int, drawable: Drawable) -> tuple[dict[str, Any], bool]:
    """The parts, and whether they are whole. A game that cannot be drawn goes back until it can."""
    parts = {name: read_part(name, each) for name, each in upgraded(data, version).items()}
    games = {name: part for name, part in parts.items() if isinstance(part, Game)}
    shown = {
        name: next(filter(drawable, chain([game], game.earlier()))) for name, game in games.items()
    }
    return parts | shown, all(shown[name] is game for name, game in games.items())


def load(texts: Mapping[str, str], today: date, drawable: Drawable = lambda _: True) -> Loaded:
    """Open each part from its first good copy."""
    versions = {key: int(found[1]) for key in texts if (found := re.search(r"\.v(\d{1,9})$", key))}
    # The match is written last, so a migration that was cut short begins again.
    known = [(key.startswith("match"), n) for key, n in versions.items() if 0 < n <= FORMAT]
    _, version = max(known, default=(True, FORMAT))
    data: Parts = {}
    parts: dict[str, Any] = {}
    bad: list[tuple[str, str]] = []
    for name in TITLES:
        for key in [key for key in _keys(name, version) if key in texts]:
            try:
                found_data = {name: _unsealed(texts[key], version)}
                found_parts, whole = _opened(found_data, version, drawable)
            except Exception:  # noqa: BLE001 - whatever is wrong with it, there must be no crash loop
                bad.append((name, key))
                continue
            bad += [] if whole else [(name, key)]
            data, parts = data | found_data, parts | found_parts
            break
    if version < FORMAT:
        # Together, since a part may need another to be understood.
        parts, _ = _opened(data, version, drawable)
    for _, key in bad:
        parts["damaged"] = with_damaged(parts.get("damaged", ()), key, texts[key])
    if "match" not in parts:
        settings = parts.get("settings", Settings())
        match = new_match(settings.rules, today, settings.partner, settings.opponents)
        parts["match"] = match.noted(0, customs=settings.customs)
    profile = Profile(**parts)
    if version < FORMAT:
        stored = Stored(older=tuple(key for key in versions if versions[key] == version))
    else:
        rewrite = {name for name, _ in bad} | ({"damaged"} if bad else set())
        sound = {
            name: part
            for name, part in profile._asdict().items()
            if name not in rewrite and _is_stored(name, part, texts)
        }
        stored = Stored(sound, texts)
    damaged = {name: name in data for name, _ in bad}
    return Loaded(profile, stored, damaged, max(versions.values(), default=0) > FORMAT)


def _is_stored(name: str, part: object, texts: Mapping[str, str]) -> bool:
    copies = [texts.get(key) for key in _keys(name)]
    return None not in copies if isinstance(part, Game) else len(set(copies)) == 1


def changes(profile: Profile, stored: Stored = Stored()) -> Writes:  # noqa: B008 - immutable
    """What to write. Parts are immutable, so one that is the same object has not changed.

    A game's spare is the position before, which has been drawn. Other spares are twins.
    """
    writes: Writes = {}
    for name, part in reversed(profile._asdict().items()):
        before = stored.parts.get(name, ...)
        if before is not part:
            key, *spare = keys = _keys(name)
            writes |= dict.fromkeys(keys, None if part is None else sealed(encode(part)))
            if isinstance(part, Game) and isinstance(before, Game) and before.id == part.id:
                writes[spare[0]] = stored.texts[key]
    return writes | dict.fromkeys(stored.older)
