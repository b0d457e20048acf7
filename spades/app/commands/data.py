"""Commands on the player's data as a whole: export, import and reset."""

from spades.app import backup
from spades.app.commands.moves import announce
from spades.app.records import statistics
from spades.app.state import Fields, Panel, State
from spades.game.errors import IllegalError, MalformedError, SpadesError
from spades.game.reading import integer


def export(state: State, _: Fields) -> None:
    name = f"spades-{state.today}.json"
    state.effects["download"] = {"name": name, "text": backup.export(state.profile)}


def preview_import(state: State, fields: Fields) -> None:
    try:
        backup.check_size(integer(fields.get("size"), "The file's size"))
        state.panel = Panel("import", {"incoming": backup.read_backup(str(fields.get("text")))})
    except SpadesError as error:
        raise MalformedError(
            f"Nothing was imported. {error}. Choose a file made by Export."
        ) from error


def confirm_import(state: State, _: Fields) -> None:
    if not (state.panel and state.panel.name == "import"):
        raise IllegalError("Choose a file first")
    state.move(state.panel.about["incoming"])
    unsaved = "" if state.may_save else " It is not being saved: this browser has a newer save."
    state.panel, state.notices = None, (f"Your backup was imported.{unsaved}",)
    announce(state)


def reset_statistics(state: State, _: Fields) -> None:
    if not (state.panel and state.panel.name == "reset"):
        raise IllegalError("Resetting the statistics needs confirming")
    state.profile = state.profile._replace(statistics=statistics.reset(state.profile.match))
    state.panel = Panel("statistics", {"preset": statistics.ALL})
