"""The panels that change core/settings.py's preferences."""

from spades.app.core.feature import Handlers
from spades.app.core.profile import SETTINGS
from spades.app.core.settings import PREFERENCES
from spades.app.core.state import Fields, Panel, State, Values

handlers = Handlers(__name__)


@handlers.command("prefer")
def prefer(state: State, fields: Fields) -> None:
    state[SETTINGS] = state[SETTINGS].preferring(fields)


@handlers.command("show-tips")
def show_tips(state: State, _: Fields) -> None:
    state.set(tips_seen=())
    state.show(None)


@handlers.panel("settings")
@handlers.panel("conventions")
@handlers.panel("emblem")
def preferences(state: State, _: Panel) -> Values:
    return {"all": PREFERENCES, "chosen": state[SETTINGS].preferences}
