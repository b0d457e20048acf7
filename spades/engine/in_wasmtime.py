"""Runs engine.wasm outside the browser."""

from array import array
from threading import Lock
from typing import Any

import wasmtime

from spades.engine.layout import FRAME, FRAME_LIMIT, PAGE


class Instance:
    def __init__(self, code: bytes) -> None:
        config = wasmtime.Config()
        # Its threads would not survive the arena's fork.
        config.parallel_compilation = False
        self.store, self.lock = wasmtime.Store(wasmtime.Engine(config)), Lock()
        pages = wasmtime.Limits((FRAME + FRAME_LIMIT) // PAGE, None)
        self.memory = wasmtime.Memory(self.store, wasmtime.MemoryType(pages))
        stack = wasmtime.Global(
            self.store, wasmtime.GlobalType(wasmtime.ValType.i32(), True), FRAME
        )
        module = wasmtime.Module(self.store.engine, code)
        instance = wasmtime.Instance(self.store, module, [self.memory, stack])
        self.exports: Any = instance.exports(self.store)

    def reserve(self, pages: int) -> int:
        with self.lock:
            return self.memory.grow(self.store, pages)

    def run(self, name: str, frame: "array[int]") -> None:
        with self.lock:
            shared = memoryview(self.memory.get_buffer_ptr(self.store, 8 * len(frame), FRAME))
            shared, mine = shared.cast("B"), memoryview(frame).cast("B")
            shared[:] = mine
            self.exports[name](self.store)
            mine[:] = shared
