"""Four seats, clockwise from South, and the two sides that they form."""

from typing import TypeVar

Seat = int
Side = int
T = TypeVar("T")

SEATS = SOUTH, WEST, NORTH, EAST = (0, 1, 2, 3)
SIDES = US, THEM = (0, 1)
SEAT_NAMES = ("South", "West", "North", "East")


def left_of(seat: Seat, places: int = 1) -> Seat:
    return (seat + places) % 4


def partner_of(seat: Seat) -> Seat:
    return left_of(seat, 2)


def side_of(seat: Seat) -> Side:
    return seat % 2


def clockwise_from(seat: Seat) -> tuple[Seat, ...]:
    return SEATS[seat:] + SEATS[:seat]


def with_seat(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
