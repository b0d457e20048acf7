"""What is imported only when it is first used."""

import re
import subprocess
import sys

from spades.app.late import Late
from tests.browser.hosting import ROOT

#: A first visit in a fresh Python, on which all three bots bid before the player.
FIRST_BID = """
import json, secrets, sys
from jinja2 import FileSystemLoader
from spades.app.session import Session

secrets.randbelow = lambda _: 0
session = Session(FileSystemLoader("web/templates"))
command = {"do": "load", "saves": {}, "address": "", "today": "2026-01-01"}
while command["do"] == "load" or session.state.phase != "bid":
    reply = json.loads(session.handle(json.dumps(command)))
    command["do"] = "work" if reply.get("step") is None else "step"
    command["revision"] = reply["revision"]
assert len(session.state.profile.game.hand.actions) == 3
print(*sys.modules)
"""
#: The rules, the bots and the table are needed whole. Anything else has to earn its place here.
WHOLE = ("game", "bots", "table")
NEEDED = """
app app.commands app.commands.moves app.commands.upkeep app.friends app.friends.door app.grading
app.late app.line app.migrations app.pacing app.panels app.records app.records.dailies
app.records.history app.records.profile app.records.rooms app.records.scorepad app.records.settings
app.records.statistics app.records.undo app.saves app.screens app.screens.holdings
app.screens.ledger app.screens.table app.seating app.session app.state app.thinker app.watching
app.words app.words.books app.words.cast app.words.names app.words.occasions app.words.scores
app.words.speech app.words.tips coach coach.advice coach.bids coach.cards coach.claims coach.count
coach.forecast coach.hints coach.ideas coach.leanings coach.review coach.same_cards
coach.stakes
"""


def test_only_what_the_first_bid_needs_is_imported_before_it():
    names = subprocess.check_output([sys.executable, "-c", FIRST_BID], cwd=ROOT, text=True).split()
    ours = {name.removeprefix("spades.") for name in names if name.startswith("spades.")}
    assert "app.session" in ours
    assert {name for name in ours if name.split(".")[0] not in WHOLE} - set(NEEDED.split()) == set()


def test_every_late_name_is_that_of_a_function():
    """No type checker follows these names."""
    source = "".join(path.read_text("utf-8") for path in (ROOT / "spades").rglob("*.py"))
    paths = re.findall(r'\bLate\(\s*"(.+?)"', source)
    assert "commands.scorepad.start" in paths
    assert [path for path in paths if not callable(Late(path).load())] == []
