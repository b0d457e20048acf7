"""Who the bots are. Each name has a drawing in web/builder/emblems.py."""

from collections.abc import Iterator

from spades.game.seats import SEATS, SOUTH
from spades.table.game import Game

#: By level: on the left, across the table, and on the right.
CAST = {
    "beginner": ("Frog", "Mouse", "Chick"),
    "casual": ("Hare", "Otter", "Finch"),
    "club": ("Badger", "Seal", "Puffin"),
    "strong": ("Fox", "Bear", "Heron"),
    "expert": ("Lynx", "Owl", "Raven"),
}
_EVERYONE = [name for names in CAST.values() for name in names]


def bot_names(game: Game) -> Iterator[str]:
    """By seat, and empty for a person. Everyone at a shared table has the same names for them."""
    head = SOUTH if game.kind.shared else game.seat
    own = [
        CAST[level][(seat - head) % len(SEATS) - 1] if level else ""
        for seat, level in enumerate(game.levels)
    ]
    people = {player.name.capitalize() for player in game.players if not player.level}
    # A person who has taken a bot's name keeps it.
    understudies = (name for name in _EVERYONE if name not in people and name not in own)
    return (next(understudies) if name and name in people else name for name in own)
