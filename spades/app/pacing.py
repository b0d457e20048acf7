"""How long the table waits between moves, and the card that a player need not be asked for."""

from spades.app.state import State
from spades.app.words.occasions import just_now
from spades.game.actions import Action
from spades.game.bids import UNBID
from spades.game.view import View

#: Milliseconds before a bot's card, and for a full trick to rest, by pace.
PAUSES = {"relaxed": (850, 1700), "normal": (500, 1100), "quick": (250, 650)}


def is_fresh(view: View) -> bool:
    """Whether the cards have only just been dealt."""
    return all(bid in (None, UNBID) for bid in view.bids) and not view.plays


def forced_card(state: State) -> Action | None:
    """Not straight after a take-back, which it would undo."""
    if state.profile.settings.preferences["forced"] != "play" or state.moment.taken_back:
        return None
    legal = state.sight.view.legal
    return legal[0] if len(legal) == 1 and state.phase == "play" else None


def pause(state: State) -> int:
    view = state.sight.view
    card, trick = PAUSES[state.profile.settings.preferences["pace"]]
    if state.moment.resting:
        return trick + 2 * card * bool(just_now(view, state.me))
    if view.phase == "blind":
        return 0
    # The first to act waits for the deal to be seen.
    return trick if is_fresh(view) else card
