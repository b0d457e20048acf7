"""The setting that shows the voids and the cards still out during play, which counts as help."""

from spades.app.core.feature import Feature
from spades.app.core.profile import Key
from spades.app.core.seating import request
from spades.app.core.state import State, Values
from spades.table.table import Ask

#: The position in which help was last asked for, so that a host that refuses is not asked forever.
_ASKED = Key[str]("")


def _wanted(state: State) -> bool:
    """Not in a challenge, where help that nobody pressed for would spoil the result."""
    if state.profile.settings.preferences["outstanding"] != "on" or state.overlaid:
        return False
    game, view, _ = sight = state.sight
    return sight.may_assist and game.kind.coached is not False and view.phase == "play"


def _assisted(state: State) -> bool:
    game, view, _ = state.sight
    return view.seat in game.notes[-1].assisted


def _ask_for_help(state: State) -> None:
    """The table grants help only in turn. While a panel is open, the setting can still go off."""
    due = _wanted(state) and state.phase == "play" and not (state.panel or _assisted(state))
    if due and state[_ASKED] != state.position:
        state[_ASKED] = state.position
        request(state, Ask.HINT)
        state.say("The cards still out are shown, so this hand counts as assisted.")


def _shown(state: State) -> Values:
    """Only once the hand is marked, so that a look and a change of setting gain nothing."""
    shown = _wanted(state) and _assisted(state) and bool(state.sight.view.holding)
    return {"shows_outstanding": shown}


FEATURE = Feature(lambda: (), before_drawing=_ask_for_help, shown=_shown)
