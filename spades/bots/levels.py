"""The three levels, and the version that tells one generation of them from another."""

from collections.abc import Callable

from spades.bots.casual import casual
from spades.bots.learned.players import deliberate, expert, strong
from spades.bots.tasks import Task
from spades.game.hand import Hand
from spades.game.view import Action, View

Player = Callable[[View], Action]

#: Raise this whenever a level would choose differently: results are only compared within one.
VERSION = 1

LEVELS: dict[str, Player] = {"casual": casual, "strong": strong, "expert": expert}


def think(level: str, view: View) -> Task[Action]:
    """A level's choice, reached in short steps."""
    if LEVELS[level] is expert:
        return (yield from deliberate(view))[0].action
    return LEVELS[level](view)


def play_out(hand: Hand, players: list[Player]) -> Hand:
    while not hand.over:
        hand = hand.apply(players[hand.turn](hand.view(hand.turn)))
    return hand
