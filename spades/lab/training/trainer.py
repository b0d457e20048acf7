"""The training loop: seeded, resumable, and on two cores."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from spades.bots.learned import position as at
from spades.game.errors import IllegalError
from spades.lab.training import losses
from spades.lab.training.export import export, restore
from spades.lab.training.models import new_models
from spades.lab.training.optimiser import Optimiser
from spades.lab.training.selfplay import Examples, SelfPlay

ROUND = 2048
STEPS = {"policy": 5, "critic": 6, "bidder": 2, "belief": 2}
RATES = {"policy": 1e-3, "critic": 1.5e-3, "bidder": 1e-3, "belief": 2e-3}
#: The last share of the run, in which the learning rate falls to nothing.
COOLING = 0.8
#: The share of bids that nil is held up to, in a partnership and in Solo.
LEAST_NILS = (0.08, 0.04)
#: A policy that starts from nothing is kept exploring, half as much after each so many rounds.
EXPLORING = 200


class Trainer:
    def __init__(self, seed: int, solo: bool, start: Path | None) -> None:
        torch.manual_seed(seed)
        torch.set_num_threads(1)
        self.seed, self.rounds, self.nil_bonus = seed, 0, 0.0
        self.solo, self.fresh, self.models = solo, not start, new_models(solo)
        if start:
            restore(self.models, start)
        self.optimisers = {name: Optimiser(model) for name, model in self.models.items()}

    def save(self, path: Path) -> None:
        state = {
            "progress": (self.seed, self.solo, self.rounds, self.nil_bonus),
            "models": {name: model.state_dict() for name, model in self.models.items()},
            "optimisers": {name: each.state() for name, each in self.optimisers.items()},
        }
        torch.save(state, path.with_suffix(".new"))
        path.with_suffix(".new").replace(path)

    def load(self, path: Path) -> None:
        state = torch.load(path)
        seed, solo, self.rounds, self.nil_bonus = state["progress"]
        if seed != self.seed:
            raise IllegalError(f"{path} is a run with seed {seed}; use that seed or another path")
        if solo != self.solo:
            raise IllegalError(f"{path} is a run for the other game; use another path")
        for name, model in self.models.items():
            model.load_state_dict(state["models"][name])
            self.optimisers[name].restore(*state["optimisers"][name])

    def play(self, half: int) -> tuple[Examples, float]:
        """Half a round's examples, and the share of free bids that were nil."""
        torch.set_num_threads(1)
        rng = np.random.default_rng([self.seed, self.rounds, half])
        games = SelfPlay(self.models, self.solo, rng, ROUND // 2, self.nil_bonus)
        examples = games.run()
        free = games.hands[games.hands[:, at.BIDDING] == at.FREE_BIDS]
        return examples, float(np.mean(free[:, at.BID : at.BID + 4] == at.BID_NIL))

    def learn(self, name: str, halves: list[Examples], warmth: float) -> float:
        columns = [np.concatenate(pair) for pair in zip(*(h[name] for h in halves), strict=True)]
        order = np.random.default_rng([self.seed, self.rounds]).permutation(len(columns[0]))
        heat = (0.5 + 0.4 * warmth) * (1 + 3 * self.fresh * 0.5 ** (self.rounds / EXPLORING))
        measures: dict[str, Callable[..., torch.Tensor]] = {
            "policy": partial(losses.policy_loss, heat=heat),
            "critic": losses.critic_loss,
            "bidder": losses.bidder_loss,
            "belief": losses.belief_loss,
        }
        total = 0.0
        for rows in np.array_split(order, STEPS[name]):
            outputs = self.models[name](columns[0][rows])
            targets = [torch.from_numpy(column[rows]) for column in columns[1:]]
            loss = measures[name](outputs, *targets)
            loss.backward()
            self.optimisers[name].step(RATES[name] * warmth)
            total += loss.item()
        return total / STEPS[name]

    def round(self, cores: ThreadPoolExecutor, total: int) -> dict[str, float]:
        for model in self.models.values():
            model.freeze()
        played = list(cores.map(self.play, range(2)))
        halves, nils = [half for half, _ in played], (played[0][1] + played[1][1]) / 2
        warmth = max(0.02, min(1.0, (1 - self.rounds / total) / COOLING))
        learned = cores.map(lambda name: self.learn(name, halves, warmth), STEPS)
        report = dict(zip(STEPS, learned, strict=True))
        self.nil_bonus = max(0.0, self.nil_bonus + 20 * (LEAST_NILS[self.solo] - nils))
        self.rounds += 1
        return report | {"nils": nils, "bonus": self.nil_bonus}


def train(
    hands: int,
    seed: int,
    checkpoint: Path,
    out: Path,
    solo: bool = False,
    start: Path | None = None,
) -> None:
    trainer, total = Trainer(seed, solo, start), -(-hands // ROUND)
    if checkpoint.exists():
        trainer.load(checkpoint)
    for path in (checkpoint, out):
        path.parent.mkdir(parents=True, exist_ok=True)
    bar = tqdm(total=total * ROUND, initial=trainer.rounds * ROUND, unit="hand", unit_scale=True)
    with bar, ThreadPoolExecutor(2) as cores:
        while trainer.rounds < total:
            bar.set_postfix(trainer.round(cores, total), refresh=False)
            bar.update(ROUND)
            if trainer.rounds % 25 == 0 or trainer.rounds == total:
                trainer.save(checkpoint)
    export(trainer.models, solo, out)
