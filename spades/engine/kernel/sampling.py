"""Determinization by importance sampling: deals are drawn by the belief network's odds, and then
kept in proportion to their likelihood. A deal is four holdings, and `known` is the position as
one seat sees it.
"""

from math import isqrt

from spades.engine import position as at
from spades.engine.kernel import features
from spades.engine.kernel.memory import as_floats, scratch
from spades.engine.kernel.network import MOST_WORDS, ask, odds
from spades.engine.kernel.replay import copy
from spades.engine.layout import BARRED, BELIEF, CARD, ROLL, ROLL_BITS, STEP_SIZE, WEIGHTS, WIDEST
from spades.engine.position import Position, Words
from spades.engine.stakes import CERTAIN

#: Partner's place among the other three seats.
PARTNER = 1
#: Added to the network's odds, so that only a known void rules a card out.
LEAST_ODDS = 64
FULL_WEIGHT = 1 << 12
#: Until its play says more, the chance that a stranger is a plain player.
PLAIN_STRANGER = 0.75
#: From one deal to the next, each card's roll moves on by the fraction in a prime's square root.
#: Any one deal is as random as a fresh draw, but a run of them shares out each card more evenly.
_PRIMES = [n for n in range(2, 200) if all(n % lower for lower in range(2, n))]
STRIDES = tuple(isqrt(n << 2 * ROLL_BITS) & ROLL for n in _PRIMES)


def _advance(rolls: Words, count: int) -> None:
    """The rolls are the digits of one long number."""
    carry = 0
    for index in range(count):
        total = rolls[index] + STRIDES[index] + carry
        rolls[index], carry = total & ROLL, total >> ROLL_BITS


def _believe(
    networks: Words, known: Position, seat: int, room: Words, signals: Words, chances: Words
) -> None:
    """For each card, its chance of being with each of the other three."""
    words, outputs = scratch(MOST_WORDS), scratch(WIDEST)
    order = features.belief_input(known, seat, words)
    ask(networks, BELIEF, words, outputs)
    for card in range(at.CARD_LIMIT):
        suit, rank = divmod(card, at.RANKS)
        scores = outputs[at.RANKS * features.suit_place(order, suit) + rank :]
        top = max(scores[0], scores[4 * at.RANKS], scores[8 * at.RANKS])
        total, found = 0, chances[3 * card :]
        for place in range(3):
            each = odds(networks, top - scores[4 * at.RANKS * place])
            each = each * signals[suit] // 16 if place == PARTNER else each
            void = known[at.VOID + suit] >> ((seat + 1 + place) & 3) & 1
            found[place] = 0 if void or not room[place] else each + LEAST_ODDS
            total += found[place]
        for place in range(3):
            found[place] = found[place] * CERTAIN // max(1, total)


def _urgency(chances: Words, card: int) -> int:
    """Cards with the fewest possible holders are dealt first, and then the most certain."""
    first, second, third = chances[3 * card], chances[3 * card + 1], chances[3 * card + 2]
    barred = int(first == 0) + int(second == 0) + int(third == 0)
    return 2 * CERTAIN * barred + max(first, second, third)


def plan_deals(
    networks: Words,
    known: Position,
    seat: int,
    room: Words,
    signals: Words,
    cards: Words,
    count: int,
    plan: Words,
) -> None:
    """A step for each card. By suit, `signals` scales partner's odds, in sixteenths.

    A card's weight is its chance of being with a seat, as a share of that seat's chances over the
    cards not yet dealt. So the plan is made from its last step back.
    """
    chances, totals, barred = scratch(WIDEST), scratch(3), scratch(3)
    _believe(networks, known, seat, room, signals, chances)
    for end in range(1, count):
        index = end
        while index and _urgency(chances, cards[index - 1]) > _urgency(chances, cards[index]):
            cards[index - 1], cards[index] = cards[index], cards[index - 1]
            index -= 1
    for place in range(3):
        totals[place], barred[place] = 1, 0
    for index in range(count):
        step = plan[(count - 1 - index) * STEP_SIZE :]
        step[CARD] = cards[index]
        for place in range(3):
            chance = chances[3 * cards[index] + place]
            totals[place] += chance
            step[WEIGHTS + place] = -(-chance * FULL_WEIGHT // totals[place])
            step[BARRED + place] = barred[place]
            barred[place] += chance == 0


def draw_deals(
    known: Position, seat: int, room: Words, plan: Words, rolls: Words, deals: Words, count: int
) -> int:
    """Gives how many were drawn, which is too few if no deal fits the plays."""
    left, cards = scratch(3), room[0] + room[1] + room[2]
    for row in range(count):
        _advance(rolls, cards)
        deal = deals[4 * row :]
        for each in range(4):
            deal[each] = known[at.HELD + each]
        left[0], left[1], left[2] = room[0], room[1], room[2]
        for index in range(cards):
            step = plan[index * STEP_SIZE :]
            # A seat must take this card if the other two have only room for what it cannot.
            must = (
                left[1] + left[2] <= step[BARRED],
                left[0] + left[2] <= step[BARRED + 1],
                left[0] + left[1] <= step[BARRED + 2],
            )
            first = 0 if must[1] or must[2] else step[WEIGHTS] * left[0]
            second = 0 if must[0] or must[2] else step[WEIGHTS + 1] * left[1]
            third = 0 if must[0] or must[1] else step[WEIGHTS + 2] * left[2]
            if first + second + third == 0:
                return row
            roll = rolls[index] * (first + second + third) >> ROLL_BITS
            place = int(roll >= first) + int(roll >= first + second)
            deal[(seat + 1 + place) & 3] |= 1 << step[CARD]
            left[place] -= 1
    return count


def _group_seats(known: Position, seat: int, groups: Words) -> int:
    """Masks of the other seats that are taken to be of one kind: those known to be keen, and then
    each side's strangers."""
    others, count = 0b1111 ^ 1 << seat, 0
    for side in range(-1, at.side_count(known)):
        seats = ~known[at.STRANGERS] if side < 0 else known[at.STRANGERS] & at.seats_of(known, side)
        groups[count] = seats & others
        count += groups[count] != 0
    return count


def _joint(
    known: Position, seat: int, group: int, likelihoods: Words, drawn: int
) -> tuple[float, float]:
    """The chance that a group is keen and chose as it did, and that it is plain and did."""
    plain = 1.0 if group & known[at.STRANGERS] else 0.0
    for _ in range(group.bit_count()):
        plain *= PLAIN_STRANGER
    keen = 1 - plain
    for place in range(3):
        if group >> ((seat + 1 + place) & 3) & 1:
            keen *= as_floats(likelihoods)[2 * drawn * place]
            plain *= as_floats(likelihoods)[2 * drawn * place + 1]
    return keen, plain


def resample(
    known: Position,
    seat: int,
    deals: Words,
    likelihoods: Words,
    drawn: int,
    rolls: Words,
    count: int,
    positions: Words,
    shares: Words,
    room: Words,
) -> int:
    """Share `count` guesses among the deals, and guess which seats are plain in each that is kept.

    `likelihoods` has those of every deal for one seat, and then for the next. `room` is for
    the running total of the deals' weights. Gives the number of positions, each with its share.
    """
    groups, totals, total = scratch(5), as_floats(room), 0.0
    group_count = _group_seats(known, seat, groups)
    for row in range(drawn):
        weight = 1.0
        for index in range(group_count):
            keen, plain = _joint(known, seat, groups[index], likelihoods[2 * row :], drawn)
            weight *= keen + plain
        total += weight
        totals[row] = total
    kept = given = 0
    for row in range(drawn):
        before = given
        while given < count and total * (given + 0.5) / count < totals[row]:
            given += 1
        if given > before:
            p, shares[kept] = positions[kept * at.SIZE :], given - before
            kept += 1
            copy(known, p)
            for each in range(4):
                p[at.HELD + each] = deals[4 * row + each]
            _advance(rolls, 3)
            for index in range(group_count):
                keen, plain = _joint(known, seat, groups[index], likelihoods[2 * row :], drawn)
                if rolls[index] * (keen + plain) < plain * (ROLL + 1):
                    p[at.PLAIN] |= groups[index]
    return kept
