"""The networks' first instincts, asked for many positions at once."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

from spades.bots.learned import features, network
from spades.bots.learned import position as at
from spades.bots.learned.position import Position

#: Points for each unit of the bidder's output.
BID_SCALE = 32
#: A bid that is worth this many points less is taken to be e times rarer. The plain bidder gives
#: its odds on that scale.
BID_HEAT = 5
#: What a network's name starts with, for a keen player and for a plain one.
KINDS = ("", "plain ")


@lru_cache(maxsize=4096)
def _roles(options: int, beating: int, following: bool) -> list[tuple[int, list[int]]]:
    """Each option in one suit, lowest first, with the outputs that add up to its score."""
    # When following, some card of another suit stands for the trick's having a winner.
    beating |= following << at.RANKS
    found = []
    for rank in reversed(range(at.RANKS)):
        if options >> rank & 1:
            roles = features.card_roles(options, beating, rank)
            found.append((rank, [n for n in range(features.SUIT_OUTPUTS) if roles >> n & 1]))
    return found


def card_scores(
    p: Position, options: int, order: features.Order, outputs: Sequence[int]
) -> dict[int, int]:
    scores, beating = {}, at.winners(p)
    for suit in (3, 2, 1, 0):
        first = at.RANKS * suit
        if held := options >> first & at.SUIT:
            start = features.SUIT_OUTPUTS * order.index(suit)
            for rank, roles in _roles(held, beating >> first & held, beating > 0):
                score = 0
                for role in roles:
                    score += outputs[start + role]
                scores[first + rank] = score
    return scores


def _ask(
    name: str, solo: int, rows: Sequence[Sequence[int]], plain: list[int]
) -> list[Sequence[int]]:
    """A row for a plain player is answered by the network's plain namesake."""
    answers = [
        iter(network.ask(kind + name, solo, [*compress(rows, [each == n for each in plain])]))
        for n, kind in enumerate(KINDS)
    ]
    return [next(answers[each]) for each in plain]


def score_cards(p: Position, allowed: int) -> dict[int, int]:
    """The log-odds of each card among `allowed`, one for each run of equals."""
    seat, tops = at.turn(p), at.run_tops(allowed)
    words, order = features.policy_cards(p, seat)
    [outputs] = network.ask("policy", p[at.SOLO], [words + features.table_words(p, seat)])
    scores = card_scores(p, at.choices(p) | tops, order, outputs)
    return {card: score for card, score in scores.items() if tops >> card & 1}


def play_turn(positions: Sequence[Position]) -> None:
    """Play the policy's card in each position. They share their rules and their score."""
    tables: dict[tuple[int, ...], tuple[int, ...]] = {}
    choosing, rows, plain = [], [], []
    for p in positions:
        options, seat = at.choices(p), at.turn(p)
        if options & (options - 1):
            words, order = features.policy_cards(p, seat)
            choosing.append((p, options, order))
            key = (seat, *p[at.BID : at.WON + 4], *p[at.DOUBLED : at.DOUBLED + 2])
            if key not in tables:
                tables[key] = features.table_words(p, seat)
            rows.append(words + tables[key])
            plain.append(p[at.PLAIN] >> seat & 1)
        else:
            at.play(p, at.customary(p, at.lowest(options)))
    answers = _ask("policy", positions[0][at.SOLO], rows, plain)
    for (p, options, order), outputs in zip(choosing, answers, strict=True):
        scores = card_scores(p, options, order, outputs)
        at.play(p, at.customary(p, max(scores, key=scores.__getitem__)))


def score_bids(positions: Sequence[Position], seat: int, blind: bool) -> list[Sequence[int]]:
    """Each bid's value to this seat. Only differences between legal bids mean anything."""
    rows = [features.bidder_words(p, seat, blind) for p in positions]
    plain = [p[at.PLAIN] >> seat & 1 for p in positions]
    return _ask("bidder", positions[0][at.SOLO], rows, plain) if rows else []


def finish_bidding(positions: Sequence[Position], looked: int) -> None:
    """Make the bids still to come. The seat `looked` has already turned down a blind bid."""
    for place in range(4):
        seat = (positions[0][at.LEADER] + place) & 3
        for blind in (True, False) if seat != looked else (False,):
            waiting = [p for p in positions if p[at.BID + seat] == at.NO_BID]
            bidding = [p for p in waiting if not blind or at.blind_bids(p, seat)]
            for p, values in zip(bidding, score_bids(bidding, seat, blind), strict=True):
                legal = (
                    at.blind_bids(p, seat) | 1 << at.BID_LOOK if blind else at.legal_bids(p, seat)
                )
                bids = [bid for bid in range(at.BID_CHOICES) if legal >> bid & 1]
                at.place_bid(p, seat, max(bids, key=values.__getitem__))
