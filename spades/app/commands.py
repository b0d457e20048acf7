"""The commands that belong to no one feature, and those that lead to whichever is named."""

from spades.app.core.feature import Handlers
from spades.app.core.forms import edit_form
from spades.app.core.profile import UNDOS
from spades.app.core.set_aside import offered
from spades.app.core.state import Fields, Notice, State
from spades.app.core.undo import bring_back
from spades.app.features import FEATURES
from spades.game.errors import IllegalError, SpadesError

handlers = Handlers("spades.app.core")
handlers.command("edit-form")(edit_form)


@handlers.command("open")
def open_panel(state: State, fields: Fields) -> None:
    opens = FEATURES.find(lambda each: each.panels, fields.get("panel")).opens
    if not opens:
        raise IllegalError("That cannot be opened from here")
    state.show(opens(state, fields))


@handlers.command("close")
def close(state: State, _: Fields) -> None:
    """A panel that was opened over another has it as `back`."""
    state.show(getattr(state.panel, "back", None))


@handlers.command("dismiss")
def dismiss(state: State, _: Fields) -> None:
    state.notices = state.notices[1:]


@handlers.command("undo")
def undo(state: State, fields: Fields) -> None:
    found = next((each for each in offered(state[UNDOS]) if each.id == fields.get("undo")), None)
    if not found:
        raise IllegalError("That has been undone already")
    bring_back(state, found, FEATURES.find(lambda each: each.undoables, found.act))


@handlers.command("link")
def follow_link(state: State, fields: Fields) -> None:
    from spades.app.links import find_link  # noqa: PLC0415 - most visits have none

    try:
        if link := find_link(str(fields.get("link"))):
            FEATURES.find(lambda each: each.links, link.purpose)(state, link.code)
    except SpadesError as refusal:
        # A notice, because the next bot's move would sweep away an ordinary refusal.
        state.tell(Notice(str(refusal), fleeting=True))
