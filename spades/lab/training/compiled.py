"""Lets Numba compile the bots' own position, stakes and features, for a processor or a GPU.

A GPU has no lists, and makes no arrays: a step is given the arrays that it fills.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from inspect import getmembers, isfunction
from typing import Any, TypeVar, cast

import numpy as np
from numba import cuda, njit, types
from numba.extending import register_jitable

from spades.bots.learned import features, position, stakes

F = TypeVar("F", bound=Callable[..., Any])
#: A NumPy array or a PyTorch tensor. A batch is one with a position in each row.
Array = Any
THREADS = 128


def compiled(function: F) -> F:
    return cast(F, register_jitable(function))


def by_row(step: Callable[..., None]) -> Callable[..., None]:
    """Runs `step(row, *arrays)` for each row of the first array, on the device that holds it."""
    step = compiled(step)

    def in_turn(arrays: Any) -> None:
        for row in range(len(arrays[0])):
            step(row, *arrays)

    def at_once(arrays: Any) -> None:
        row = cuda.grid(1)
        if row < len(arrays[0]):
            step(row, *arrays)

    # Counting the references to each row would nearly double the time.
    on_processor, on_gpu = njit(in_turn, _nrt=False), cache(lambda: cuda.jit(at_once))

    def run(*arrays: Array) -> None:
        if not getattr(arrays[0], "is_cuda", False):
            on_processor(tuple(map(np.asarray, arrays)))
        elif blocks := -(-len(arrays[0]) // THREADS):
            _teach_bit_methods("numba.cuda")
            on_gpu()[blocks, THREADS](tuple(cuda.as_cuda_array(each, False) for each in arrays))

    return run


def _count_ones(_typing: Any, value: Any) -> Any:
    return value(value), lambda _context, builder, _signature, given: builder.ctpop(given[0])


def _count_leading_zeros(_typing: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        return builder.ctlz(given[0], context.get_constant(types.boolean, False))

    return value(value), emit


@cache
def _teach_bit_methods(target: str) -> None:
    """Numba's integers lack these two, and it keeps a separate list of methods for a GPU."""
    kit = import_module(f"{target}.extending")
    ones, zeros = kit.intrinsic(_count_ones), kit.intrinsic(_count_leading_zeros)
    kit.overload_method(types.Integer, "bit_count")(lambda value: lambda value: ones(value))
    kit.overload_method(types.Integer, "bit_length")(lambda value: lambda value: 64 - zeros(value))


_teach_bit_methods("numba")
for _module in (position, stakes, features):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(_function)
