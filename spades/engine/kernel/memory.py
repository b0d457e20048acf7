"""Memory and SIMD, as Python runs them. The compiler puts instructions in place of each call."""

from collections.abc import Iterator, MutableSequence
from typing import Any, cast

import numpy as np

from spades.engine.position import Words

Floats = MutableSequence[float]
#: Numbers that are worked on all at once. They can be added, multiplied and shifted right, and
#: wrap round if they outgrow their bits.
Lanes = Any


def each(mask: int) -> Iterator[int]:
    """The places of its bits, the least first. For cards, that is from high to low."""
    return (place for place in range(mask.bit_length()) if mask >> place & 1)


def scratch(size: int) -> Words:
    """Room that lasts until the caller returns. It may hold anything until it is written."""
    return _viewed(bytearray(b"?" * 8 * size), "q")


def as_int8(words: Words) -> Words:
    return _viewed(words, "b")


def as_int16(words: Words) -> Words:
    return _viewed(words, "h")


def as_int32(words: Words) -> Words:
    return _viewed(words, "i")


def as_floats(words: Words) -> Floats:
    return cast(Floats, _viewed(words, "d"))


def load(numbers: Words, count: int) -> Lanes:
    return np.array(numbers[:count])


def store(numbers: Words, lanes: Lanes) -> None:
    np.asarray(numbers)[: len(lanes)] = lanes


def repeated(lanes: Lanes, count: int) -> Lanes:
    return lanes.repeat(count)


def tiled(lanes: Lanes, count: int) -> Lanes:
    return np.tile(lanes, count)


def widened(lanes: Lanes) -> Lanes:
    """To twice as many bits."""
    return lanes.astype(f"i{2 * lanes.itemsize}")


def clipped(lanes: Lanes, ceiling: int) -> Lanes:
    return lanes.clip(0, ceiling)


def nonzero(lanes: Lanes) -> int:
    """A mask."""
    return sum(1 << lane for lane, value in enumerate(lanes) if value)


def _viewed(data: Any, kind: Any) -> Words:
    return cast(Words, memoryview(data).cast("B").cast(kind))
