"""Gathers the Python that the browser runs, and has Pyodide compile it."""

import shutil
import subprocess
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

import jinja2
import markupsafe

from spades.app.screens import environment

WEB = Path(__file__).parent.parent
MODULES = WEB / "node_modules"

_NOT_SHIPPED = shutil.ignore_patterns(
    "__pycache__", "*.so", "*.pyd", "*.c", "*.pyi", "py.typed",
    "lab", "cli.py", "advise.py", "server.py", "relay.py", "__main__.py", "native.py", "lessons.py",
    "ext.py", "sandbox.py",
)  # fmt: skip


def archives() -> dict[str, bytes]:
    """The game and the standard library, each a zip file stored inside raw deflate.

    That is smaller than a compressed zip, and the browser unpacks it faster than Python would.
    Unlike gzip, it has no mark by which a host might notice it and unpack it first.
    """
    with TemporaryDirectory() as folder:
        game = Path(folder, "game")
        packages = [Path(package.__path__[0]) for package in (jinja2, markupsafe)]
        for package in (WEB.parent / "spades", *packages):
            shutil.copytree(package, game / package.name, ignore=_NOT_SHIPPED)
        # PyScript imports its Python helpers for the DOM on every start. A worker has no use for
        # them, and this empty module is found first.
        (game / "pyscript.py").touch()
        (game / "web").mkdir()
        for name in ("__init__.py", "kernel.py"):
            shutil.copy(WEB / name, game / "web")
        environment(jinja2.FileSystemLoader(WEB / "templates")).compile_templates(
            game / "templates",
            filter_func=lambda name: not name.startswith("page/"),
            zip=None,
            ignore_errors=False,
        )
        subprocess.run(["node", WEB / "builder/pack.js", folder], check=True)
        return {
            path.stem: zlib.compress(path.read_bytes(), level=9, wbits=-zlib.MAX_WBITS)
            for path in Path(folder).glob("*.zip")
        }
