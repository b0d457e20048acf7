"""Corrects a chance for each Expert at the table, which a play-out has to replace with Strong."""

from math import exp, sqrt

from spades.bots.levels import LEVELS
from spades.game.cards import TRICKS
from spades.game.view import View

#: By seat; None for a person.
Levels = tuple[str | None, ...]

#: In log-odds, over a whole hand: what each Expert adds to its own side's chance, and takes from
#: the other's. `bench chances` checks them.
EDGES = {"contract": (0.38, 0.22), "nil": (0.05, 0.2)}


def calibrated(view: View, levels: Levels, name: str, chance: float) -> float:
    """`name` is that of a chance in a Prospect."""
    experts = [bool(level and LEVELS[level].thinker) for level in levels]
    ours: float = sum([experts[seat] for seat in view.rules.sides[view.side]])
    theirs = sum(experts) - ours
    if name.startswith("their"):
        own = theirs / len(view.other_sides)
        ours, theirs = own, sum(experts) - own
    adds, takes = EDGES[name.removeprefix("their_")]
    # In Solo, three opponents press no harder than two partners do.
    edge = adds * ours - takes * theirs * 2 / len(view.opponents)
    odds = chance * exp(edge * sqrt(view.tricks_left / TRICKS))
    return odds / (odds + 1 - chance)
