"""Playing and reviewing a hand that somebody sent."""

import re

import pytest

from spades.app.links import link_to
from spades.bots.levels import VERSION
from tests.games import SENT, Page, dealt, profile_of
from tests.steps import mid_match, text_of


@pytest.mark.usefixtures("quick_coach", "quick_bots")
def test_a_link_plays_those_cards_apart_from_the_match():
    page, match = mid_match()
    link = link_to(SENT, 0, "deal")
    assert "damaged" in page.send("link", link=link[:-3])["table"]
    page.send("link", link=link)
    page.reload()
    assert (page.hand.deal, page.profile.game.levels[2]) == (SENT.hand.deal, "strong")
    page.play_hand()
    assert "The sender scored" in page.table
    assert page.storage["match.v3"] == match


@pytest.mark.parametrize("purpose", ["deal", "review"])
@pytest.mark.usefixtures("quick_coach", "quick_bots")
def test_results_from_other_bots_are_never_compared(purpose):
    page = Page()
    page.send("link", link=link_to(SENT.noted(0, bots=VERSION + 1), 0, purpose))
    page.play_hand()
    page.think()
    assert "not compared" in page.panel + page.table
    assert "sender scored" not in page.table


def test_a_broken_links_message_outlasts_the_bots_turns():
    page = Page(profile_of(dealt(1).after([3, 3, 3, 3])))
    page.post("card", card=page.hand.legal[0].card)
    page.send("link", link="#deal=abc")
    assert "incomplete or damaged" in page.table


@pytest.mark.usefixtures("quick_coach", "quick_bots")
def test_a_link_owns_up_to_help_and_asks_for_no_persistent_storage():
    page = Page()
    assert not page.send("link", link=link_to(SENT.noted(0, assisted=(0,)), 0, "review"))["persist"]
    page.think()
    assert "Assisted" in page.panel
    assert "Expert did with the same cards" in page.panel


def test_a_first_visit_by_a_link_says_what_this_is():
    page = Page()
    page.send("link", link=link_to(SENT, 0, "deal"))
    assert "someone sent you" in page.table.lower()


@pytest.mark.usefixtures("quick_coach", "quick_bots")
def test_a_retry_of_a_senders_hand_keeps_their_score_theirs_and_their_review():
    page = Page()
    page.send("link", link=link_to(SENT, 0, "review"))
    page.send("retry", at="4")
    page.play_hand()
    assert "The sender scored" in text_of(page.table)
    page.send("review", game=re.search('data-game="(.*?)"', page.table)[1], hand="0")
    assert "what the sender could know" in (page.think() or page.panel)
