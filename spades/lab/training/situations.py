"""The rules, scores and kinds of player that training hands are drawn from."""

from contextlib import suppress
from functools import cache

import numpy as np

from spades.bots.learned import position as at
from spades.bots.learned.packing import RULE_PLACES, empty_position
from spades.game.deals import Draw, seeded
from spades.game.errors import IllegalError
from spades.game.rules import PRESETS, RULES, Rules
from spades.game.scoring import Standing
from spades.lab.training import simulator
from spades.lab.training.simulator import Array

#: The rules that training varies. The rest reach the networks through the stakes.
VARIED = {*RULE_PLACES, "deck"} - {"players"}


def _table(rules: Rules) -> at.Position:
    return empty_position(rules, Standing.opening(rules))


def _house_rules(usual: Rules, draw: Draw) -> at.Position:
    while True:
        changes = {
            name: list(rule.choices)[draw(len(rule.choices))]
            for name, rule in RULES.items()
            if name in VARIED and draw(5) < (1 if name == "bidding" else 3)
        }
        with suppress(IllegalError):
            return _table(usual.amended(changes))


@cache
def _tables(solo: bool) -> Array:
    draw = seeded("training tables")
    presets = [rules for rules in PRESETS.values() if rules.solo == solo]
    varied = [_house_rules(presets[0], draw) for _ in range(400)]
    return np.array([_table(presets[0])] * 1100 + [*map(_table, presets)] * 100 + varied)


def draw_hands(rng: np.random.Generator, count: int, solo: bool) -> tuple[Array, Array]:
    """Freshly dealt positions, and how each of their seats plays."""
    batch, sides = rng.choice(_tables(solo), count), 4 if solo else 2
    batch[:, at.LEADER] = rng.integers(4, size=count)

    target, kind = batch[:, [at.TARGET]], rng.random((count, 1))
    anywhere = 1 + rng.random((count, 1)) * target
    to_go = np.where(kind < 0.25, rng.integers(1, 300 // sides, (count, 1)), anywhere)
    gaps = np.abs(rng.normal(0, rng.choice([50, 130, 220], (count, 1)), (count, sides))) / (
        1 + solo
    )
    scores = (target - to_go - gaps * (np.arange(sides) > 0)).astype(int)
    scores = np.where(batch[:, [at.FLOOR]] < 0, np.maximum(scores, -195), scores)
    under_way, counted = kind < 0.7, batch[:, [at.BAG_RULE]] < at.FREE_BAGS
    batch[:, at.SCORE : at.SCORE + sides] = rng.permuted(scores, axis=1) * under_way
    batch[:, at.BAGS : at.BAGS + sides] = (
        rng.integers(batch[:, [at.BAG_LIMIT]], size=(count, sides)) * under_way * counted
    )
    closing = (kind[:, 0] > 0.67) & under_way[:, 0]
    batch[closing, at.HANDS_LEFT] = rng.integers(1, 4, closing.sum())
    batch[:, at.BIDS_ITSELF] = kind[:, 0] > 0.985
    simulator.deal(batch, rng.permuted(np.tile(np.arange(52), (count, 1)), axis=1))

    styles = np.where(rng.random((count, 4)) < 0.3, simulator.SILENT, simulator.LEARNER)
    table = rng.random(count)
    styles[table < 0.22, 0] = simulator.PLAIN
    styles[table < 0.12, 2] = simulator.PLAIN
    styles[table > 0.92, 0] = simulator.CARELESS
    return batch, styles
