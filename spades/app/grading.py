"""Work done while the table is idle: the Expert's daily result, and grades for the records."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date

from spades.app.late import Late
from spades.app.records.profile import Profile
from spades.app.thinker import Thinker
from spades.game.errors import SpadesError
from spades.table.game import Game

_learned: Callable[..., Profile] = Late("study.progress.learned")


def _without_par(profile: Profile) -> list[int]:
    daily = profile.daily
    return (
        [n for n in range(len(daily.match.finished_hands)) if not daily.notes[n].par]
        if daily
        else []
    )


def _ungraded(profile: Profile) -> list[tuple[str, int]]:
    hands = {entry.id: entry.hands for entry in profile.past}
    hands |= {game.id: len(game.match.finished_hands) for game in profile.games}
    found = profile.friendly.statistics.ungraded() | profile.statistics.ungraded()
    return [
        (game_id, number) for game_id, number in found.items() if number < hands.get(game_id, 0)
    ]


def waiting(profile: Profile) -> Iterator[Game]:
    """The games with an unassisted hand still to be graded, in the order that they will be."""
    for game_id, first in reversed(_ungraded(profile)):
        # A past match that will not open is reported when it is asked for.
        with suppress(SpadesError):
            game = profile.find(game_id)
            notes = game.notes[first : len(game.match.finished_hands)]
            if any(game.seat not in note.assisted for note in notes):
                yield game


def pending(profile: Profile) -> bool:
    return bool(_without_par(profile) or _ungraded(profile))


def advance(profile: Profile, thinker: Thinker, today: date) -> Profile:
    """Queue the first job's questions, or record it if they have all been answered."""
    if profile.daily and (numbers := _without_par(profile)):
        par = thinker.par(profile.daily, numbers[0])
        return profile.updated(profile.daily.noted(numbers[0], par=par)) if par else profile
    game_id, number = _ungraded(profile)[-1]
    game = profile.find(game_id)
    asked = [] if game.seat in game.notes[number].assisted else thinker.grades(game, number)
    grades = [(decision, grade) for decision, grade in asked if grade]
    if len(grades) < len(asked):
        return profile
    profile = _learned(profile, game, number, grades, today)
    if game.kind.shared:
        statistics = profile.friendly.statistics.graded(game, grades)
        return profile._replace(friendly=profile.friendly._replace(statistics=statistics))
    return profile._replace(statistics=profile.statistics.graded(game, grades))
