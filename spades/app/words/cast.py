"""Who the bots are. Each name has a drawing in web/builder/emblems.py."""

from collections.abc import Iterator

from spades.bots.levels import LEVELS
from spades.game.seats import SEATS, SOUTH
from spades.table.game import Game

_EVERYONE = [name for level in LEVELS.values() for name in level.animals]


def bot_names(game: Game) -> Iterator[str]:
    """By seat, and empty for a person. Everyone at a shared table has the same names for them."""
    head = SOUTH if game.kind.shared else game.seat
    own = [
        LEVELS[level].animals[(seat - head) % len(SEATS) - 1] if level else ""
        for seat, level in enumerate(game.levels)
    ]
    people = {player.name.capitalize() for player in game.players if not player.level}
    # A person who has taken a bot's name keeps it.
    understudies = (name for name in _EVERYONE if name not in people and name not in own)
    return (next(understudies) if name and name in people else name for name in own)
