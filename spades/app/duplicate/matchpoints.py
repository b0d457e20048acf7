"""On each deal a try earns 1 for every other that it beats, and a half for a tie."""

from collections.abc import Sequence
from typing import NamedTuple

from spades.app.duplicate.challenge import Challenge, Try
from spades.app.words.names import listed
from spades.bots.levels import LEVELS


class Row(NamedTuple):
    entry: Try
    is_level: bool
    #: In halves, so that a tie is exact.
    halves: int
    percent: int
    place: int


class Verdict(NamedTuple):
    """Such as "68%: between Club and Strong"."""

    percent: int
    where: str

    def __str__(self) -> str:
        return f"{self.percent}%: {self.where}"


def ranked(challenge: Challenge, mine: Try | None, deals: Sequence[int]) -> list[Row]:
    """The best first, of those who have played these deals. Empty until the levels have."""
    needed, behind = max(deals) + 1, challenge.behind
    everyone = *challenge.levels, *challenge.rivals, *([mine] if mine else [])
    field = [each for each in everyone if len(each.scores) >= needed]
    if len(field) < 2 or (behind and len(behind.scores) < needed):
        return []

    def halves(one: Try) -> int:
        pairs = [
            (one.scores[n], each.scores[n]) for n in deals for each in field if each is not one
        ]
        return sum((own > other) + (own >= other) for own, other in pairs)

    earned, most = [*map(halves, field)], 2 * len(deals) * (len(field) - 1)
    rows = [
        Row(
            each,
            each in challenge.levels,
            points,
            round(100 * points / most),
            1 + sum(other > points for other in earned),
        )
        for each, points in zip(field, earned, strict=True)
    ]
    return sorted(rows, key=lambda row: (row.place, row.entry.tag))


def standings(challenge: Challenge) -> list[Row]:
    return ranked(challenge, challenge.mine, range(challenge.terms.deals))


def row_of(rows: Sequence[Row], entry: Try | None) -> Row | None:
    return next((row for row in rows if row.entry is entry), None)


def verdict(rows: Sequence[Row], own: Row) -> Verdict:
    """It names the levels on either side. Over a few deals they may be out of their usual order."""
    names = [name.capitalize() for name in LEVELS]
    levels = sorted((row.halves, [*LEVELS].index(row.entry.name)) for row in rows if row.is_level)
    tied = [names[n] for halves, n in levels if halves == own.halves]
    below = next((n for halves, n in reversed(levels) if halves < own.halves), None)
    above = next((n for halves, n in levels if halves > own.halves), None)
    if not levels:
        where = "against your rivals"
    elif tied:
        where = "level with every bot" if len(tied) == len(levels) else f"level with {listed(tied)}"
    elif below is None or above is None:
        where = "ahead of every bot" if above is None else "behind every bot"
    elif below < above:
        where = f"between {names[below]} and {names[above]}"
    else:
        where = f"ahead of {names[below]}, but behind {names[above]}"
    return Verdict(own.percent, where)
