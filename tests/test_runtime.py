"""What the built site ships of other people's work."""

import json
import re

import pytest

from tests.browser.hosting import DIST, ROOT
from web.builder.exports import EXPORTS, sections

RUNTIME = next(DIST.glob("runtime-*"))
MODULES = ROOT / "web/node_modules"
STOCK_WASM = MODULES / "pyodide/pyodide.asm.wasm"
#: Software built into Pyodide and PyScript, each by a trace that it leaves in their files.
TRACES = {
    "Emscripten": b"emscripten_", "hiwire": b"hiwire_", "stackframe": b"isToplevel",
    "MiniLZ4": b"MiniLZ4", "mimalloc": b"mimalloc: ", "libc++abi": b"libcxxabi/src",
    "libunwind": b"_Unwind_", "compiler-rt": b"__multi3", "musl": b"Illegal byte sequence",
    "libffi": b"ffi_call", "Expat": b"expat_2", "HACL*": b"Hacl_", "mpdecimal": b"mpd_",
    "Zstandard": b"ZSTD_", "bzip2": b"BZ2_", "zlib": b"inflate_copyright",
    "Unicode": b"unidata_version", "flatted": b"flatted", "MicroPython": b"micropython.org/pi",
}  # fmt: skip


def notices():
    """The texts of NOTICES.txt by their headings."""
    _, *parts = re.split(r"(?m)^#{78}\n(.+)\n#{78}\n", (DIST / "NOTICES.txt").read_text("utf-8"))
    return dict(zip(parts[::2], parts[1::2], strict=True))


@pytest.mark.parametrize("name", ["pyodide.js", "pyodide.asm.js"])
def test_pyodide_keeps_its_guard_against_crashing_on_ios(name):
    """Each of these files has a WebAssembly GC module, which it must not load on iOS."""
    guarded = "/iPad|iPhone|iPod/.test(navigator.userAgent)" in (RUNTIME / name).read_text("utf-8")
    assert guarded


def test_pyodide_differs_from_the_published_one_only_in_having_fewer_exports():
    ours, stock = (sections(path.read_bytes()) for path in (RUNTIME / STOCK_WASM.name, STOCK_WASM))
    changed = [(a[0], len(a[1]) < len(b[1])) for a, b in zip(ours, stock, strict=True) if a != b]
    assert changed == [(EXPORTS, True)]


def test_the_notices_name_what_the_runtime_contains():
    # Some traces are names of exports, which the builder drops while it keeps their code.
    shipped = b"".join(path.read_bytes() for path in (*RUNTIME.iterdir(), STOCK_WASM))
    assert [name for name, trace in TRACES.items() if trace not in shipped] == []
    maps = [MODULES / f"@pyscript/core/dist/{path.name}.map" for path in RUNTIME.glob("core*.js")]
    sources = "\n".join(name for path in maps for name in json.loads(path.read_bytes())["sources"])
    bundled = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources))
    assert "polyscript" in bundled
    version = json.loads((MODULES / "pyodide/package.json").read_bytes())["version"]
    headings = "\n".join(notices())
    assert [
        name for name in (*TRACES, *bundled, f"Pyodide {version}") if name not in headings
    ] == []


def test_every_notice_gives_its_terms():
    grant = re.compile(r"hereby grant|permission (is granted|to use)|redistribution and use", re.I)
    assert {name for name, text in notices().items() if grant.search(text)} == set(notices())
    assert len(notices()) > len(TRACES)
