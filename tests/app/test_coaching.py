"""The coach at the table, in the summary, and on partner's cards."""

import re

import pytest

from spades.bots.levels import expert
from spades.coach.review import decisions
from spades.game.rules import Rules
from tests.app.test_words import text_of
from tests.games import COVERING, Page, arranged, dealt, played, profile_of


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
    assert "Keep the A♦ to cover partner" in text_of(page.table)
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
    assert "Expected lead" not in page.table
    assert "Expected lead" in page.send("open", panel="figures")["panel"]


def test_the_summary_leads_with_skill_and_its_comparison_adds_up():
    page = Page(profile_of(played(dealt(2).after([9]))))
    page.think()
    text = re.sub("\N{MINUS SIGN}|down ", "-", text_of(page.table)).replace("up ", "")
    found = re.search(
        r"mistakes? in \d+ decisions, costing about (\d+) points.*"
        r"went (\S+) to (\S+): (\S+)\. .* scored (\S+) to (\S+): (\S+)\. "
        r"Luck included, that is (\d+) behind Expert",
        text,
    )
    cost, ours, theirs, lead, experts, others, experts_lead, behind = map(int, found.groups())
    assert cost > 30
    assert (ours - theirs, experts - others, experts_lead - lead) == (lead, experts_lead, behind)


@pytest.mark.usefixtures("quick_coach")
def test_a_look_is_no_decision_in_the_review():
    hand = played(dealt(3, Rules(blind_nil="always")))
    page = Page(profile_of(hand))
    page.send("review")
    page.think()
    assert "Blind?" not in page.panel
    assert page.panel.count("data-cost") == len(decisions(hand, 0)) - 1


def test_partner_explains_each_real_choice_but_only_once_the_hand_is_over():
    # No two of partner's cards touch, so it has real choices however the rest lie.
    page = Page(profile_of(arranged("", "", "AS 9S 4S QH 9H 6H 3H QD 8D 4D JC 7C 3C")))
    assert "once the hand is over" in page.send("open", panel="partner")["panel"]
    assert "“" not in page.panel
    page.send("close")
    page.play_hand()
    assert "Why did partner play that?" in page.table
    page.send("open", panel="partner")
    page.think()
    assert page.panel.count("“") - 1 == len(decisions(page.hand, 2)) > 4


def test_changing_the_convention_card_leaves_a_finished_hand_as_it_was():
    page = Page(profile_of(played(dealt(1)), partner="strong"))
    page.think()
    before = page.table
    page.send("prefer", signals="off", nils="careful")
    page.think()
    assert page.table == before
    page.send("next-hand")
    assert [note.customs.signals for note in page.profile.match.notes] == [True, False]
