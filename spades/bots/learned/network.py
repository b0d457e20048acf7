"""The trained networks, in whole numbers so that every device gets the same answers.

partners.bin and solo.bin hold the networks for each game. A file is a line of JSON that gives
each network's layers, and then for each layer its weights (a signed byte each) and its biases
(32 bits each, little-endian). A first layer has a row of weights for each input bit, 64 to a word;
a later layer has a row for each output.
"""

import json
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import chain
from pkgutil import get_data

from spades.bots.learned.layers import Engine, Layer, Runner

#: An output is counted in these parts of one.
UNIT = 256


def _numpy_engine(layers: Sequence[Layer]) -> Runner:
    from spades.bots.learned.native import runner  # noqa: PLC0415 - the browser has no NumPy

    return runner(layers)


#: The browser puts its WebAssembly kernel here before any network is used.
engine: Engine = _numpy_engine


#: By a position's SOLO.
FILES = ("partners.bin", "solo.bin")


def read_networks(stored: bytes) -> dict[str, list[Layer]]:
    header, data = stored.split(b"\n", 1)
    found: dict[str, list[Layer]] = {}
    start = 0
    for name, shapes in json.loads(header).items():
        for inputs, outputs, shift in shapes:
            middle = start + inputs * outputs
            end = middle + 4 * outputs
            layer = Layer(inputs, outputs, shift, data[start:middle], data[middle:end])
            found.setdefault(name, []).append(layer)
            start = end
    return found


@cache
def networks(solo: int) -> dict[str, list[Layer]]:
    return read_networks(get_data(__name__, FILES[solo]) or b"")


@cache
def _runner(name: str, solo: int) -> Runner:
    return engine(networks(solo)[name])


def ask(name: str, solo: int, rows: Sequence[Sequence[int]]) -> list[Sequence[int]]:
    """One network's outputs for each row of input words."""
    if not rows:
        return []
    words = array("Q", chain.from_iterable(rows)).tobytes()
    outputs = memoryview(_runner(name, solo)(words)).cast("i")
    width = len(outputs) // len(rows)
    return [outputs[start : start + width] for start in range(0, len(outputs), width)]


def _falling_odds() -> list[int]:
    odds, value = [], 1 << 46
    while value >> 30:
        odds.append(value >> 30)
        value = value * 1069555701 >> 30  # e to the power of -1/256, in 30 bits
    return odds


_ODDS = _falling_odds()


def odds(outputs: Sequence[int]) -> list[int]:
    """Softmax weights, where the likeliest is 65536."""
    top, size = max(outputs), len(_ODDS)
    return [_ODDS[top - output] if top - output < size else 0 for output in outputs]
