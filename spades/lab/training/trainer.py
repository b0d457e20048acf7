"""The training loop: seeded and resumable."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import torch
from tqdm import tqdm

from spades.engine import position as at
from spades.game.deals import seeded
from spades.lab.training import checkpoints, losses
from spades.lab.training.export import export, restore
from spades.lab.training.imitation import imitate
from spades.lab.training.models import Sizes, new_models
from spades.lab.training.optimiser import Optimiser
from spades.lab.training.seats import PLAIN, STYLE
from spades.lab.training.selfplay import SelfPlay


class Scale(NamedTuple):
    #: The hands in a round, and the examples in a step.
    hands: int
    batch: int
    sizes: Sizes


SCALE = Scale(
    3072,
    6144,
    {
        "policy": (256, 192, 128),
        "critic": (256, 192, 192),
        "bidder": (192, 128, 64),
        "belief": (160, 128),
        "plain policy": (160, 128),
        "plain bidder": (64, 48),
    },
)
RATES = {"policy": 1e-3, "critic": 1.5e-3, "bidder": 1e-3, "belief": 2e-3}
#: The last share of the run, in which the learning rate falls to nothing.
COOLING = 0.8
#: The share of bids that nil is held up to, in a partnership and in Solo.
LEAST_NILS = (0.08, 0.04)
#: A policy that starts from nothing is kept exploring, half as much after each so many rounds.
EXPLORING = 120
ROUNDS_BETWEEN_SAVES = 50


class Trainer:
    def __init__(self, seed: int, solo: bool, scale: Scale, start: Path | None = None) -> None:
        torch.manual_seed(seed)
        self.seed, self.solo, self.scale, self.rounds, self.nil_bonus = seed, solo, scale, 0, 0.0
        self.fresh, self.models = not start, new_models(solo, scale.sizes)
        if start:
            restore(self.models, start)
        self.heat = torch.zeros(())
        measures: dict[str, Callable[..., torch.Tensor]] = {
            "policy": partial(losses.policy_loss, heat=self.heat),
            "critic": losses.critic_loss,
            "bidder": losses.bidder_loss,
            "belief": losses.belief_loss,
        }
        self.optimisers = {
            name: Optimiser(model, measures[name])
            for name, model in self.models.items()
            if name in measures
        }
        self.state = [each.data for model in self.models.values() for each in model.parameters()]
        self.state += [each for optimiser in self.optimisers.values() for each in optimiser.state]

    def save(self, path: Path) -> None:
        run = self.seed, self.solo, *self.scale
        checkpoints.save(path, run, self.rounds, self.nil_bonus, self.state)

    def load(self, path: Path) -> None:
        run = self.seed, self.solo, *self.scale
        self.rounds, self.nil_bonus, state = checkpoints.load(path, run)
        for mine, saved in zip(self.state, state, strict=True):
            mine.copy_(saved)

    def round(self, total: int) -> dict[str, float]:
        torch.manual_seed(seeded(f"training {self.seed} {self.rounds}")(1 << 62))
        games = SelfPlay(self.models, self.solo, self.scale.hands, self.nil_bonus)
        examples = games.run()
        free = games.hands[games.hands[:, at.BIDDING] == at.FREE_BIDS]
        bids = free[:, at.BID : at.BID + 4][free[:, STYLE : STYLE + 4] < PLAIN]
        nils = (bids == at.BID_NIL).float().mean().item()
        warmth = max(0.02, min(1.0, (1 - self.rounds / total) / COOLING))
        self.heat.fill_(
            (0.5 + 0.4 * warmth) * (1 + 3 * self.fresh * 0.5 ** (self.rounds / EXPLORING))
        )
        for name, optimiser in self.optimisers.items():
            optimiser.learn(examples[name], self.scale.batch, RATES[name] * warmth)
        self.nil_bonus = max(0.0, self.nil_bonus + 20 * (LEAST_NILS[self.solo] - nils))
        self.rounds += 1
        report = {name: optimiser.loss.item() for name, optimiser in self.optimisers.items()}
        return report | {"nils": nils, "bonus": self.nil_bonus}


def train(
    hands: int,
    seed: int,
    checkpoint: Path,
    out: Path,
    solo: bool = False,
    start: Path | None = None,
) -> None:
    trainer = Trainer(seed, solo, SCALE, start)
    if checkpoint.exists():
        trainer.load(checkpoint)
    else:
        imitate(trainer.models, solo, seed)
    for path in (checkpoint, out):
        path.parent.mkdir(parents=True, exist_ok=True)
    size = trainer.scale.hands
    total = -(-hands // size)
    with tqdm(
        total=total * size, initial=trainer.rounds * size, unit="hand", unit_scale=True
    ) as bar:
        while trainer.rounds < total:
            bar.set_postfix(trainer.round(total), refresh=False)
            bar.update(size)
            if trainer.rounds % ROUNDS_BETWEEN_SAVES == 0 or trainer.rounds == total:
                trainer.save(checkpoint)
    export(trainer.models, solo, out)
