"""Runs a network with NumPy, outside the browser.

Matrix products are quickest in 32-bit floating point. They are still exact, because the export
checks that no sum can pass 2**24.
"""

from collections.abc import Sequence

import numpy as np

from spades.bots.learned.layers import CEILING, Layer, Runner


def runner(layers: Sequence[Layer]) -> Runner:
    matrices = [np.frombuffer(layer.weights, np.int8).astype(np.float32) for layer in layers]
    first = matrices[0].reshape(layers[0].inputs, -1)
    used = np.flatnonzero(first.any(axis=1))
    matrices = [first[used]] + [
        np.ascontiguousarray(matrix.reshape(layer.outputs, -1).T)
        for matrix, layer in zip(matrices[1:], layers[1:], strict=True)
    ]
    biases = [np.frombuffer(layer.biases, "<i4").astype(np.float32) for layer in layers]

    def run(words: bytes) -> bytes:
        bits = np.unpackbits(np.frombuffer(words, np.uint8), bitorder="little")
        values = bits.reshape(-1, layers[0].inputs).take(used, axis=1).astype(np.float32)
        for layer, matrix, bias in zip(layers, matrices, biases, strict=True):
            values = values @ matrix
            values += bias
            values *= 0.5**layer.shift
            np.floor(values, out=values)
            if layer is not layers[-1]:
                values.clip(0, CEILING, out=values)
        return values.astype("<i4").tobytes()

    return run
