"""Every act that replaces something goes through here, so that it can be undone."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple
from zlib import crc32

from spades.app.late import Late
from spades.app.migrations import FORMAT, upgraded
from spades.app.panels import Figures, Pad
from spades.app.records.history import History, within_limits
from spades.app.records.profile import NOT_EXPORTED, Friendly, Profile, read_part
from spades.app.records.scorepad import MOST_ROWS
from spades.app.records.statistics import ALL
from spades.app.records.undo import PAD_EDITS, Act, Undo, offered, packed, with_undo
from spades.app.seating import arrive
from spades.app.state import Fields, Notice, State
from spades.app.words.names import Viewpoint, day_name, plural
from spades.app.words.scores import score_line
from spades.game.codec import compact, encode
from spades.game.errors import IllegalError
from spades.table.game import Game
from spades.table.kinds import MATCH
from spades.table.letters import Played

#: The parts that an act replaced, by name.
Kept = Mapping[str, Any]

_progress_of = Late("study.progress.progress_of")


def _game_of(kept: Kept) -> Game:
    return next(part for part in kept.values() if isinstance(part, Game))


def _without(game: Game, history: History, pushed_out: History) -> History:
    """As it was before this game went into it."""
    entries = {entry.id: entry for entry in (*history, *pushed_out) if entry.id != game.id}
    return within_limits([*entries.values()])


def _game_back(state: State, kept: Kept, undo: Undo) -> None:
    """The game that took its place is abandoned in turn, if a hand of it has been scored."""
    profile, game = state.profile, _game_of(kept)
    other: Game | None = getattr(profile, game.kind.name)
    if game.kind == MATCH:
        statistics = profile.statistics.skipping(game, len(game.match.finished_hands))
        history = _without(game, profile.history, kept.get("history", ()))
        profile = profile._replace(statistics=statistics.counted(game), history=history)
    elif game.kind.shared:
        statistics, history = profile.friendly.counted(Played(game, 0))
        history = _without(game, history, kept.get("friendly", Friendly()).history)
        profile = profile._replace(friendly=Friendly(statistics, history))
    if not (undo.redo or (other and other.match.finished_hands)):
        profile = profile.having({game.kind.name: game})
    state.profile = profile.seated_at(game)
    arrive(state)


def _pad_back(state: State, kept: Kept, undo: Undo) -> None:
    """What has been typed and scored since an edit stays."""
    old, now = kept["scorepad"], state.profile.scorepad
    if now and undo.act in PAD_EDITS:
        added = {"insert hand": 1, "delete hand": -1}.get(undo.act, 0) * (-1 if undo.redo else 1)
        old = old._replace(rows=old.rows + now.rows[len(old.rows) + added :], draft=now.draft)
        if len(old.rows) > MOST_ROWS:
            raise IllegalError(f"A scorepad holds at most {MOST_ROWS} hands")
    state.profile = state.profile._replace(scorepad=old)
    state.show(Pad())


def _board_back(state: State, kept: Kept, _: Undo) -> None:
    state.profile = state.profile.having(kept)
    Late("study.analysing.open_board")(state, {})


def _figures_back(state: State, kept: Kept, undo: Undo) -> None:
    now = state.profile
    if undo.redo:
        Late("commands.data.reset")(state)
        return
    friends = now.friendly.statistics.added_to(kept["friendly"].statistics)
    state.profile = now._replace(
        statistics=now.statistics.added_to(kept["statistics"]),
        friendly=now.friendly._replace(statistics=friends),
    )
    state.profile = Late("study.progress.with_rating")(state.profile, kept.get("progress"))
    state.show(Figures(ALL))


def _table_back(state: State, kept: Kept, undo: Undo) -> None:
    if undo.redo:
        Late("friends.parting.leave")(state)
        return
    Late("friends.parting.take_back")(state, kept["room"], kept.get("friends"))


def _profile_back(state: State, kept: Kept, _: Undo) -> None:
    state.profile = with_profile(state.profile, state.profile.having({"undo": (), **kept}))
    arrive(state)


def with_profile(old: Profile, new: Profile) -> Profile:
    """In the old one's place, but for what belongs to the device. Each has its own undos."""
    imports = tuple(undo for undo in old.undo if undo.act == "import")
    own = {name: getattr(old, name) for name in NOT_EXPORTED}
    return new.having(own | {"undo": new.undo + imports}).updated(new.match)


class Undoing(NamedTuple):
    #: What the act is called, and what is said once it is done.
    title: str
    done: str
    back: Callable[[State, Kept, Undo], None]


ACTS: dict[Act, Undoing] = {
    "new match": Undoing("the new match", "Your last match was abandoned.", _game_back),
    "new game": Undoing(
        "the new hand", "This took the place of one that you had begun.", _game_back
    ),
    "new scorepad": Undoing("the new scorepad", "The last scorepad was replaced.", _pad_back),
    "change scorepad": Undoing(
        "the scorepad's new details", "The scorepad was changed.", _pad_back
    ),
    "change hand": Undoing("the scorepad's correction", "The hand was corrected.", _pad_back),
    "delete hand": Undoing("deleting a scorepad hand", "The hand was deleted.", _pad_back),
    "insert hand": Undoing("inserting a scorepad hand", "The hand was inserted.", _pad_back),
    "reset": Undoing("the reset", "The statistics were reset.", _figures_back),
    "leave table": Undoing("leaving the table", "You have left the table.", _table_back),
    "new board": Undoing(
        "the new analysis board", "This took the place of the hand on the board.", _board_back
    ),
    "import": Undoing("the import", "Your backup was imported.", _profile_back),
}


def _replaced(act: Act, before: Profile, after: Profile) -> dict[str, Any]:
    if act == "import":
        parts = {n: part for n, part in before._asdict().items() if n not in NOT_EXPORTED}
        return parts | {"undo": tuple(undo for undo in before.undo if undo.act != "import")}
    if act == "reset":
        figures = Friendly(before.friendly.statistics)
        return {"statistics": before.statistics, "friendly": figures, "progress": before.progress}

    def pushed_out(history: History) -> History:
        return tuple(entry for entry in history if not after.holds(entry.id))

    counted = ("statistics", "history", "friendly", "settings", "identity", "partings", "undo")
    parts = {n: part for n, part in before._asdict().items() if part is not getattr(after, n)}
    parts = {name: part for name, part in parts.items() if name not in counted}
    if act in ("new match", "new game"):
        parts["history"] = pushed_out(before.history)
        parts["friendly"] = Friendly(history=pushed_out(before.friendly.history))
    return parts


def _hands(profile: Profile) -> int:
    return sum(
        each.total(ALL)["hands"] for each in (profile.statistics, profile.friendly.statistics)
    )


def _played(profile: Profile) -> int:
    """A checksum of what a person does, and not of what the bots and the coach do after."""
    tried, days = _progress_of(profile).tried, [each.id for each in profile.dailies.results]
    made = _hands(profile), tried, days, encode(profile.scorepad), profile.analysis
    return crc32(compact(made).encode())


def _about(act: Act, before: Profile, parts: Kept) -> str:
    if act in ("import", "reset"):
        return f"{plural(_hands(before), 'hand')} played"
    if act == "new match":
        return score_line(before.match.match.standing, Viewpoint.of(before.match))
    return plural(len(parts["scorepad"].rows), "hand") if act == "new scorepad" else ""


def _is_spare(act: Act, before: Profile, parts: Kept, redo: bool) -> bool:
    if act == "import":
        return _played(before) in [undo.imported for undo in before.undo]
    if act in ("new match", "new game"):
        return not _game_of(parts).under_way
    return redo and act in (*PAD_EDITS, "reset", "leave table")


def _set_aside(state: State, act: Act, before: Profile, redo: bool) -> str:
    """Returns the words for any older ones that had to go."""
    after = state.profile
    parts = _replaced(act, before, after)
    new = Undo(
        secrets.token_hex(4),
        act,
        state.today,
        _about(act, before, parts),
        packed(encode(parts)),
        FORMAT,
        redo,
        _is_spare(act, before, parts, redo),
        _played(after) if act == "import" else None,
    )
    undos, dropped = with_undo(after.undo, new)
    state.profile = after._replace(undo=undos)
    return "".join(
        f" It is now too late to {'redo' if undo.redo else 'undo'} {title_of(undo)}."
        for undo in dropped
        if not undo.spare
    )


def title_of(undo: Undo) -> str:
    return ACTS[undo.act].title + (f" on {day_name(undo.date)}" if undo.date else "")


def undoable(state: State, act: Act, before: Profile) -> None:
    """Call once the act is done, with the profile as it was."""
    lapsed = _set_aside(state, act, before, redo=False)
    state.tell(Notice(ACTS[act].done + lapsed, fleeting=True, button="undo"))


def undo(state: State, fields: Fields) -> None:
    """Bring back what the act replaced. What was there is set aside in turn, to be redone."""
    undos = state.profile.undo
    if not (found := next((u for u in offered(undos) if u.id == fields.get("place")), None)):
        raise IllegalError("That has been undone already")
    before = state.profile = state.profile._replace(undo=tuple(u for u in undos if u != found))
    parts = upgraded(found.parts, found.version)
    ACTS[found.act].back(state, {name: read_part(name, parts[name]) for name in parts}, found)
    lapsed = _set_aside(state, found.act, before, not found.redo)
    done = f"{'Redid' if found.redo else 'Undid'} {ACTS[found.act].title}."
    state.tell(Notice(done + lapsed, fleeting=True))
