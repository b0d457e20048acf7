"""The four networks in floating point, as they are trained."""

from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from spades.bots.learned import features
from spades.bots.learned.position import BID_LOOK
from spades.bots.learned.stakes import ENDINGS
from spades.lab.training.simulator import Array, spread_bits


class Model(nn.Module):  # type: ignore[misc]  # PyTorch is not there to be checked
    def __init__(self, widths: tuple[int, ...], *sizes: int) -> None:
        super().__init__()
        self.widths = np.array(widths)
        self.linears = [nn.Linear(*pair) for pair in pairwise((sum(widths), *sizes))]
        self.layers = nn.ModuleList(self.linears)
        for layer in self.linears[:-1]:
            nn.init.kaiming_normal_(layer.weight)
        nn.init.normal_(self.linears[-1].weight, std=0.01)
        self.frozen: list[tuple[Tensor, Tensor]] = []

    def inputs(self, words: Array) -> Tensor:
        # The matrix library prepares a routine for each shape, so batches come in few sizes.
        bits = np.zeros((-(-max(len(words), 1) // 128) * 128, self.widths.sum()), np.int16)
        spread_bits(words, self.widths, bits)
        return torch.from_numpy(bits).view(torch.bfloat16)

    def halved(self) -> list[tuple[Tensor, Tensor]]:
        return [(layer.weight.bfloat16(), layer.bias.bfloat16()) for layer in self.linears]

    def run(self, words: Array, layers: list[tuple[Tensor, Tensor]]) -> Tensor:
        values = self.inputs(words)
        for weight, bias in layers[:-1]:
            values = nn.functional.linear(values, weight, bias).relu_()
        return nn.functional.linear(values, *layers[-1])[: len(words)].float()

    def forward(self, words: Array) -> Tensor:
        return self.run(words, self.halved())

    def freeze(self) -> None:
        """Take the copy of the weights that `ask` uses."""
        with torch.no_grad():
            self.frozen = self.halved()

    def ask(self, words: Array) -> Array:
        return self.run(words, self.frozen).numpy()


def new_models() -> dict[str, Model]:
    return {
        "policy": Model(features.POLICY_WIDTHS, 256, 192, 128, 4 * features.SUIT_OUTPUTS),
        "critic": Model(features.CRITIC_WIDTHS, 256, 192, 192, ENDINGS),
        "bidder": Model(features.BIDDER_WIDTHS, 192, 128, 64, BID_LOOK + 1),
        "belief": Model(features.BELIEF_WIDTHS, 160, 128, 4 * 16 * 3),
    }
