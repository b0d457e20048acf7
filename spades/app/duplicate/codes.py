"""The links to a challenge and to a finished try, each short enough for a text message."""

from collections.abc import Iterator
from datetime import date
from zlib import crc32

from spades.app.duplicate.challenge import TAGS, Claim
from spades.app.duplicate.terms import LENGTHS, SEEDS, Terms
from spades.app.links import CHALLENGE_FORMAT, TRY_FORMAT, code_of, decoded
from spades.app.links.digits import Digit, Digits
from spades.app.links.format2 import rule_words
from spades.app.words.names import tidy_name
from spades.bots.levels import LEVELS
from spades.game.rules import RULES, stored_rules

_VERSIONS, _DAYS, _TOTALS = range(256), range(1, date.max.toordinal() + 1), range(-8192, 8192)
_FLAG, _FEW, _BYTE, _DIGESTS = (False, True), range(64), range(256), range(1 << 16)
_HEX, _SIZES = "0123456789abcdef", range(1, 17)


def _digest(word: str) -> int:
    return crc32(word.encode()) % len(_DIGESTS)


#: A rule or a level goes by a digest of its name, which is short and hangs on no declaration.
WORDS = [f"{name}={value}" for name, rule in RULES.items() for value in rule.choices] + [*LEVELS]
BY_DIGEST = {_digest(word): word for word in WORDS}


def _terms_digits(terms: Terms, bots: int) -> Iterator[Digit]:
    yield bots, _VERSIONS
    yield bool(terms.day), _FLAG
    if terms.day:
        yield terms.day.toordinal(), _DAYS
        return
    words = [terms.partner, terms.opponents, *rule_words(terms.rules)]
    yield from ((int(terms.seed, 16), SEEDS), (terms.deals, LENGTHS), (len(words), _FEW))
    yield from ((_digest(word), _DIGESTS) for word in words)


def _read_terms(digits: Digits) -> tuple[Terms, int]:
    bots = digits.take(_VERSIONS)
    if digits.take(_FLAG):
        return Terms.daily(date.fromordinal(digits.take(_DAYS))), bots
    seed, deals, count = digits.take(SEEDS), digits.take(LENGTHS), digits.take(_FEW)
    partner, opponents, *named = (BY_DIGEST[digits.take(_DIGESTS)] for _ in range(count))
    rules = stored_rules(dict(word.split("=") for word in named))
    return Terms.made(seed, deals, rules, LEVELS[partner].name, LEVELS[opponents].name), bots


def _claim_digits(claim: Claim) -> Iterator[Digit]:
    name = claim.name.encode()
    yield from _terms_digits(claim.terms, claim.bots)
    yield from ((claim.tag, TAGS), (claim.total, _TOTALS), (len(name), _BYTE))
    yield from ((byte, _BYTE) for byte in name)
    for choices in claim.choices:
        yield len(choices), _SIZES
        yield from ((letter, _HEX) for letter in choices)


def _read_claim(digits: Digits) -> Claim:
    terms, bots = _read_terms(digits)
    tag, total, length = digits.take(TAGS), digits.take(_TOTALS), digits.take(_BYTE)
    name = tidy_name(bytes(digits.take(_BYTE) for _ in range(length)).decode(errors="ignore"))
    choices = tuple(
        "".join(digits.take(_HEX) for _ in range(digits.take(_SIZES))) for _ in range(terms.deals)
    )
    return Claim(terms, bots, tag, name or "A friend", choices, total)


def challenge_link(terms: Terms, bots: int) -> str:
    return f"#challenge={code_of(CHALLENGE_FORMAT, _terms_digits(terms, bots))}"


def try_link(claim: Claim) -> str:
    return f"#try={code_of(TRY_FORMAT, _claim_digits(claim))}"


def read_challenge(code: str) -> tuple[Terms, int]:
    """And the version of its bots."""
    return decoded(code, {CHALLENGE_FORMAT: _read_terms})


def read_try(code: str) -> Claim:
    return decoded(code, {TRY_FORMAT: _read_claim})
