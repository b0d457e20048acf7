"""What a bot has agreed with its partner: the switches of the convention card."""

from typing import NamedTuple


class Customs(NamedTuple):
    #: Plays high-low from a small doubleton, and reads partner's.
    signals: bool = True
    #: Bids nil only on safer holdings.
    careful_nils: bool = False
    #: Bids blind only when well behind.
    beside_person: bool = False


USUAL = Customs()
