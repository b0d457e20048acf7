"""The networks' first instincts, asked for many positions at once."""

from collections.abc import Sequence

from spades.bots.learned import features, network
from spades.bots.learned import position as at
from spades.bots.learned.position import Position

#: Points for each unit of the bidder's output.
BID_SCALE = 32


def card_scores(
    p: Position, options: int, order: features.Order, outputs: Sequence[int]
) -> dict[int, int]:
    scores, beating, rest = {}, at.winners(p), options
    while rest:
        card = at.lowest(rest)
        rest ^= 1 << card
        start = features.SUIT_OUTPUTS * order.index(card >> 4) - 1
        roles, score = features.card_roles(options, beating, card), 0
        while roles:
            role = roles.bit_length()
            roles ^= 1 << role - 1
            score += outputs[start + role]
        scores[card] = score
    return scores


def score_cards(p: Position, allowed: int) -> dict[int, int]:
    """The log-odds of each card among `allowed`, one for each run of equals."""
    seat, tops = at.turn(p), at.run_tops(allowed)
    words, order = features.policy_cards(p, seat)
    [outputs] = network.ask("policy", [words + features.table_words(p, seat)])
    scores = card_scores(p, at.choices(p) | tops, order, outputs)
    return {card: score for card, score in scores.items() if tops >> card & 1}


def play_turn(positions: Sequence[Position], same_table: bool) -> None:
    """Play the policy's card in each position. `same_table` says that they share a trick."""
    shared = features.table_words(positions[0], at.turn(positions[0]))
    choosing, rows = [], []
    for p in positions:
        options, seat = at.choices(p), at.turn(p)
        if options & (options - 1):
            words, order = features.policy_cards(p, seat)
            choosing.append((p, options, order))
            rows.append(words + (shared if same_table else features.table_words(p, seat)))
        else:
            at.play(p, at.customary(p, at.lowest(options)))
    for (p, options, order), outputs in zip(choosing, network.ask("policy", rows), strict=True):
        scores = card_scores(p, options, order, outputs)
        at.play(p, at.customary(p, max(scores, key=scores.__getitem__)))


def score_bids(positions: Sequence[Position], seat: int, blind: bool) -> list[Sequence[int]]:
    """Each bid's value to this seat. Only differences between legal bids mean anything."""
    return network.ask("bidder", [features.bidder_words(p, seat, blind) for p in positions])


def finish_bidding(positions: Sequence[Position], looked: int) -> None:
    """Make the bids still to come. The seat `looked` has already turned down blind nil."""
    for place in range(4):
        seat = (positions[0][at.LEADER] + place) & 3
        offered = [
            p
            for p in positions
            if p[at.BID + seat] == at.NO_BID and seat != looked and at.may_bid_blind(p, seat)
        ]
        for p, values in zip(offered, score_bids(offered, seat, True), strict=True):
            if values[at.BLIND] > values[at.LOOK]:
                p[at.BID + seat] = at.BLIND
        bidding = [p for p in positions if p[at.BID + seat] == at.NO_BID]
        for p, values in zip(bidding, score_bids(bidding, seat, False), strict=True):
            legal = at.legal_bids(p, seat)
            bids = [bid for bid in range(at.BLIND) if legal >> bid & 1]
            p[at.BID + seat] = max(bids, key=values.__getitem__)
