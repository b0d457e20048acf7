"""Scores the critic's forecast of a position by the real rules, for the seat that is searching.

`start` is the position that the search began from.
"""

from spades.engine import position as at
from spades.engine import stakes
from spades.engine.kernel import features
from spades.engine.kernel.memory import scratch
from spades.engine.kernel.network import MOST_WORDS, ask, odds
from spades.engine.layout import CRITIC, OUTLOOK_SIZE, WIDEST
from spades.engine.position import Position, Words
from spades.engine.stakes import CERTAIN, ENDINGS, POINT, TRICK_COUNTS

# The parts of an outlook. A fate has three: the contract, the nils and the bags.
WORTH, MARGIN, MATCH, OUR_FATE, THEIR_FATE, TRICKS = 0, 1, 2, 3, 6, 9


def _nil_to_make(p: Position, start: Position, seat: int) -> bool:
    return at.nil_bid(p[at.BID + seat]) and start[at.WON + seat] == 0


def _fate(p: Position, start: Position, side: int, more: int, by_nil: int, fate: Words) -> None:
    """Whether a side makes its contract and each nil that was alive, and its tricks to spare."""
    spare = stakes.spare_tricks(p, side, more, by_nil)
    fate[0], fate[1] = CERTAIN * int(spare >= 0), CERTAIN * int(by_nil == 0)
    fate[2] = CERTAIN * max(0, spare)
    for seat in range(side, 4, at.side_count(p)):
        if _nil_to_make(p, start, seat) and p[at.WON + seat]:
            fate[1] = 0


def _side_outlook(
    p: Position, start: Position, side: int, ending: int, parts: int, found: Words
) -> None:
    more, ours, theirs = stakes.ending_parts(ending)
    if p[at.LEADER] & 1 != side:
        more, ours, theirs = p[at.LEFT] - more, theirs, ours
    margin, chance = stakes.result(p, side, more, ours, theirs)
    found[WORTH] = stakes.worth(p, margin, chance)
    if parts > 1:
        found[MARGIN], found[MATCH] = margin * POINT, chance
        found[TRICKS] = CERTAIN * (at.side_won(p, side) + more)
        _fate(p, start, side, more, ours, found[OUR_FATE:])
        _fate(p, start, 1 - side, p[at.LEFT] - more, theirs, found[THEIR_FATE:])


def _shares_fate(p: Position, start: Position, seat: int, fact: int) -> bool:
    """Whether a seat has a contract, a nil, or bags to speak of."""
    if fact == 0:
        return at.tricks_bid(p[at.BID + seat]) > 0
    return fact == 2 or _nil_to_make(p, start, seat)


def _solo_outlook(p: Position, start: Position, viewer: int, ending: int, found: Words) -> None:
    """One seat's share of the viewer's outlook. Their fate is the mean of the opponents'."""
    seat, more = (p[at.LEADER] + ending // TRICK_COUNTS) & 3, ending % TRICK_COUNTS
    margin, worth = stakes.solo_result(p, seat, more)
    for part in range(OUTLOOK_SIZE):
        found[part] = 0
    fate = found[OUR_FATE if seat == viewer else THEIR_FATE :]
    _fate(p, start, seat, more, more if at.nil_bid(p[at.BID + seat]) else 0, fate)
    if seat == viewer:
        found[WORTH], found[MARGIN] = worth, margin
        found[TRICKS] = CERTAIN * (p[at.WON + seat] + more)
        return
    found[WORTH] = -(worth * stakes.solo_share(p, viewer, seat) // stakes.SHARES)
    found[MARGIN] = -margin // 3
    for fact in range(3):
        among = 0
        for other in range(1, 4):
            among += _shares_fate(p, start, viewer ^ other, fact)
        fate[fact] = fate[fact] // among if _shares_fate(p, start, seat, fact) else 0


def _add_forecast(
    networks: Words,
    p: Position,
    start: Position,
    seat: int,
    outputs: Words,
    forecast: int,
    parts: int,
    outlook: Words,
) -> None:
    """Add the mean over one forecast's endings, by their odds."""
    endings, found, sums = scratch(ENDINGS), scratch(OUTLOOK_SIZE), scratch(OUTLOOK_SIZE)
    count = stakes.list_endings(p, forecast, endings)
    top, total = outputs[endings[0]], 0
    for index in range(count):
        top = max(top, outputs[endings[index]])
    for part in range(parts):
        sums[part] = 0
    for index in range(count):
        weight = odds(networks, top - outputs[endings[index]])
        if weight:
            if p[at.SOLO]:
                _solo_outlook(p, start, seat, endings[index], found)
            else:
                _side_outlook(p, start, seat & 1, endings[index], parts, found)
            total += weight
            for part in range(parts):
                sums[part] += weight * found[part]
    for part in range(parts):
        outlook[part] += sums[part] // total


def appraise(
    networks: Words,
    positions: Words,
    count: int,
    start: Position,
    seat: int,
    parts: int,
    outlooks: Words,
) -> None:
    """The first few `parts` of the outlook from each position between tricks, added to zeros."""
    words, outputs = scratch(MOST_WORDS), scratch(WIDEST)
    # A finished hand has one ending, so any odds will do.
    for ending in range(ENDINGS):
        outputs[ending] = 0
    for row in range(count):
        p, outlook = positions[row * at.SIZE :], outlooks[row * parts :]
        if p[at.LEFT]:
            features.critic_input(p, words)
            ask(networks, CRITIC, words, outputs)
        for forecast in range(stakes.forecast_count(p)):
            _add_forecast(networks, p, start, seat, outputs, forecast, parts, outlook)
