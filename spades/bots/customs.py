"""What partners agree. The kernel's `prices` has the cards that they then expect of each other."""

from typing import NamedTuple

from spades.game.seats import Seat


class Agreement(NamedTuple):
    """How partners play together, as a game keeps it."""

    #: Plays high-low from a small doubleton, and reads partner's.
    signals: bool = True
    #: Bids nil only on safer holdings.
    careful_nils: bool = False
    #: Bids blind only when well behind.
    beside_person: bool = False


class Customs(NamedTuple):
    """An Agreement, and what a bot knows of the others at the table."""

    signals: bool = True
    careful_nils: bool = False
    beside_person: bool = False
    #: The seats that may not play as the networks do. Whether they do is guessed from their play.
    strangers: tuple[Seat, ...] = ()


USUAL = Customs()
