"""The page's own scripts and styles, made small by esbuild."""

import json
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from web.builder.python import MODULES, WEB


def bundles(runtime_folder: str, values: Mapping[str, object]) -> dict[str, bytes]:
    """The scripts find these values, and the two folders' addresses, in `files.js`."""
    sources = {
        "RUNTIME": f'new URL("../{runtime_folder}", import.meta.url).href',
        "GAME": 'new URL("./", import.meta.url).href',
    } | {name: json.dumps(value) for name, value in values.items()}
    with TemporaryDirectory() as folder:
        shutil.copytree(WEB / "scripts", folder, dirs_exist_ok=True)
        shutil.copy(MODULES / "idiomorph/dist/idiomorph.esm.js", Path(folder, "idiomorph.js"))
        lines = [f"export const {name} = {source};\n" for name, source in sources.items()]
        Path(folder, "files.js").write_text("".join(lines))
        subprocess.run(["node", WEB / "builder/bundle.js", folder], check=True)
        return {path.name: path.read_bytes() for path in Path(folder, "bundles").iterdir()}


def minified(source: str, language: str) -> str:
    command = ["node", str(WEB / "builder/minify.js"), language]
    return subprocess.check_output(command, input=source.encode()).decode().strip()
