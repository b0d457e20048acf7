"""The networks in floating point, as they are trained."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn.functional import linear, pad

from spades.engine.kernel import features
from spades.engine.position import BID_CHOICES
from spades.engine.stakes import ENDINGS, SOLO_ENDINGS


class Model(nn.Module):  # type: ignore[misc]  # PyTorch is not there to be checked
    def __init__(self, widths: tuple[int, ...], *sizes: int) -> None:
        super().__init__()
        self.words, self.outputs = len(widths), sizes[-1]
        self.linears = [nn.Linear(*pair) for pair in pairwise((64 * len(widths), *sizes))]
        self.layers = nn.ModuleList(self.linears)
        for layer in self.linears[:-1]:
            nn.init.kaiming_normal_(layer.weight)
        nn.init.normal_(self.linears[-1].weight, std=0.01)
        # A bit past the end of a word is never on, so its weights stay at nothing.
        self.linears[0].weight.data *= (torch.arange(64) < torch.tensor(widths)[:, None]).flatten()
        # Each byte's eight inputs, disguised as one number so that they are looked up at once.
        bits = (torch.arange(256)[:, None] >> torch.arange(8) & 1).bfloat16()
        self.register_buffer("bits", bits.view(torch.complex128).flatten(), persistent=False)

    def inputs(self, words: Tensor) -> Tensor:
        return self.bits[words.view(torch.uint8).long()].view(torch.bfloat16)

    def forward(self, words: Tensor) -> Tensor:
        # The matrix library prepares a routine for each shape, so batches come in few sizes.
        values = self.inputs(pad(words, (0, 0, 0, 128 - len(words) % 128)))
        for layer in self.linears:
            values = linear(values, layer.weight.bfloat16(), layer.bias.bfloat16())
            values = values if layer is self.linears[-1] else values.relu_()
        return values[: len(words)].float()


#: Each network's hidden layers.
Sizes = dict[str, tuple[int, ...]]


def new_models(solo: bool, sizes: Sizes) -> dict[str, Model]:
    endings = SOLO_ENDINGS if solo else ENDINGS
    ends = {
        "policy": (features.POLICY_WIDTHS, 4 * features.SUIT_OUTPUTS),
        "critic": (features.CRITIC_WIDTHS, endings),
        "bidder": (features.BIDDER_WIDTHS, BID_CHOICES),
        "belief": (features.BELIEF_WIDTHS, 4 * 16 * 3),
    }
    ends |= {f"plain {name}": ends[name] for name in ("policy", "bidder")}
    return {name: Model(ends[name][0], *sizes[name], ends[name][1]) for name in sizes}
