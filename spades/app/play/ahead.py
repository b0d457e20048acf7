"""The coach thinks while the player does, so that a hint and the hand's verdict are ready."""

from spades.app.core.state import State
from spades.coach.hints import hint
from spades.game.view import View
from spades.table.table import Request


def _next_choice(state: State) -> View | None:
    """What the player will see on their turn. The bots' moves are known before they are shown."""
    view, table = state.sight.view, state.table
    if table and not table.game.kind.one_device and not table.game.players[view.seat].bot:
        while action := state.thinker.bot_action(table):
            table = table.after(Request(table.game.hand.turn, action, table.game.revision))
        view = table.game.hand.view(view.seat)
    return view if view.turn == view.seat and view.legal else None


def think_ahead(state: State) -> None:
    """The most pressing first. Nothing is shown, or counts as help, until it is asked for."""
    if state.overlaid:
        return
    game, view, _ = sight = state.sight
    if (coming := _next_choice(state)) and sight.may_assist:
        state.thinker.ask(hint, coming, game.seating(view.seat))
    if (table := state.table) and not game.kind.one_device and view.phase != "over":
        state.thinker.grades(table.game, -1)
        state.thinker.par(table.game, -1)
