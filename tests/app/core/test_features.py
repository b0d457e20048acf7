"""Features are found by name, and imported only when they are first used."""

import re
import subprocess
import sys

from spades.app import commands
from spades.app.features import FEATURES
from tests.browser.hosting import ROOT

#: A first visit in a fresh Python, on which all three bots bid before the player.
FIRST_BID = """
import json, secrets, sys
from jinja2 import FileSystemLoader
from spades.app.session import Session

secrets.randbelow = lambda _: 0
session = Session(FileSystemLoader("spades/app"))
command = {"do": "load", "saves": {}, "address": "", "today": "2026-01-01"}
while command["do"] == "load" or session.state.phase != "bid":
    reply = json.loads(session.handle(json.dumps(command)))
    command["do"] = "work" if reply.get("step") is None else "step"
    command["revision"] = reply["revision"]
assert len(session.state.profile.game.hand.actions) == 3
print(*sys.modules)
"""
#: These are needed whole. Anything else has to earn its place here.
WHOLE = ("game", "engine", "bots", "table")
#: Of the rest: the core, the table, and of each other feature just what its record needs.
NEEDED = re.compile(
    r"app(\.(session|features|commands|core.*|play.*|words.*|\w+|\w+\.record))?|coach.*"
    r"|app\.(progress\.statistics|friends\.connection|backup\.warnings|scorepad\.rows)"
)
NOT_NEEDED = {"app.links", "app.core.charts", "app.core.lineup", "coach.rating", "coach.report"}


def test_only_what_the_first_bid_needs_is_imported_before_it():
    names = subprocess.check_output([sys.executable, "-c", FIRST_BID], cwd=ROOT, text=True).split()
    ours = {name.removeprefix("spades.") for name in names if name.startswith("spades.")}
    assert "app.session" in ours
    others = {name for name in ours if name.split(".")[0] not in WHOLE}
    assert {name for name in others if not NEEDED.fullmatch(name) or name in NOT_NEEDED} == set()


def test_no_name_has_two_handlers_and_every_button_has_one():
    handlers = [commands.handlers, *FEATURES.handlers()]
    html = "".join(path.read_text("utf-8") for path in (ROOT / "spades/app").rglob("*.html"))
    for kind, pattern in (
        ("commands", r'data-(?:action|submit|change)="([\w-]+)"'),
        ("panels", r'(?:data-panel=|opens\()"([\w-]+)"'),
    ):
        names = [name for each in handlers for name in getattr(each, kind)]
        assert len(names) == len(set(names))
        assert set(re.findall(pattern, html)) - set(names) == set()
