"""A finished hand as a short link: `#deal=` to play its cards, `#review=` to look through it.

The code is one number in base 32, whose digits in a mixed radix are the format, the bots, the
rules, the score, the deal and each action's place among the legal ones, with a checksum last.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeVar
from urllib.parse import unquote
from zlib import crc32

from spades.app.records.game import Game, Note
from spades.bots.levels import LEVELS
from spades.game.errors import MalformedError
from spades.game.hand import Hand
from spades.game.reading import LARGEST_SCORE
from spades.game.rules import CLASSIC, RULES
from spades.game.scoring import BAG_LIMIT, Standing
from spades.game.seats import SEATS, SIDES

T = TypeVar("T")
FORMAT = 1
LONGEST_LINK = 1000
DAILY_LINK = "#daily"
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_VERSIONS = range(1024)
_SCORES = range(-LARGEST_SCORE, LARGEST_SCORE + 1)
_FINISHES = (None, *range(64))
_CHECKS = 1 << 30
_BROKEN = "That link is incomplete or damaged. Ask for it again, and copy all of it."


class Shared(NamedTuple):
    purpose: str
    hand: Hand
    partner: str
    opponents: str
    note: Note


def _check(number: int) -> int:
    return crc32(str(number).encode()) % _CHECKS


def link_to(game: Game, number: int, purpose: str) -> str:
    hand, note = game.match.hands[number], game.notes[number]
    digits: list[tuple[object, Sequence[object]]] = [
        (FORMAT, _VERSIONS),
        (note.bots % len(_VERSIONS), _VERSIONS),
        (note.finished_at if note.finished_at in _FINISHES else None, _FINISHES),
        (note.assisted or game.kind == "retry", (False, True)),
        (game.partner, [*LEVELS]),
        (game.opponents, [*LEVELS]),
        *((getattr(hand.rules, name), [*rule.choices]) for name, rule in RULES.items()),
        *((score, _SCORES) for score in hand.standing.scores),
        *((bags, range(BAG_LIMIT)) for bags in hand.standing.bags),
        (hand.dealer, SEATS),
        *(
            (next(s for s in SEATS if card in hand.deal[s]), SEATS)
            for card in hand.rules.cards.cards
        ),
        *((action, before.legal) for before, action in hand.history()),
    ]
    code = 0
    for value, choices in reversed(digits):
        code = code * len(choices) + choices.index(value)
    code = code * _CHECKS + _check(code)
    text = "".join(_DIGITS[code >> shift & 31] for shift in range(0, code.bit_length(), 5))
    return f"#{purpose}={text[::-1]}"


def _tidied(fragment: str) -> str:
    """Mail and chat wrap links, and sentences end right after them."""
    if len(fragment) > LONGEST_LINK:
        raise MalformedError(f"That link is longer than the limit of {LONGEST_LINK} characters.")
    return re.sub(r"\W+$", "", "".join(unquote(fragment).lower().split()))


def is_daily_link(fragment: str) -> bool:
    return _tidied(fragment) == DAILY_LINK


def read_link(fragment: str) -> Shared:
    found = re.fullmatch("#(deal|review)=([0-9a-v]+)", _tidied(fragment))
    code, check = divmod(int(found[2], 32), _CHECKS) if found else (0, -1)
    if not found or check != _check(code):
        raise MalformedError(_BROKEN)

    def take(choices: Sequence[T]) -> T:
        nonlocal code
        code, place = divmod(code, len(choices))
        return choices[place]

    if take(_VERSIONS) != FORMAT:
        raise MalformedError("That link is from a newer version of the game. Update to open it.")
    note = Note(bots=take(_VERSIONS), finished_at=take(_FINISHES), assisted=take((False, True)))
    partner, opponents = take([*LEVELS]), take([*LEVELS])
    rules = CLASSIC.amended({name: take([*rule.choices]) for name, rule in RULES.items()})
    standing = Standing(
        tuple(take(_SCORES) for _ in SIDES), tuple(take(range(BAG_LIMIT)) for _ in SIDES)
    )
    dealer = take(SEATS)
    holders = {card: take(SEATS) for card in rules.cards.cards}
    deal = tuple(tuple(card for card in holders if holders[card] == seat) for seat in SEATS)
    hand = Hand.dealt(rules, dealer, deal, standing)
    while not hand.over:
        hand = hand.apply(take(hand.legal))
    return Shared(found[1], hand, partner, opponents, note)
