"""What the menu shows besides its fixed buttons."""

from spades.app.core.feature import Handlers
from spades.app.core.profile import UNDOS
from spades.app.core.set_aside import offered
from spades.app.core.state import Panel, State, Values

handlers = Handlers(__name__)


@handlers.panel("menu")
def menu_values(state: State, _: Panel) -> Values:
    """The latest of today's undos are here. Backup has them all."""
    undos = [undo for undo in offered(state[UNDOS]) if undo.date == state.today]
    return {"offers": state.features.offers(state), "undos": undos[:2]}
