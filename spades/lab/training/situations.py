"""The rules, scores and kinds of player that training hands are drawn from."""

from contextlib import suppress
from functools import cache

import numpy as np

from spades.bots.learned import position as at
from spades.bots.learned.packing import RULE_PLACES, empty_position
from spades.game.deals import Draw, seeded
from spades.game.errors import IllegalError
from spades.game.rules import CLASSIC, PRESETS, RULES
from spades.game.scoring import Standing
from spades.lab.training import simulator
from spades.lab.training.simulator import Array


def _house_rules(draw: Draw) -> at.Position:
    while True:
        changes = {
            name: list(rule.choices)[draw(len(rule.choices))]
            for name, rule in RULES.items()
            if name in (*RULE_PLACES, "deck") and draw(5) < (1 if name == "bidding" else 3)
        }
        with suppress(IllegalError):
            return empty_position(CLASSIC.amended(changes), Standing())


@cache
def _tables() -> Array:
    draw = seeded("training tables")
    presets = [empty_position(rules, Standing()) for rules in PRESETS.values() if not rules.solo]
    return np.array(presets[:1] * 1100 + presets * 100 + [_house_rules(draw) for _ in range(300)])


def draw_hands(rng: np.random.Generator, count: int) -> tuple[Array, Array]:
    """Freshly dealt positions, and how each of their seats plays."""
    batch = rng.choice(_tables(), count)
    batch[:, at.LEADER] = rng.integers(4, size=count)

    target, kind = batch[:, at.TARGET], rng.random(count)
    to_go = np.where(kind < 0.25, rng.integers(1, 150, count), 1 + rng.random(count) * target)
    ahead = (target - to_go).astype(int)
    behind = ahead - np.abs(rng.normal(0, rng.choice([50, 130, 220], count))).astype(int)
    behind = np.where(batch[:, at.FLOOR] < 0, np.maximum(behind, -195), behind)
    under_way = (kind < 0.7)[:, None]
    scores = rng.permuted(np.stack([ahead, behind], 1), axis=1)
    batch[:, at.SCORE : at.SCORE + 2] = scores * under_way
    counted = batch[:, [at.BAG_RULE]] < at.FREE_BAGS
    batch[:, at.BAGS : at.BAGS + 2] = (
        rng.integers(batch[:, [at.BAG_LIMIT]], size=(count, 2)) * under_way * counted
    )
    simulator.deal(batch, rng.permuted(np.tile(np.arange(52), (count, 1)), axis=1))

    styles, table = np.full((count, 4), simulator.LEARNER), rng.random(count)
    styles[table < 0.22, 0] = simulator.PLAIN
    styles[table < 0.12, 2] = simulator.PLAIN
    styles[table > 0.92, 0] = simulator.CARELESS
    return batch, styles
