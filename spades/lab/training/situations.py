"""The rules, scores and kinds of player that training hands are drawn from."""

from contextlib import suppress
from functools import cache
from math import cos, log, pi, sqrt

import numpy as np

from spades.engine import position as at
from spades.engine.kernel.sampling import PLAIN_STRANGER
from spades.engine.packing import RULE_BINDINGS, empty_position
from spades.engine.stakes import size_up
from spades.game.deals import Draw, seeded
from spades.game.errors import IllegalError
from spades.game.rules import PRESETS, RULES, Rules
from spades.game.scoring import Standing
from spades.lab.training.compiled import Array, by_row, compiled
from spades.lab.training.seats import CARELESS, LEARNER, ORIGIN, PLAIN, ROW, SILENT, STYLE

#: The bots allow for these themselves: see bots/contracts.py.
UNTAUGHT = ("bid_order", "overtrick", "sets_lose", "boston", "blind_set")
#: The rules that training varies. The rest reach the networks through the stakes.
VARIED = {*RULE_BINDINGS, "deck"} - {"players", "hands", *UNTAUGHT}
#: What each of a hand's random numbers, from 0 to 1, decides. The last five are by seat or side.
FIRST_LEADER, STAGE, TO_GO, AHEAD, APART, LAST_HANDS, COMPANY = range(7)
GAP, GAP_TURN, BAGS, PLAINNESS, LAXITY, ROLLS = range(7, 28, 4)
#: The spread of the gap between two sides' scores is one of these.
SPREADS = (50, 130, 220)
#: For partnerships and for Solo: the share of tables with at least one, two and three strangers.
STRANGE_TABLES = ((0.88, 0.75, 0.4), (0.9, 0.65, 0.6))
#: The share of plain seats that are careless, and of the others that give no signals.
CARELESS_SEATS, SILENT_SEATS = 0.1, 0.3


def house_rules(usual: Rules, varied: set[str], draw: Draw) -> Rules:
    while True:
        changes = {
            name: list(rule.choices)[draw(len(rule.choices))]
            for name, rule in RULES.items()
            if name in varied and draw(5) < (1 if name == "bidding" else 3)
        }
        with suppress(IllegalError):
            return usual.amended(changes)


@cache
def rule_books(solo: bool) -> list[Rules]:
    """To draw from: most are the usual rules."""
    draw = seeded("training tables")
    presets = [rules for rules in PRESETS.values() if rules.solo == solo]
    presets = [rules for rules in presets if rules.changes().keys().isdisjoint(UNTAUGHT)]
    houses = [house_rules(presets[0], VARIED, draw) for _ in range(400)]
    return presets[:1] * 1100 + presets * 100 + houses


@cache
def tables(solo: bool) -> Array:
    empty = [empty_position(rules, Standing.opening(rules)) for rules in rule_books(solo)]
    return np.pad(empty, ((0, 0), (0, ROW - at.SIZE)))


@compiled
def set_score(p: Array, rolls: Array) -> None:
    """Seven matches in ten are under way, and a third of those are near their end."""
    stage, sides = rolls[STAGE], at.side_count(p)
    p[at.BIDS_ITSELF] = stage > 0.985
    if stage > 0.7:
        return
    if stage > 0.67:
        p[at.HANDS_LEFT] = 1 + int(3 * rolls[LAST_HANDS])
    to_go = 1 + int(rolls[TO_GO] * (300 // sides if stage < 0.25 else p[at.TARGET]))
    spread = SPREADS[int(len(SPREADS) * rolls[APART])] >> p[at.SOLO]
    for side in range(sides):
        normal = sqrt(-2 * log(1 - rolls[GAP + side])) * cos(pi / 2 * rolls[GAP_TURN + side])
        gap = 0 if side == int(sides * rolls[AHEAD]) else int(spread * normal)
        score = p[at.TARGET] - to_go - gap
        p[at.SCORE + side] = max(score, -195) if p[at.FLOOR] else score
        if p[at.BAG_RULE] < at.FREE_BAGS:
            p[at.BAGS + side] = int(p[at.BAG_LIMIT] * rolls[BAGS + side])


@compiled
def seat_players(p: Array, rolls: Array) -> None:
    for place, seat in enumerate((0, 2, 1)):
        if rolls[COMPANY] < STRANGE_TABLES[p[at.SOLO]][place]:
            p[at.STRANGERS] |= 1 << seat
    for seat in range(4):
        if p[at.STRANGERS] >> seat & 1 and rolls[PLAINNESS + seat] < PLAIN_STRANGER:
            p[at.PLAIN] |= 1 << seat
            p[STYLE + seat] = CARELESS if rolls[LAXITY + seat] < CARELESS_SEATS else PLAIN
        else:
            p[STYLE + seat] = SILENT if rolls[LAXITY + seat] < SILENT_SEATS else LEARNER


@by_row
def deal(row: int, batch: Array, rolls: Array, shuffles: Array) -> None:
    """Give one of `tables` its score, its players and its cards."""
    p, dealt = batch[row], 0
    p[ORIGIN], p[at.LEADER] = row, int(4 * rolls[row, FIRST_LEADER])
    set_score(p, rolls[row])
    seat_players(p, rolls[row])
    for suit in range(4):
        for rank in range(p[at.OUT + suit]):
            p[at.HELD + (shuffles[row, dealt] & 3)] |= 1 << (at.RANKS * suit + rank)
            dealt += 1
    if p[at.BIDS_ITSELF]:
        at.leave_unbid(p)
    size_up(p)
