"""What a bot has agreed with its partner, and what it knows of the company."""

from collections.abc import Iterable
from typing import NamedTuple

from spades.game.seats import Seat

#: The levels that play as the networks do. Anyone else is a stranger, whose play must be guessed.
KEEN = ("strong", "expert")


class Switches(NamedTuple):
    """Those of the convention card."""

    #: Plays high-low from a small doubleton, and reads partner's.
    signals: bool = True
    #: Bids nil only on safer holdings.
    careful_nils: bool = False


class Customs(NamedTuple):
    """The two switches, and the company."""

    signals: bool = True
    careful_nils: bool = False
    #: Bids blind only when well behind.
    beside_person: bool = False
    strangers: tuple[Seat, ...] = ()


USUAL = Customs()


def strangers_among(levels: Iterable[str | None]) -> tuple[Seat, ...]:
    return tuple(seat for seat, level in enumerate(levels) if level not in KEEN)
