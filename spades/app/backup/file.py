"""The export file: every part of a profile, as one JSON object."""

import json
from typing import Any

from spades.app.core.history import History, opened
from spades.app.core.migrations import FORMAT
from spades.app.core.profile import Part, Profile
from spades.app.core.saves import read_parts, titles
from spades.app.core.state import Features
from spades.game.codec import compact, encode, read_json
from spades.game.errors import MalformedError

LARGEST_FILE = 4_000_000
#: Every hand is replayed as it is read. The history's 400 and one long old match come to less.
MOST_HANDS = 1500
#: With the shared table's parts, this many characters fit in a browser's 5 MiB.
MOST_STORED = 2_000_000
MARK = "spades-backup"
_NEEDED = ("match", "statistics", "history", "dailies", "settings")


def export(profile: Profile, features: Features) -> str:
    kept = {part.name: profile[part] for part in features.parts if part.exported}
    parts = {name: encode(value) for name, value in kept.items() if value is not None}
    return json.dumps({"format": MARK, "version": FORMAT, **parts}, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise MalformedError(f"The file is larger than the limit of {LARGEST_FILE // 10**6} MB")


def read_backup(text: str, features: Features) -> Profile:
    try:
        saved = read_json(text, LARGEST_FILE, "The file")
    except MalformedError as error:
        raise MalformedError("The file is not a Spades backup, or it has been cut short") from error
    if not isinstance(saved, dict) or saved.get("format") != MARK:
        raise MalformedError("The file is not a Spades backup")
    version = saved.get("version")
    if type(version) is not int or version < 1:
        raise MalformedError("The file does not say which version of the game made it")
    if version > FORMAT:
        raise MalformedError("The file is from a newer version of the game; update this one first")
    parts = [part for part in features.parts if part.exported]
    names = titles(parts, version)
    data = {name: saved.get(name) for name in names if saved.get(name) or name in _NEEDED}
    values: dict[Part[Any], Any] = {}
    for name, each in data.items():
        try:
            for part, value in read_parts({name: each}, version, parts).items():
                features.check(part, value)
                values[part] = value
        except Exception as error:
            field = (isinstance(error, MalformedError) and error.field) or name
            why = f"The part that holds your {names[name]} is damaged, at “{field}”"
            raise MalformedError(why) from error
    if len(compact(data)) > MOST_STORED:
        raise MalformedError("The file is too big for a browser to keep")
    # An older format is read together, since a part may need another to be understood.
    return Profile({}).updated(values if version == FORMAT else read_parts(data, version, parts))


def check_history(history: History) -> None:
    hands = 0
    for entry in history:
        game, hands = opened(entry.game), hands + entry.hands
        if (game.id, len(game.match.finished_hands)) != (
            entry.id,
            entry.hands,
        ) or hands > MOST_HANDS:
            raise MalformedError("A past match in it is damaged")
