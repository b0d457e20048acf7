"""Show me, from a review, a puzzle and the analysis board."""

import re

import pytest

from spades.app.core import thinker
from spades.coach import example
from spades.coach.review import Grade, decisions
from spades.lab.players import at_random
from tests.games import (
    BLUNDER,
    COVERING,
    Page,
    played,
    profile_of,
    random_hand,
    with_other_hidden_cards,
)
from tests.steps import press, text_of


@pytest.fixture(scope="module")
def reviewed():
    page = Page(profile_of(BLUNDER))
    page.send("review", decision="7")
    page.think()
    return page


@pytest.fixture
def page(reviewed):
    reviewed.send("review", decision="7")
    return reviewed


def laid(page):
    tricks = re.findall('class="laid".*?</ol>', page.panel, re.DOTALL)
    return [re.findall("#card-(..)", trick) for trick in tricks]


def test_it_goes_from_the_deal_to_the_trick_where_the_lines_part_and_back_to_the_review(page):
    review = page.panel
    press(page, "show-me")
    assert len(set(re.findall("#card-(..)", page.panel))) == 52
    press(page, "later-step")
    better, worse = laid(page)
    assert (better[:3], worse) == (["6D", "3D", "QD"], ["6D", "3D", "QD", "AD"])
    while "deals like this" not in page.panel:
        assert "hidden cards are only an example" in page.panel
        assert press(page, "later-step")
    assert not press(page, "later-step")
    kept, spent = map(text_of, page.panel.replace("&#39;", "'").split('class="lane"')[1:])
    assert "Otter's nil was made" in kept
    assert re.search("Otter: won.*Otter's nil failed", spent)
    assert page.send("close")["panel"] == review


def test_it_plays_by_itself_until_a_step_is_taken_by_hand(page):
    press(page, "show-me")
    assert re.search('data-step="1" data-playing data-after', page.panel)
    press(page, "later-step")
    assert "data-after" not in page.panel
    press(page, "play-example")
    assert re.search('data-step="3" data-playing data-after', page.panel)
    press(page, "play-example")
    assert ("data-after" in page.panel, page.state.panel.step) == (False, 2)
    page.send("step-example", step="13", playing="")
    assert "data-after" not in page.panel
    press(page, "play-example")
    assert "The deal" in page.panel


def test_the_real_hidden_cards_change_no_word_or_card(page):
    other = Page(profile_of(played(with_other_hidden_cards(COVERING, 1).after(["AD"]))))
    assert other.hand.deal != page.hand.deal
    other.send("review", decision="7")
    while "Show me" not in other.panel:
        other.post("work")
    for button in ("show-me", "later-step", "later-step"):
        assert press(other, button) == press(page, button)


def test_the_board_shows_its_verdict_and_is_gone_back_to(page):
    page.send("analyse", at="7")
    assert page.send("show-board")["say"] == ["The coach has nothing to show"]
    board = press(page, "ask")
    press(page, "show-me")
    press(page, "later-step")
    assert laid(page)[1][-1] == "AD"
    assert page.send("close")["panel"] == board


def test_a_puzzle_is_shown_only_once_it_is_answered(page, monkeypatch):
    monkeypatch.setattr(example, "DEALS", 4)
    page.send("puzzle", topic="covering")
    puzzle = page.state.panel.puzzle
    assert "Show me" not in page.panel
    assert page.send("show-puzzle")["say"] == ["Answer first"]
    page.send("pick-answer", pick=puzzle.tempting)
    answered = press(page, "answer")
    press(page, "show-me")
    press(page, "later-step")
    better, worse = laid(page)
    assert (puzzle.answers[0] in better, puzzle.tempting in worse) == (True, True)
    assert page.send("close")["panel"] == answered


def _costly(view, action, _):
    yield
    return Grade("costly", next(each for each in view.legal if each != action), 9)


@pytest.mark.usefixtures("quick_coach")
@pytest.mark.parametrize("seed", range(6))
def test_each_kind_of_decision_is_drawn_and_shown_from_any_seat_under_any_rules(seed, monkeypatch):
    monkeypatch.setattr(thinker, "grade", _costly)
    monkeypatch.setattr(example, "DEALS", 1)
    monkeypatch.setattr(example, "MOST_DEALS", 1)
    hand, seat = played(random_hand(seed), at_random), seed % 4
    page = Page(profile_of(hand, seat=seat))
    for number, view, _ in {each.view.phase: each for each in decisions(hand, seat)}.values():
        page.send("review", decision=number)
        press(page, "by-decision")
        assert sorted(re.findall("#card-(..)", page.panel)) == sorted(
            view.holding + view.trick.cards
        )
        press(page, "show-me")
        while press(page, "later-step"):
            assert [len(trick) for trick in laid(page)] in ([4, 4], [])
        assert "deals like this" in page.panel


@pytest.mark.parametrize("command", ["step-example", "show-decision", "show-puzzle", "show-board"])
def test_its_commands_are_refused_elsewhere(page, command):
    page.send("close")
    page.send(command, step="1")
    assert (bool(page.state.problem), page.panel) == (True, "")
