"""Compiled steps over many positions at once. A batch is an array with a position in each row."""

from typing import Any

import numpy as np

from spades.bots.learned import features, stakes
from spades.bots.learned import position as at
from spades.bots.signals import HONOURS
from spades.lab.training.compiled import compiled

Array = Any

# How a seat plays. A real partner is a person, so some seats are unlike the policy.
# A learner follows it and gives signals; a silent one follows it and gives none.
LEARNER, SILENT, CARELESS, PLAIN = range(4)
#: A side suit with fewer cards out than this has been led before.
UNLED = 10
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
        if p[at.BIDS_ITSELF]:
            at.leave_unbid(p)
        stakes.size_up(p)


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
def signal_card(p: Array, style: int) -> int:
    """The higher of a small doubleton, if the seat to follow would start a high-low; or -1."""
    held, led = p[at.HELD + at.turn(p)], p[at.LED]
    if style != LEARNER or p[at.SOLO] or not (p[at.PLAYED] and led and held & at.SUIT):
        return -1
    for seat in range(4):
        if at.live_nil(p, seat):
            return -1
    cards = at.legal_cards(p) & at.SUIT << at.RANKS * led
    small = cards.bit_count() == 2 and at.highest(cards) % at.RANKS >= HONOURS
    return at.highest(cards) if small and p[at.OUT + led] >= UNLED else -1


@compiled
def policy_inputs(batch: Array, styles: Array) -> tuple[Array, Array, Array]:
    """The rows where the policy has a choice to make, with their inputs and suit orders."""
    rows = np.empty(len(batch), np.int64)
    words = np.empty((len(batch), len(features.POLICY_WIDTHS)), np.int64)
    orders = np.empty((len(batch), 4), np.int64)
    count = 0
    for row, p in enumerate(batch):
        seat = at.turn(p)
        style = styles[row, seat]
        if at.choices(p).bit_count() > 1 and style != PLAIN and signal_card(p, style) < 0:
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
    covering, side = at.covering(p, seat), at.side_of(p, seat)
    wants = at.needs(p, side) > 0 or at.others_need(p, side) >= p[at.LEFT] - 1 + p[at.SOLO]
    if p[at.PLAYED] == 0:
        tops = options & 0x0001000100010001
        if covering or (tops and wants and not at.live_nil(p, seat)):
            return extreme(p, tops if tops else options, True)
        return extreme(p, options, False)
    partner_wins = at.partner_leads(p, seat)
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
def play_cards(batch: Array, cards: Array, styles: Array) -> None:
    """Play a card in each row; -1 stands for a signal, the only card, or the beginner's."""
    for row, p in enumerate(batch):
        card, signal = cards[row], signal_card(p, styles[row, at.turn(p)])
        if card < 0 and signal < 0:
            options = at.choices(p)
            card = at.lowest(options) if options.bit_count() == 1 else plain_card(p)
        at.play(p, at.customary(p, card) if signal < 0 else signal)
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
def bidder_inputs(batch: Array, place: int, blind: bool) -> tuple[Array, Array, Array]:
    """The rows where the seat in this place has to decide, with their inputs and legal bids."""
    rows = np.empty(len(batch), np.int64)
    words = np.empty((len(batch), len(features.BIDDER_WIDTHS)), np.int64)
    legal = np.zeros((len(batch), at.BID_CHOICES), np.bool_)
    count = 0
    for row, p in enumerate(batch):
        seat = (p[at.LEADER] + place) & 3
        if p[at.BID + seat] == at.NO_BID and (not blind or at.blind_bids(p, seat) > 0):
            store(words[count], 0, features.bidder_words(p, seat, blind))
            mask = at.blind_bids(p, seat) | 1 << at.BID_LOOK if blind else at.legal_bids(p, seat)
            for bid in range(at.BID_CHOICES):
                legal[count, bid] = mask >> bid & 1
            rows[count] = row
            count += 1
    return rows[:count], words[:count], legal[:count]


@compiled
def place_bids(batch: Array, rows: Array, seats: Array, bids: Array) -> None:
    for index, row in enumerate(rows):
        at.place_bid(batch[row], seats[index], bids[index])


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
