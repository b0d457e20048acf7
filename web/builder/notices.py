"""The licences of everything that the site redistributes.

Packages bring their own. `web/licences/` has those of the software built into them, each file
beginning with its heading.
"""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from web.builder.python import MODULES, WEB

LICENCES = WEB / "licences"
PACKAGES = (
    "@pyscript/core", "idiomorph", "@noble/ciphers", "@noble/curves", "@noble/hashes", "lean-qr",
    "mqtt", "@fontsource-variable/figtree", "@fontsource/fraunces",
)  # fmt: skip
#: Dependencies that no bundle has: they are for Node, or for a plug-in, or @jspm/core stands in.
NOT_SHIPPED = {
    "commist", "concat-stream", "help-me", "minimist", "socks", "split2", "tslib",
    "event-target-shim", "events", "process", "@ungap/with-resolvers", "add-promise-listener",
}  # fmt: skip
RULE = "#" * 78


def _npm_notices(folder: Path) -> Iterator[tuple[str, str]]:
    """A package and those of its dependencies that are shipped with it."""
    package = json.loads((folder / "package.json").read_bytes())
    licence = package["license"].replace("APACHE", "Apache")
    files = sorted(path for path in folder.iterdir() if path.name.upper().startswith("LICENSE"))
    text = "\n".join(path.read_text("utf-8") for path in files)
    if not text:
        terms = (LICENCES / f"terms/{licence}.txt").read_text("utf-8")
        text = f"Copyright (c) {package['author']}\n\n{terms}"
    yield f"{package['name']} {package['version']} ({licence})", text
    for name in package.get("dependencies", {}):
        if name in NOT_SHIPPED or name.startswith("@types/"):
            continue
        places = (each / "node_modules" / name for each in (folder, *folder.parents))
        yield from _npm_notices(next(filter(Path.exists, places)))


def notices() -> str:
    found = {"Spades (MIT)": (WEB.parent / "LICENSE").read_text("utf-8")}
    for name in ("Jinja2", "MarkupSafe"):
        installed = distribution(name)
        heading = f"{name} {installed.version} (BSD-3-Clause)"
        found[heading] = installed.read_text("licenses/LICENSE.txt") or ""
    for name in PACKAGES:
        found.update(_npm_notices(MODULES / name))
    for path in sorted(LICENCES.glob("*.txt"), key=lambda path: path.name.lower()):
        heading, text = path.read_text("utf-8").split("\n\n", 1)
        found[heading] = text
    return "\n\n".join(f"{RULE}\n{heading}\n{RULE}\n\n{text}" for heading, text in found.items())
