"""The export file: every part of a profile, as one JSON object."""

import json
from typing import Any

from spades.app.late import Late
from spades.app.migrations import FORMAT, upgraded
from spades.app.records.history import History, opened
from spades.app.records.profile import NOT_EXPORTED, TITLES, Profile, read_part
from spades.game.codec import compact, encode, read_json
from spades.game.errors import MalformedError

LARGEST_FILE = 4_000_000
#: Every hand is replayed as it is read. The history's 400 and one long old match come to less.
MOST_HANDS = 1500
#: With the shared table's parts, this many characters fit in a browser's 5 MiB.
MOST_STORED = 2_000_000
MARK = "spades-backup"
_STUDY = {"progress": Late("study.progress.check"), "analysis": Late("study.analysing.check")}
_DEVICES_OWN = (*NOT_EXPORTED, "hosting", "visiting")
_NEEDED = ("match", "statistics", "history", "dailies", "settings")


def export(profile: Profile) -> str:
    kept = {name: part for name, part in profile._asdict().items() if name not in NOT_EXPORTED}
    parts = {name: encode(part) for name, part in kept.items() if part is not None}
    return json.dumps({"format": MARK, "version": FORMAT, **parts}, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise MalformedError(f"The file is larger than the limit of {LARGEST_FILE // 10**6} MB")


def read_backup(text: str) -> Profile:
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
    data = {name: saved.get(name) for name in TITLES if saved.get(name) or name in _NEEDED}
    data = {name: each for name, each in data.items() if name not in _DEVICES_OWN}
    parts: dict[str, Any] = {}
    for name, each in data.items():
        try:
            parts |= _read({name: each}, version)
            if name in ("history", "friendly"):
                _check_history(parts[name] if name == "history" else parts[name].history)
            if name in _STUDY:
                _STUDY[name](parts[name])
        except Exception as error:
            field = error.field if isinstance(error, MalformedError) else None
            where = f", at “{field or name}”"
            raise MalformedError(
                f"The part that holds your {TITLES[name]} is damaged{where}"
            ) from error
    if len(compact(data)) > MOST_STORED:
        raise MalformedError("The file holds more than a browser can keep")
    # An older format is read together, since a part may need another to be understood.
    return Profile(**(parts if version == FORMAT else _read(data, version)))


def _read(data: dict[str, Any], version: int) -> dict[str, Any]:
    return {name: read_part(name, each) for name, each in upgraded(data, version).items()}


def _check_history(history: History) -> None:
    hands = 0
    for entry in history:
        game, hands = opened(entry.game), hands + entry.hands
        if (game.id, len(game.match.finished_hands)) != (
            entry.id,
            entry.hands,
        ) or hands > MOST_HANDS:
            raise MalformedError("A past match is not what its entry says")
