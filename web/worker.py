"""What PyScript runs in the worker: one session, offered to the page as `handle`."""

import gc

from jinja2 import ModuleLoader

from spades.app.session import Session
from spades.bots.learned import network
from web import kernel

network.engine = kernel.runner
handle = Session(ModuleLoader("/game.zip/templates")).handle
__export__ = ["handle"]
gc.freeze()
gc.enable()
