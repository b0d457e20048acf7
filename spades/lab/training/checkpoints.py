"""A run's progress, saved under what names the run, and replaced in one step."""

from pathlib import Path
from typing import Any

import torch

from spades.game.errors import IllegalError


def save(path: Path, run: object, *progress: object) -> None:
    torch.save((run, *progress), path.with_suffix(".new"))
    path.with_suffix(".new").replace(path)


def load(path: Path, run: object) -> list[Any]:
    saved, *progress = torch.load(path)
    if saved != run:
        raise IllegalError(
            f"{path} is a run with another seed, game, method or release; use another path"
        )
    return [*progress]
