"""Starting the lesson, and going from one step to the next."""

from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.profile import Profile
from spades.app.core.seating import arrive, sit_down
from spades.app.core.state import Fields, Panel, State, Values
from spades.app.lesson.attempt import Attempt
from spades.app.lesson.record import FIRST, LESSON, Lesson, is_running
from spades.app.lesson.steps import STEPS
from spades.game.errors import IllegalError
from spades.game.rules import Rules
from spades.table.game import new_match
from spades.table.kinds import FIRST_MATCH

#: About three hands, and no question about bidding blind.
GENTLE = Rules(target=150, blind_nil="never")

handlers = Handlers(__name__)


def _sit_down(state: State) -> None:
    """At the first match. One that is unfinished is kept, however often the steps are taken."""
    game = state[FIRST]
    if not game or game.over:
        game = new_match(GENTLE, state.today, "expert", "beginner")._replace(kind=FIRST_MATCH)
    sit_down(state, game)


def introduce(state: State) -> None:
    attempt = Attempt.of(state)
    state.say(*attempt.teaching, *attempt.asking)


@handlers.command("tutorial")
def start(state: State, fields: Fields) -> None:
    """At the step that is asked for, or else where the learner stopped."""
    if "step" in fields:
        state[LESSON] = Lesson(number(fields, "step", len(STEPS) - 1))
    state[LESSON] = state[LESSON] or Lesson()
    _sit_down(state)
    introduce(state)


@handlers.command("first-match")
def play_first_match(state: State, _: Fields) -> None:
    state[LESSON] = None
    _sit_down(state)


@handlers.command("continue", move=True)
def go_on(state: State, _: Fields) -> None:
    if not is_running(state.profile) or (attempt := Attempt.of(state)).phase != "continue":
        raise IllegalError("You cannot do that now")
    step, _moves, misses = attempt.lesson
    if attempt.closing:
        state[LESSON] = None
        return arrive(state)
    state[LESSON] = Lesson(step + 1) if attempt.passed else Lesson(step, (), min(misses + 1, 9))
    state.moved()
    state.move_on()
    state.effects.sound = "trick"
    return introduce(state)


@handlers.panel("lesson")
def outline(state: State, _: Panel) -> Values:
    lesson, first = state[LESSON], state[FIRST]
    return {
        "titles": [step.title for step in STEPS],
        "reached": lesson and lesson.step,
        "first_match_waits": first and not first.over,
    }


@handlers.summary()
def summary(profile: Profile) -> dict[str, str]:
    if (lesson := profile[LESSON]) is not None:
        return {"Lesson": f"Step {min(lesson.step + 1, len(STEPS))} of {len(STEPS)}"}
    return {"Lesson": "Done" if profile[FIRST] else "Not begun"}
