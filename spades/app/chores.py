"""Work done while the table is idle: the Expert's daily result, and grades for the statistics."""

from spades.app.desk import Desk
from spades.app.records.game import Game
from spades.app.records.profile import Profile


def _without_par(game: Game | None) -> list[int]:
    hands = game.match.finished_hands if game else ()
    return [number for number in range(len(hands)) if game and not game.notes[number].par]


def pending(profile: Profile) -> bool:
    past = any(entry.ungraded for entry in profile.history.entries)
    return bool(_without_par(profile.daily) or profile.match.ungraded or past)


def advance(profile: Profile, desk: Desk) -> Profile:
    """Queue the first chore's questions, or record it if they have all been answered."""
    if profile.daily and (numbers := _without_par(profile.daily)):
        par = desk.par(profile.daily, numbers[0])
        return profile.updated(profile.daily.noted(numbers[0], par=par)) if par else profile
    game = profile.match
    if not game.ungraded:
        entry = next(entry for entry in profile.history.entries if entry.ungraded)
        game = entry.game
    for number in game.ungraded[:1]:
        asked = desk.grades(game, number)
        grades = [(decision, grade) for decision, grade in asked if grade]
        if len(grades) < len(asked):
            return profile
        profile = profile._replace(statistics=profile.statistics.graded(game, grades))
        game = game.noted(number, graded=True)
    return profile.updated(game)
