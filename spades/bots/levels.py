"""The three levels, and the version that tells one generation of them from another."""

from collections.abc import Callable
from typing import Protocol

from spades.bots.casual import casual
from spades.bots.customs import USUAL, Customs
from spades.bots.learned.players import deliberate, expert, strong
from spades.bots.tasks import Task
from spades.game.actions import Action
from spades.game.rules import Rules
from spades.game.view import View

Bot = Callable[[View], Action]


class Level(Protocol):
    def __call__(self, view: View, customs: Customs = USUAL) -> Action: ...


#: Raise this whenever a level would choose differently: results are only compared within one.
VERSION = 1

LEVELS: dict[str, Level] = {"casual": casual, "strong": strong, "expert": expert}


def levels_for(rules: Rules) -> list[str]:
    """The networks know only partnerships, so in Solo every level plays as Casual."""
    return ["casual"] if rules.solo else [*LEVELS]


def think(level: str, view: View, customs: Customs = USUAL) -> Task[Action]:
    """A level's choice, reached in short steps."""
    if LEVELS[level] is expert and not view.rules.solo:
        return (yield from deliberate(view, customs))[0].action
    return LEVELS[level](view, customs)
