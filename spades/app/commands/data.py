"""Commands on the player's data as a whole: export, import and reset."""

from spades.app import backup
from spades.app.commands.fields import number
from spades.app.commands.undo import undoable, with_profile
from spades.app.commands.upkeep import PERISHABLE
from spades.app.late import Late
from spades.app.panels import Figures, Import, Plain
from spades.app.records import statistics
from spades.app.seating import sit_down
from spades.app.state import Fields, State
from spades.game.errors import IllegalError, MalformedError, SpadesError


def export(state: State, _: Fields) -> None:
    name = f"spades-{state.today}.json"
    state.effects.download = {"name": name, "text": backup.export(state.profile)}
    if state.device.perishable:
        state.profile = state.profile.setting(warned=state.today)
        state.notices = tuple(notice for notice in state.notices if notice != PERISHABLE)


def preview_import(state: State, fields: Fields) -> None:
    try:
        backup.check_size(number(fields, "size", 10**11))
        state.show(Import(backup.read_backup(str(fields.get("text")))))
    except SpadesError as error:
        raise MalformedError(
            f"Nothing was imported. {error}. Choose a file made by Export."
        ) from error


def confirm_import(state: State, _: Fields) -> None:
    if not isinstance(state.panel, Import):
        raise IllegalError("Choose a file first")
    before, incoming = state.profile, state.panel.incoming
    state.profile = with_profile(before, incoming)
    sit_down(state, incoming.game)
    undoable(state, "import", before)


def reset_statistics(state: State, _: Fields) -> None:
    if state.panel != Plain("reset"):
        raise IllegalError("Resetting the statistics needs confirming")
    before = state.profile
    reset(state)
    undoable(state, "reset", before)


def reset(state: State) -> None:
    before = state.profile
    shared = [game for game in before.games if game.kind.shared]
    friendly = before.friendly._replace(statistics=statistics.reset(*shared))
    counted = before._replace(statistics=statistics.reset(before.match), friendly=friendly)
    state.profile = Late("study.progress.without_rating")(counted)
    state.show(Figures(statistics.ALL))
