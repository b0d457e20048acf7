"""A network's layers, and what it takes to run them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

#: A hidden unit is its sum shifted right, and held between 0 and this.
CEILING = 2047


class Layer(NamedTuple):
    inputs: int
    outputs: int
    shift: int
    weights: bytes
    biases: bytes


#: From rows of 64-bit input words to rows of 32-bit outputs.
Runner = Callable[[bytes], bytes]
Engine = Callable[[Sequence[Layer]], Runner]
