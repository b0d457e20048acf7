"""Sets up the session in the browser. It is apart from worker.py so as to be compiled ahead."""

import gc
import json
from typing import Any

import importer
from jinja2 import ModuleLoader

# The game itself must never be given a stand-in.
importer.stop_postponing()

from spades.app.session import Session  # noqa: E402

#: Seconds. Any shorter, and a slow device spends a third of its thinking on waiting for the page.
TURN = 0.04

_session = Session(ModuleLoader("templates"), TURN)


def handle(message: str) -> str:
    """A command that lacks a data file changes nothing, and the page sends it again."""
    try:
        return _session.handle(message)
    except importer.NotDownloaded as missing:
        return json.dumps({"needs": str(missing)})


def supply(name: str, data: Any) -> None:
    importer.files[name] = data.to_bytes()


gc.freeze()
gc.enable()
