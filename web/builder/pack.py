"""Run by pack.js inside Pyodide: compiles the game, and the part of the library that it uses."""

import sys

sys.dont_write_bytecode = True
sys.path.insert(0, "/build/game")
# The game, and what is only imported on first use or to report an error.
for name in [
    "asyncio",
    "inspect",
    "pyodide.ffi.wrappers",
    "jinja2.debug",
    "_colorize",
    "ast",
    "linecache",
    "unicodedata",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.unicode_escape",
    "importlib.machinery",
    "web.kernel",
]:
    __import__(name)
for module in __import__("pkgutil").walk_packages(["/build/game/spades"], "spades."):
    __import__(module.name)
USED = {getattr(getattr(each, "__spec__", None), "origin", None) for each in sys.modules.values()}

import marshal  # noqa: E402 - the packer's own imports must not count as used
from importlib.util import MAGIC_NUMBER  # noqa: E402
from pathlib import Path  # noqa: E402
from zipfile import ZipFile, ZipInfo  # noqa: E402

#: The header of a .pyc that is not checked against a source file.
HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)


def write_archive(path: str, files: dict[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in sorted(files.items()):
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                archive.writestr(ZipInfo(name + "c"), HEADER + marshal.dumps(code))
            else:
                archive.writestr(ZipInfo(name), data)


with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
    names = [name for name in library.namelist() if f"{library.filename}/{name}" in USED]
    files = {name: library.read(name) for name in names}
# Start-up makes no garbage worth looking for. worker.py turns the collector back on.
write_archive("/build/library.zip", files | {"sitecustomize.py": b"import gc; gc.disable()"})

GAME = Path("/build/game")
write_archive(
    "/build/game.zip",
    {str(path.relative_to(GAME)): path.read_bytes() for path in GAME.rglob("*") if path.is_file()},
)
