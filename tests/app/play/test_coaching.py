"""The coach at the table and in the summary."""

import re

from spades.app.words.names import typeset
from spades.bots.levels import expert
from spades.table.game import points_of
from tests.games import COVERING, Page, dealt, played, profile_of
from tests.steps import text_of


def covering(coach):
    page = Page(profile_of(COVERING))
    if coach:
        page.send("prefer", coach="on")
    return page


def test_the_coach_keeps_quiet_unless_it_is_asked_to_watch():
    page = covering(coach=False)
    page.act("AD")
    assert (page.phase, page.profile.game.notes[0].assisted) == ("play", ())
    assert 'id="mistake"' not in page.table


def test_after_a_costly_card_the_coach_says_why_and_offers_it_back():
    page = covering(coach=True)
    page.act("AD")
    assert "keep your A♦ to cover" in text_of(page.table)
    assert page.reply["step"] is None
    page.post("step")
    assert 'id="mistake"' in page.table
    page.send("take-back")
    assert (page.hand, page.profile.game.notes[0].assisted) == (COVERING, (0,))
    page.act("AD")
    page.send("play-on")
    assert (page.phase, len(page.hand.tricks)) == ("play", 1)


def test_a_good_card_is_not_interrupted_but_the_hand_still_counts_as_assisted():
    page = covering(coach=True)
    page.turn(expert)
    assert (page.phase, page.profile.game.notes[0].assisted) == ("play", (0,))
    assert 'id="mistake"' not in page.table


def test_the_coach_does_not_watch_the_daily():
    page = covering(coach=True)
    page.send("start-daily")
    page.act(13)
    assert (page.phase, page.profile.game.notes[0].assisted) == ("play", ())


def test_a_hints_figures_wait_behind_a_tap():
    page = covering(coach=False)
    page.send("hint")
    page.think()
    assert "Points gained" not in page.table
    assert "Points gained" in page.send("open", panel="figures")["panel"]


def test_the_summary_leads_with_skill_and_its_comparison_adds_up():
    page = Page(profile_of(played(dealt(2).after([9]))))
    page.think()
    game = page.profile.game
    found = re.search(
        r"mistakes? cost (\d+) points (\d+) worse than Expert did", text_of(page.table)
    )
    (ours, theirs), (experts, others) = points_of(page.hand), page.state.thinker.par(game, 0)
    assert int(found[1]) > 30
    assert int(found[2]) == (experts - others) - (ours - theirs)
    assert f"Expert scored {typeset(experts)} to {typeset(others)}," in page.send("review")["panel"]


def test_changing_the_convention_card_leaves_a_finished_hand_as_it_was():
    page = Page(profile_of(played(dealt(1)), partner="strong"))
    page.think()
    before = page.table
    page.send("prefer", signals="off", nils="careful")
    page.think()
    assert page.table == before
    page.send("next-hand")
    assert [note.customs.signals for note in page.profile.match.notes] == [True, False]
