"""Calls the compiled kernel: `compiled.replay(…)` does what `kernel.replay(…)` would.

The module keeps nothing between calls but the networks, so searches may take turns. An array is
copied in and back out, and bytes are only copied in.
"""

import sys
from array import array
from functools import cache, partial
from pkgutil import get_data
from typing import TYPE_CHECKING, Any

from spades.engine.layout import FRAME, FRAME_LIMIT, PAGE

if sys.platform == "emscripten":
    from spades.engine.in_browser import Instance
else:
    from spades.engine.in_wasmtime import Instance


def zeros(count: int) -> "array[int]":
    return array("q", bytes(8 * count))


def float_zeros(count: int) -> "array[float]":
    return array("d", bytes(8 * count))


@cache
def _instance() -> Instance:
    return Instance(get_data(__name__, "engine.wasm") or b"")


def reserve(size: int) -> Any:
    """The address of this many bytes of zeros that stay in the module, to pass as an array."""
    return PAGE * _instance().reserve(size // PAGE + 1)


def _call(name: str, *arguments: Any) -> int:
    start = 8 * (1 + len(arguments))
    heading, parts, changing = [0], [], []
    for each in arguments:
        if isinstance(each, int):
            heading.append(each)
        else:
            heading.append(FRAME + start)
            parts.append(each)
            if each and not isinstance(each, bytes):
                changing.append((start, memoryview(each).cast("B")))
            start += memoryview(each).nbytes
    if start > FRAME_LIMIT:
        raise MemoryError(f"{name} was given too much at once")
    frame = bytearray().join([array("q", heading), *parts])
    _instance().run(name, frame)
    results = memoryview(frame)
    for start, each in changing:
        each[:] = results[start : start + len(each)]
    return int.from_bytes(results[:8], "little", signed=True)


class _Compiled:
    def __getattr__(self, name: str) -> Any:
        return partial(_call, name)


if TYPE_CHECKING:
    from spades.engine import kernel

    compiled = kernel
else:
    compiled = _Compiled()
