"""Expert iteration: teaches the shipped policy the verdicts of its own search."""

from pathlib import Path

import torch
from torch import Tensor
from tqdm import tqdm

from spades.bots.levels import VERSION
from spades.engine import weights
from spades.lab.training import checkpoints
from spades.lab.training.export import SAMPLE_ROWS, quantised, restore, write_networks
from spades.lab.training.losses import card_scores, verdict_loss
from spades.lab.training.models import Model, new_models
from spades.lab.training.optimiser import Optimiser
from spades.lab.training.verdicts import match_verdicts

MATCHES_BETWEEN_SAVES = 20
PASSES, BATCH, RATE = 5, 1920, 3e-4


def gathered(hands: int, seed: int, checkpoint: Path, solo: bool) -> list[Tensor]:
    """The verdicts of whole matches, until there are this many hands of them."""
    run = "verdicts", seed, solo, VERSION
    played, matches = checkpoints.load(checkpoint, run) if checkpoint.exists() else (0, [])
    with tqdm(total=hands, initial=played, unit="hand") as bar:
        while played < hands:
            count, columns = match_verdicts(solo, seed, len(matches))
            matches.append([torch.from_numpy(each) for each in columns])
            played += count
            bar.update(count)
            if len(matches) % MATCHES_BETWEEN_SAVES == 0 or played >= hands:
                checkpoints.save(checkpoint, run, played, matches)
    return [torch.cat(column) for column in zip(*matches, strict=True)]


def teach(policy: Model, words: Tensor, roles: Tensor, worths: Tensor) -> None:
    roles, optimiser = roles.long(), Optimiser(policy, verdict_loss)
    with torch.no_grad():
        examples = [words, roles, worths, card_scores(policy(words), roles)]
    for done in range(PASSES):
        optimiser.learn(examples, min(BATCH, len(words)), RATE * (1 - done / PASSES))


def distil(hands: int, seed: int, checkpoint: Path, out: Path, solo: bool = False) -> None:
    """Writes the shipped networks with a new policy. The others are not rounded again."""
    for path in (checkpoint, out):
        path.parent.mkdir(parents=True, exist_ok=True)
    shipped = Path(weights.__file__).with_name(weights.FILES[solo])
    networks = weights.read_networks(shipped.read_bytes())
    sizes = {name: tuple(each.outputs for each in layers[:-1]) for name, layers in networks.items()}
    models = new_models(solo, sizes)
    restore(models, shipped)
    words, roles, worths = gathered(hands, seed, checkpoint, solo)
    torch.manual_seed(seed)
    teach(models["policy"], words, roles, worths)
    networks["policy"] = quantised(models["policy"], words[:: 1 + len(words) // SAMPLE_ROWS])
    write_networks(networks, out)
