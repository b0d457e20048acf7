"""The lines of Today for mistakes that are due, and for the rating."""

from spades.app.core.state import Offer, State
from spades.app.progress.skill import LEAST_HANDS, Progress, progress_of
from spades.app.words.names import plural


def _puzzles(progress: Progress, state: State) -> str:
    if due := len(progress.due(state.today)):
        return plural(due, "{n} of your mistakes is due", "{n} of your mistakes are due")
    return "No mistakes are due" if progress.mistakes else "One decision at a time"


def _rating(progress: Progress) -> str:
    if not (rating := progress.rating):
        to_go = LEAST_HANDS - len(progress.hands)
        return plural(to_go, "After {number} more hand", "After {number} more hands")
    if progress.hands_to_settle:
        return f"About {rating.value}, so far"
    return f"{rating.value}, like {rating.level.capitalize()}"


def offers(state: State) -> list[Offer]:
    progress = progress_of(state.profile)
    return [
        Offer(30, "bulb", "Puzzles", _puzzles(progress, state), "puzzles"),
        Offer(40, "gauge", "Rating", _rating(progress), "rating"),
    ]
