"""Between a profile and the texts in the browser's storage."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from itertools import chain
from typing import Any, NamedTuple
from zlib import crc32

from spades.app.core.migrations import FORMAT, FORMER_PARTS, Parts, upgraded
from spades.app.core.profile import DAMAGED, GAMES, Part, Profile, with_damaged
from spades.game.codec import compact, encode, read_json
from spades.game.errors import MalformedError
from spades.table.game import Game, new_match
from spades.table.kinds import MATCH

LONGEST_SAVE = 6_000_000
_WITHOUT_SPARE = ("damaged", "undo")

#: Texts by key; None removes a key.
Writes = dict[str, str | None]
Drawable = Callable[[Game], bool]


class Stored(NamedTuple):
    """What storage holds: the parts that need no writing, and the texts by key."""

    parts: Mapping[Part[Any], object] = {}
    texts: Mapping[str, str | None] = {}
    #: An older format's keys, to be removed once their parts are written in this one.
    older: tuple[str, ...] = ()


class Loaded(NamedTuple):
    profile: Profile
    stored: Stored
    #: The title of each part that was damaged, and whether an earlier copy of it opened.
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


def read_parts(data: Parts, version: int, parts: Sequence[Part[Any]]) -> dict[Part[Any], Any]:
    """Any of a profile's parts, from the JSON of any format."""
    latest = upgraded(data, version)
    return {part: part.read(latest[part.name]) for part in parts if part.name in latest}


def titles(parts: Sequence[Part[Any]], version: int) -> dict[str, str]:
    """What the player would call each part that a format has, by its name."""
    return {part.name: part.title for part in parts} | (FORMER_PARTS if version < FORMAT else {})


def _drawn(read: dict[Part[Any], Any], drawable: Drawable) -> dict[Part[Any], Any]:
    """Each game that cannot be drawn goes back until it can."""
    games = {part: game for part, game in read.items() if isinstance(game, Game)}
    return read | {
        part: next(filter(drawable, chain([game], game.earlier()))) for part, game in games.items()
    }


def load(
    texts: Mapping[str, str],
    parts: Sequence[Part[Any]],
    today: date,
    drawable: Drawable = lambda _: True,
) -> Loaded:
    """Open each part from its first good copy."""
    versions = {key: int(found[1]) for key in texts if (found := re.search(r"\.v(\d{1,9})$", key))}
    # The match is written last, so a migration that was cut short begins again.
    known = [(key.startswith("match"), n) for key, n in versions.items() if 0 < n <= FORMAT]
    _, version = max(known, default=(True, FORMAT))
    data: Parts = {}
    values: dict[Part[Any], Any] = {}
    bad: list[tuple[str, str]] = []
    for name in (names := titles(parts, version)):
        for key in [key for key in _keys(name, version) if key in texts]:
            try:
                found_data = {name: _unsealed(texts[key], version)}
                read = read_parts(found_data, version, parts)
                drawn = _drawn(read, drawable)
            except Exception:  # noqa: BLE001 - whatever is wrong with it, there must be no crash loop
                bad.append((name, key))
                continue
            bad += [(name, key)] * any(drawn[part] is not read[part] for part in read)
            data, values = data | found_data, values | drawn
            break
    if version < FORMAT:
        # Together, since a part may need another to be understood.
        values = _drawn(read_parts(data, version, parts), drawable)
    profile = Profile({}).updated(values)
    stored = Stored(older=tuple(key for key in versions if versions[key] == version))
    if version == FORMAT:
        rewrite = [p for p in parts if p.name in dict(bad) or not _has_spare(p, profile, texts)]
        stored = Stored({**profile.parts} | dict.fromkeys(rewrite, ...), texts)
    for _, key in bad:
        profile = profile.having(DAMAGED, with_damaged(profile[DAMAGED], key, texts[key]))
    if not profile[GAMES[MATCH.name]]:
        settings = profile.settings
        match = new_match(settings.rules, today, settings.partner, settings.opponents)
        profile = profile.with_game(match.noted(0, customs=settings.customs))
    damaged = {names[name]: name in data for name, _ in bad}
    return Loaded(profile, stored, damaged, max(versions.values(), default=0) > FORMAT)


def _has_spare(part: Part[Any], profile: Profile, texts: Mapping[str, str]) -> bool:
    copies = [texts.get(key) for key in _keys(part.name)]
    return None not in copies if isinstance(profile[part], Game) else len(set(copies)) == 1


def changes(profile: Profile, stored: Stored = Stored()) -> Writes:  # noqa: B008 - immutable
    """What to write. Parts are immutable, so one that is the same object has not changed.

    A game's spare is the position before, which has been drawn. Other spares are twins.
    """
    writes: Writes = {}
    for part in sorted({**stored.parts, **profile.parts}, key=lambda each: each.name == MATCH.name):
        before, value = stored.parts.get(part), profile.parts.get(part)
        if before is not value:
            key, *spare = keys = _keys(part.name)
            writes |= dict.fromkeys(keys, None if value is None else sealed(encode(value)))
            if isinstance(value, Game) and isinstance(before, Game) and before.id == value.id:
                writes[spare[0]] = stored.texts[key]
    return writes | dict.fromkeys(stored.older)
