"""Today: the game to carry on with, and whatever each feature offers."""

from spades.app.core.feature import Handlers
from spades.app.core.games import score_of
from spades.app.core.history import result_of
from spades.app.core.profile import UNDOS
from spades.app.core.set_aside import offered
from spades.app.core.state import Panel, State, Values
from spades.table.game import Game

handlers = Handlers(__name__)


def _progress(game: Game) -> str:
    if game.kind.deals == 1:
        return game.kind.entry
    if game.kind.deals:
        return f"{game.kind.title} {len(game.notes)}/{game.kind.deals}"
    if game.kind.title:
        return f"{game.kind.title}, hand {len(game.notes)}"
    if result := result_of(game):
        return f"{result.capitalize()}, {score_of(game)}"
    return f"Hand {len(game.notes)}, {score_of(game)}" if game.match.finished_hands else "Hand 1"


@handlers.panel("menu")
def menu_values(state: State, _: Panel) -> Values:
    """The latest of today's undos are here. Backup has them all."""
    game, match = state.sight.game, state.profile.match
    undos = [undo for undo in offered(state[UNDOS]) if undo.date == state.today]
    away = game.id != match.id
    return {
        "here": None if away and game.over else "The lesson" if state.overlaid else _progress(game),
        "match": _progress(match) if away else None,
        "offers": state.features.offers(state),
        "undos": undos[:2],
    }
