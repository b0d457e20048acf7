"""The five levels, and the version that tells one generation of them from another."""

from collections.abc import Callable
from typing import Protocol

from spades.bots.beginner import beginner
from spades.bots.casual import casual
from spades.bots.customs import USUAL, Customs
from spades.bots.learned.players import deliberate, first_instinct, inattentive_card
from spades.bots.tasks import Task, finish
from spades.game.actions import Action
from spades.game.cards import TRICKS
from spades.game.seats import SEATS
from spades.game.view import View

Bot = Callable[[View], Action]


class Level(Protocol):
    def __call__(self, view: View, customs: Customs = USUAL) -> Action: ...


#: Raise this whenever a level would choose differently: results are only compared within one.
VERSION = 6


def club(view: View, customs: Customs = USUAL) -> Action:
    """Bids and makes its early leads by rule of thumb, and plays the rest by feel."""
    early_lead = not view.trick.cards and 2 * view.tricks_left > TRICKS
    if view.phase != "play" or (early_lead and not any(map(view.live_nil, SEATS))):
        return casual(view, customs)
    return inattentive_card(view, customs)


def strong(view: View, customs: Customs = USUAL) -> Action:
    return first_instinct(view, customs)


def expert(view: View, customs: Customs = USUAL) -> Action:
    return finish(think("expert", view, customs))


LEVELS: dict[str, Level] = {
    "beginner": beginner,
    "casual": casual,
    "club": club,
    "strong": strong,
    "expert": expert,
}


def think(level: str, view: View, customs: Customs = USUAL) -> Task[Action]:
    """A level's choice, reached in short steps."""
    if level != "expert":
        return LEVELS[level](view, customs)
    return (yield from deliberate(view, customs))[0].action
