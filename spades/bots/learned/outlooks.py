"""Scores the critic's forecast of a position by the real rules, for the side that is searching."""

from collections.abc import Iterator, Sequence
from operator import mul
from typing import NamedTuple

from spades.bots.learned import network, stakes
from spades.bots.learned import position as at
from spades.bots.learned.position import Position
from spades.bots.learned.stakes import CERTAIN, POINT
from spades.game.view import View


class Outlook(NamedTuple):
    """What the searching side expects from one position."""

    #: In sixteenths of a point; see stakes.worth.
    worth: int
    margin: int
    #: The rest are in parts of CERTAIN. In Solo, theirs are means over the opponents.
    match: int = 0
    contract: int = 0
    nil: int = 0
    bags: int = 0
    their_contract: int = 0
    their_nil: int = 0
    their_bags: int = 0
    tricks: int = 0


#: Some of the critic's outputs, one of which will come true, and what each would bring.
Endings = dict[int, tuple[int, ...]]
#: For each of the critic's forecasts, its endings and each part of an Outlook in them.
Forecasts = list[tuple[list[int], list[tuple[int, ...]]]]


class Table(NamedTuple):
    """What is common to the positions that differ only in their cards."""

    words: tuple[int, ...]
    forecasts: Forecasts

    def outlook(self, outputs: Sequence[int] | None) -> Outlook:
        """A finished hand has one ending, and needs no outputs."""
        parts = [0] * len(Outlook._fields)
        for endings, columns in self.forecasts:
            odds = network.odds([outputs[ending] for ending in endings]) if outputs else [1]
            total = sum(odds)
            for part, column in enumerate(columns):
                parts[part] += sum(map(mul, odds, column)) // total
        return Outlook._make(parts)


def forecasts(p: Position, view: View, thorough: bool) -> Forecasts:
    """Without `thorough`, only the worth is wanted."""
    found = _by_seat(p, view, thorough) if p[at.SOLO] else [_by_side(p, view, thorough)]
    return [([*each], [*zip(*each.values(), strict=True)]) for each in found]


def _fate(p: Position, view: View, side: int, more: int, by_nil: int) -> list[int]:
    """Whether a side makes its contract and each nil that was alive, and its tricks to spare."""
    nils = [s for s in view.rules.sides[side] if at.nil_bid(p[at.BID + s]) and not view.taken[s]]
    survive = not (by_nil or any(p[at.WON + seat] for seat in nils))
    spare = more - (0 if p[at.FAILED_NIL] == at.NIL_HELPS else by_nil) - at.needs(p, side)
    return [CERTAIN * fact for fact in (spare >= 0, survive, max(0, spare))]


def _by_side(p: Position, view: View, thorough: bool) -> Endings:
    side, found = view.side, Endings()
    for ending in stakes.possible_endings(p):
        more, ours, theirs = stakes.ending_parts(ending)
        if p[at.LEADER] & 1 != side:
            more, ours, theirs = p[at.LEFT] - more, theirs, ours
        margin, chance = stakes.result(p, side, more, ours, theirs)
        found[ending] = (stakes.worth(p, margin, chance),)
        if thorough:
            fates = _fate(p, view, side, more, ours) + _fate(
                p, view, 1 - side, p[at.LEFT] - more, theirs
            )
            found[ending] += (
                margin * POINT,
                chance,
                *fates,
                CERTAIN * (at.side_won(p, side) + more),
            )
    return found


def _by_seat(p: Position, view: View, thorough: bool) -> Iterator[Endings]:
    nils = [seat for seat in range(4) if at.nil_bid(p[at.BID + seat])]
    # The opponents that each of the three facts of a fate applies to.
    among = [
        [seat for seat in view.opponents if at.tricks_bid(p[at.BID + seat])],
        [seat for seat in view.opponents if seat in nils and not view.taken[seat]],
        view.opponents,
    ]
    for place in range(4):
        seat, found = (p[at.LEADER] + place) & 3, {}
        for more in range(p[at.LEFT] + 1):
            margin, worth = stakes.solo_result(p, seat, more)
            fate = _fate(p, view, seat, more, more * (seat in nils))
            if seat == view.seat:
                row = (worth, margin, 0, *fate, 0, 0, 0, CERTAIN * (p[at.WON + seat] + more))
            else:
                cost = worth * stakes.solo_share(p, view.seat, seat) // stakes.SHARES
                means = [f // len(s) if seat in s else 0 for f, s in zip(fate, among, strict=True)]
                row = (-cost, -margin // len(view.opponents), 0, 0, 0, 0, *means, 0)
            found[stakes.TRICK_COUNTS * place + more] = row if thorough else row[:1]
        yield found
