"""Exporting and importing everything, and the panels that offer it."""

from typing import Any, NamedTuple
from zlib import crc32

from spades.app.backup import file
from spades.app.backup.warnings import PERISHABLE
from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.games import score_of
from spades.app.core.profile import DAMAGED, FRIENDS_HISTORY, HISTORY, UNDOS, Part, Profile
from spades.app.core.seating import arrive
from spades.app.core.set_aside import Undo, offered
from spades.app.core.state import Fields, Panel, State, Values
from spades.app.core.undo import Aside, Undoable, dated_title, undoable
from spades.game.codec import compact
from spades.game.errors import IllegalError, MalformedError, SpadesError

handlers = Handlers(__name__)
handlers.check(HISTORY)(file.check_history)
handlers.check(FRIENDS_HISTORY)(file.check_history)


class Import(NamedTuple):
    incoming: Profile
    name: str = "import"


@handlers.panel("backup")
def backup_values(state: State, _: Panel) -> Values:
    return {
        "undos": [(undo, dated_title(undo)) for undo in offered(state[UNDOS])],
        "largest": file.LARGEST_FILE,
        "damaged": len(state[DAMAGED]),
        "perishable": state.device.perishable,
    }


@handlers.command("export")
def export_all(state: State, _: Fields) -> None:
    text = file.export(state.profile, state.features)
    state.effects.download = {"name": f"spades-{state.today}.json", "text": text}
    if state.device.perishable:
        state.set(warned=state.today)
        state.notices = tuple(notice for notice in state.notices if notice != PERISHABLE)


@handlers.command("import")
def preview_import(state: State, fields: Fields) -> None:
    try:
        file.check_size(number(fields, "size", 10**11))
        state.show(Import(file.read_backup(str(fields.get("text")), state.features)))
    except SpadesError as error:
        why = f"Nothing was imported. {error}. Choose a file made by Export."
        raise MalformedError(why) from error


def _contents(state: State, profile: Profile) -> dict[str, str]:
    match = {"Match": score_of(profile.match), "Begun": str(profile.match.date)}
    return match | state.features.summary(profile)


@handlers.panel("import", opens=False)
def preview(state: State, panel: Import) -> Values:
    here, there = (_contents(state, each) for each in (state.profile, panel.incoming))
    return {"here": here, "there": there}


@handlers.command("confirm-import")
def confirm_import(state: State, _: Fields) -> None:
    if not isinstance(state.panel, Import):
        raise IllegalError("Choose a file first")
    before = state.profile
    _replace_all(state, Profile(_exported(state, state.panel.incoming)))
    undoable(state, IMPORT, before)


def _exported(state: State, profile: Profile) -> dict[Part[Any], Any]:
    return {part: profile[part] for part in state.features.parts if part.exported}


def _replace_all(state: State, new: Profile, _: Undo | None = None) -> None:
    """Each profile has its own undos, and the imports are the way between profiles."""
    imports = tuple(undo for undo in state[UNDOS] if undo.act == IMPORT.name)
    state.profile = state.profile.updated({**new.parts, UNDOS: new[UNDOS] + imports})
    state.set(table=state.profile.game.kind.name)
    state.save(state.profile.match)
    arrive(state)


def _played(state: State, profile: Profile) -> int:
    """A checksum of what a person has done. The rating moves by itself, as hands are graded."""
    return crc32(compact(_contents(state, profile) | {"Rating": ""}).encode())


def _everything(state: State, before: Profile, _: bool) -> Aside:
    own = tuple(undo for undo in before[UNDOS] if undo.act != IMPORT.name)
    untouched = _played(state, before) in [undo.checksum for undo in before[UNDOS]]
    about = f"the match at {score_of(before.match)}, and everything else"
    parts = _exported(state, before) | {UNDOS: own}
    return Aside(parts, about, untouched, _played(state, state.profile))


IMPORT = handlers.undoable(
    Undoable(
        "import", "the import", "Your backup was imported.", _everything, _replace_all, lasting=True
    )
)
