"""Memory and SIMD, as Python runs them. The compiler puts instructions in place of each call."""

from typing import Any, cast

import numpy as np

from spades.engine.position import Words

#: Numbers that are worked on all at once. They can be added to, and shifted right.
Lanes = Any


def scratch(size: int) -> Words:
    """Room that lasts until the caller returns. It may hold anything until it is written."""
    return _viewed(bytearray(b"?" * 8 * size), "q")


def as_int8(words: Words) -> Words:
    return _viewed(words, "b")


def as_int16(words: Words) -> Words:
    return _viewed(words, "h")


def as_int32(words: Words) -> Words:
    return _viewed(words, "i")


def load(numbers: Words, count: int) -> Lanes:
    return np.array(numbers[:count], np.int64)


def store(numbers: Words, lanes: Lanes) -> None:
    np.asarray(numbers)[: len(lanes)] = lanes


def repeated(lanes: Lanes, count: int) -> Lanes:
    return lanes.repeat(count)


def times(lanes: Lanes, factors: Lanes) -> Lanes:
    """The factors are used over and over. Both are of 16 bits, and the products are of 32."""
    return lanes * np.resize(factors, len(lanes))


def clipped(lanes: Lanes, ceiling: int) -> Lanes:
    return lanes.clip(0, ceiling)


def nonzero(lanes: Lanes) -> int:
    """A mask."""
    return sum(1 << lane for lane, value in enumerate(lanes) if value)


def _viewed(data: Any, kind: Any) -> Words:
    return cast(Words, memoryview(data).cast("B").cast(kind))
