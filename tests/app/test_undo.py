"""Nothing that a person made is destroyed by one gesture."""

import re

import pytest

from spades.app.links import link_to
from tests.app.test_saves import OLD_EXPORT
from tests.app.test_scorepad import NAMES, enter, started
from tests.games import dealt, game_of, played


def link(seed):
    return link_to(game_of(played(dealt(seed))), 0, "deal")


ROW = {f"{part}{seat}": "3" for part in ("bid", "tricks") for seat in range(4)} | {"tricks0": "4"}
ACTS = {
    "new match": [("new-match", {}), ("start-match", {})],
    "another link": [("link", {"link": link(2)})],
    "new scorepad": [("new-pad", {}), ("start-pad", NAMES)],
    "renaming": [("pad-details", {}), ("change-pad", {"name0": "Zoë"})],
    "correcting": [("correct-row", {"row": "0"}), ("score-row", ROW | {"row": "0"})],
    "inserting": [("insert-row", {"row": "0"}), ("score-row", ROW | {"row": "0"})],
    "deleting": [("correct-row", {"row": "0"}), ("delete-row", {"row": "0"})],
    "reset": [("open", {"panel": "reset"}), ("reset-statistics", {})],
    "import": [("import", {"size": 1, "text": OLD_EXPORT}), ("confirm-import", {})],
}


def busy_player():
    page = started()
    for row in range(2):
        enter(page, row, f"{row + 1},3,3,3", "4,3,3,3")
    page.send("close")
    page.send("link", link=link(1))
    page.turn()
    page.send("resume")
    page.play_hand()
    page.send("next-hand")
    page.turn()
    page.think()
    return page


def made(page):
    return page.profile._replace(undo=(), settings=None)


def offers(page):
    page.post("open", panel="menu")
    return re.findall(r'data-action="undo" data-place="(\d)" data-redo="(\w+)"', page.panel)


def take(page, offer):
    page.post("undo", place=offer[0], redo=offer[1])


def do(page, *acts):
    for act in acts:
        for command, fields in ACTS[act]:
            page.post(command, **fields)


@pytest.mark.parametrize("act", ACTS)
def test_each_act_can_be_undone_even_after_a_reload_and_then_redone(act):
    page = busy_player()
    before = made(page)
    do(page, act)
    assert made(page) != before
    assert ">Undo</button>" in (page.panel or page.table)
    page.reload()
    after = made(page)
    [offer] = offers(page)
    take(page, offer)
    take(page, offer)
    assert made(page) == before, "a second click does not redo it"
    take(page, *offers(page))
    assert made(page) == after


def test_acts_on_the_same_things_are_undone_latest_first():
    page = busy_player()
    before = made(page)
    do(page, "deleting", "new match", "deleting", "reset", "new match", "import")
    assert len(offers(page)) == 1
    while undos := [offer for offer in offers(page) if offer[1] == "False"]:
        take(page, undos[-1])
    assert made(page) == before


def test_an_undo_lapses_when_it_would_wipe_out_a_new_score_and_no_sooner():
    page = busy_player()
    do(page, "new match", "deleting")
    page.send("close")
    page.turn()
    assert len(offers(page)) == 2
    page.send("close")
    page.play_hand()
    assert len(offers(page)) == 1
    page.send("open", panel="scorepad")
    enter(page, 1, "3,3,3,3", "4,3,3,3")
    assert offers(page) == []
