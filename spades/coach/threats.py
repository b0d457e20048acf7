"""An opposing side that this hand would take to victory, and what could stop it."""

from spades.coach.endings import Endings
from spades.coach.forecast import Forecast
from spades.game.actions import Action
from spades.game.seats import Side

ESCAPES = ("their_nil", "their_contract", "their_bags")


def threat(forecast: Forecast, action: Action) -> Side | None:
    """The side that should win the match if it makes all that it bid, and pays for no bags."""
    endings = forecast.endings(action)
    for side in forecast.view.other_sides:
        clean = {
            end: share for end, share in endings.made_by(side).items() if side not in end.penalised
        }
        if Endings(clean).should_win(side):
            return side
    return None


def escapes(forecast: Forecast, action: Action, side: Side) -> dict[str, float]:
    """The chance that each stake stops that side."""
    view, found = forecast.view, dict.fromkeys(ESCAPES, 0.0)
    has_nil = any(map(view.live_nil, view.rules.sides[side]))
    for end, share in forecast.endings(action).items():
        causes = has_nil and side in end.broken, side in end.set, side in end.penalised
        if end.winner != side and any(causes):
            found[ESCAPES[causes.index(True)]] += share
    return found
