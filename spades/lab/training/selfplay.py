"""Plays a batch of hands and collects what each network learns from.

At a decision, several options are tried on the same deal: each finishes the trick (or the
bidding) and is valued by the critic. Comparing them cancels the luck of the cards, which is what
makes the learning quick.
"""

from collections import defaultdict

import numpy as np

from spades.bots.learned import position as at
from spades.bots.learned.policy import BID_SCALE
from spades.lab.training import endings, simulator
from spades.lab.training.models import Model
from spades.lab.training.simulator import BIDS_TRIED, CARELESS, TRIED, Array
from spades.lab.training.situations import draw_hands

#: For each network, its inputs and then its targets, a row for each example.
Examples = dict[str, list[Array]]

#: The share of card decisions that are studied.
STUDIED = 0.55
#: The critic's target leans this far on the rest of the hand, against its own next estimate.
LOOKAHEAD = 0.6


class SelfPlay:
    def __init__(
        self,
        models: dict[str, Model],
        solo: bool,
        rng: np.random.Generator,
        count: int,
        nil_bonus: float,
    ) -> None:
        self.models, self.rng, self.count, self.nil_bonus = models, rng, count, nil_bonus
        self.hands, self.styles = draw_hands(rng, count, solo)
        self.appraise = endings.appraise_solo if solo else endings.appraise
        self.carry_back = endings.carry_back_solo if solo else endings.carry_back
        #: How many separate forecasts the critic makes.
        self.forecasts = 4 if solo else 1
        self.parts: dict[str, list[tuple[Array, ...]]] = defaultdict(list)
        #: Each hand between tricks: its position, the critic's input and the critic's answer.
        self.between: list[tuple[Array, Array, Array]] = []

    def run(self) -> Examples:
        self._bid()
        while self.hands[0, at.LEFT]:
            self._trick()
        self._teach_critic()
        return {
            name: [np.concatenate(column) for column in zip(*parts, strict=True)]
            for name, parts in self.parts.items()
        }

    def _bid(self) -> None:
        pool, studies = self.hands, []
        for place in range(4):
            self._teach_belief(pool, (pool[:, at.LEADER] + place) & 3, 0.25)
            for blind in (True, False):
                rows, words, legal = simulator.bidder_inputs(pool, place, blind)
                values = np.where(legal, BID_SCALE * self.models["bidder"].ask(words), -np.inf)
                seats = (pool[rows, at.LEADER] + place) & 3
                real = np.count_nonzero(rows < self.count)
                bids = values.argmax(1)
                bids[:real] = self._real_bids(values[:real], self.styles[rows[:real], seats[:real]])

                tried = self._bids_to_try(values[:real])
                index, option = np.nonzero(tried >= 0)
                branches = pool[rows[index]]
                simulator.place_bids(
                    branches, np.arange(len(index)), seats[index], tried[index, option]
                )
                simulator.place_bids(pool, rows, seats, bids)
                leaves = np.full(tried.shape, -1)
                leaves[index, option] = len(pool) + np.arange(len(index))
                studies.append((words[:real], tried, leaves, seats[:real]))
                pool = np.concatenate([pool, branches])
        simulator.start_play(pool)
        self._compare("bidder", pool, studies)

    def _real_bids(self, values: Array, styles: Array) -> Array:
        """The best bid, with enough straying that the critic learns what the others lead to."""
        heat = np.where(styles < CARELESS, 1.5, 7.0)
        heat = np.where(self.rng.random(len(values)) < 0.04, 20.0, heat)
        tempted = values + heat[:, None] * self.rng.gumbel(size=values.shape)
        # Nil loses until it is played well, and would die out before that without a bonus.
        tempted[:, at.BID_NIL] += np.where(styles < CARELESS, self.nil_bonus, -15)
        tempted[:, at.BID_BLIND] += 1000 * (self.rng.random(len(values)) < 0.02)
        tempted[:, at.BID_CONTRACT] += 1000 * (self.rng.random(len(values)) < 0.2)
        return tempted.argmax(1)

    def _bids_to_try(self, values: Array) -> Array:
        tempted = values + 8 * self.rng.gumbel(size=values.shape)
        tempted[:, at.BID_NIL] += 60
        lucky = self.rng.integers(at.BID_LOOK, size=len(values))
        tempted[np.arange(len(values)), lucky] += 1000 * (self.rng.random(len(values)) < 0.3)
        tried = np.argsort(-tempted, axis=1)[:, :BIDS_TRIED]
        legal = np.isfinite(np.take_along_axis(values, tried, 1))
        return np.where(legal & legal[:, [1]], tried, -1)

    def _trick(self) -> None:
        simulator.weigh_all(self.hands)
        pool, origins, studies = self.hands, np.arange(self.count), []
        for step in range(4):
            seats = (pool[:, at.LEADER] + step) & 3
            self._teach_belief(pool, seats, 0.12)
            rows, words, orders = simulator.policy_inputs(pool, self.styles[origins])
            styles = self.styles[origins[rows], seats[rows]]
            outputs = self.models["policy"].ask(words)
            outputs[styles >= CARELESS] *= 0.3
            # A branch shares its hand's noise, so that only the option tried differs.
            noise = -np.log(self.rng.standard_exponential((self.count, 61), np.float32) + 1e-12)
            picks = simulator.rank_cards(pool, rows, orders, outputs, noise[origins[rows]])
            cards = np.full(len(pool), -1)
            cards[rows] = picks[:, 0, 0]

            studied = (rows < self.count) & (self.rng.random(len(rows)) < STUDIED)
            rows, picks = rows[studied], picks[studied]
            index, option = np.nonzero(picks[:, 1:, 0] >= 0)
            leaves = np.full((len(rows), TRIED), -1)
            leaves[:, 0] = rows
            leaves[index, option + 1] = len(pool) + np.arange(len(index))
            studies.append((words[studied], picks[:, :, 1:], leaves, seats[rows]))
            pool = np.concatenate([pool, pool[rows[index]]])
            origins = np.concatenate([origins, rows[index]])
            cards = np.concatenate([cards, picks[index, option + 1, 0]])
            simulator.play_cards(pool, cards, self.styles[origins])
        self._compare("policy", pool, studies)

    def _compare(self, name: str, pool: Array, studies: list[tuple[Array, ...]]) -> None:
        """Value the real hands and their branches, and record how the options compared."""
        words = simulator.critic_inputs(pool)
        if pool[0, at.LEFT]:
            outputs = self.models["critic"].ask(words)
        else:
            outputs = np.zeros((len(pool), self.models["critic"].outputs), np.float32)
        values, chances = self.appraise(pool, outputs)
        for inputs, options, leaves, seats in studies:
            worths = values[leaves, seats[:, None]]
            kept = leaves[:, 1] >= 0
            self.parts[name].append((inputs[kept], options[kept], worths[kept], leaves[kept] >= 0))
        self.hands = pool[: self.count].copy()
        self.between.append((pool[: self.count], words[: self.count], chances[: self.count]))

    def _teach_critic(self) -> None:
        later, _, target = self.between[-1]
        for earlier, words, chances in reversed(self.between[:-1]):
            target = self.carry_back(earlier, later, target)
            shape = self.count, self.forecasts, -1
            self.parts["critic"].append((words, target.reshape(shape), chances.reshape(shape) > 0))
            later, target = earlier, LOOKAHEAD * target + (1 - LOOKAHEAD) * chances

    def _teach_belief(self, pool: Array, seats: Array, share: float) -> None:
        rows = np.flatnonzero(self.rng.random(self.count) < share)
        self.parts["belief"].append(simulator.belief_examples(pool[rows], seats[rows]))
