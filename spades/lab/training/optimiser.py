"""Muon for the weights and Adam for the biases.

PyTorch's own Muon calls a routine that is about a hundred times slower on some Arm processors.
"""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import linear

from spades.lab.training.models import Model

MOMENTUM = 0.9
DECAY = 0.03


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Five Newton-Schulz steps, which bring every singular value near one."""
    tall = matrix.shape[0] > matrix.shape[1]
    wide = ((matrix.T if tall else matrix) / (matrix.norm() + 1e-9)).bfloat16().contiguous()
    for _ in range(5):
        gram = linear(wide, wide)
        wide = 3.4445 * wide + linear(
            2.0315 * linear(gram, gram) - 4.775 * gram, wide.T.contiguous()
        )
    return (wide.T if tall else wide).float()


class Optimiser:
    def __init__(self, model: Model) -> None:
        self.weights = [layer.weight for layer in model.linears]
        self.momenta = [torch.zeros_like(weight) for weight in self.weights]
        self.adam = torch.optim.Adam([layer.bias for layer in model.linears])

    def step(self, rate: float) -> None:
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        self.adam.zero_grad()
        with torch.no_grad():
            for weight, momentum in zip(self.weights, self.momenta, strict=True):
                assert weight.grad is not None
                momentum.mul_(MOMENTUM).add_(weight.grad)
                update = _orthogonalised(weight.grad + MOMENTUM * momentum)
                weight.mul_(1 - rate * DECAY).sub_(
                    update, alpha=rate * max(weight.shape) ** 0.5 / 5
                )
                weight.grad = None

    def state(self) -> tuple[list[Tensor], dict[str, Any]]:
        return self.momenta, self.adam.state_dict()

    def restore(self, momenta: list[Tensor], adam: dict[str, Any]) -> None:
        self.momenta = momenta
        self.adam.load_state_dict(adam)
