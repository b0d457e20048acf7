"""The export file: every part of a profile, as one JSON object."""

import json

from spades.app.records.history import MOST_HANDS, Entry, History
from spades.app.records.profile import FORMAT, PARTS, Profile
from spades.game.errors import MalformedError
from spades.game.reading import integer, read_json

LARGEST_FILE = 4_000_000
MARK = "spades-backup"


def export(profile: Profile) -> str:
    parts = {name: part.saved() for name, part in profile._asdict().items() if part is not None}
    return json.dumps({"format": MARK, "version": FORMAT, **parts}, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise MalformedError(f"The file is larger than the limit of {LARGEST_FILE // 10**6} MB")


def read_backup(text: str) -> Profile:
    saved = read_json(text, LARGEST_FILE, "The file")
    if not isinstance(saved, dict) or saved.get("format") != MARK:
        raise MalformedError("The file is not a Spades backup")
    if integer(saved.get("version"), "The file's version", 1) > FORMAT:
        raise MalformedError("The file is from a newer version of the game; update this one first")
    optional = [name for name, default in Profile._field_defaults.items() if default is None]
    profile = Profile(
        **{
            name: part.read(saved.get(name))
            for name, part in PARTS.items()
            if name in saved or name not in optional
        }
    )
    entries: list[Entry] = []
    for entry in profile.history.entries:
        entries.append(Entry.of(entry.game))
        if sum(each.hands for each in entries) > MOST_HANDS:
            raise MalformedError(f"The file's history is past the limit of {MOST_HANDS} hands")
    return profile._replace(history=History(tuple(entries)))
