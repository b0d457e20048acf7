"""The coach thinks while the player does."""

from itertools import count

import pytest

from spades.app.core import thinker
from spades.bots.casual import casual
from tests.games import Page, dealt, game_of, played, profile_of


def think_ahead(page):
    """Gives the replies."""
    page.think()
    replies = [page.post("ahead")]
    while replies[-1]["ahead"] is not None:
        replies.append(page.post("ahead"))
    return replies


@pytest.fixture
def no_par(monkeypatch):
    """It takes a whole hand of the Expert's."""
    monkeypatch.setattr(thinker.Thinker, "par", lambda *_: None)


def near_the_end():
    return Page(profile_of(played(dealt(1)).rewound(40)))


@pytest.mark.usefixtures("no_par")
def test_a_hint_is_ready_but_shows_nothing_and_is_no_help_until_it_is_asked_for():
    page = near_the_end()
    page.send("close")
    before = dict(page.storage)
    assert {key for reply in think_ahead(page) for key in reply} == {"revision", "work", "ahead"}
    assert page.storage == before
    assert page.post("hint")["work"] is None
    ready = page.table
    unready = near_the_end()
    unready.send("close")
    assert unready.post("hint")["work"] == 0
    unready.think()
    assert unready.table == ready


@pytest.mark.usefixtures("no_par")
@pytest.mark.parametrize("dealer", range(3))
def test_a_hint_is_worked_out_before_the_bots_moves_have_been_shown(dealer):
    page = near_the_end()
    page.state.save(game_of(dealt(2, dealer=dealer), "expert", "club"))
    page.post("close")
    shown = page.table
    think_ahead(page)
    assert (page.phase, page.table, page.hand.actions) == ("wait", shown, ())
    while page.phase == "wait":
        assert page.reply["work"] is None
        page.post("step")
    assert page.post("hint")["work"] is None
    assert "data-hint" in page.table


def test_a_bots_choice_brings_its_step_and_no_drawing():
    page = Page(profile_of(dealt(1)))
    page.post("bid", bid="3")
    assert page.post("confirm")["step"] is None
    reply = page.post("work")
    assert reply["step"] > 0
    assert "table" not in reply


def test_a_turn_is_as_many_slices_as_begin_within_it(monkeypatch):
    def slices():
        for _ in range(6):
            yield
        return "done"

    monkeypatch.setattr(thinker, "perf_counter", count().__next__)
    thought = thinker.Thinker(turn=3)
    thought.ask(slices)
    assert [thought.work() for _ in range(3)] == [False, False, True]
    assert thought.ask(slices) == "done"


def test_the_verdict_is_there_when_the_summary_opens():
    page = near_the_end()
    page.send("close")
    while page.phase == "play":
        page.post("card", card=casual(page.state.sight.view).card)
        while page.phase == "wait":
            think_ahead(page)
            page.post("step")
    game, thought = page.profile.game, page.state.thinker
    assert thought.graded(game, 0).graded
    assert not thought.graded(game, 0).waiting
    assert thought.par(game, 0)


def test_what_was_asked_for_comes_first():
    page = near_the_end()
    page.send("close")
    page.post("hint")
    assert page.post("ahead") == {"revision": page.reply["revision"], "work": 0, "ahead": None}


def test_a_fault_in_what_nobody_asked_for_is_not_shown(monkeypatch):
    monkeypatch.setattr(thinker, "replayed", lambda *_: 1 / 0)
    page = near_the_end()
    page.send("close")
    think_ahead(page)
    assert not page.state.notices
    assert not page.state.thinker.par(page.profile.game, 0)
