"""Importing this teaches Numba the kernel's functions, and what it lacks to compile them."""

import operator
import sys
from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import (
    intrinsic,
    lower_builtin,
    models,
    overload_method,
    register_jitable,
    register_model,
    type_callable,
)

from spades.engine import kernel, position, stakes
from spades.engine.kernel import memory

WORDS = types.CPointer(types.int64)
#: No checks on division, and no counting of references, which would nearly double the time.
OPTIONS = {"error_model": "numpy", "_nrt": False}
teach = register_jitable(**OPTIONS)


class Lanes(types.Type):  # type: ignore[misc]  # Numba is not there to be checked
    def __init__(self, bits: int, count: int) -> None:
        self.bits, self.count, self.vector = bits, count, ir.VectorType(ir.IntType(bits), count)
        super().__init__(f"Lanes({bits}, {count})")


register_model(Lanes)(lambda manager, lanes: models.PrimitiveModel(manager, lanes, lanes.vector))


def _instruction(function: Any, result: Callable[..., Any], *kinds: Any) -> Callable[..., None]:
    """Where `function` is given these kinds of value, emit instructions in place of a call."""

    def typer(*given: Any) -> Any:
        return result(*given) if all(map(isinstance, given, kinds)) else None

    def register(emit: Callable[..., Any]) -> None:
        # Numba reads the typer's signature.
        typers = {1: lambda a: typer(a), 2: lambda a, b: typer(a, b)}
        type_callable(function)(lambda _: typers[len(kinds)])
        lower_builtin(function, *kinds)(
            lambda context, builder, signature, values: emit(
                builder, context.get_value_type(signature.return_type), signature.args, *values
            )
        )

    return register


def _resized(builder: Any, value: Any, kind: Any) -> Any:
    have, want = (getattr(each, "element", each).width for each in (value.type, kind))
    return value if have == want else (builder.sext if have < want else builder.trunc)(value, kind)


def _splat(builder: Any, value: Any, vector: Any) -> Any:
    index = ir.IntType(32)
    one = builder.insert_element(vector(None), _resized(builder, value, vector.element), index(0))
    return builder.shuffle_vector(one, one, ir.VectorType(index, vector.count)(None))


@_instruction(memory.scratch, lambda _: WORDS, types.IntegerLiteral)
def _scratch(builder: Any, result: Any, kinds: Any, _: Any) -> Any:
    room = ir.ArrayType(ir.IntType(64), kinds[0].literal_value)
    return builder.bitcast(cgutils.alloca_once(builder, room), result)


class Bits(types.SimpleIteratorType):  # type: ignore[misc]
    """The address of those that a loop has still to visit."""


register_model(Bits)(lambda manager, bits: manager[WORDS])


@_instruction(memory.each, lambda _: Bits("Bits", types.int64), types.Integer)
def _each(builder: Any, _result: Any, _kinds: Any, mask: Any) -> Any:
    return cgutils.alloca_once_value(builder, mask)


def _next_bit(_context: Any, builder: Any, _signature: Any, given: Any, result: Any) -> None:
    left = builder.load(given[0])
    result.set_valid(cgutils.is_not_null(builder, left))
    result.yield_(builder.cttz(left, cgutils.false_bit))
    builder.store(builder.and_(left, builder.sub(left, left.type(1))), given[0])


lower_builtin("iternext", Bits)(iternext_impl(RefType.UNTRACKED)(_next_bit))

for _view, _kind in (
    (memory.as_int8, types.int8),
    (memory.as_int16, types.int16),
    (memory.as_int32, types.int32),
    (memory.as_floats, types.float64),
):
    _instruction(_view, lambda _, kind=_kind: types.CPointer(kind), types.CPointer)(
        lambda builder, result, _, words: builder.bitcast(words, result)
    )


@_instruction(operator.getitem, lambda numbers, _: numbers, types.CPointer, types.SliceType)
def _slice(builder: Any, _result: Any, _kinds: Any, numbers: Any, bounds: Any) -> Any:
    return builder.gep(numbers, [builder.extract_value(bounds, 0)], inbounds=True)


@_instruction(
    memory.load,
    lambda numbers, count: Lanes(numbers.dtype.bitwidth, count.literal_value),
    types.CPointer,
    types.IntegerLiteral,
)
def _load(builder: Any, result: Any, _kinds: Any, numbers: Any, _count: Any) -> Any:
    return builder.load(builder.bitcast(numbers, result.as_pointer()), align=2)


@_instruction(memory.store, lambda *_: types.none, types.CPointer, Lanes)
def _store(builder: Any, result: Any, kinds: Any, numbers: Any, lanes: Any) -> Any:
    vector = Lanes(kinds[0].dtype.bitwidth, kinds[1].count).vector
    builder.store(
        _resized(builder, lanes, vector), builder.bitcast(numbers, vector.as_pointer()), 2
    )
    return result(None)


def _arithmetic(operation: Any, name: str) -> None:
    """Between lanes and as many lanes, or one number."""

    def emit(builder: Any, result: Any, kinds: Any, lanes: Any, other: Any) -> Any:
        other = other if isinstance(kinds[1], Lanes) else _splat(builder, other, result)
        return getattr(builder, name)(lanes, other)

    for kind in (Lanes, types.Integer):
        _instruction(operation, lambda lanes, _: lanes, Lanes, kind)(emit)


_arithmetic(operator.add, "add")
_arithmetic(operator.mul, "mul")
_arithmetic(operator.rshift, "ashr")


def _shuffle(function: Any, source: Callable[[int, int, int], int]) -> None:
    """`source` gives a lane's origin from its number, the lanes given and the copies wanted."""

    def longer(lanes: Lanes, copies: Any) -> Lanes:
        return Lanes(lanes.bits, lanes.count * copies.literal_value)

    @_instruction(function, longer, Lanes, types.IntegerLiteral)
    def emit(builder: Any, result: Any, kinds: Any, lanes: Any, _copies: Any) -> Any:
        order = [source(n, kinds[0].count, kinds[1].literal_value) for n in range(result.count)]
        return builder.shuffle_vector(lanes, lanes, Lanes(32, result.count).vector(order))


_shuffle(memory.repeated, lambda lane, _, copies: lane // copies)
_shuffle(memory.tiled, lambda lane, count, _: lane % count)


@_instruction(memory.widened, lambda lanes: Lanes(2 * lanes.bits, lanes.count), Lanes)
def _widened(builder: Any, result: Any, _kinds: Any, lanes: Any) -> Any:
    return builder.sext(lanes, result)


@_instruction(memory.clipped, lambda lanes, _: lanes, Lanes, types.Integer)
def _clipped(builder: Any, result: Any, _kinds: Any, lanes: Any, ceiling: Any) -> Any:
    for test, limit in ((">", result(None)), ("<", _splat(builder, ceiling, result))):
        lanes = builder.select(builder.icmp_signed(test, lanes, limit), lanes, limit)
    return lanes


@_instruction(memory.nonzero, lambda _: types.int64, Lanes)
def _nonzero(builder: Any, result: Any, kinds: Any, lanes: Any) -> Any:
    bits = builder.icmp_signed("!=", lanes, lanes.type(None))
    return builder.zext(builder.bitcast(bits, ir.IntType(kinds[0].count)), result)


def _count_ones(_typing: Any, value: Any) -> Any:
    return value(value), lambda _context, builder, _signature, given: builder.ctpop(given[0])


def _count_leading_zeros(_typing: Any, value: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        return builder.ctlz(given[0], cgutils.false_bit)

    return value(value), emit


_ones, _zeros = intrinsic(_count_ones), intrinsic(_count_leading_zeros)
overload_method(types.Integer, "bit_count")(lambda value: lambda value: _ones(value))
overload_method(types.Integer, "bit_length")(lambda value: lambda value: 64 - _zeros(value))

_kernel = [module for name, module in sys.modules.items() if name.startswith(kernel.__name__)]
for _module in {position, stakes, *_kernel} - {memory}:
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            teach(_function)
