"""The licences of everything that the site redistributes."""

import json
from importlib.metadata import distribution

from web.builder.python import MODULES, WEB


def _npm_notices(name: str, found: dict[str, str]) -> None:
    """A package and those that it depends on, which PyScript's bundle contains."""
    package = json.loads((MODULES / name / "package.json").read_bytes())
    texts = [path.read_text("utf-8") for path in sorted((MODULES / name).glob("LICENSE*"))]
    heading = f"{name} {package['version']} ({package['license']})"
    found[heading] = "\n".join(texts) or f"By {package.get('author', 'its authors')}."
    for dependency in package.get("dependencies", {}):
        _npm_notices(dependency, found)


def notices() -> str:
    found = {"Spades": (WEB.parent / "LICENSE").read_text("utf-8")}
    found |= {path.stem: path.read_text("utf-8") for path in sorted((WEB / "licences").iterdir())}
    for name in ("Jinja2", "MarkupSafe"):
        installed = distribution(name)
        found[f"{name} {installed.version}"] = installed.read_text("licenses/LICENSE.txt") or ""
    for name in ("@pyscript/core", "idiomorph"):
        _npm_notices(name, found)
    return "\n\n".join(f"{'=' * 78}\n{name}\n{'=' * 78}\n\n{text}" for name, text in found.items())
