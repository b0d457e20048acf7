"""Expert iteration: teaches the shipped policy the verdicts of its own search."""

from pathlib import Path

import torch
from torch import Tensor
from tqdm import tqdm

from spades.bots.levels import VERSION
from spades.game.errors import IllegalError
from spades.lab.training.verdicts import match_verdicts

MATCHES_BETWEEN_SAVES = 20


def gathered(hands: int, seed: int, checkpoint: Path, solo: bool) -> list[list[Tensor]]:
    """Each match's verdicts, until there are this many hands of them."""
    run, played, matches = ("verdicts", seed, solo, VERSION), 0, []
    if checkpoint.exists():
        saved, *progress = torch.load(checkpoint)
        if saved != run:
            raise IllegalError(
                f"{checkpoint} is a run with another seed, game or release; use another path"
            )
        played, matches = progress
    with tqdm(total=hands, initial=played, unit="hand") as bar:
        while played < hands:
            count, columns = match_verdicts(solo, seed, len(matches))
            matches.append([torch.from_numpy(each) for each in columns])
            played += count
            bar.update(count)
            if len(matches) % MATCHES_BETWEEN_SAVES == 0 or played >= hands:
                torch.save((run, played, matches), checkpoint.with_suffix(".new"))
                checkpoint.with_suffix(".new").replace(checkpoint)
    return matches
