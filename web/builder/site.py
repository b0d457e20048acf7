"""Puts the site together.

The runtime and the game each go in a folder named by its contents, so no cache can mix two
builds, and an update of the game does not download Python again.
"""

import argparse
import base64
import hashlib
import json
import re
import shutil
from collections.abc import Sequence
from contextvars import copy_context
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from spades.app.core.screens import environment
from spades.app.learn.examples import EXAMPLES
from spades.app.words.glossary import GLOSSARY
from spades.app.words.topics import TITLES
from spades.game.rules import CLASSIC
from spades.game.wording import CHOSEN_WORD, WORDS
from web.builder import deck, emblems
from web.builder.exports import trimmed
from web.builder.notices import notices
from web.builder.python import APP, MODULES, WEB, archives
from web.builder.relays import checked, origin
from web.builder.scripts import bundles, minified

Files = dict[str, bytes]

DESCRIPTION = "Partnership Spades with a partner you can trust and an honest coach. Plays offline."
PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal"
#: In the order of the cascade. Any other stylesheet in a feature's folder comes after these.
STYLES = [
    *(WEB / f"styles/{name}.css" for name in ("tokens", "base", "looks", "status", "cards")),
    *(APP / f"play/{name}.css" for name in ("table", "bar", "seats", "hand", "papers", "summary")),
    *(APP / f"play/{name}.css" for name in ("occasions", "sizes", "beside")),
    *(WEB / f"styles/{name}.css" for name in ("panels", "lists", "figures", "forms", "board")),
]
#: Each is its package's Latin subset.
TYPEFACES = {
    "figtree.woff2": MODULES / "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
    "fraunces.woff2": MODULES / "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
}
#: Scripts that the page does not preload: the worker's, and those of a shared table.
LATER = (
    "interpreter.js",
    "pyodide.js",
    "pyodide.asm.js",
    "libraries.js",
    "seal.js",
    "transport.js",
)
#: Data files that the first bid may need, so they are fetched while Python starts.
FIRST_DATA = ("partners.bin",)
#: The page holds the name of the build, which depends on the page.
BUILD_TO_COME = "build-to-come"
MANIFEST = {
    "name": "Spades",
    "short_name": "Spades",
    "description": DESCRIPTION,
    "start_url": "./",
    "display": "standalone",
    "background_color": "#1d453c",
    "theme_color": "#1d453c",
    "icons": [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in (192, 512)
        for use in ("any", "maskable")
    ],
}


def digest(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def _version(files: Files) -> str:
    listing = json.dumps({name: digest(data) for name, data in files.items()}, sort_keys=True)
    return hashlib.sha256(listing.encode()).hexdigest()[:10]


def _script(path: Path) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+", b"", path.read_bytes())


def _runtime(library: bytes) -> Files:
    pyscript, pyodide = MODULES / "@pyscript/core/dist", MODULES / "pyodide"
    # The error plug-in is loaded even to be switched off.
    scripts = [*pyscript.glob("core*.js"), *pyscript.glob("error-*.js")]
    loader, script = _script(pyodide / "pyodide.mjs"), _script(pyodide / "pyodide.asm.mjs")
    wasm, script = trimmed((pyodide / "pyodide.asm.wasm").read_bytes(), script, loader)
    return {path.name: _script(path) for path in scripts} | {
        # Some hosts mislabel .mjs, and browsers then refuse it.
        "pyodide.js": loader,
        "pyodide.asm.js": script,
        "pyodide.asm.wasm": wasm,
        "library.bin": library,
    }


def _game(packed: Files, runtime_folder: str, runtime: Files) -> Files:
    size = len(packed["game.bin"]) + len(runtime["pyodide.asm.wasm"]) + len(runtime["library.bin"])
    lock = json.loads((MODULES / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}
    first_data = sorted(name for name in packed if name in FIRST_DATA)
    values = {"DOWNLOAD_SIZE": size, "FIRST_DATA": first_data, "LOCK": lock}
    # Some hosts refuse .py, or try to run it.
    worker = {"worker.txt": (WEB / "worker.py").read_bytes()}
    return bundles(runtime_folder, values) | packed | worker


def _learn(templates: Environment, word: str) -> str:
    CHOSEN_WORD.set(word)
    template = templates.get_template("learn/learn.html")
    return template.render(classic=CLASSIC, examples=EXAMPLES, topics=TITLES, glossary=GLOSSARY)


def _page(files: Files, address: str, relays: Sequence[str], saves: str) -> bytes:
    early = minified((WEB / "scripts/early.js").read_text("utf-8"), "js")
    sheets = dict.fromkeys([*STYLES, *sorted(APP.glob("*/*.css"))])
    styles = minified("".join(path.read_text("utf-8") for path in sheets), "css")
    reachable = " ".join(["'self'", *map(origin, relays)])
    templates = environment(FileSystemLoader([WEB, APP]))
    return (
        templates.get_template("index.html")
        .render(
            build=BUILD_TO_COME,
            # PyScript starts its worker from a blob, and builds its hooks with Function().
            policy="default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'none'; "
            f"script-src 'self' 'unsafe-eval' 'sha256-{digest(early.encode())}'; "
            f"worker-src 'self' blob:; style-src 'self' 'unsafe-inline'; connect-src {reachable}",
            relays=relays,
            saves=saves,
            description=DESCRIPTION,
            address=address,
            preloads=sorted(
                name for name in files if name.endswith(".js") and not name.endswith(LATER)
            ),
            main=next(name for name in files if name.endswith("/main.js")),
            styles=styles,
            typefaces=TYPEFACES,
            early=early,
            deck=deck.sprites() + emblems.sprites(),
            learn={word: copy_context().run(_learn, templates, word) for word in WORDS},
            pyscript_config={"plugins": [f"!{name}" for name in PLUGINS.split()]},
        )
        .lstrip()
        .encode()
    )


def service_worker(files: Files, version: str, saves: str = "") -> bytes:
    hashes = {name: digest(data) for name, data in sorted(files.items()) if name != "preview.jpg"}
    values = {"BUILD": version, "SAVES": saves, "FILES": hashes}
    heading = "".join(
        f"const {name} = {json.dumps(value, indent=1)};\n" for name, value in values.items()
    )
    return heading.encode() + (WEB / "service-worker.js").read_bytes()


def _folders() -> Files:
    packed = archives()
    runtime = _runtime(packed.pop("library.bin"))
    runtime_folder = f"runtime-{_version(runtime)}/"
    game = _game(packed, runtime_folder, runtime)
    game_folder = f"game-{_version(game)}/"
    files = {runtime_folder + name: data for name, data in runtime.items()}
    return files | {game_folder + name: data for name, data in game.items()}


def write_site(
    out: Path, folders: Files, address: str, relays: Sequence[str], saves: str = ""
) -> None:
    """Write the runtime and the game, with the page and all else that goes around them."""
    address = address and address.rstrip("/") + "/"
    files = folders | {"index.html": _page(folders, address, relays, saves)}
    files |= {path.name: path.read_bytes() for path in (WEB / "pictures").iterdir()}
    files |= {name: path.read_bytes() for name, path in TYPEFACES.items()}
    files |= {
        "icon.svg": deck.app_icon().encode(),
        "manifest.webmanifest": json.dumps(MANIFEST).encode(),
        "NOTICES.txt": notices().encode(),
    }
    version = _version(files)
    files["index.html"] = files["index.html"].replace(BUILD_TO_COME.encode(), version.encode())
    files["service-worker.js"] = service_worker(files, version, saves)
    shutil.rmtree(out, ignore_errors=True)
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("out", type=Path)
    parser.add_argument("address", nargs="?", default="")
    parser.add_argument("--relay", action="append", default=[], type=checked)
    parser.add_argument("--saves", default="")
    args = parser.parse_args()
    write_site(args.out, _folders(), args.address, args.relay, args.saves)
