"""Teaches one network from its examples: Muon for the weights, and Adam for the biases.

PyTorch's own Muon calls a routine that is about a hundred times slower on some Arm processors.
"""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn.functional import linear

from spades.lab.training.models import Model

MOMENTUM, MEMORY = 0.9, 0.99
DECAY = 0.03


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Five Newton-Schulz steps, which bring every singular value near one."""
    tall = matrix.shape[0] > matrix.shape[1]
    wide = ((matrix.T if tall else matrix) / (matrix.norm() + 1e-9)).bfloat16().contiguous()
    for _ in range(5):
        gram = linear(wide, wide)
        mix = linear(gram, gram).sub_(gram, alpha=4.775 / 2.0315)
        wide = torch.add(3.4445 * wide, linear(mix, wide.T.contiguous()), alpha=2.0315)
    return (wide.T if tall else wide).float()


class Optimiser:
    def __init__(self, model: Model, measure: Callable[..., Tensor]) -> None:
        self.model, self.measure, self.parameters = model, measure, [*model.parameters()]
        self.momenta = [torch.zeros_like(each) for each in self.parameters]
        self.squares = [torch.zeros_like(layer.bias) for layer in model.linears]
        self.loss = torch.zeros(())
        #: What a checkpoint needs, beside the network.
        self.state = [*self.momenta, *self.squares]

    def learn(self, examples: list[Tensor], batch: int, rate: float) -> None:
        order = torch.randperm(len(examples[0]))
        for rows in order[: len(order) // batch * batch].view(-1, batch):
            self._step(rate, *[column[rows] for column in examples])

    def _step(self, rate: float, words: Tensor, *targets: Tensor) -> None:
        loss = self.measure(self.model(words), *targets)
        slopes, squares = torch.autograd.grad(loss, self.parameters), iter(self.squares)
        with torch.no_grad():
            self.loss.lerp_(loss, 1 - MOMENTUM)
            for weight, slope, momentum in zip(self.parameters, slopes, self.momenta, strict=True):
                momentum.lerp_(slope, 1 - MOMENTUM)
                if weight.dim() == 1:
                    update = momentum / (next(squares).lerp_(slope**2, 1 - MEMORY).sqrt() + 1e-8)
                else:
                    update = _orthogonalised(slope.lerp(momentum, MOMENTUM))
                    update.mul_(max(weight.shape) ** 0.5 / 5).add_(weight, alpha=DECAY)
                weight.sub_(update, alpha=rate)
