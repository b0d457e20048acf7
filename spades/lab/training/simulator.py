"""The engine's steps, over a batch, for networks that are still learning and so run in PyTorch.

Each fills in the last arrays that it is given.
"""

from math import inf

from spades.engine import position as at
from spades.engine import stakes
from spades.engine.kernel import features, playout, policy
from spades.engine.kernel.levels import CARD_TRUST
from spades.lab.training.compiled import Array, by_row, compiled
from spades.lab.training.seats import (
    CARELESS,
    ORIGIN,
    STYLE,
    loser_price,
    signal_card,
)

#: How many options of one decision are compared.
TRIED = 3
BIDS_TRIED = 4
#: The most outputs that add up to a card's score.
ROLES = 6
#: How much of the plain policy's preference a careless seat heeds.
HEED = 0.5


@by_row
def policy_inputs(row: int, batch: Array, asking: Array, words: Array, orders: Array) -> None:
    """Whether the policy has a choice to make, and if so its input and its order of suits."""
    p = batch[row]
    seat = at.turn(p)
    asking[row] = at.choices(p).bit_count() > 1 and signal_card(p) < 0
    if asking[row]:
        for place, suit in enumerate(features.policy_input(p, seat, words[row])):
            orders[row, place] = suit


@compiled
def store_roles(roles: Array, p: Array, order: Array, card: int) -> None:
    """The indexes of the outputs that add up to a card's score."""
    start = features.SUIT_OUTPUTS * features.suit_place(order, card // at.RANKS)
    left = features.card_roles(at.choices(p), at.winners(p), card)
    for role in range(left.bit_count()):
        roles[role] = start + at.highest(left)
        left &= left - 1


@by_row
def rank_cards(
    index: int,
    rows: Array,
    batch: Array,
    orders: Array,
    outputs: Array,
    noise: Array,
    picks: Array,
) -> None:
    """Draw up to TRIED different cards: each is the card, then its outputs' indexes."""
    p, order = batch[rows[index]], orders[rows[index]]
    options = unpicked = at.choices(p)
    beating, heed = at.winners(p), HEED if p[STYLE + at.turn(p)] == CARELESS else 1.0
    for pick in range(min(TRIED, options.bit_count())):
        cards, best = unpicked, -inf
        while cards:
            card = at.highest(cards)
            cards &= cards - 1
            score = noise[p[ORIGIN], card] - loser_price(p, card) * stakes.POINT / CARD_TRUST
            score += heed * policy.card_score(outputs[index], order, options, beating, card)
            if score > best:
                best, picks[index, pick, 0] = score, card
        unpicked ^= 1 << picks[index, pick, 0]
        store_roles(picks[index, pick, 1:], p, order, picks[index, pick, 0])


@by_row
def list_options(row: int, batch: Array, orders: Array, roles: Array) -> None:
    """Each option's outputs, from the highest card down."""
    options = at.choices(batch[row])
    for option in range(options.bit_count()):
        store_roles(roles[row, option], batch[row], orders[row], at.highest(options))
        options &= options - 1


@by_row
def play_cards(row: int, batch: Array, cards: Array) -> None:
    """Play a card in each row; -1 stands for a signal, or the only choice."""
    p = batch[row]
    card, signal = at.lowest(at.choices(p)) if cards[row] < 0 else cards[row], signal_card(p)
    at.play(p, at.customary(p, card) if signal < 0 else signal)
    if p[at.PLAYED] == 4:
        at.close_trick(p)


@by_row
def weigh_all(row: int, batch: Array) -> None:
    stakes.weigh(batch[row])


@by_row
def critic_inputs(row: int, batch: Array, words: Array) -> None:
    features.critic_input(batch[row], words[row])


@by_row
def bidder_inputs(
    row: int, batch: Array, seats: Array, blinds: Array, legal: Array, words: Array
) -> None:
    """A mask of the seat's legal bids, or 0 if it has nothing to decide; and its input."""
    p, seat, blind = batch[row], seats[row], blinds[row]
    legal[row] = playout.bid_options(p, seat, blind)
    if legal[row]:
        features.bidder_input(p, seat, blind, words[row])


@by_row
def place_bids(index: int, rows: Array, batch: Array, seats: Array, bids: Array) -> None:
    at.place_bid(batch[rows[index]], seats[index], bids[index])


@by_row
def start_play(row: int, batch: Array) -> None:
    playout.start_play(batch[row])


@by_row
def belief_examples(row: int, batch: Array, seats: Array, words: Array, holders: Array) -> None:
    """What each seat sees, and who really holds each card that it cannot see."""
    p, seat = batch[row], seats[row]
    for place, suit in enumerate(features.belief_input(p, seat, words[row])):
        for other in range(3):
            for rank in range(p[at.OUT + suit]):
                if p[at.HELD + ((seat + 1 + other) & 3)] >> (at.RANKS * suit + rank) & 1:
                    holders[row, at.RANKS * place + rank] = other
