"""Runs engine.wasm beside Pyodide."""

from array import array

from js import BigInt64Array, Object, WebAssembly
from pyodide.ffi import to_js

from spades.engine.layout import FRAME, FRAME_LIMIT, PAGE


class Instance:
    def __init__(self, code: bytes) -> None:
        self.memory = WebAssembly.Memory.new(initial=(FRAME + FRAME_LIMIT) // PAGE)
        stack = WebAssembly.Global.new(_object(value="i32", mutable=True), FRAME)
        imports = _object(env={"__linear_memory": self.memory, "__stack_pointer": stack})
        self.exports = WebAssembly.Instance.new(
            WebAssembly.Module.new(to_js(code)), imports
        ).exports

    def reserve(self, pages: int) -> int:
        return int(self.memory.grow(pages))

    def run(self, name: str, frame: "array[int]") -> None:
        shared = BigInt64Array.new(self.memory.buffer, FRAME, len(frame))
        shared.assign(frame)
        getattr(self.exports, name)()
        shared.assign_to(frame)


def _object(**fields: object) -> object:
    return to_js(fields, dict_converter=Object.fromEntries)
