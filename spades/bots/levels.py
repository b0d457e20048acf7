"""The five levels, and the version that tells one generation of them from another."""

from collections.abc import Callable
from typing import Protocol

from spades.bots.beginner import beginner
from spades.bots.casual import casual
from spades.bots.customs import USUAL, Customs
from spades.bots.learned.players import deliberate, first_instinct, inattentive_card
from spades.bots.solo.search import search
from spades.bots.tasks import Task, finish
from spades.game.actions import Action
from spades.game.rules import Rules
from spades.game.view import View

Bot = Callable[[View], Action]


class Level(Protocol):
    def __call__(self, view: View, customs: Customs = USUAL) -> Action: ...


#: Raise this whenever a level would choose differently: results are only compared within one.
VERSION = 2


#: In Solo, the tricks that a level may play out for one decision, in each phase that it searches.
SOLO_EFFORT = {"strong": {"bid": 5_000}, "expert": {"bid": 10_000, "play": 10_000}}


def club(view: View, customs: Customs = USUAL) -> Action:
    """Bids by counting, and plays by feel."""
    by_feel = view.phase == "play" and not view.rules.solo
    return inattentive_card(view, customs) if by_feel else casual(view, customs)


def strong(view: View, customs: Customs = USUAL) -> Action:
    return finish(think("strong", view, customs))


def expert(view: View, customs: Customs = USUAL) -> Action:
    return finish(think("expert", view, customs))


LEVELS: dict[str, Level] = {
    "beginner": beginner,
    "casual": casual,
    "club": club,
    "strong": strong,
    "expert": expert,
}


def levels_for(rules: Rules) -> list[str]:
    """The networks know only partnerships, so in Solo Club is just Casual."""
    return [level for level in LEVELS if not (rules.solo and level == "club")]


def think(level: str, view: View, customs: Customs = USUAL) -> Task[Action]:
    """A level's choice, reached in short steps."""
    if level not in ("strong", "expert"):
        return LEVELS[level](view, customs)
    if view.rules.solo:
        effort = SOLO_EFFORT[level].get(view.phase)
        return (yield from search(view, customs, effort)) if effort else casual(view, customs)
    if level == "strong":
        return first_instinct(view, customs)
    return (yield from deliberate(view, customs))[0].action
