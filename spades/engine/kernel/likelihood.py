"""How likely a seat's bid and its free choices of card were, if it has a guessed holding.

The belief network places each card by itself, so one guess can give a seat that bid two all the
aces. The networks that make such choices know better. They also tell a plain player from a keen
one. The chances are floats, but are only added, multiplied and divided, which every device does
alike.
"""

from spades.engine import layout
from spades.engine import position as at
from spades.engine.kernel.memory import as_floats, each, scratch
from spades.engine.kernel.network import hashed, odds
from spades.engine.kernel.policy import score_bids, score_cards
from spades.engine.kernel.replay import closed_up, renumbered
from spades.engine.layout import BID_SCALE, WIDEST
from spades.engine.position import CARD_LIMIT, Words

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
    top, total = scores[chosen] * trust >> 4, 0
    for option in each(options):
        top = max(top, scores[option] * trust >> 4)
    for option in each(options):
        total += odds(networks, top - (scores[option] * trust >> 4))
    return odds(networks, top - (scores[chosen] * trust >> 4)) / total


def _chance(networks: Words, clue: Words, plain: int) -> float:
    seat, choice, scores = clue[layout.CHOOSER], clue[layout.CHOICE], scratch(WIDEST)
    if at.bidding(clue):
        options = at.legal_bids(clue, seat)
        if not options >> choice & 1:
            return ILLEGAL
        # By sides, every level counts alike, and not as the plain bidder learned to bid.
        score_bids(networks, clue, 0 if clue[at.BY_SIDES] else plain, seat, False, scores)
        return _softmax(networks, scores, BID_TRUST, options, choice) + ODD_BID
    options = at.choices(clue)
    if options & (options - 1) == 0:
        return 1 + ODD_CARD
    score_cards(networks, clue, plain, options, scores)
    # An option is the top of its run.
    chosen = at.lowest(options & (2 << choice) - 1)
    return _softmax(networks, scores, TRUST, options, chosen) + ODD_CARD


def _row_of(seen: Words, holding: int) -> Words:
    """Find a holding in the hash table, or add it."""
    link = hashed(holding, layout.BUCKET_BITS)
    while seen[link]:
        if seen[seen[link] + layout.SEEN_HOLDING] == holding:
            return seen[seen[link] :]
        link = seen[link] + layout.NEXT_SEEN
    seen[link] = layout.SEEN_ROWS + seen[layout.SEEN_COUNT] * layout.SEEN_SIZE
    seen[layout.SEEN_COUNT] += 1
    row = seen[seen[link] :]
    row[layout.SEEN_HOLDING] = holding
    return row


def read_holdings(
    networks: Words,
    clues: Words,
    clue_count: int,
    kinds: int,
    out: int,
    played: int,
    holdings: Words,
    count: int,
    seen: Words,
    likelihoods: Words,
) -> None:
    """Two floats for each holding: the chance of one seat's clues if it is keen, and if plain.

    One that the mask `kinds` lacks is left at 1. `out`, and the cards that the seat has `played`,
    are numbered as at the deal. `seen` must end in zeros enough for every holding to be new.
    """
    as_dealt, known = scratch(CARD_LIMIT), seen[layout.SEEN_COUNT]
    for card in each(out):
        as_dealt[renumbered(card, out)] = card
    for index in range(count):
        held = holdings[index]
        row = _row_of(seen, held)
        if not row[layout.SEEN_DEALT]:
            row[layout.SEEN_DEALT], chances = played, as_floats(row[layout.SEEN_CHANCES :])
            chances[0] = chances[1] = 1.0
            for card in each(held):
                row[layout.SEEN_DEALT] |= 1 << as_dealt[card]
    # One network at a time, so that its weights stay in the processor's cache.
    for plain in each(kinds):
        for index in range(clue_count):
            clue = clues[index * layout.CLUE_SIZE :]
            for fresh in range(known, seen[layout.SEEN_COUNT]):
                row = seen[layout.SEEN_ROWS + fresh * layout.SEEN_SIZE :]
                held = closed_up(row[layout.SEEN_DEALT], ~clue[at.GATHERED])
                clue[at.HELD + clue[layout.CHOOSER]] = held
                as_floats(row[layout.SEEN_CHANCES :])[plain] *= _chance(networks, clue, plain)
    for index in range(count):
        row = _row_of(seen, holdings[index])[layout.SEEN_CHANCES :]
        likelihoods[2 * index], likelihoods[2 * index + 1] = row[0], row[1]
