"""Words that go before a hand's written actions, for what only some rules need to know of it.

`namers=0+3` says who names each side's contract, and `sets=1+0` how often each side has been set.
"""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from spades.game.codec import Count, SeatNumber, Within, decode
from spades.game.errors import MalformedError, quoted


class Preamble(NamedTuple):
    namers: Annotated[tuple[SeatNumber, ...], Within(0, 2)] = ()
    sets: Annotated[tuple[Count, ...], Within(0, 4)] = ()

    @property
    def words(self) -> list[str]:
        named = self._asdict().items()
        return [f"{name}={'+'.join(map(str, numbers))}" for name, numbers in named if numbers]


def split_preamble(words: Sequence[str]) -> tuple[Preamble, list[str]]:
    """The preamble, and the other words."""
    found: dict[str, list[int]] = {name: [] for name in Preamble._fields}
    for word in (word for word in words if "=" in word):
        name, *numbers = word.replace("=", "+").split("+")
        if name not in found or not all(each.isdecimal() and len(each) < 9 for each in numbers):
            raise MalformedError(f"{quoted(word)} says nothing about a hand")
        found[name] = [*map(int, numbers)]
    return decode(Preamble, found, "A hand"), [word for word in words if "=" not in word]
