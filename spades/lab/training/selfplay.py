"""Plays a batch of hands and collects what each network learns from.

At a decision, several options are tried on the same deal: each finishes the trick (or the
bidding) and is valued by the critic. Comparing them cancels the luck of the cards, which is what
makes the learning quick.
"""

from collections import defaultdict
from math import inf

import torch
from torch import Tensor

from spades.engine import position as at
from spades.engine.kernel.likelihood import BID_HEAT
from spades.engine.layout import BID_SCALE
from spades.lab.training import endings, simulator, situations
from spades.lab.training.models import Model
from spades.lab.training.seats import CARELESS, PLAIN, STYLE
from spades.lab.training.simulator import BIDS_TRIED, ROLES, TRIED

#: For each network, its inputs and then its targets, a row for each example.
Examples = dict[str, list[Tensor]]
#: Some decisions: their inputs, the options tried, the rows that those led to, and their seats.
Study = tuple[Tensor, Tensor, Tensor, Tensor]

#: The share of the learners' card decisions that are studied.
STUDIED = 0.65
#: The critic's target leans this far on the rest of the hand, against its own next estimate.
LOOKAHEAD = 0.6


class SelfPlay:
    def __init__(self, models: dict[str, Model], solo: bool, count: int, nil_bonus: float) -> None:
        self.models, self.count, self.nil_bonus = models, count, nil_bonus
        tables = torch.as_tensor(situations.tables(solo))
        self.hands = tables[torch.randint(len(tables), (count,))]
        shuffles = torch.rand(count, 52).argsort(1)
        situations.deal(self.hands, torch.rand(count, situations.ROLLS), shuffles)
        self.carry_back = endings.carry_back_solo if solo else endings.carry_back
        #: How many separate forecasts a critic makes.
        self.forecasts = 4 if solo else 1
        self.parts: dict[str, list[tuple[Tensor, ...]]] = defaultdict(list)
        #: Each hand between tricks: its position, the critic's input and the critic's answer.
        self.between: list[tuple[Tensor, Tensor, Tensor]] = []

    def run(self) -> Examples:
        with torch.no_grad():
            self._bid()
            while self.hands[0, at.LEFT]:
                self._trick()
            self._teach_critic()
        return {
            name: [torch.cat(column) for column in zip(*parts, strict=True)]
            for name, parts in self.parts.items()
        }

    def _noise(self, *shape: int) -> Tensor:
        """Added to log-odds, this makes the greatest of them a fair draw."""
        return -(-torch.rand(*shape).clamp_(min=1e-12).log_()).log_()

    def _filled(self, value: float, *shape: int) -> Tensor:
        return torch.full(shape, value)

    def _words(self, name: str, count: int) -> Tensor:
        return self._filled(0, count, self.models[name].words)

    def _answers(self, name: str, words: Tensor, styles: Tensor) -> Tensor:
        """From the network of that name, or from its plain namesake for a plain seat."""
        outputs = self._filled(0.0, len(words), self.models[name].outputs)
        for model, rows in ((name, styles < PLAIN), (f"plain {name}", styles >= PLAIN)):
            outputs[rows] = self.models[model](words[rows])
        return outputs

    def _bid(self) -> None:
        pool, studies = self.hands, []
        for place in range(4):
            self._teach_belief(pool, (pool[:, at.LEADER] + place) & 3, 0.25)
            for blind in (True, False):
                seats = (pool[:, at.LEADER] + place) & 3
                rows, words, values = self._bid_values(pool, seats, blind)
                seats, real = seats[rows], int((rows < self.count).sum())
                bids = values.argmax(1)
                styles = pool[rows[:real], STYLE + seats[:real]]
                bids[:real] = self._real_bids(values[:real], styles)

                tried = self._bids_to_try(values[:real]).where(styles[:, None] < PLAIN, -1)
                index, option = (tried >= 0).nonzero(as_tuple=True)
                branches = len(pool) + torch.arange(len(index))
                pool = torch.cat([pool, pool[rows[index]]])
                simulator.place_bids(branches, pool, seats[index], tried[index, option])
                simulator.place_bids(rows, pool, seats, bids)
                leaves = torch.full_like(tried, -1).index_put_((index, option), branches)
                studies.append((words[:real], tried, leaves, seats[:real]))
        simulator.start_play(pool)
        self._compare("bidder", pool, studies)

    def _bid_values(self, pool: Tensor, seats: Tensor, blind: bool) -> tuple[Tensor, ...]:
        """The rows where the seat has to decide, with its input and each bid's value."""
        masks, words = self._filled(0, len(pool)), self._words("bidder", len(pool))
        simulator.bidder_inputs(pool, seats, self._filled(blind, len(pool)), masks, words)
        rows = masks.nonzero().flatten()
        legal = masks[rows, None] >> torch.arange(at.BID_CHOICES) & 1
        words, styles = words[rows], pool[rows, STYLE + seats[rows]]
        values = BID_SCALE * self._answers("bidder", words, styles)
        return rows, words, values.masked_fill(legal == 0, -inf)

    def _real_bids(self, values: Tensor, styles: Tensor) -> Tensor:
        """The best bid, with enough straying that the critic learns what the others lead to."""
        heat = torch.where(styles < PLAIN, 1.5, BID_HEAT * (1.0 + (styles == CARELESS)))
        heat = heat.masked_fill(torch.rand(len(values)) < 0.04, 20.0)
        tempted = values + heat[:, None] * self._noise(*values.shape)
        # Nil loses until it is played well, and would die out before that without a bonus.
        tempted[:, at.BID_NIL] += self.nil_bonus * (styles < PLAIN)
        tempted[:, at.BID_BLIND] += 1000 * (torch.rand(len(values)) < 0.02)
        tempted[:, at.BID_CONTRACT] += 1000 * (torch.rand(len(values)) < 0.2)
        return tempted.argmax(1)

    def _bids_to_try(self, values: Tensor) -> Tensor:
        tempted = values + 8 * self._noise(*values.shape)
        tempted[:, at.BID_NIL] += 60
        lucky = (at.BID_LOOK * torch.rand(len(values), 1)).long()
        tempted.scatter_add_(1, lucky, 1000.0 * (torch.rand(len(values), 1) < 0.3))
        tempted, tried = tempted.topk(BIDS_TRIED)
        legal = tempted.isfinite()
        return tried.where(legal & legal[:, 1:2], -1)

    def _trick(self) -> None:
        simulator.weigh_all(self.hands)
        pool, studies = self.hands, []
        for step in range(4):
            seats = (pool[:, at.LEADER] + step) & 3
            self._teach_belief(pool, seats, 0.12)
            styles = pool.gather(1, STYLE + seats[:, None]).flatten()
            rows, words, picks = self._picks(pool, styles)
            cards = self._filled(-1, len(pool)).index_put_((rows,), picks[:, 0, 0])

            learners = (rows < self.count) & (styles[rows] < PLAIN)
            studied = (learners & (torch.rand(len(rows)) < STUDIED)).nonzero().flatten()
            rows, picks = rows[studied], picks[studied]
            index, option = (picks[:, 1:, 0] >= 0).nonzero(as_tuple=True)
            leaves = self._filled(-1, len(rows), TRIED)
            leaves[:, 0] = rows
            leaves[index, option + 1] = len(pool) + torch.arange(len(index))
            studies.append((words[studied], picks[:, :, 1:], leaves, seats[rows]))
            pool = torch.cat([pool, pool[rows[index]]])
            simulator.play_cards(pool, torch.cat([cards, picks[index, option + 1, 0]]))
        self._compare("policy", pool, studies)

    def _picks(self, pool: Tensor, styles: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The rows where the policy has a choice, with its input and the cards that it draws."""
        asking, orders = self._filled(False, len(pool)), self._filled(0, len(pool), 4)
        simulator.policy_inputs(pool, asking, words := self._words("policy", len(pool)), orders)
        rows = asking.nonzero().flatten()
        outputs = self._answers("policy", words := words[rows], styles[rows])
        # A branch shares its hand's noise, so that only the option tried differs.
        noise = self._noise(self.count, at.CARD_LIMIT)
        picks = self._filled(-1, len(rows), TRIED, 1 + ROLES)
        simulator.rank_cards(rows, pool, orders, outputs, noise, picks)
        return rows, words, picks

    def _compare(self, name: str, pool: Tensor, studies: list[Study]) -> None:
        """Value the real hands and their branches, and record how the options compared."""
        simulator.critic_inputs(pool, words := self._words("critic", len(pool)))
        outputs = self.models["critic"](words)
        values, chances = self._filled(0.0, len(pool), 4), torch.zeros_like(outputs)
        endings.appraise(pool, outputs, self._filled(0, outputs.shape[1]), values, chances)
        inputs, options, leaves, seats = map(torch.cat, zip(*studies, strict=True))
        kept = (leaves[:, 1] >= 0).nonzero().flatten()
        worths = values[leaves[kept], seats[kept, None]]
        self.parts[name].append((inputs[kept], options[kept], worths, leaves[kept] >= 0))
        self.hands = pool[: self.count].clone()
        self.between.append(
            (self.hands.clone(), words[: self.count].clone(), chances[: self.count].clone())
        )

    def _teach_critic(self) -> None:
        later, _, known = self.between.pop()
        shape = self.count, self.forecasts, -1
        for earlier, words, chances in reversed(self.between):
            self.carry_back(earlier, later, known, target := torch.zeros_like(known))
            self.parts["critic"].append((words, target.view(shape), chances.view(shape) > 0))
            later, known = earlier, chances.lerp(target, LOOKAHEAD)

    def _teach_belief(self, pool: Tensor, seats: Tensor, share: float) -> None:
        rows = (self.count * torch.rand(round(share * self.count))).long()
        words, holders = self._words("belief", len(rows)), self._filled(-1, len(rows), 64)
        simulator.belief_examples(pool[rows], seats[rows], words, holders)
        self.parts["belief"].append((words, holders))
