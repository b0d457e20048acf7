"""How far the learner has come, and when the lesson is offered."""

from typing import Annotated, NamedTuple

from spades.app.core.profile import GAMES, Part, Profile
from spades.app.core.state import Offer, State, Values
from spades.game.codec import Count, Within
from spades.table.kinds import FIRST_MATCH, MATCH


class Lesson(NamedTuple):
    #: From 0. One past the last step, the lesson is saying goodbye.
    step: Count = 0
    #: Every seat's moves in this try at it, and the tries that failed before.
    moves: Annotated[tuple[Annotated[str, Within(1, 8)], ...], Within(0, 20)] = ()
    misses: Count = 0


#: None before the first step, and after the last.
LESSON: Part[Lesson | None] = Part("lesson", "lesson", Lesson | None, None)
#: It is dealt as the lesson begins, and waits beneath the steps. So to sit down at any other game
#: is to leave the lesson, and to sit down at this one is to go back.
FIRST = GAMES[FIRST_MATCH.name]


def is_running(profile: Profile) -> bool:
    return profile[LESSON] is not None and profile.game.kind == FIRST_MATCH


def _is_newcomer(profile: Profile) -> bool:
    """Whether they have never made a move, nor come to the end of the steps."""
    first = profile[FIRST]
    if profile.past or (first and profile[LESSON] is None):
        return False
    return not any(game.begun for game in profile.games if game.match.hands)


def shown(state: State) -> Values:
    profile = state.profile
    return {"newcomer": profile.settings.table == MATCH.name and _is_newcomer(profile)}


def offers(state: State) -> list[Offer]:
    lesson, first = state[LESSON], state[FIRST]
    if is_running(state.profile):
        status = "Try any step again"
    elif lesson is not None:
        status = "Carry on where you stopped"
    elif first and not first.over:
        status = "Finish your first match"
    elif _is_newcomer(state.profile):
        status = "Five minutes, from the first card"
    else:
        return []
    return [Offer(5, "book", "Learn by playing", status, "lesson")]
