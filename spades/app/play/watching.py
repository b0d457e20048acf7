"""Coach as you play: the table waits while a choice is weighed, and stops if it was costly."""

from spades.app.core.state import State
from spades.coach.hints import MISTAKE, is_forced
from spades.coach.review import Grade, grade
from spades.game.actions import LOOK, Action


def is_watching(state: State) -> bool:
    """Never where it would keep other people waiting."""
    kind, wanted = state.sight.game.kind, state.profile.settings.preferences["coach"] == "on"
    allowed = state.sight.may_assist and not kind.shared
    return allowed and (wanted if kind.coached is None else kind.coached)


def watches(state: State, action: Action) -> bool:
    return is_watching(state) and action != LOOK and not is_forced(state.sight.view, action)


def _grade(state: State) -> Grade | None:
    if not (watched := state.moment.watched):
        return None
    return state.thinker.ask(grade, *watched, state.sight.game.seating(watched[0].seat))


def mistake(state: State) -> Grade | None:
    found = _grade(state)
    return found if found and found.points >= MISTAKE else None


def holds_play(state: State) -> bool:
    return bool(state.moment.watched and (mistake(state) or not _grade(state)))
