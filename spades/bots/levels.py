"""A record for each level, and the version that tells one generation of them from another."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from spades.bots.beginner import beginner
from spades.bots.casual import casual
from spades.bots.customs import USUAL, Customs
from spades.bots.expert import deliberate
from spades.bots.instinct import first_instinct
from spades.bots.playing import levels_card
from spades.bots.tasks import Task, finish
from spades.engine.layout import BEGINNER, CASUAL, CLUB, STRONG
from spades.game.actions import Action
from spades.game.seats import SEATS, Seat
from spades.game.view import View

Bot = Callable[[View], Action]


@dataclass(frozen=True)
class Level:
    name: str
    player: Callable[[View, Customs], Action]
    #: Its names on the left, across the table and on the right. web/builder/emblems.py draws each.
    animals: tuple[str, str, str]
    #: How the engine plays its cards in a play-out.
    style: int
    rating: int
    #: How it plays, for the player who is choosing.
    about: str
    #: For a level that is slow: the same choice, reached in short steps.
    thinker: Callable[[View, Customs], Task[Action]] | None = None

    def __call__(self, view: View, customs: Customs = USUAL) -> Action:
        return self.player(view, customs)


#: Raise this whenever a level would choose differently: results are only compared within one.
VERSION = 7


def club(view: View, customs: Customs = USUAL) -> Action:
    """Bids and makes its early leads by rule of thumb, and plays the rest by feel."""
    return levels_card(CLUB, view, customs) if view.phase == "play" else casual(view, customs)


def strong(view: View, customs: Customs = USUAL) -> Action:
    return first_instinct(view, customs)


def expert(view: View, customs: Customs = USUAL) -> Action:
    return finish(_deliberately(view, customs))


def _deliberately(view: View, customs: Customs) -> Task[Action]:
    return (yield from deliberate(view, customs))[0].action


#: From the weakest to the strongest.
LEVELS = {level.name: level for level in (
    Level("beginner", beginner, ("Frog", "Mouse", "Chick"),
          style=BEGINNER, rating=400,
          about="Grabs every {trick} that it can, and forgets about bags."),
    Level("casual", casual, ("Hare", "Otter", "Finch"),
          style=CASUAL, rating=800,
          about="Counts its cards, and plays by rules of thumb."),
    Level("club", club, ("Badger", "Seal", "Puffin"),
          style=CLUB, rating=1200,
          about="Plays well, but leads by habit and forgets who played what."),
    Level("strong", strong, ("Fox", "Bear", "Heron"),
          style=STRONG, rating=1600,
          about="Remembers every card, and misses little."),
    Level("expert", expert, ("Lynx", "Owl", "Raven"),
          style=STRONG, rating=2000, thinker=_deliberately,
          about="Reads your bids and plays, and thinks each choice through."),
)}  # fmt: skip
#: For a bot that is not told who the others are.
AMONG_STRANGERS = Customs(strangers=SEATS)


def think(level: str, view: View, customs: Customs = USUAL) -> Task[Action]:
    """A level's choice, reached in short steps."""
    if thinker := LEVELS[level].thinker:
        return (yield from thinker(view, customs))
    return LEVELS[level](view, customs)


def stand_in(level: str | None) -> Level:
    """Who plays a seat in a search: a person cannot be asked, and a slow level is too slow."""
    return LEVELS[level] if level and not LEVELS[level].thinker else LEVELS["strong"]


def plays_plainly(level: str | None) -> bool:
    """Whether by rules of thumb alone, as the plain networks learned to."""
    return level is not None and LEVELS[level].style in (BEGINNER, CASUAL)


def strangers_among(levels: Iterable[str | None]) -> tuple[Seat, ...]:
    """The seats that may not play as the networks do. None is a person, or another program."""
    trusted = [name and LEVELS[name].style == STRONG for name in levels]
    return tuple(seat for seat, like_networks in enumerate(trusted) if not like_networks)
