"""A link's code is one number. Its digits are in a mixed radix: each is a place in a list."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
Digit = tuple[object, Sequence[object]]


def number_of(digits: Iterable[Digit]) -> int:
    number = 0
    for value, choices in reversed(list(digits)):
        number = number * len(choices) + choices.index(value)
    return number


class Digits:
    def __init__(self, number: int) -> None:
        self.number = number

    def take(self, choices: Sequence[T]) -> T:
        self.number, place = divmod(self.number, len(choices))
        return choices[place]
