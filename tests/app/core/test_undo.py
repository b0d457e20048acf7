"""Nothing that a person made is destroyed by one gesture."""

import pytest

from spades.app.backup import file as backup
from spades.app.core.profile import HISTORY, UNDOS
from spades.app.core.set_aside import MOST_UNDOS
from spades.app.features import FEATURES
from spades.app.links import link_to
from spades.app.progress.record import STATISTICS
from spades.app.progress.skill import progress_of
from spades.app.scorepad.record import SCOREPAD
from spades.game.rules import Rules
from tests.games import (
    Page,
    changed,
    dealt,
    finished_match,
    game_of,
    played,
    profile_of,
    seated_at,
    veteran,
)
from tests.saved import OLD_EXPORT
from tests.steps import PAD_NAMES, enter_row, figures, new_match, new_scorepad, offers, take

pytestmark = pytest.mark.usefixtures("quick_coach", "quick_bots")


def link(seed):
    return link_to(game_of(played(dealt(seed))), 0, "deal")


ROW = {f"{part}{seat}": "3" for part in ("bid", "tricks") for seat in range(4)} | {"tricks0": "4"}
ACTS = {
    "new match": [("new-match", {}), ("start-match", {})],
    "another link": [("link", {"link": link(2)})],
    "new scorepad": [("new-pad", {}), ("start-pad", PAD_NAMES)],
    "renaming": [("pad-details", {}), ("change-pad", {"name0": "Zoë"})],
    "correcting": [("correct-row", {"row": "0"}), ("score-row", ROW | {"row": "0"})],
    "inserting": [("insert-row", {"row": "0"}), ("score-row", ROW | {"row": "0"})],
    "deleting": [("correct-row", {"row": "0"}), ("delete-row", {"row": "0"})],
    "reset": [("open", {"panel": "reset"}), ("reset-statistics", {})],
    "import": [("import", {"size": 1, "text": OLD_EXPORT}), ("confirm-import", {})],
}


def busy_player():
    page = new_scorepad()
    for row in range(2):
        enter_row(page, row, f"{row + 1},3,3,3", "4,3,3,3")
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
    profile = page.profile
    lines = {line.id: +line.tally for line in profile[STATISTICS].recent if +line.tally}
    return changed(profile, undo=(), settings=None, statistics=None), figures(page), lines


def do(page, *acts):
    for act in acts:
        for command, fields in ACTS[act]:
            page.post(command, **fields)


def answer_a_puzzle(page):
    page.post("puzzle", topic="count")
    page.post("pick-answer", call="3")
    page.post("answer")


@pytest.mark.parametrize("act", ACTS)
def test_each_act_can_be_undone_even_after_a_reload_and_then_redone(act):
    page = busy_player()
    before = made(page)
    do(page, act)
    assert ">Undo</button>" in (page.panel or page.table)
    assert ">Undo <small>" in page.post("open", panel="menu")["panel"]
    page.reload()
    after = made(page)
    assert after != before
    [offer] = offers(page)
    take(page, offer)
    take(page, offer)
    assert made(page) == before, "a second click does not redo it"
    take(page, *offers(page, "Redo"))
    assert made(page) == after


def test_acts_on_the_same_things_are_undone_latest_first():
    page = busy_player()
    before = made(page)
    do(page, "deleting", "new match", "deleting", "reset", "new match", "import")
    assert len(offers(page)) == 1
    while undos := offers(page):
        take(page, undos[0])
    assert made(page) == before


@pytest.mark.parametrize("act", ["renaming", "correcting", "inserting", "deleting"])
def test_undoing_a_scorepad_edit_keeps_what_was_scored_and_typed_since(act):
    page = busy_player()
    old = page.profile[SCOREPAD]
    do(page, act)
    edited = page.profile[SCOREPAD]
    enter_row(page, len(edited.rows), "1,2,3,4", "1,2,3,7")
    page.post("type-row", row=len(edited.rows) + 1, bid0="5", bid1="nil")
    new = page.profile[SCOREPAD]
    take(page, *offers(page))
    assert page.profile[SCOREPAD] == old._replace(rows=(*old.rows, new.rows[-1]), draft=new.draft)
    assert new.draft["bid1"] == "nil"
    take(page, *offers(page, "Redo"))
    assert page.profile[SCOREPAD] == new


def test_what_an_import_replaced_comes_back_whatever_is_played_next_and_so_does_that():
    page = busy_player()
    before = made(page)
    do(page, "import")
    answer_a_puzzle(page)
    page.send("resume")
    page.play_hand()
    for _ in range(2 * MOST_UNDOS):
        do(page, "new scorepad")
    page.today = "2026-09-01"
    page.reload()
    since = made(page)
    take(page, ("", dict(offers(page))["the import"]))
    assert made(page) == before
    take(page, *offers(page, "Redo"))
    assert made(page) == since


def test_the_players_own_profile_outlasts_any_number_of_imports():
    page = busy_player()
    before = made(page)
    do(page, *["import"] * 3 * MOST_UNDOS)
    assert not any("too late" in sentence for sentence in page.said)
    take(page, offers(page)[-1])
    assert made(page) == before


def test_an_offer_that_gives_way_says_so():
    page = busy_player()
    do(page, *["inserting"] * MOST_UNDOS)
    assert "too late" not in page.panel
    do(page, "inserting")
    assert "It is now too late to undo inserting a scorepad hand on 14 Mar." in page.panel


def test_undoing_a_reset_gives_the_figures_that_there_would_have_been_without_it():
    pages = [Page(changed(veteran(3), match=game_of(played(dealt(1))))) for _ in range(2)]
    pages[0].think()
    do(pages[0], "reset")
    for page in pages:
        answer_a_puzzle(page)
        for seed in (7, 8):
            game = finished_match(seed, Rules(target=100))._replace(id=str(seed))
            page.session.state.profile = seated_at(page.profile, game)
            page.post("close")
            page.think()
    assert figures(pages[0]) != figures(pages[1])
    take(pages[0], *offers(pages[0]))
    assert figures(pages[0]) == figures(pages[1])
    assert progress_of(pages[0].profile).graded == progress_of(pages[1].profile).graded > 0
    assert len(progress_of(pages[0].profile).tried) == 1
    assert len(pages[0].profile[HISTORY]) == len(pages[1].profile[HISTORY])


def test_undoing_a_new_match_brings_back_the_streak_and_the_match_that_it_pushed_out():
    profile = veteran(20)
    profile[STATISTICS].totals["all"]["streak"] = 4
    page = Page(profile)
    page.turn()
    new_match(page)
    page.turn()
    assert page.profile[STATISTICS].total("all")["streak"] == 0
    take(page, *offers(page))
    total = page.profile[STATISTICS].total("all")
    assert (total["streak"], total["abandoned"]) == (4, 0)
    assert page.profile[HISTORY] == profile[HISTORY]


def test_an_abandoned_match_can_be_had_back_after_more_play_and_nothing_counts_twice():
    page = busy_player()
    first = page.profile.match
    new_match(page)
    page.play_hand()
    second = page.profile.match
    take(page, *offers(page))
    assert page.profile.match == first
    assert [entry.id for entry in page.profile[HISTORY]] == [second.id]
    total = page.profile[STATISTICS].total("all")
    assert (total["hands"], total["abandoned"]) == (2, 1)


def test_a_look_at_face_down_cards_does_not_begin_a_match():
    page = Page(profile_of(dealt(1, Rules(blind_nil="always"))))
    page.send("look")
    assert "Abandon" not in page.send("new-match")["panel"]
    new_match(page)
    assert (page.profile[HISTORY], page.profile[STATISTICS].totals) == ((), {})


def test_an_export_holds_nothing_that_was_set_aside():
    page = busy_player()
    do(page, "import")
    assert backup.read_backup(page.send("export")["download"]["text"], FEATURES)[UNDOS] == ()
