"""Line charts, as coordinates for an SVG template."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 40, 312, 10, 100


class Chart(NamedTuple):
    title: str
    #: For a screen reader, and for anyone who wants the numbers.
    description: str
    points: list[tuple[float, float]]
    #: Each grid line's height and label.
    grid: list[tuple[float, str]]
    ends: tuple[str, str]


def chart(
    title: str,
    values: Sequence[float],
    top: float,
    label: Callable[[float], str],
    ends: tuple[str, str],
) -> Chart:
    def height(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / top, 1)

    gap = (RIGHT - LEFT) / max(1, len(values) - 1)
    return Chart(
        title,
        f"{title}, latest last: {', '.join(map(label, values[-20:]))}",
        [(round(LEFT + gap * index, 1), height(value)) for index, value in enumerate(values)],
        [(height(value), label(value)) for value in (0, top / 2, top)],
        ends,
    )


def share(value: float) -> str:
    return f"{value:.0%}"
