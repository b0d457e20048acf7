"""Checks on values from outside: requests, saves, links and imports."""

import json
import re
from collections.abc import Collection
from datetime import date
from itertools import accumulate
from typing import Any

from spades.game.errors import MalformedError, quoted
from spades.game.scoring import BAG_LIMIT, Standing

DEEPEST = 12
LARGEST_SCORE = 1_000_000
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)


def _whole_if_it_is(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def read_json(text: str, longest: int, name: str) -> Any:
    if len(text) > longest:
        raise MalformedError(f"{name} is longer than the limit of {longest:,} characters")
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    if max(accumulate(1 if mark in "[{" else -1 for mark in brackets), default=0) > DEEPEST:
        raise MalformedError(f"{name} is nested deeper than the limit of {DEEPEST} levels")
    try:
        return json.loads(text.removeprefix("\ufeff"), parse_float=_whole_if_it_is)
    except ValueError as error:
        raise MalformedError(f"{name} is not valid JSON") from error


def integer(value: object, name: str, least: int = 0, most: int = 10**12) -> int:
    if type(value) is not int or not least <= value <= most:
        raise MalformedError(
            f"{name} must be a whole number from {least} to {most}, not {quoted(value)}"
        )
    return value


def flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise MalformedError(f"{name} must be true or false, not {quoted(value)}")
    return value


def listed(value: object, name: str, length: int | None = None, most: int = 1000) -> list[Any]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise MalformedError(f"{name} must be a list" + (f" of {length}" if length else ""))
    if len(value) > most:
        raise MalformedError(f"{name} has more than the limit of {most} items")
    return value


def record(value: object, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise MalformedError(f"{name} must be an object")
    return value


def string(value: object, name: str, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise MalformedError(f"{name} must be text of at most {longest} characters")
    return value


def one_of(value: object, name: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise MalformedError(f"{name} must be one of {', '.join(choices)}, not {quoted(value)}")
    return value


def read_standing(scores: object, bags: object) -> Standing:
    return Standing(
        tuple(
            integer(n, "A score", -LARGEST_SCORE, LARGEST_SCORE)
            for n in listed(scores, "scores", 2)
        ),
        tuple(integer(n, "A count of bags", 0, BAG_LIMIT - 1) for n in listed(bags, "bags", 2)),
    )


def read_date(value: object) -> str:
    try:
        return date.fromisoformat(string(value, "A date", 10)).isoformat()
    except ValueError as error:
        raise MalformedError(f"{quoted(value)} is not a date") from error
