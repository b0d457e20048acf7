"""Whether the ladder's rungs rise: how often one stand-in player wins each, and by how much.

Matches are played in pairs on the same deals, the second with the cards turned one seat, so that
each side holds the other's. `ladder=N` plays N pairs on a rung, or fewer if an Expert sits there.
"""

from functools import partial
from itertools import pairwise
from math import hypot, sqrt
from statistics import fmean

from spades.app.ladder.rungs import RUNGS
from spades.bots.levels import LEVELS
from spades.game.deals import seeded, shuffled_deal
from spades.game.hand import Hand
from spades.game.seats import SEATS, SOUTH
from spades.lab.arena import Sample, in_parallel
from spades.table.game import new_game
from spades.table.kinds import RUNG
from tests.games import DAY

STAND_IN = "club"
PAIRS, WITH_EXPERT = 350, 1 / 7


def match(rung, number, turned, seed):
    """As at the real table: the stand-in is a person to the bots, and names the contract."""

    def deal(hand):
        cards = shuffled_deal(rung.rules.cards, seeded(f"{seed} {rung.number} {number} {hand}"))
        return cards[turned:] + cards[:turned]

    first = Hand.dealt(rung.rules, (number - turned) % len(SEATS), deal(0), namers=[SOUTH])
    game = new_game(RUNG, DAY, rung.players, SOUTH, first)
    levels = STAND_IN, *rung.levels
    players = [partial(LEVELS[levels[seat]], customs=game.customs_of(seat)) for seat in SEATS]
    while not (game := game.with_hand(game.hand.played_out(players))).over:
        game = game.next_hand(deal(len(game.notes)))
    return game.match


def pair(rung, number, seed="ladder"):
    """The share of the two that were won, the lead in them, and their hands."""
    both = [match(rung, number, turned, seed) for turned in (0, 1)]
    lead = sum(each.standing.scores[0] - each.standing.scores[1] for each in both)
    return fmean(each.winner == 0 for each in both), lead, sum(len(each.hands) for each in both)


def summed_up(results):
    """The share won, the lead in a hand, and the hands in a match."""
    shares, leads, hands = zip(*results, strict=True)
    each = sum(leads) / sum(hands)
    spread = Sample.of((lead - each * count) / fmean(hands) for _, lead, count in results)
    return Sample.of(100 * share for share in shares), spread._replace(mean=each), fmean(hands) / 2


def report(by_rung):
    rows = [summed_up(results) for results in by_rung]
    print(f"Rung, matches, hands in each, % won by {STAND_IN}, its lead in a hand")
    for rung, (won, lead, hands) in zip(RUNGS, rows, strict=True):
        print(
            f"{rung.number:2} {2 * won.size:5} {hands:4.1f} {won.mean:5.1f} ± {won.error:4.1f}"
            f" {lead.mean:+6.1f} ± {lead.error:4.1f}"
        )
    middle = fmean(rung.number for rung in RUNGS)
    weights = [
        (rung.number - middle) / sum((r.number - middle) ** 2 for r in RUNGS) for rung in RUNGS
    ]
    for column, name in enumerate(("% won", "Lead")):
        samples = [row[column] for row in rows]
        slope = sum(w * each.mean for w, each in zip(weights, samples, strict=True))
        error = sqrt(sum((w * each.error) ** 2 for w, each in zip(weights, samples, strict=True)))
        steps = [
            f"{b.mean - a.mean:+.1f} ± {hypot(a.error, b.error):.1f}" for a, b in pairwise(samples)
        ]
        print(f"{name}: {slope:+.1f} ± {error:.1f} a rung. Step by step: {', '.join(steps)}")


def count(rung, pairs):
    return max(2, round(pairs * (WITH_EXPERT if "expert" in rung.levels else 1)))


def main(pairs=PAIRS):
    report(
        [*in_parallel(partial(pair, rung), range(count(rung, int(pairs))), 2, "pair")]
        for rung in RUNGS
    )
