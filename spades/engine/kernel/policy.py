"""The networks' first instincts: a score for each bid and each card."""

from spades.engine import position as at
from spades.engine.kernel import features
from spades.engine.kernel.memory import each, scratch
from spades.engine.kernel.network import MOST_WORDS, ask, memo
from spades.engine.layout import BIDDER, POLICY, WIDEST
from spades.engine.position import Position, Words


def card_score(outputs: Words, order: features.Order, options: int, beating: int, card: int) -> int:
    start = features.SUIT_OUTPUTS * features.suit_place(order, card // at.RANKS)
    score = 0
    for role in each(features.card_roles(options, beating, card)):
        score += outputs[start + role]
    return score


def score_cards(networks: Words, p: Position, plain: int, options: int, scores: Words) -> None:
    """Each option's log-odds, by its number, for a keen player or a plain one."""
    words, outputs = scratch(MOST_WORDS), scratch(WIDEST)
    order = features.policy_input(p, at.turn(p), words)
    ask(networks, POLICY + plain, words, outputs)
    for card in each(options):
        scores[card] = card_score(outputs, order, options, at.winners(p), card)


def score_bids(
    networks: Words, p: Position, plain: int, seat: int, blind: bool, scores: Words
) -> None:
    """Each bid's value to this seat. Only differences between legal bids mean anything."""
    words = scratch(MOST_WORDS)
    features.bidder_input(p, seat, blind, words)
    ask(networks, BIDDER + plain, words, scores)


def best_card(networks: Words, p: Position) -> int:
    """The top of the run of equals that scores most. A tie goes to the lower card."""
    options = at.choices(p)
    if options & (options - 1) == 0:
        return at.highest(options)
    # Over a quarter of a search's choices have been met before. The key is all that they turn on.
    key, plain = scratch(MOST_WORDS), p[at.PLAIN] >> at.turn(p) & 1
    order = features.policy_input(p, at.turn(p), key)
    key[9], key[10], key[11] = options, at.winners(p), plain << 4 | order[1] << 2 | order[2]
    best = memo(networks, key)
    if best[0] < 0:
        outputs, top = scratch(WIDEST), 0
        ask(networks, POLICY + plain, key, outputs)
        for card in each(options):
            score = card_score(outputs, order, options, at.winners(p), card)
            if best[0] < 0 or score >= top:
                best[0], top = card, score
    return best[0]


def best_bid(networks: Words, p: Position, seat: int, blind: bool, options: int) -> int:
    scores, best = scratch(WIDEST), at.highest(options)
    score_bids(networks, p, p[at.PLAIN] >> seat & 1, seat, blind, scores)
    for bid in each(options):
        if scores[bid] > scores[best]:
            best = bid
    return best
