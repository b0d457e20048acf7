"""What PyScript runs in the worker: one session, offered to the page as `handle`."""

from jinja2 import ModuleLoader

import kernel
from spades.app.session import Session
from spades.bots.learned import network

network.engine = kernel.runner
handle = Session(ModuleLoader("/game.zip/templates")).handle
__export__ = ["handle"]
