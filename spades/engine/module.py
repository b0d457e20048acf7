"""Calls the compiled kernel: `compiled.replay(…)` does what `kernel.replay(…)` would.

The module keeps nothing between calls but the networks, so searches may take turns. An array is
copied in, and then back out.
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


@cache
def _instance() -> Instance:
    return Instance(get_data(__name__, "engine.wasm") or b"")


def reserve(size: int) -> Any:
    """The address of this many bytes of zeros that stay in the module, to pass as an array."""
    return PAGE * _instance().reserve(size // PAGE + 1)


def _call(name: str, *arguments: Any) -> int:
    frame, placed = zeros(1 + len(arguments)), []
    for index, each in enumerate(arguments, 1):
        if isinstance(each, int):
            frame[index] = each
        else:
            frame[index] = FRAME + 8 * len(frame)
            placed.append((each, len(frame)))
            frame += each
    if 8 * len(frame) > FRAME_LIMIT:
        raise MemoryError(f"{name} was given too much at once")
    _instance().run(name, frame)
    for each, start in placed:
        each[:] = frame[start : start + len(each)]
    return frame[0]


class _Compiled:
    def __getattr__(self, name: str) -> Any:
        return partial(_call, name)


if TYPE_CHECKING:
    from spades.engine import kernel

    compiled = kernel
else:
    compiled = _Compiled()
