"""Each step turns one format's parts into the next's. A step sees only JSON, never a record."""

from collections.abc import Callable
from typing import Any

Parts = dict[str, Any]


def _game(old: Any) -> Parts:
    match, rival, kind = old["match"], old["rival"], old["kind"]
    levels = (None, old["opponents"], old["partner"], old["opponents"])
    customs = {"signals": True, "careful_nils": False, "beside_person": False}
    return {
        **old,
        **match,
        "kind": "sent" if kind == "link" and not rival else kind,
        "players": [{"level": level, "name": ""} for level in levels],
        "seat": 0,
        "hands_before": 0,
        "notes": [
            note | {"assisted": [0] if note["assisted"] else [], "customs": customs}
            for note in old["notes"]
        ],
        "rival": rival
        and dict(zip(("points", "bots", "assisted"), rival, strict=True))
        | {"senders": kind == "link", "seen": kind == "retry", "hand": 0},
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
            "preferences": settings["preferences"]
            | {"coach": "off", "signals": "on", "nils": "usual"},
        }
    return new


_STEPS: list[Callable[[Parts], Parts]] = [_from_format_1]

#: The version of the saves and of the export file.
FORMAT = len(_STEPS) + 1


def upgraded(parts: Parts, version: int) -> Parts:
    """Any of a profile's parts, in today's format. A part that is malformed may raise anything."""
    for step in _STEPS[version - 1 :]:
        parts = step(parts)
    return parts
