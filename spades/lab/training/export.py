"""Quantises the trained networks for their file, and reads them back from one."""

import json
from math import ceil, log2, sqrt
from pathlib import Path

import numpy as np
import torch

from spades.engine.kernel.network import CEILING
from spades.engine.layout import UNIT
from spades.engine.weights import Layer, read_networks
from spades.game.errors import IllegalError
from spades.lab.training.compiled import Array
from spades.lab.training.models import Model
from spades.lab.training.selfplay import SelfPlay

SAMPLE_HANDS, SAMPLE_ROWS = 8192, 40_000
#: Room above the largest value that a hidden unit took in the sample.
HEADROOM = 1.1
#: A layer has this many steps to a typical weight, over the root of its number of weights. Fewer
#: steps make a smaller download, and a large layer saves the most for the same error.
STEPS = 1000
#: Keeps an input that the sample seldom saw from being used to make up for others.
DAMPING = 0.02


def _whole(weights: Array, inputs: Array) -> Array:
    """Round an input's weights at a time, and let the inputs that vary with it undo the error."""
    spread = np.cov(inputs.T)
    spread += DAMPING * spread.diagonal().mean() * np.eye(len(spread))
    left = weights.T.astype(float, order="C")
    for column, shares in enumerate(np.linalg.cholesky(np.linalg.inv(spread)).T):
        error = left[column] - np.rint(left[column]).clip(-127, 127)
        left[column:] -= np.outer(shares[column:] / shares[column], error)
    return np.rint(left.T).astype(np.int8)


def quantised(model: Model, words: Array) -> list[Layer]:
    inputs, scale = model.inputs(words).float().numpy(), 1.0
    layers: list[Layer] = []
    for linear in model.linears:
        weight, bias = (each.detach().numpy() for each in (linear.weight, linear.bias))
        values, used = np.maximum(inputs @ weight.T + bias, 0), weight[weight != 0]
        grain = min(STEPS / sqrt(used.size) / used.std(), 127 / np.abs(used).max()).item()
        if linear is model.linears[-1]:
            shift = max(0, int(log2(scale * grain / UNIT)))
            grain = UNIT * 2**shift / scale
        else:
            shift = max(0, ceil(log2(HEADROOM * values.max() * scale * grain / CEILING)))
        weights = _whole(weight * grain, inputs)
        bias = bias * grain + (weight * grain - weights) @ inputs.mean(axis=0)
        biases = (np.rint(bias * scale) + 2**shift // 2).astype("<i4")
        # The engine adds the first layer in 16 bits, and the rest in 32.
        reach, limit = (CEILING, 1 << 31) if layers else (1, 1 << 15)
        sums = [np.maximum(sign * weights.astype(int), 0).sum(axis=1) for sign in (1, -1)]
        if (reach * np.maximum(*sums) + np.abs(biases)).max() >= limit:
            raise OverflowError("A layer's sums could overflow")
        stored = (weights if layers else weights.T).tobytes()
        layers.append(Layer(linear.in_features, len(bias), shift, stored, biases.tobytes()))
        inputs, scale = values, scale * grain / 2**shift
    return layers


def export(models: dict[str, Model], solo: bool, path: Path) -> None:
    torch.manual_seed(0)
    sample = SelfPlay(models, solo, SAMPLE_HANDS, 0.0).run()
    words = {name: found[:: 1 + len(found) // SAMPLE_ROWS] for name, (found, *_) in sample.items()}
    networks = {
        name: quantised(model, words[name.removeprefix("plain ")]) for name, model in models.items()
    }
    write_networks(networks, path)


def write_networks(networks: dict[str, list[Layer]], path: Path) -> None:
    header = {name: [layer[:3] for layer in layers] for name, layers in networks.items()}
    data = [layer.weights + layer.biases for layers in networks.values() for layer in layers]
    path.write_bytes(json.dumps(header).encode() + b"\n" + b"".join(data))


def restore(models: dict[str, Model], path: Path) -> None:
    for name, layers in read_networks(path.read_bytes()).items():
        linears, scale = models[name].linears, 1.0
        if [layer[:2] for layer in layers] != [each.weight.T.shape for each in linears]:
            raise IllegalError(f"{path} has networks for another game or release")
        # Only the product of the layers' scales is known, so each takes an equal part.
        grain = (UNIT * 2 ** sum(layer.shift for layer in layers)) ** (-1 / len(layers))
        for linear, layer in zip(linears, layers, strict=True):
            stored = linear.weight.data.T if layer is layers[0] else linear.weight.data
            weights = np.frombuffer(layer.weights, np.int8).reshape(stored.shape)
            biases = np.frombuffer(layer.biases, "<i4") - 2**layer.shift // 2
            stored.copy_(torch.from_numpy(weights * grain))
            linear.bias.data.copy_(torch.from_numpy(biases * grain * scale))
            scale *= grain * 2**layer.shift
