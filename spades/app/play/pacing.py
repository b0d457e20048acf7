"""How long the table waits between moves, and the card that a player need not be asked for."""

from spades.app.core.seating import PAUSES, is_fresh
from spades.app.core.state import State
from spades.app.play.reactions import reaction
from spades.app.play.watching import holds_play
from spades.app.words.occasions import just_now
from spades.game.actions import Action


def forced_card(state: State) -> Action | None:
    """Not straight after a take-back, which it would undo."""
    if state.profile.settings.preferences["forced"] != "play" or state.moment.taken_back:
        return None
    legal = state.sight.view.legal
    return legal[0] if len(legal) == 1 and state.phase == "play" else None


def next_step(state: State) -> int | None:
    """A panel pauses play, unless other people would be kept waiting."""
    if (state.panel and not state.sight.game.kind.remote) or state.overlaid or holds_play(state):
        return None
    ready = state.table and state.thinker.bot_action(state.table)
    return pause(state) if ready or state.moment.resting or forced_card(state) else None


def pause(state: State) -> int:
    view = state.sight.view
    card, trick = PAUSES[state.profile.settings.preferences["pace"]]
    if state.moment.resting:
        return trick + card * (2 if just_now(view, state.me) else bool(reaction(view, state.me)))
    if view.phase == "blind":
        return 0
    # The first to act waits for the deal to be seen.
    return trick if is_fresh(view) else card
