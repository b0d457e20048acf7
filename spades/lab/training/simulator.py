"""Compiled steps over many positions at once. A batch is an array with a position in each row."""

from typing import Any

import numpy as np

from spades.bots.learned import features, stakes
from spades.bots.learned import position as at
from spades.lab.training.compiled import compiled

Array = Any

# How a seat plays. A real partner is a person, so some seats are unlike the policy.
LEARNER, CARELESS, PLAIN = range(3)
#: How many options of one decision are compared.
TRIED = 3
BIDS_TRIED = 4
ROLES = 6
#: An output that no card uses, to pad a short list of roles.
NO_ROLE = features.SUIT_OUTPUTS - 1


@compiled
def deal(batch: Array, shuffles: Array) -> None:
    for row, p in enumerate(batch):
        dealt = 0
        for suit in range(4):
            for rank in range(p[at.OUT + suit]):
                p[at.HELD + (shuffles[row, dealt] & 3)] |= 1 << (16 * suit + rank)
                dealt += 1
        stakes.measure_swing(p)


@compiled
def spread_bits(words: Array, widths: Array, inputs: Array) -> None:
    """Write the bits in use as bfloat16 ones."""
    for row in range(len(words)):
        start = 0
        for index, width in enumerate(widths):
            word = words[row, index]
            while word:
                inputs[row, start + at.highest(word)] = 0x3F80
                word &= word - 1
            start += width


@compiled
def store(words: Array, start: int, values: Any) -> None:
    for index, value in enumerate(values):
        words[start + index] = value


@compiled
def policy_inputs(batch: Array, styles: Array) -> tuple[Array, Array, Array]:
    """The rows where the policy has a choice to make, with their inputs and suit orders."""
    rows = np.empty(len(batch), np.int64)
    words = np.empty((len(batch), len(features.POLICY_WIDTHS)), np.int64)
    orders = np.empty((len(batch), 4), np.int64)
    count = 0
    for row, p in enumerate(batch):
        seat = at.turn(p)
        if at.choices(p).bit_count() > 1 and styles[row, seat] != PLAIN:
            cards, order = features.policy_cards(p, seat)
            store(words[count], 0, cards + features.table_words(p, seat))
            store(orders[count], 0, order)
            rows[count] = row
            count += 1
    return rows[:count], words[:count], orders[:count]


@compiled
def rank_cards(batch: Array, rows: Array, orders: Array, outputs: Array, noise: Array) -> Array:
    """Draw up to TRIED different cards for each row: the card, then its outputs' indexes."""
    picks = np.full((len(rows), TRIED, 1 + ROLES), -1, np.int64)
    scores = np.empty(64, np.float32)
    for index, row in enumerate(rows):
        p = batch[row]
        options, beating = at.choices(p), at.winners(p)
        for card in range(at.CARD_LIMIT):
            scores[card] = -np.inf
            if options >> card & 1:
                start = features.SUIT_OUTPUTS * features.suit_place(orders[index], card >> 4)
                roles = features.card_roles(options, beating, card)
                scores[card] = noise[index, card]
                while roles:
                    scores[card] += outputs[index, start + at.highest(roles)]
                    roles &= roles - 1
        for pick in range(min(TRIED, options.bit_count())):
            card = int(np.argmax(scores[: at.CARD_LIMIT]))
            scores[card] = -np.inf
            start = features.SUIT_OUTPUTS * features.suit_place(orders[index], card >> 4)
            roles = features.card_roles(options, beating, card)
            picks[index, pick, 0] = card
            for role in range(ROLES):
                picks[index, pick, 1 + role] = start + at.highest(roles) if roles else NO_ROLE
                roles &= roles - 1
    return picks


@compiled
def extreme(p: Array, cards: int, high: bool) -> int:
    """The highest or lowest card across suits, sparing spades."""
    pick, best = -1, -99
    for card in range(at.CARD_LIMIT):
        if cards >> card & 1:
            height = 16 * (p[at.OUT + (card >> 4)] - (card & 15)) // (p[at.OUT + (card >> 4)] + 1)
            merit = (height if high else -height) - (20 if card < 16 else 0)
            if merit > best:
                pick, best = card, merit
    return pick


@compiled
def plain_card(p: Array) -> int:
    """A beginner's card: cash top cards, win cheaply, duck for nil, and otherwise play low."""
    seat, options = at.turn(p), at.choices(p)
    winning, losing = options & at.winners(p), options & ~at.winners(p)
    covering = at.live_nil(p, seat ^ 2)
    wants = at.needs(p, seat & 1) > 0 or at.needs(p, 1 - (seat & 1)) >= p[at.LEFT] - 1
    if p[at.PLAYED] == 0:
        tops = options & 0x0001000100010001
        if covering or (tops and wants and not at.live_nil(p, seat)):
            return extreme(p, tops if tops else options, True)
        return extreme(p, options, False)
    partner_wins = p[at.WINNER] == seat ^ 2
    if at.live_nil(p, seat):
        return extreme(p, losing, True) if losing else extreme(p, winning, p[at.PLAYED] == 3)
    if covering and winning and (partner_wins or p[at.PLAYED] == 1):
        return extreme(p, winning, not partner_wins and p[at.LED] > 0 and winning > at.SUIT)
    if losing and (not wants or (at.live_nil(p, p[at.WINNER]) and not partner_wins)):
        return extreme(p, losing, True)
    if winning and not partner_wins:
        top = at.highest(winning)
        if p[at.PLAYED] < 3 and top >> 4 == p[at.LED]:
            return top if top & 15 == 0 or p[at.PLAYED] == 2 else extreme(p, options, False)
        return at.lowest(winning)
    return extreme(p, options, False)


@compiled
def play_cards(batch: Array, cards: Array) -> None:
    """Play a card in each row; -1 stands for the beginner's, which may be the only one."""
    for row, p in enumerate(batch):
        card = cards[row]
        if card < 0:
            options = at.choices(p)
            card = at.lowest(options) if options.bit_count() == 1 else plain_card(p)
        at.play(p, at.customary(p, card))
        if p[at.PLAYED] == 4:
            at.close_trick(p)


@compiled
def weigh_all(batch: Array) -> None:
    for p in batch:
        stakes.weigh(p)


@compiled
def critic_inputs(batch: Array) -> Array:
    words = np.empty((len(batch), len(features.CRITIC_WIDTHS)), np.int64)
    for row, p in enumerate(batch):
        store(words[row], 0, features.critic_cards(p) + features.table_words(p, p[at.LEADER]))
    return words


@compiled
def appraise(batch: Array, outputs: Array) -> tuple[Array, Array]:
    """Each row's worth in points to South's side, and the chance of each of its endings."""
    values = np.zeros(len(batch), np.float32)
    chances = np.zeros((len(batch), stakes.ENDINGS), np.float32)
    for row, p in enumerate(batch):
        endings = stakes.possible_endings(p)
        side, top, total, value = p[at.LEADER] & 1, -np.inf, 0.0, 0.0
        for ending in endings:
            top = max(top, outputs[row, ending])
        for ending in endings:
            weight = np.exp(max(outputs[row, ending] - top, -30.0))
            chances[row, ending] = weight
            total += weight
            if weight > 1e-4:
                more, ours, theirs = stakes.ending_parts(ending)
                value += weight * stakes.ending_worth(p, side, more, ours, theirs)
        chances[row] /= total
        values[row] = (1 - 2 * side) * value / total / stakes.POINT
    return values, chances


@compiled
def nil_count(before: Array, after: Array, side: int, later: int) -> int:
    """A side's nil count in an ending, seen from one trick earlier."""
    first, second = at.nil_bid(before[at.BID + side]), at.nil_bid(before[at.BID + side + 2])
    if first and second:
        return later + stakes.nil_limit(before, side) - stakes.nil_limit(after, side)
    if first or second:
        won = at.WON + side + (0 if first else 2)
        return int(min(2, later + after[won] - before[won]))
    return 0


@compiled
def carry_back(earlier: Array, later: Array, chances: Array) -> Array:
    """Restate the chances of the later positions' endings as endings of the earlier ones."""
    restated = np.zeros_like(chances)
    for row, before in enumerate(earlier):
        after, side = later[row], before[at.LEADER] & 1
        won = at.WON + side
        gained = after[won] + after[won + 2] - before[won] - before[won + 2]
        for ending in stakes.possible_endings(after):
            more, ours, theirs = stakes.ending_parts(ending)
            if after[at.LEADER] & 1 != side:
                more, ours, theirs = after[at.LEFT] - more, theirs, ours
            ours = nil_count(before, after, side, ours)
            theirs = nil_count(before, after, 1 - side, theirs)
            restated[row, stakes.ending_of(more + gained, ours, theirs)] += chances[row, ending]
    return restated


@compiled
def bidder_inputs(batch: Array, place: int, blind: bool) -> tuple[Array, Array, Array]:
    """The rows where the seat in this place has to decide, with their inputs and legal bids."""
    rows = np.empty(len(batch), np.int64)
    words = np.empty((len(batch), len(features.BIDDER_WIDTHS)), np.int64)
    legal = np.zeros((len(batch), at.BID_LOOK + 1), np.bool_)
    count = 0
    for row, p in enumerate(batch):
        seat = (p[at.LEADER] + place) & 3
        if p[at.BID + seat] == at.NO_BID and (not blind or at.may_bid_blind(p, seat)):
            store(words[count], 0, features.bidder_words(p, seat, blind))
            mask = 1 << at.BID_BLIND | 1 << at.BID_LOOK if blind else at.legal_bids(p, seat)
            for bid in range(at.BID_LOOK + 1):
                legal[count, bid] = mask >> bid & 1
            rows[count] = row
            count += 1
    return rows[:count], words[:count], legal[:count]


@compiled
def start_play(batch: Array) -> None:
    for p in batch:
        at.exchange(p)
        at.find_leader(p)
        stakes.weigh(p)


@compiled
def belief_examples(batch: Array, seats: Array) -> tuple[Array, Array]:
    """What each seat sees, and who really holds each card that it cannot see."""
    words = np.empty((len(batch), len(features.BELIEF_WIDTHS)), np.int64)
    holders = np.full((len(batch), 64), -1, np.int64)
    for row, p in enumerate(batch):
        seat = seats[row]
        cards, order = features.policy_cards(p, seat)
        store(words[row], 0, cards + features.table_words(p, seat))
        for place, suit in enumerate(order):
            words[row, len(features.POLICY_WIDTHS) + place] = features.skipped_word(p, seat, suit)
            for other in range(3):
                for rank in range(p[at.OUT + suit]):
                    if p[at.HELD + ((seat + 1 + other) & 3)] >> (16 * suit + rank) & 1:
                        holders[row, 16 * place + rank] = other
    return words, holders
