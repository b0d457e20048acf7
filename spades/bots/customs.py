"""What a bot has agreed with its partner, and what it knows of the company."""

from collections.abc import Iterable
from typing import NamedTuple

from spades.game.seats import Seat

#: The levels that play as the networks do.
KEEN = ("strong", "expert")


class Agreement(NamedTuple):
    """The convention card, as a game keeps it."""

    #: Plays high-low from a small doubleton, and reads partner's.
    signals: bool = True
    #: Bids nil only on safer holdings.
    careful_nils: bool = False
    #: Bids blind only when well behind.
    beside_person: bool = False


class Customs(NamedTuple):
    """An Agreement, and the company."""

    signals: bool = True
    careful_nils: bool = False
    beside_person: bool = False
    #: The seats that may be plain players, whose kind is guessed from their play.
    strangers: tuple[Seat, ...] = ()


USUAL = Customs()


def strangers_among(levels: Iterable[str | None]) -> tuple[Seat, ...]:
    """Those who may be plain players: the lower levels, people and other programs."""
    return tuple(seat for seat, level in enumerate(levels) if level not in KEEN)
