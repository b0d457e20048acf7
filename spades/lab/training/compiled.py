"""Lets Numba compile the bots' own position, stakes and features."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.extending import intrinsic, overload_method, register_jitable

from spades.bots.learned import features, position, stakes

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    return cast(F, njit(nogil=True)(function))


def _count_ones(_typing: Any, value: Any) -> Any:
    return value(value), lambda _context, builder, _signature, given: builder.ctpop(given[0])


def _count_leading_zeros(_typing: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        return builder.ctlz(given[0], context.get_constant(types.boolean, False))

    return value(value), emit


_ones, _leading_zeros = intrinsic(_count_ones), intrinsic(_count_leading_zeros)
overload_method(types.Integer, "bit_count")(lambda value: lambda value: _ones(value))
overload_method(types.Integer, "bit_length")(lambda value: lambda value: 64 - _leading_zeros(value))

for _module in (position, stakes, features):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(_function)
