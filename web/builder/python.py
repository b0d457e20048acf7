"""Gathers the Python that the browser runs, and has Pyodide compile it."""

import shutil
import subprocess
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

import jinja2
import markupsafe

from spades.app.core.screens import environment

WEB = Path(__file__).parent.parent
APP = WEB.parent / "spades/app"
MODULES = WEB / "node_modules"

_NOT_SHIPPED = shutil.ignore_patterns(
    "__pycache__", "*.so", "*.pyd", "*.c", "*.pyi", "py.typed",
    "api", "cli", "lab", "__main__.py",
    "kernel", "compiler", "in_wasmtime.py", "learn", "*.html", "*.css",
)  # fmt: skip


def _deflated(data: bytes) -> bytes:
    """Unlike gzip, raw deflate has no mark by which a host might notice it and unpack it first."""
    # Among the networks' weights a repeat is mere chance, and costs more to name than it saves.
    packers = [
        zlib.compressobj(wbits=-zlib.MAX_WBITS, strategy=each)
        for each in (zlib.Z_DEFAULT_STRATEGY, zlib.Z_RLE)
    ]
    return min((each.compress(data) + each.flush() for each in packers), key=len)


def archives() -> dict[str, bytes]:
    """The library, the game and each large data file, by their names on the site."""
    with TemporaryDirectory() as folder:
        game, library = Path(folder, "game"), Path(folder, "library")
        shutil.copytree(WEB.parent / "spades", game / "spades", ignore=_NOT_SHIPPED)
        for package in (jinja2, markupsafe):
            shutil.copytree(package.__path__[0], library / package.__name__, ignore=_NOT_SHIPPED)
        shutil.copy(WEB / "importer.py", library)
        (library / "sitecustomize.py").write_text("import importer")
        (game / "web").mkdir()
        for name in ("__init__.py", "browser.py"):
            shutil.copy(WEB / name, game / "web")
        environment(jinja2.FileSystemLoader(APP)).compile_templates(
            game / "templates",
            filter_func=lambda name: name.endswith(".html") and not name.startswith("learn/"),
            zip=None,
            ignore_errors=False,
        )
        subprocess.run(["node", WEB / "builder/pack.js", folder], check=True)
        return {path.name: _deflated(path.read_bytes()) for path in Path(folder).glob("*.bin")}
