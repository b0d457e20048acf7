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
from spades.app.links.invitation import LENGTH, is_invitation
from spades.game.errors import MalformedError
from spades.table.game import Game

T = TypeVar("T")

LONGEST_LINK = 1000
DAILY_LINK = "#daily"
_READERS = {1: format1.read, 2: format2.read}
#: Apart from the formats of a finished hand, so that none is ever read as another.
BOARD_FORMAT, CHALLENGE_FORMAT, TRY_FORMAT = 102, 202, 302
_OTHER_FORMATS = {BOARD_FORMAT: "board", CHALLENGE_FORMAT: "challenge", TRY_FORMAT: "try"}
_FORMATS = range(1024)
_BASE_32 = "0123456789abcdefghijklmnopqrstuv"
_CHECKS = 1 << 30
_BROKEN = "That link is incomplete or damaged. Ask for it again, and copy all of it."
_NEWER = "That link is from a newer version of the game. Update to open it."
#: What each kind of link holds.
_HOLDS = {
    "deal": "a finished hand",
    "review": "a finished hand",
    "board": "an analysis board",
    "table": "an invitation",
    "challenge": "a challenge",
    "try": "a try at a challenge",
}
#: A line may be wrapped anywhere, and quoted in a reply.
_PURPOSES = "|".join(r"[\s>]*".join(f"#{purpose}") for purpose in (*_HOLDS, "daily"))


class Link(NamedTuple):
    #: "daily", or one of those above.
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
    text = "".join(each for each in text if category(each) != "Cf").lstrip()
    if not (found := re.match(f"(?:{_PURPOSES})(?![a-z0-9])", text)):
        return None
    purpose, words = re.sub(r"\W", "", found[0]), re.findall("[a-z0-9]+", text[found.end() :])
    if purpose not in _HOLDS or not words:
        return Link(purpose, "")
    if len(f"#{purpose}={words[0]}") > LONGEST_LINK:
        raise MalformedError(f"That link is longer than the limit of {LONGEST_LINK} characters.")
    link = _by_its_code("".join(words)[:LONGEST_LINK]) or Link(purpose, words[0])
    if (held := _HOLDS.get(link.purpose, _HOLDS[purpose])) != _HOLDS[purpose]:
        raise MalformedError(
            f"That link holds {held}, not {_HOLDS[purpose]}. "
            f"To open it, change #{purpose}= to #{link.purpose}= in it."
        )
    return Link(purpose, link.code)


def _by_its_code(letters: str) -> Link | None:
    """Only a checksum tells where a code ends and somebody's message begins."""
    if is_invitation(letters):
        return Link("table", letters[:LENGTH])
    for end in range(len(letters)):
        if digits := _digits(code := letters[: end + 1]):
            purposes = _OTHER_FORMATS | dict.fromkeys(_READERS, "deal")
            return Link(purposes.get(digits.take(_FORMATS), "newer"), code)
    return None


def _digits(code: str) -> Digits | None:
    """If it is whole."""
    number, check = divmod(int(code, 32), _CHECKS) if re.fullmatch("[0-9a-v]+", code) else (0, -1)
    return Digits(number) if check == _check(number) else None


def read_code(code: str, today: date) -> Game:
    return decoded(code, {n: partial(read, today=today) for n, read in _READERS.items()})


def decoded(code: str, readers: Mapping[int, Callable[[Digits], T]]) -> T:
    if not (digits := _digits(code)):
        raise MalformedError(_BROKEN)
    try:
        return readers[digits.take(_FORMATS)](digits)
    except (KeyError, ValueError) as error:
        # It arrived whole, so what it names is a format, a rule or a level that came later.
        raise MalformedError(_NEWER) from error
