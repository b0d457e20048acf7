"""The coach thinks while the player does, so that a hint and the hand's verdict are ready."""

from spades.app.core.state import State
from spades.coach.hints import hint


def think_ahead(state: State) -> None:
    """The most pressing first. Nothing is shown, or counts as help, until it is asked for."""
    if state.overlaid:
        return
    game, view, _ = sight = state.sight
    if state.phase == view.phase and sight.may_assist:
        state.thinker.ask(hint, view, game.seating(view.seat))
    if (table := state.table) and not game.kind.one_device and view.phase != "over":
        state.thinker.grades(table.game, -1)
        state.thinker.par(table.game, -1)
