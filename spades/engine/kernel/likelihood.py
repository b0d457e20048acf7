"""How likely a seat's bid and its free choices of card were, if it has a guessed holding.

The belief network places each card by itself, so one guess can give a seat that bid two all the
aces. The networks that make such choices know better. They also tell a plain player from a keen
one. The chances are floats, but are only added, multiplied and divided, which every device does
alike.
"""

from spades.engine import layout
from spades.engine import position as at
from spades.engine.kernel.memory import scratch
from spades.engine.kernel.network import odds
from spades.engine.kernel.policy import score_bids, score_cards
from spades.engine.kernel.replay import closed_up, renumbered
from spades.engine.layout import BID_SCALE, WIDEST
from spades.engine.position import CARD_LIMIT, Floats, Words

#: A bid that is worth this many points less is taken to be e times rarer. The plain bidder gives
#: its odds on that scale.
BID_HEAT = 5
#: Nobody chooses just as a network does, so its log-odds count for this many sixteenths.
TRUST = 11
BID_TRUST = TRUST * BID_SCALE // BID_HEAT
#: A person may do anything, so this is added to the chance of a legal bid, and of a card.
ODD_BID, ODD_CARD = 1 / 200, 1 / 25
ILLEGAL = 1e-9


def _softmax(networks: Words, scores: Words, trust: int, options: int, chosen: int) -> float:
    top, left, total = scores[chosen] * trust >> 4, options, 0
    while left:
        top = max(top, scores[at.highest(left)] * trust >> 4)
        left &= left - 1
    while options:
        total += odds(networks, top - (scores[at.highest(options)] * trust >> 4))
        options &= options - 1
    return odds(networks, top - (scores[chosen] * trust >> 4)) / total


def _chance(networks: Words, clue: Words, plain: int) -> float:
    seat, choice, scores = clue[layout.CHOOSER], clue[layout.CHOICE], scratch(WIDEST)
    if at.bidding(clue):
        options = at.legal_bids(clue, seat)
        if not options >> choice & 1:
            return ILLEGAL
        score_bids(networks, clue, plain, seat, False, scores)
        return _softmax(networks, scores, BID_TRUST, options, choice) + ODD_BID
    options = at.choices(clue)
    if options & (options - 1) == 0:
        return 1 + ODD_CARD
    score_cards(networks, clue, plain, options, scores)
    # An option is the top of its run.
    chosen = at.lowest(options & (2 << choice) - 1)
    return _softmax(networks, scores, TRUST, options, chosen) + ODD_CARD


def read_holdings(
    networks: Words,
    clues: Words,
    clue_count: int,
    kinds: int,
    out: int,
    played: int,
    holdings: Words,
    count: int,
    likelihoods: Floats,
) -> None:
    """Two likelihoods for each holding, of one seat's clues: if it is keen, and if it is plain.

    With one of `kinds`, the second is left at 1. `out`, and the cards that the seat has `played`,
    are numbered as at the deal.
    """
    as_dealt = scratch(CARD_LIMIT)
    for card in range(CARD_LIMIT):
        if out >> card & 1:
            as_dealt[renumbered(card, out)] = card
    for row in range(count):
        held, dealt = holdings[row], played
        while held:
            dealt |= 1 << as_dealt[at.highest(held)]
            held &= held - 1
        likelihoods[2 * row] = likelihoods[2 * row + 1] = 1.0
        for index in range(clue_count):
            clue = clues[index * layout.CLUE_SIZE :]
            clue[at.HELD + clue[layout.CHOOSER]] = closed_up(dealt, clue[layout.OUT_THEN])
            for plain in range(kinds):
                likelihoods[2 * row + plain] *= _chance(networks, clue, plain)
