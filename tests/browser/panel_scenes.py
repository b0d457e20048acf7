"""Every other panel, new and well used, drawn without a browser for a page to lay out."""

import re
from unittest.mock import patch

from spades.app.backup.file import read_backup
from spades.app.core import thinker
from spades.app.duplicate import plays
from spades.app.duplicate.terms import Terms
from spades.app.features import FEATURES
from spades.app.ladder.record import Ladder
from spades.app.links import link_to
from spades.game.rules import CLASSIC
from tests.browser.scenes import LONG_NAMES, at_once, costly, otherwise
from tests.challenges import finished, first_try
from tests.friends import Device, Network
from tests.games import COVERING, DAY, ROOT, SENT, Page, changed, dealt, profile_of, seated_at
from tests.steps import MINE, enter_row, new_match, new_scorepad, open_board

EXPORT = ROOT / "tests/cases/export-v2.json"
EMPTY = (
    *("menu", "settings", "conventions", "emblem", "keys", "backup", "rules", "sheet", "lesson"),
    *("daily", "challenges", "puzzles", "rating", "statistics", "history", "scorepad", "analysis"),
    *("ladder", "friends", "pass-and-play"),
)
USED = ("menu", "sheet", "last-trick", "rating", "statistics", "history", "reset", "ladder")


def _after(page, command, **fields):
    page.send(command, **fields)
    while page.state.thinker.busy:
        page.post("work")
    return page.panel


def _new():
    page = Page(profile_of(dealt(1)), relay=True)
    for name in EMPTY:
        yield f"{name}, new", _after(page, "open", panel=name)
    for command in ("new-match", "new-challenge", "new-pad"):
        yield command, _after(page, command)
    yield "friends, no relay", _after(Page(profile_of(dealt(1))), "open", panel="friends")
    page = open_board(cards0=MINE)
    yield "analysis, typed", page.panel
    yield "analysis, bidding", _after(page, "lay-out")


def _used():
    profile = read_backup(EXPORT.read_text(), FEATURES)
    page = Page(changed(profile, ladder=Ladder(crowns=(1, 2, 3))))
    page.think()
    page.send("resume")
    for name in USED:
        yield name, _after(page, "open", panel=name)
    yield "new-match, under way", _after(page, "new-match")
    yield "report", _after(page, "report", game=page.profile.match.id)
    yield "import", _after(page, "import", size=1, text=EXPORT.read_text())
    page.send("confirm-import")
    yield "backup", _after(page, "open", panel="backup")
    page.send("link", link=link_to(SENT, 0, "review"))
    yield "share", _after(page, "open", panel="share", game=page.state.sight.game.id, hand="0")
    page = Page(profile_of(COVERING))
    page.send("hint")
    yield "figures", _after(page, "open", panel="figures")
    page.send("close")
    page.play_hand()
    yield "partner", _after(page, "open", panel="partner")


def _scorepad():
    page = new_scorepad()
    yield "scorepad, empty", page.panel
    for row, entry in enumerate((("3,3,4,2", "4,3,4,2"), ("nil,4,5,3", "0,3,7,3"))):
        enter_row(page, row, *entry)
    yield "scorepad", page.panel
    yield "scorepad, mistake", enter_row(page, 2, "3,3,3,3", "3,3,3,3")
    yield "scorepad, arithmetic", _after(page, "show-row", row="1")
    for command in ("pad-rules", "pad-details", "pad-text", "pad-penalty"):
        page.send("open", panel="scorepad")
        yield command, _after(page, command)
    yield "scorepad, solo", enter_row(new_scorepad(preset="solo"), 0, "3,3,4,2", "4,3,4,2")
    page = new_scorepad(target="100")
    yield "scorepad, won", enter_row(page, 0, "5,1,5,1", "5,1,6,1")


def _duplicate():
    page = Page(seated_at(profile_of(dealt(1)), finished(Terms.daily(DAY))))
    page.think()
    yield "daily", _after(page, "open", panel="daily")
    terms = Terms.made(7, 4, CLASSIC, "casual", "casual")
    page.send("link", link=first_try(terms, "Ana"))
    page.think()
    yield "challenge, sent", page.panel
    busiest = Page(changed(page.profile, ladder=Ladder(crowns=(1,))))
    busiest.send("tutorial")
    busiest.send("resume")
    busiest.turn()
    new_match(busiest)
    yield "menu, fullest", _after(busiest, "open", panel="menu")
    page = Page(seated_at(page.profile, finished(terms)))
    page.think()
    yield "challenge", _after(page, "open", panel="challenge", challenge=terms.seed)
    yield "challenge-deal", _after(page, "show-deal", challenge=terms.seed, deal="0")
    whose = re.search(r'data-whose="(\d+)"', page.panel)[1]
    opened = _after(page, "show-deal", challenge=terms.seed, deal="0", whose=whose)
    yield "challenge-deal, tricks", opened
    yield "challenges", _after(page, "open", panel="challenges")


def _friends():
    network = Network()
    host, guest = network.table(2, start=False, name=LONG_NAMES[0])
    network.wait()
    yield "lobby, host", host.panel
    yield "lobby, seated", guest.panel
    late = Device(network)
    late.post("link", link=host.link[host.link.index("#") :])
    network.wait(6)
    yield "lobby, invited", late.panel
    host.post("start")
    network.wait(6)
    late.type(name=LONG_NAMES[1])
    late.post("sit")
    network.wait(6)
    yield "lobby, late", late.panel
    yield "lobby, playing", host.post("open", panel="friends")["panel"]


def panel_scenes():
    """Each panel's HTML, by name. Stand-ins do the slow thinking."""
    with (
        patch.multiple(thinker, grade=costly, replayed=otherwise),
        patch.object(plays, "think", at_once),
    ):
        parts = _new(), _used(), _scorepad(), _duplicate(), _friends()
        return {name: html for part in parts for name, html in part}
