"""The four networks in floating point, as they are trained."""

from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from spades.bots.learned import features
from spades.bots.learned.position import BID_CHOICES
from spades.bots.learned.stakes import ENDINGS, SOLO_ENDINGS
from spades.lab.training.simulator import Array, spread_bits


class Model(nn.Module):  # type: ignore[misc]  # PyTorch is not there to be checked
    def __init__(self, widths: tuple[int, ...], *sizes: int) -> None:
        super().__init__()
        self.widths, self.outputs = np.array(widths), sizes[-1]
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

    def forward(self, words: Array) -> Tensor:
        values = self.inputs(words)
        for layer in self.linears:
            values = linear(values, layer.weight.bfloat16(), layer.bias.bfloat16())
            values = values if layer is self.linears[-1] else values.relu_()
        return values[: len(words)].float()

    def freeze(self) -> None:
        """Take the copy of the weights that `ask` uses."""
        with torch.no_grad():
            self.frozen = [(each.weight.bfloat16(), each.bias.bfloat16()) for each in self.linears]

    def ask(self, words: Array) -> Array:
        values = self.inputs(words)
        for weight, bias in self.frozen[:-1]:
            values = linear(values, weight, bias)
            # A negative bfloat16 is a negative integer too, and those are far quicker to clamp.
            values.view(torch.int16).clamp_(min=0)
        return linear(values, *self.frozen[-1])[: len(words)].float().numpy()


def new_models(solo: bool) -> dict[str, Model]:
    return {
        "policy": Model(features.POLICY_WIDTHS, 256, 192, 128, 4 * features.SUIT_OUTPUTS),
        "critic": Model(features.CRITIC_WIDTHS, 256, 192, 192, SOLO_ENDINGS if solo else ENDINGS),
        "bidder": Model(features.BIDDER_WIDTHS, 192, 128, 64, BID_CHOICES),
        "belief": Model(features.BELIEF_WIDTHS, 160, 128, 4 * 16 * 3),
    }
