"""Rounds the trained networks to whole numbers for their file, and reads them back from one."""

import json
from math import ceil, floor, log2
from pathlib import Path

import numpy as np
import torch

from spades.bots.learned.layers import CEILING, Layer
from spades.bots.learned.network import UNIT, read_networks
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


def export(models: dict[str, Model], solo: bool, path: Path) -> None:
    for model in models.values():
        model.freeze()
    with torch.no_grad():
        sample = SelfPlay(models, solo, np.random.default_rng(0), 1024, 0).run()
    networks = {name: _rounded(model, sample[name][0]) for name, model in models.items()}
    header = {name: [layer[:3] for layer in layers] for name, layers in networks.items()}
    data = [layer.weights + layer.biases for layers in networks.values() for layer in layers]
    path.write_bytes(json.dumps(header).encode() + b"\n" + b"".join(data))


def restore(models: dict[str, Model], path: Path) -> None:
    """Inputs and outputs that the file lacks start with no weight."""
    for name, layers in read_networks(path.read_bytes()).items():
        model, scale = models[name], 1.0
        # Only the product of the layers' scales is known, so each takes an equal part.
        grain = (UNIT * 2 ** sum(layer.shift for layer in layers)) ** (-1 / len(layers))
        for linear, layer in zip(model.linears, layers, strict=True):
            weights = np.frombuffer(layer.weights, np.int8)
            if layer is layers[0]:
                used = np.arange(64) < model.widths[:, None]
                weights = weights.reshape(layer.inputs, -1)[used.ravel()].T
            biases = np.frombuffer(layer.biases, "<i4") - 2**layer.shift // 2
            kept = min(layer.outputs, linear.out_features)
            weight, bias = linear.weight.detach().zero_(), linear.bias.detach().zero_()
            weight[:kept] = torch.from_numpy(weights.reshape(layer.outputs, -1)[:kept] * grain)
            bias[:kept] = torch.from_numpy(biases[:kept] * grain * scale)
            scale *= grain * 2**layer.shift
