"""Runs the networks on kernel.wat, in the browser."""

from collections.abc import Sequence
from pkgutil import get_data

from js import Int8Array, Int16Array, Uint8Array, WebAssembly
from pyodide.ffi import to_js

from spades.bots.learned.layers import CEILING, Layer, Runner

PAGE = 1 << 16
#: Rows are run this many at a time, through two buffers with room for the widest layer.
ROWS = 256
BUFFER = ROWS * 1024


def runner(layers: Sequence[Layer]) -> Runner:
    module = WebAssembly.Module.new(to_js(get_data("web", "kernel.wasm")))
    kernel = WebAssembly.Instance.new(module).exports
    size = sum(2 * len(layer.weights) + len(layer.biases) + 16 for layer in layers)
    kernel.memory.grow((2 * BUFFER + size) // PAGE)
    memory, calls, start = kernel.memory.buffer, [], 2 * BUFFER
    for index, layer in enumerate(layers):
        biases = start + 2 * len(layer.weights)
        Int16Array.new(memory, start).set(Int8Array.new(to_js(layer.weights).buffer))
        Uint8Array.new(memory, biases, len(layer.biases)).assign(layer.biases)
        buffers = (BUFFER, 0) if index % 2 else (0, BUFFER)
        ceiling = 0 if layer is layers[-1] else CEILING
        arguments = (*buffers, layer.inputs, layer.outputs, start, biases, layer.shift, ceiling)
        calls.append((kernel.later if index else kernel.first, arguments))
        start = (biases + len(layer.biases) + 15) & -16
    row_size, results = layers[0].inputs // 8, len(layers) % 2 * BUFFER

    def run(words: bytes) -> bytes:
        outputs = b""
        for first in range(0, len(words), ROWS * row_size):
            batch = words[first : first + ROWS * row_size]
            rows = len(batch) // row_size
            Uint8Array.new(memory, 0, len(batch)).assign(batch)
            for function, arguments in calls:
                function(rows, *arguments)
            outputs += Uint8Array.new(memory, results, 4 * rows * layers[-1].outputs).to_bytes()
        return outputs

    return run
