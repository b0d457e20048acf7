"""Four seats, clockwise from South, and the ways in which they form sides."""

from typing import TypeVar

Seat = int
#: A side's place in `Rules.sides`, which is also its first seat.
Side = int
T = TypeVar("T")

SEATS = SOUTH, WEST, NORTH, EAST = (0, 1, 2, 3)
SEAT_NAMES = ("South", "West", "North", "East")
SIDES: dict[str, tuple[tuple[Seat, ...], ...]] = {
    "partners": ((SOUTH, NORTH), (WEST, EAST)),
    "solo": ((SOUTH,), (WEST,), (NORTH,), (EAST,)),
}


def left_of(seat: Seat, places: int = 1) -> Seat:
    return (seat + places) % 4


def clockwise_from(seat: Seat) -> tuple[Seat, ...]:
    return SEATS[seat:] + SEATS[:seat]


def with_seat(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
