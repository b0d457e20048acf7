"""Grading each finished hand while the player is idle, and the rating that comes of it."""

from collections.abc import Iterator
from contextlib import suppress

from spades.app.core.charts import chart
from spades.app.core.feature import Handlers
from spades.app.core.history import opened
from spades.app.core.profile import Profile
from spades.app.core.state import Fields, Panel, State, Values
from spades.app.progress.record import (
    GRADED_DAILIES,
    PROGRESS,
    GradedDaily,
    game_to_grade,
    statistics_for,
    ungraded,
)
from spades.app.progress.skill import LEAST_HANDS, check_mistakes, learned, progress_of
from spades.app.words.names import day_name
from spades.app.words.topics import TITLES
from spades.bots.levels import LEVELS
from spades.coach.rating import is_rated
from spades.game.errors import MalformedError, SpadesError
from spades.table.game import Game
from spades.table.kinds import DAILY

handlers = Handlers(__name__)


@handlers.command("grade")
def grade_next(state: State, _: Fields) -> None:
    """Ask for one hand's grades, and record them once they have all come."""
    game_id, number = ungraded(state.profile)[-1]
    game = game_to_grade(state.profile, game_id)
    asked = [] if game.seat in game.notes[number].assisted else state.thinker.grades(game, number)
    grades = [(decision, grade) for decision, grade in asked if grade]
    if len(grades) == len(asked):
        state.profile = learned(state.profile, game, number, grades, state.today)
        if game.kind.deals:
            state[GRADED_DAILIES] = tuple(
                each._replace(graded=number + 1) if each.entry.id == game_id else each
                for each in state[GRADED_DAILIES]
            )
        else:
            state[statistics_for(game)] = state[statistics_for(game)].graded(game, grades)


def _waiting(profile: Profile) -> Iterator[Game]:
    """The games with an unassisted hand still to be graded, in the order that they will be."""
    for game_id, first in reversed(ungraded(profile)):
        # A past match that will not open is reported when it is asked for.
        with suppress(SpadesError):
            game = game_to_grade(profile, game_id)
            notes = game.notes[first : len(game.match.finished_hands)]
            if any(game.seat not in note.assisted for note in notes):
                yield game


@handlers.panel("rating")
def rating_values(state: State, _: Panel) -> Values:
    progress, top = progress_of(state.profile), LEVELS["expert"].rating
    course, drawn, waiting = progress.course, None, _waiting(state.profile)
    if len(course) > 1:
        first, last = progress.span(state.today)
        ends = day_name(first), day_name(last)
        drawn = chart("Your rating", [each.rating for each in course], top, "{:.0f}".format, ends)
    return {
        "progress": progress,
        "least": LEAST_HANDS,
        "working": any(is_rated(game.rules) and not game.kind.one_device for game in waiting),
        "levels": LEVELS,
        "chart": drawn,
        "titles": TITLES,
    }


handlers.check(PROGRESS)(check_mistakes)


@handlers.check(GRADED_DAILIES)
def check_dailies(dailies: tuple[GradedDaily, ...]) -> None:
    for entry, _ in dailies:
        game = opened(entry.game)
        if (game.kind, game.id, len(game.match.finished_hands)) != (DAILY, entry.id, entry.hands):
            raise MalformedError("A daily is not what its entry says")


@handlers.summary()
def summary(profile: Profile) -> dict[str, str]:
    progress = progress_of(profile)
    rating = str(progress.rating.value) if progress.rating else "None"
    return {"Puzzles tried": str(len(progress.tried)), "Rating": rating}
