"""The ladder: crowns, the rungs that they open, and the matches on them."""

import re

import pytest

from spades.app.backup.file import export, read_backup
from spades.app.core.profile import HISTORY
from spades.app.features import FEATURES
from spades.app.ladder.record import CLIMB, LADDER, TOP, Ladder
from spades.app.ladder.rungs import RUNGS, rung_of
from spades.app.progress.record import STATISTICS
from tests.games import COVERING, Page, changed, dealt, profile_of
from tests.lesson import last_card

pytestmark = pytest.mark.usefixtures("quick_bots", "quick_coach")


def open_rungs(page):
    page.send("open", panel="ladder")
    rungs = re.findall(r'data-rung="(\d+)"([^>]*)>', page.panel)
    assert len(rungs) == TOP
    return [int(number) for number, rest in rungs if "aria-disabled" not in rest]


def test_the_rungs_run_from_frog_and_chick_to_lynx_and_raven_each_with_its_own_rules():
    assert [rung.number for rung in RUNGS] == [*range(1, TOP + 1)]
    assert (RUNGS[0].opponents, RUNGS[-1].opponents) == ("Frog and Chick", "Lynx and Raven")
    assert len({rung.rules for rung in RUNGS}) == len({rung.levels for rung in RUNGS}) == TOP


@pytest.mark.parametrize("rung", RUNGS, ids=lambda rung: rung.title)
def test_a_rung_seats_its_animals_under_its_rules_and_leaves_the_match_alone(rung):
    page = Page(changed(profile_of(COVERING), ladder=Ladder(start=TOP)))
    before = page.profile
    page.send("climb", number=str(rung.number))
    assert re.findall(r"#emblem-(\w+)", page.table) == ["Own", *rung.animals]
    assert f"Rung {rung.number}" in page.table
    assert rung.title in page.table
    page.turn()
    page.reload()
    assert rung_of(page.profile.game) == rung
    page.send("resume")
    assert (page.profile.match, page.profile.settings.rules) == (
        before.match,
        before.settings.rules,
    )


def test_an_unassisted_win_earns_a_crown_that_opens_the_next_rung_and_is_exported():
    page = Page(last_card(1))
    assert open_rungs(page) == [1]
    page.send("climb", number="2")
    assert page.state.problem == "Win a crown on rung 1 first"
    page.send("close")
    page.play_hand()
    assert "A crown for rung 1" in page.table
    assert 'data-number="2"' in page.table
    assert page.profile[STATISTICS].total("all")["won"] == len(page.profile[HISTORY]) == 1
    page.send("climb", number="2")
    assert page.profile[STATISTICS].total("all")["abandoned"] == 0
    page = Page(read_backup(export(page.profile, FEATURES), FEATURES))
    assert (page.profile[LADDER].crowns, open_rungs(page)) == ((1,), [1, 2])
    page.send("open", panel="menu")
    assert "Rung 2: Frog and Finch" in page.panel


@pytest.mark.parametrize("won", [True, False])
def test_a_loss_or_a_win_with_a_hint_earns_nothing(won):
    page = Page(last_card(1, won))
    if won:
        page.send("hint")
        assert "No crown" in page.table
    page.play_hand()
    assert page.phase == "match-over"
    assert ("no hints or take-backs" in page.table) == won
    assert "Try again" in page.table
    assert (page.profile[LADDER].crowns, open_rungs(page)) == ((), [1])


def test_the_coach_that_watches_matches_does_not_cost_a_crown():
    page = Page(profile_of(dealt(1)))
    page.send("prefer", coach="on")
    page.send("climb", number="1")
    page.turn()
    assert page.profile.game.notes[0].assisted == ()


def test_an_experienced_player_starts_higher_and_comes_back_for_the_rest():
    page = Page(profile_of(dealt(1)))
    page.send("start-higher", start="7")
    assert (open_rungs(page), page.profile[LADDER].next) == ([*range(1, 8)], 7)
    for start in ("10", "0", "x"):
        page.send("start-higher", start=start)
        assert (bool(page.state.problem), page.profile[LADDER].start) == (True, 7)
    page = Page(last_card(TOP, profile=changed(page.profile, ladder=Ladder((7, 8, 9), 7))))
    page.play_hand()
    assert "Play rung 1<" in page.table
    page = Page(last_card(TOP, profile=changed(page.profile, ladder=Ladder((*range(1, TOP),)))))
    page.play_hand()
    assert "Every crown is yours" in page.table


def test_a_rung_under_way_goes_on_and_one_that_is_given_up_can_be_had_back():
    page = Page(changed(last_card(1), ladder=Ladder(start=4)))
    game = page.profile[CLIMB]
    page.send("resume")
    page.send("climb", number="1")
    assert page.profile.game == game
    for command in ("restart-rung", "climb"):
        page.send(command, number="3")
        assert page.profile.game.id != game.id
        page.undo()
        assert page.profile.game == game
    page.play_hand()
    assert page.profile[LADDER].crowns == (1,)
