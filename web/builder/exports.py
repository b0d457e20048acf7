"""Drops the names that Pyodide exports only so that packages can be linked against it.

The site loads no packages, and binding all those names is a tenth of start-up. Nor does it draw
with OpenGL, whose 274 functions would each be compiled a wrapper. The WebAssembly's code and data
are left as they are.
"""

import re
from io import BytesIO

HEADER_SIZE = 8
IMPORTS, EXPORTS = 2, 7
#: How the script copies an export into a variable of the same name.
_BINDING = re.compile(rb'_([\w$]+)=Module\["_\1"\]=wasmExports\["\1"\][^;}]*;')
_DECLARATIONS = re.compile(rb"(?<=var )[\w$,]+(?=;function assignWasmExports)")
#: Where the script wraps its own functions, so that WebAssembly can hold pointers to them.
_POINTERS = b"if(entry.value==-1){var value="
_NO_OPENGL = b'if(symName.startsWith("emscripten_gl"))entry.value=0;else '
_WORD = re.compile(rb"[\w$]+")


def _read_number(stream: BytesIO) -> int:
    byte = stream.read(1)[0]
    return byte if byte < 128 else byte - 128 + (_read_number(stream) << 7)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + _number(value >> 7)


def sections(wasm: bytes) -> list[tuple[int, bytes]]:
    stream, found = BytesIO(wasm[HEADER_SIZE:]), []
    while kind := stream.read(1):
        found.append((kind[0], stream.read(_read_number(stream))))
    return found


def _exports(section: bytes) -> dict[bytes, bytes]:
    """Each entry as it is written, by its name."""
    stream, found = BytesIO(section), {}
    for _ in range(_read_number(stream)):
        name = stream.read(_read_number(stream))
        found[name] = _number(len(name)) + name + stream.read(1) + _number(_read_number(stream))
    return found


def trimmed(wasm: bytes, script: bytes, loader: bytes) -> tuple[bytes, bytes]:
    """The WebAssembly and its script, with only the exports that some script or import names."""
    parts = sections(wasm)
    exports, imports = _exports(dict(parts)[EXPORTS]), dict(parts)[IMPORTS]
    words = set(_WORD.findall(_DECLARATIONS.sub(b"", _BINDING.sub(b"", script)) + loader))
    unused = {
        name
        for name in exports
        if not {name, b"_" + name} & words and _number(len(name)) + name not in imports
    }

    kept = [entry for name, entry in exports.items() if name not in unused]
    smaller = wasm[:HEADER_SIZE]
    for kind, body in parts:
        body = _number(len(kept)) + b"".join(kept) if kind == EXPORTS else body
        smaller += bytes([kind]) + _number(len(body)) + body

    before, after = script.split(_POINTERS)
    script = before + _NO_OPENGL + _POINTERS + after
    script = _BINDING.sub(lambda found: b"" if found[1] in unused else found[0], script)
    return smaller, _DECLARATIONS.sub(
        lambda found: b",".join(name for name in found[0].split(b",") if name[1:] not in unused),
        script,
    )
