"""Grades each level as if it were the player, to put it on the rating's scale."""

from functools import partial

from spades.bots.levels import LEVELS
from spades.bots.tasks import finish
from spades.coach.forecast import Seating
from spades.coach.rating import strain
from spades.coach.review import Grade, decisions, grade
from spades.game.rules import CLASSIC
from spades.game.seats import SOUTH
from spades.lab.arena import dealt

SEATING = Seating.of((None, "casual", "strong", "casual"))
RATED = [*LEVELS][:-1]


def hand_graded(level: str, number: int, seed: str) -> list[Grade]:
    """Each level has deals of its own, as people would."""
    players = [partial(LEVELS[each or level], customs=SEATING.customs) for each in SEATING.levels]
    hand = dealt(CLASSIC, f"{seed} {level}", number).played_out(players)
    return [finish(grade(each.view, each.action, SEATING)) for each in decisions(hand, SOUTH)]


def strains(number: int) -> list[float]:
    """Of one hand at each rated level."""
    hands = [hand_graded(level, number, "scale") for level in RATED]
    return [strain([each.behind for each in hand]) for hand in hands]
