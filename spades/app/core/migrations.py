"""Each step turns one format's parts into the next's. A step sees only JSON, never a record."""

import json
from collections.abc import Callable
from typing import Any

from spades.app.core.set_aside import packed

Parts = dict[str, Any]

#: Parts that only older formats have, and what the player would call each.
FORMER_PARTS = {
    "practice": "practice hand",
    "friendly": "matches with friends",
    **dict.fromkeys(("hosting", "visiting"), "table with friends"),
}


def _game(old: Any) -> Parts:
    match, rival, kind = old["match"], old["rival"], old["kind"]
    levels = (None, old["opponents"], old["partner"], old["opponents"])
    customs = {"signals": True, "careful_nils": False, "beside_person": False}
    return {
        **old,
        **match,
        "kind": "sent" if kind == "link" and not rival else kind,
        "players": [{"level": level, "name": "", "stand_in": None} for level in levels],
        "seat": 0,
        "hands_before": 0,
        "notes": [
            note | {"assisted": [0] if note["assisted"] else [], "customs": customs}
            for note in old["notes"]
        ],
        "rival": rival
        and dict(zip(("points", "bots", "assisted"), rival, strict=True))
        | {"senders": kind == "link", "seen": kind == "retry", "game": None, "hand": 0},
        "revision": 0,
        "allows_help": False,
    }


def _statistics(old: Any, games: list[Any]) -> Parts:
    """A look was counted as a bid, but no graded hand has more than one bid."""
    notes = {game["id"]: game["notes"] for game in games}
    totals = {preset: dict(tally) for preset, tally in old["totals"].items()}
    skipped = old["skipped"] and dict(zip(("id", "preset", "tally"), old["skipped"], strict=True))
    if skipped:
        skipped["tally"] = skipped["tally"] | {"graded": skipped["tally"].get("hands", 0)}
    recent, ungraded = [], dict.fromkeys(totals, 0)
    for game_id, preset, tally in old["recent"]:
        start = skipped["tally"]["graded"] if skipped and skipped["id"] == game_id else 0
        counted = notes.get(game_id, [])[start:][: tally.get("hands", 0)]
        waiting = [n for n, note in enumerate(counted) if not (note["graded"] or note["assisted"])]
        tally = tally | {"graded": waiting[0] if waiting else tally.get("hands", 0)}
        looks = _drop_looks(tally, len(waiting))
        for name in {"all", preset} & totals.keys():
            totals[name]["bid_decisions"] = max(0, totals[name].get("bid_decisions", 0) - looks)
            ungraded[name] += len(waiting)
        recent.append({"id": game_id, "preset": preset, "tally": tally})
    for name, total in totals.items():
        _drop_looks(total, ungraded[name])
    return {"totals": totals, "recent": recent, "skipped": [skipped] if skipped else []}


def _drop_looks(tally: dict[str, int], ungraded: int) -> int:
    graded = max(0, tally.get("hands", 0) - tally.get("assisted", 0) - ungraded)
    looks = max(0, tally.get("bid_decisions", 0) - graded)
    tally["bid_decisions"] = tally.get("bid_decisions", 0) - looks
    return looks


def _from_format_1(old: Parts) -> Parts:
    new: Parts = {name: old[name] for name in ("dailies", "scorepad", "damaged") if name in old}
    games = {name: _game(old[name]) for name in ("match", "daily", "practice") if name in old}
    firsts = {each["date"]: each["id"] for each in old.get("dailies", {}).get("results", ())}
    if (daily := games.get("daily")) and firsts.get(daily["date"], daily["id"]) != daily["id"]:
        daily["kind"] = "rehearsal"
    new |= {"match" if name == "match" else game["kind"]: game for name, game in games.items()}
    if "history" in old:
        new["history"] = [entry | {"game": _game(entry["game"])} for entry in old["history"]]
    if "statistics" in old:
        matches = [entry["game"] for entry in old.get("history", ())]
        matches += [old["match"]] if "match" in old else []
        new["statistics"] = _statistics(old["statistics"], matches)
    if "settings" in old:
        settings = old["settings"]
        table = games[settings["table"]]["kind"] if settings["table"] in games else "match"
        new["settings"] = settings | {
            "table": table,
            "own_pad_rules": settings["own_rules"],
            "warned": None,
            "preferences": settings["preferences"]
            | {"coach": "off", "signals": "on", "nils": "usual"},
        }
    return new


def _with_people(entry: Parts) -> Parts:
    # A past match was stored unread, so one from format 1 may lack what it never had.
    players = [{"stand_in": None} | each for each in entry["game"]["players"]]
    game = entry["game"] | {"players": players}
    seats = [game["players"][(game["seat"] + step) % 4] for step in range(4)]
    rivals = seats[1:] if game["rules"].get("players") == "solo" else seats[1::2]
    people = [each["name"] for each in seats if not each.get("level") and game["kind"] != "match"]
    opponents = entry["opponents"] if all(each.get("level") for each in rivals) else None
    return entry | {"game": game, "opponents": opponents, "people": people}


def _status(old: Parts) -> Parts:
    """Of a guest, as the host keeps it or as the guest's own lobby does."""
    status = "knocking" if old["knocking"] else "here"
    return old | {"status": status, "since": 0, "owed": None, "emblem": None, "emblems": [None] * 4}


def _note_streaks(now: Parts, before: Parts) -> None:
    """An abandoned match's line now says what streaks it ended, where an undo kept the totals."""
    known = [line["id"] for line in before["recent"] if line["tally"].get("abandoned")]
    for line in [n for n in now["recent"] if n["tally"].get("abandoned") and n["id"] not in known][
        :1
    ]:
        for name, preset in (("ended_streak", "all"), ("ended_preset_streak", line["preset"])):
            line["tally"][name] = before["totals"].get(preset, {}).get("streak", 0)


def _undos(old: list[Parts]) -> list[Parts]:
    """An import now holds the undos of what it replaced."""
    undos: list[Parts] = []
    for number, undo in enumerate(old):
        parts = {name: json.loads(text) for name, text in undo["parts"].items()}
        if undo["act"] == "import":
            parts["undo"] = [old[int(each["id"])] for each in undos if each["act"] != "import"]
            undos = [each for each in undos if each["act"] == "import"]
        act, edit = undo["act"], undo["act"].startswith(("change", "delete", "insert"))
        undos.append(
            {"id": str(number), "act": act, "title": f"“{act}”", "redo": undo["redo"]}
            | {"subject": "new scorepad" if edit else act, "lasting": act in ("import", "reset")}
            | {"date": None, "about": "", "spare": edit and undo["redo"], "checksum": None}
            | {"packed": packed(parts), "version": 2}
        )
    return undos


def _from_format_2(old: Parts) -> Parts:
    new = {name: part for name, part in old.items() if name not in FORMER_PARTS}
    if "history" in old:
        new["history"] = [*map(_with_people, old["history"])]
    if friendly := old.get("friendly"):
        new["friends_history"] = [*map(_with_people, friendly["history"])]
        new["friends_statistics"] = friendly["statistics"]
    if progress := old.get("progress"):
        mistakes = [{"strangers": None, "lineup": None} | each for each in progress["mistakes"]]
        new["progress"] = {"solved": None} | progress | {"mistakes": mistakes}
    if dailies := old.get("dailies"):
        new["dailies"] = dailies | {"results": [{"percent": None} | r for r in dailies["results"]]}
    if analysis := old.get("analysis"):
        new["analysis"] = {"lineup": None} | analysis
    if pad := old.get("scorepad"):
        rows = [row | {"kind": "hand", "reneges": []} for row in pad["rows"]]
        new["scorepad"] = pad | {"rows": rows}
    # A device could be both. It stays the host, since a guest's invitation leads back to the seat.
    if hosting := old.get("hosting"):
        new["room"] = hosting | {"kind": "host", "members": [*map(_status, hosting["members"])]}
    elif visiting := old.get("visiting"):
        news = visiting["news"]
        if news:
            seen = news["glance"]
            view = seen and seen | {"blind_bids": seen["legal_bids"] * (seen["phase"] == "blind")}
            news = news | {"view": view, "delay": "none", "lobby": _status(news["lobby"])}
        new["room"] = visiting | {"kind": "guest", "news": news, "requests": visiting["wishes"]}
    if "undo" in old:
        new["undo"] = _undos(old["undo"])
    for undo in old.get("undo", ()):
        for name in {"statistics", "friendly"} & old.keys() & undo["parts"].keys():
            now, before = old[name], json.loads(undo["parts"][name])
            if undo["act"] not in ("reset", "import") and not undo["redo"]:
                _note_streaks(now.get("statistics", now), before.get("statistics", before))
    return new


_STEPS: list[Callable[[Parts], Parts]] = [_from_format_1, _from_format_2]

#: The version of the saves and of the export file.
FORMAT = len(_STEPS) + 1


def upgraded(parts: Parts, version: int) -> Parts:
    """Any of a profile's parts, in today's format. A part that is malformed may raise anything."""
    for step in _STEPS[version - 1 :]:
        parts = step(parts)
    return parts
