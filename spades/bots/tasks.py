"""Long thoughts are generators that pause often, so that the page's commands can get a turn."""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")
Task = Generator[None, None, T]


def finish(task: Task[T]) -> T:
    while True:
        try:
            next(task)
        except StopIteration as done:
            return cast(T, done.value)
