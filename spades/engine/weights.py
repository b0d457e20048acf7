"""The files of quantised networks, partners.bin and solo.bin.

A file is a line of JSON that gives each network's layers, and then for each layer its weights (a
signed byte each) and its biases (32 bits each, little-endian). A first layer has a row of weights
for each input bit, 64 to a word; a later layer has a row for each output.
"""

import json
from array import array
from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from spades.engine.layout import NETWORKS, WIDEST
from spades.engine.module import compiled, reserve
from spades.engine.position import Words

#: By a position's SOLO.
FILES = ("partners.bin", "solo.bin")
#: Enough bytes for the kernel's tables and caches, and for each byte of a file once it is unpacked.
FIXED_ROOM, ROOM_PER_BYTE = 1 << 22, 4


class Layer(NamedTuple):
    inputs: int
    outputs: int
    shift: int
    weights: bytes
    biases: bytes


def read_networks(stored: bytes) -> dict[str, list[Layer]]:
    header, data = stored.split(b"\n", 1)
    found: dict[str, list[Layer]] = {}
    start = 0
    for name, shapes in json.loads(header).items():
        for inputs, outputs, shift in shapes:
            if outputs > WIDEST:
                raise ValueError(f"The {name} has a layer of over {WIDEST} outputs")
            middle = start + inputs * outputs
            end = middle + 4 * outputs
            layer = Layer(inputs, outputs, shift, data[start:middle], data[middle:end])
            found.setdefault(name, []).append(layer)
            start = end
    return found


def installed(stored: bytes) -> Words:
    """A file's networks, unpacked in the module's memory."""
    found: Words = reserve(FIXED_ROOM + ROOM_PER_BYTE * len(stored))
    for name, layers in read_networks(stored).items():
        for inputs, outputs, shift, weights, biases in layers:
            data = array("q", weights + biases + bytes(len(biases) % 8))
            compiled.add_layer(found, NETWORKS.index(name), inputs, outputs, shift, data)
    return found


@cache
def networks(solo: bool) -> Words:
    return installed(get_data(__name__, FILES[solo]) or b"")
