"""What the built site ships of other people's work."""

import json
import re
import subprocess

from tests.browser.hosting import DIST, ROOT
from tests.notices import notices
from web.builder.exports import EXPORTS, sections
from web.builder.notices import PACKAGES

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
#: Packages that were bundled into another before it was published, so no map names them.
INLINED = {
    "buffer": b"INSPECT_MAX_BYTES",
    "base64-js": b"Length must be a multiple of 4", "ieee754": b"Math.LN2",
    "worker-factory": b"The requested method called",
    "worker-timers-worker": b"timerType",
}  # fmt: skip

#: Only the shipped Python is sure to read its archive.
LIST_LIBRARY = f"""
const packed = require("fs").readFileSync({json.dumps(str(RUNTIME / "library.bin"))});
const zip = require("zlib").inflateRawSync(packed).toString("base64");
require("pyodide").loadPyodide().then((python) => console.log(python.runPython(`
import base64, compression.zstd, io, json, marshal, zipfile
archive = zipfile.ZipFile(io.BytesIO(base64.b64decode("${{zip}}"))).read("library")
json.dumps([*marshal.loads(compression.zstd.decompress(archive))])`)));
"""


def test_pyodide_differs_from_the_published_one_only_in_having_fewer_exports():
    ours, stock = (sections(path.read_bytes()) for path in (RUNTIME / STOCK_WASM.name, STOCK_WASM))
    changed = [(a[0], len(a[1]) < len(b[1])) for a, b in zip(ours, stock, strict=True) if a != b]
    assert changed == [(EXPORTS, True)]


def test_the_notices_name_what_the_runtime_contains():
    # Some traces are names of exports, which the builder drops while it keeps their code.
    shipped = b"".join(path.read_bytes() for path in (*RUNTIME.iterdir(), STOCK_WASM))
    assert [name for name, trace in TRACES.items() if trace not in shipped] == []
    version = json.loads((MODULES / "pyodide/package.json").read_bytes())["version"]
    headings = "\n".join(notices())
    assert [name for name in (*TRACES, f"Pyodide {version}") if name not in headings] == []


def test_the_notices_name_just_the_packages_that_are_bundled():
    maps = [MODULES / f"@pyscript/core/dist/{path.name}.map" for path in RUNTIME.glob("core*.js")]
    sources = [name for path in maps for name in json.loads(path.read_bytes())["sources"]]
    # MQTT.js also comes unminified, with a comment before each file.
    sources += re.findall(r"(?m)^  // (.+)", (MODULES / "mqtt/dist/mqtt.js").read_text("utf-8"))
    bundled = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", "\n".join(sources)))
    libraries = next(DIST.glob("game-*/libraries.js")).read_bytes()
    bundled |= {name for name, trace in INLINED.items() if trace in libraries}
    polyfills = {"@jspm/core", "esbuild-plugin-polyfill-node"}
    versioned = {found[1] for each in notices() if (found := re.match(r"(\S+) \d+\.\d+\.", each))}
    assert versioned - {"Jinja2", "MarkupSafe", "Pyodide"} == bundled - polyfills | {*PACKAGES}
    assert polyfills | {"qs"} <= {heading.partition(",")[0] for heading in notices()}
    parts = set(re.findall(r"(?m)^### (\w+)$", notices()["@jspm/core, in MQTT.js (Apache-2.0)"]))
    # Its url brings path along, and its net only throws.
    assert parts - {"path"} == set(re.findall(r"browser/(\w+)\.js", "\n".join(sources))) - {"net"}


def test_the_notices_name_a_part_of_the_library_only_if_it_is_shipped():
    library = json.loads(subprocess.check_output(["node", "-e", LIST_LIBRARY], cwd=MODULES.parent))
    assert "json/__init__.py" in library
    for name, file in (("logging", "logging/__init__.py"), ("uvloop", "asyncio/events.py")):
        assert any(heading.startswith(name) for heading in notices()) == (file in library)


def test_every_notice_gives_its_terms():
    grant = re.compile(r"hereby grant|permission (is granted|to use)|redistribution and use", re.I)
    assert {name for name, text in notices().items() if grant.search(text)} == set(notices())
    assert len(notices()) > len(TRACES)
