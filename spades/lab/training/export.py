"""Rounds the trained networks to whole numbers and writes weights.bin."""

import json
from math import ceil, floor, log2
from pathlib import Path

import numpy as np
import torch

from spades.bots.learned.layers import CEILING, Layer
from spades.bots.learned.network import UNIT
from spades.lab.training.models import Model
from spades.lab.training.selfplay import SelfPlay
from spades.lab.training.simulator import Array

#: Room above the largest value that a hidden unit took in the sample.
HEADROOM = 1.1


def _rounded(model: Model, words: Array) -> list[Layer]:
    values, scale = model.inputs(words).float().numpy(), 1.0
    layers: list[Layer] = []
    for linear in model.linears:
        weight, bias = linear.weight.detach().numpy(), linear.bias.detach().numpy()
        values = np.maximum(values @ weight.T + bias, 0)
        grain = 127 / float(np.quantile(np.abs(weight), 0.99995))
        if linear is model.linears[-1]:
            shift = floor(log2(scale * grain / UNIT))
            grain = UNIT * 2**shift / scale
        else:
            shift = max(0, ceil(log2(HEADROOM * values.max() * scale * grain / CEILING)))
        weights = np.clip(np.rint(weight * grain), -127, 127).astype(np.int8)
        biases = (np.rint(bias * scale * grain) + 2**shift // 2).astype("<i4")
        # The kernel adds the first layer in 16 bits, and NumPy adds the rest in 24.
        reach, limit = (CEILING, 1 << 24) if layers else (1, 1 << 15)
        sums = [np.maximum(sign * weights.astype(int), 0).sum(axis=1) for sign in (1, -1)]
        if (reach * np.maximum(*sums) + np.abs(biases)).max() >= limit:
            raise OverflowError("A layer's sums could overflow")
        outputs, inputs = weights.shape
        if not layers:
            used = np.arange(64) < model.widths[:, None]
            padded = np.zeros((used.size, outputs), np.int8)
            padded[used.ravel()] = weights.T
            weights, inputs = padded, used.size
        layers.append(Layer(inputs, outputs, shift, weights.tobytes(), biases.tobytes()))
        scale *= grain / 2**shift
    return layers


def export(models: dict[str, Model], path: Path) -> None:
    for model in models.values():
        model.freeze()
    with torch.no_grad():
        sample = SelfPlay(models, np.random.default_rng(0), 1024, 0).run()
    networks = {name: _rounded(model, sample[name][0]) for name, model in models.items()}
    header = {name: [layer[:3] for layer in layers] for name, layers in networks.items()}
    data = [layer.weights + layer.biases for layers in networks.values() for layer in layers]
    path.write_bytes(json.dumps(header).encode() + b"\n" + b"".join(data))
