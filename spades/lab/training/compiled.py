"""Compiles steps over a batch of positions, from the engine's own source, for this processor."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit

from spades.engine.compiler.dialect import teach

F = TypeVar("F", bound=Callable[..., Any])
#: A NumPy array or a PyTorch tensor. A batch is one with a position in each row.
Array = Any


def compiled(function: F) -> F:
    return cast(F, teach(function))


def by_row(step: Callable[..., None]) -> Callable[..., None]:
    """Runs `step(row, *arrays)` for each row of the first array. A step can make no array."""
    step = compiled(step)

    def in_turn(arrays: Any) -> None:
        for row in range(len(arrays[0])):
            step(row, *arrays)

    run = njit(in_turn, _nrt=False)
    return lambda *arrays: run(tuple(map(np.asarray, arrays)))
