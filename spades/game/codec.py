"""Between typed values and JSON. Whatever comes from outside is checked against its type here.

A type is a named tuple, a tuple, a mapping, a Literal, an optional or a plain value; or one of
several named tuples, told apart by their `kind`. `Annotated` adds limits, a named tuple may have a
`validate` method for the rest, and a class that is written in its own way is in ENCODINGS.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from datetime import date
from functools import cache
from itertools import accumulate
from types import NoneType
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

from spades.game.bids import Bid, read_bid
from spades.game.errors import MalformedError, quoted
from spades.game.rules import Rules, stored_rules

DEEPEST = 12
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_PLAIN = {int: "a whole number", str: "text", bool: "true or false"}


class Within(NamedTuple):
    """Limits a number, or the length of a text, a list or a mapping."""

    least: int
    most: int

    def check(self, value: Any, name: str) -> None:
        if isinstance(value, int) and not self.least <= value <= self.most:
            raise MalformedError(f"{name} must be from {self.least} to {self.most}, not {value}")
        if not isinstance(value, int) and not self.least <= len(value) <= self.most:
            size = self.most if self.least == self.most else f"{self.least} to {self.most}"
            unit = "characters" if isinstance(value, str) else "entries"
            raise MalformedError(f"{name} must have {size} {unit}, not {len(value)}")


class Among(NamedTuple):
    names: tuple[str, ...]

    def check(self, value: Any, name: str) -> None:
        one_of(value, name, self.names)


class Encoding(NamedTuple):
    """How a class is written: as a value of another type."""

    kind: Any
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def _read_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise MalformedError(f"{quoted(text)} is not a date") from error


ENCODINGS: dict[Any, Encoding] = {
    date: Encoding(str, date.isoformat, _read_date),
    Bid: Encoding(Any, str, read_bid),
    # Every rule is named, so that no later default can change what was written.
    Rules: Encoding(Mapping[str, Any], Rules.named, stored_rules),
}

Count = Annotated[int, Within(0, 10**12)]
SeatNumber = Annotated[int, Within(0, 3)]
Score = Annotated[int, Within(-(10**6), 10**6)]


def one_of(value: object, name: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise MalformedError(f"{name} must be one of {', '.join(choices)}, not {quoted(value)}")
    return value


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


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def encode(value: Any) -> Any:
    if encoding := ENCODINGS.get(type(value)):
        written = encoding.write(value)
        return written if encoding.kind is Any else encode(written)
    if isinstance(value, tuple):
        items = [encode(item) for item in value]
        return dict(zip(value._fields, items, strict=True)) if hasattr(value, "_fields") else items
    if isinstance(value, Mapping):
        return {key: encode(item) for key, item in value.items()}
    return value


@cache
def _shape(kind: Any) -> tuple[Any, Any]:
    """What sort of type this is, and its parts."""
    if hasattr(kind, "_fields") and isinstance(kind, type):
        return NamedTuple, get_type_hints(kind, include_extras=True)
    return get_origin(kind), get_args(kind)


def decode(kind: Any, data: Any, name: str) -> Any:
    """The value of this type that `encode` would have written so. Unknown keys are ignored."""
    if kind in _PLAIN:
        return _checked(data, kind, name, _PLAIN[kind])
    if kind is Any:
        return data
    if kind in ENCODINGS:
        return ENCODINGS[kind].read(decode(ENCODINGS[kind].kind, data, name))
    sort, parts = _shape(kind)
    if sort is NamedTuple:
        named = _checked(data, dict, name, "an object")
        value = kind(*(_field(part, named, key) for key, part in parts.items()))
        if hasattr(value, "validate"):
            value.validate()
        return value
    if sort is Annotated:
        value = decode(parts[0], data, name)
        parts[1].check(value, name)
        return value
    if sort is Literal:
        return one_of(data, name, parts)
    if sort is tuple:
        return tuple(
            [decode(parts[0], item, name) for item in _checked(data, list, name, "a list")]
        )
    if sort in (Mapping, Counter):
        items = _checked(data, dict, name, "an object").items()
        each = parts[1] if sort is Mapping else int
        mapping = {decode(parts[0], key, name): decode(each, item, key) for key, item in items}
        return mapping if sort is Mapping else Counter(mapping)
    if data is None and NoneType in parts:
        return None
    if len(choices := [part for part in parts if part is not NoneType]) > 1:
        kinds = {choice._field_defaults["kind"]: choice for choice in choices}
        choices = [kinds[one_of(_checked(data, dict, name, "an object").get("kind"), name, kinds)]]
    return decode(choices[0], data, name)


def _field(kind: Any, record: dict[str, Any], key: str) -> Any:
    """Even an optional one must be there: a bot that had lost its level would become a person."""
    try:
        if key not in record:
            raise MalformedError(f"{key} is missing")
        return decode(kind, record[key], key)
    except MalformedError as error:
        error.field = error.field or key
        raise


def _checked(data: Any, kind: type, name: str, wanted: str) -> Any:
    if type(data) is not kind:
        raise MalformedError(f"{name} must be {wanted}, not {quoted(data)}")
    return data
