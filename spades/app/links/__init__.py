"""A finished hand as a short link: `#deal=` to play its cards, `#review=` to look through it.

The code is a number in base 32, with a checksum. Its first digit says which format follows.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import partial
from typing import NamedTuple, TypeVar
from unicodedata import category
from urllib.parse import unquote
from zlib import crc32

from spades.app.links import format1, format2
from spades.app.links.digits import Digit, Digits, number_of
from spades.game.errors import MalformedError
from spades.table.game import Game

T = TypeVar("T")

LONGEST_LINK = 1000
DAILY_LINK = "#daily"
_READERS = {1: format1.read, 2: format2.read}
_FORMATS = range(1024)
_BASE_32 = "0123456789abcdefghijklmnopqrstuv"
_CHECKS = 1 << 30
_BROKEN = "That link is incomplete or damaged. Ask for it again, and copy all of it."
_NEWER = "That link is from a newer version of the game. Update to open it."


class Link(NamedTuple):
    #: "deal", "review", "board", "daily" or "table".
    purpose: str
    code: str


def _check(number: int) -> int:
    return crc32(str(number).encode()) % _CHECKS


def code_of(format_: int, digits: Iterable[Digit]) -> str:
    code = number_of([(format_, _FORMATS), *digits])
    code = code * _CHECKS + _check(code)
    return "".join(_BASE_32[code >> shift & 31] for shift in range(0, code.bit_length(), 5))[::-1]


def link_to(game: Game, number: int, purpose: str) -> str:
    return f"#{purpose}={code_of(max(_READERS), format2.write(game, number))}"


def find_link(fragment: str) -> Link | None:
    """Ours, if it is. Mail and chat wrap links, slip in invisible marks and add to their ends."""
    text = unquote(fragment[: 10 * LONGEST_LINK]).lower()
    text = "".join(each for each in text if not each.isspace() and category(each) != "Cf")
    found = re.match(r"#(deal|review|board|daily|table)(?![a-z0-9])=?([a-z0-9]*)", text)
    if found and found.end() > LONGEST_LINK:
        raise MalformedError(f"That link is longer than the limit of {LONGEST_LINK} characters.")
    return Link(found[1], found[2]) if found else None


def read_code(code: str, today: date) -> Game:
    return decoded(code, {n: partial(read, today=today) for n, read in _READERS.items()})


def decoded(code: str, readers: Mapping[int, Callable[[Digits], T]]) -> T:
    number, check = divmod(int(code, 32), _CHECKS) if re.fullmatch("[0-9a-v]+", code) else (0, -1)
    if check != _check(number):
        raise MalformedError(_BROKEN)
    digits = Digits(number)
    try:
        return readers[digits.take(_FORMATS)](digits)
    except (KeyError, ValueError) as error:
        # It arrived whole, so what it names is a format, a rule or a level that came later.
        raise MalformedError(_NEWER) from error
