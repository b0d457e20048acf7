"""Run by pack.js inside Pyodide: compiles the game, and the part of the library that it uses."""

import sys

import jinja2  # noqa: F401 - as browser.py does

sys.modules["importer"].stop_postponing()
# What is only imported on first use or to report an error.
for name in [
    "traceback",
    "heapq",
    "jinja2.debug",
    "unicodedata",
    "encodings.ascii",
    "encodings.unicode_escape",
]:
    __import__(name)
for module in __import__("pkgutil").walk_packages(["/build/game/spades"], "spades."):
    __import__(module.name)
USED = {getattr(getattr(each, "__spec__", None), "origin", None) for each in sys.modules.values()}

import ast  # noqa: E402 - the packer's own imports must not count as used
import marshal  # noqa: E402
import re  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from pathlib import Path  # noqa: E402
from zipfile import ZipFile, ZipInfo  # noqa: E402

from compression import zstd  # type: ignore[import-not-found]  # noqa: E402

#: The header of a .pyc that is not checked against a source file.
HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
#: Python imports these from the zip file, before the importer is there.
EARLIEST = ("encodings/", "types.py", "importer.py", "sitecustomize.py")
ANNOTATED = ("spades/", "jinja2/", "markupsafe/")
#: A data file of more bytes than this is downloaded only when it is needed.
LARGE = 20_000
CODE = (".py", ".wasm")
#: Zstandard's level. Higher ones save next to nothing.
EFFORT = 18
#: From a compiled template's lines to its source's. Only a traceback would read it.
LINE_MAP = re.compile(rb"(?<=debug_info = ')[^']+")
START = b"import importer; importer.add_archive(__loader__.get_data('library'))"


def drop_signatures(body: list[ast.stmt]) -> None:
    """A function's annotations compile to a second function, which nothing here would call."""
    for node in body:
        if isinstance(node, ast.FunctionDef):
            given, node.returns = node.args, None
            for each in (*given.posonlyargs, *given.args, *given.kwonlyargs):
                each.annotation = None
            for each in filter(None, (given.vararg, given.kwarg)):
                each.annotation = None
        drop_signatures(getattr(node, "body", []))


def compiled(name: str, data: bytes) -> bytes:
    if not name.endswith(".py"):
        return data
    source: ast.Module | bytes = LINE_MAP.sub(b"", data) if name.startswith("templates/") else data
    if name.startswith(ANNOTATED):
        source = ast.parse(data)
        drop_signatures(source.body)
    return marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=2))


def archive(files: dict[str, bytes], apart: dict[str, str]) -> bytes:
    packed = {name: compiled(name, data) for name, data in files.items()}
    return bytes(zstd.compress(marshal.dumps(dict(sorted((packed | apart).items()))), EFFORT))


def read(folder: str, everything: bool) -> dict[str, bytes]:
    paths = [path for path in Path(folder).rglob("*") if path.is_file()]
    wanted = [path for path in paths if everything or str(path) in USED]
    return {str(path.relative_to(folder)): path.read_bytes() for path in wanted}


with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as whole:
    names = [name for name in whole.namelist() if f"{whole.filename}/{name}" in USED]
    library = {name: whole.read(name) for name in names}
library |= read("/build/library", everything=False) | {"sitecustomize.py": START}

with ZipFile("/build/library.bin", "w") as zipped:
    for name in [name for name in sorted(library) if name.startswith(EARLIEST)]:
        zipped.writestr(ZipInfo(name + "c"), HEADER + compiled(name, library.pop(name)))
    zipped.writestr(ZipInfo("library"), archive(library, {}))

game, apart = read("/build/game", everything=True), {}
for name in [name for name in game if not name.endswith(CODE) and len(game[name]) > LARGE]:
    apart[name] = Path(name).stem + ".bin"
    with Path("/build", apart[name]).open("xb") as file:
        file.write(game.pop(name))
with Path("/build/game.bin").open("xb") as file:
    file.write(archive(game, apart))
