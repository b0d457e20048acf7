import re

import pytest

from spades.app.core import thinker
from spades.app.progress.record import STATISTICS
from spades.coach.advice import Advice
from spades.coach.review import Grade, decisions
from spades.game.actions import cards_of
from spades.game.rules import Rules
from spades.lab.players import at_random
from tests.games import BLUNDER, SENT, Page, arranged, dealt, played, profile_of, profile_with
from tests.steps import mid_match, press, text_of


def test_a_review_streams_in_with_the_costliest_first(monkeypatch):
    def grade(view, action, _):
        """Costs that rise and fall through any hand."""
        yield
        return Grade("costly", action, 1 + 5 * len(view.tricks) % 13, 0, Advice(action))

    monkeypatch.setattr(thinker, "grade", grade)
    page = Page(profile_of(played(dealt(2).after([6, 3, 3, 3]), at_random)))
    assert "The coach is looking" in page.send("review")["panel"]
    counts = set()
    while page.reply["work"] is not None:
        page.post("work")
        counts.add(page.panel.count("data-cost"))
    costs = [float(cost) for cost in re.findall('data-cost="(.*?)"', page.panel)]
    assert counts >= set(range(1, len(costs) + 1))
    assert costs == sorted(costs, reverse=True)
    assert costs[2] > 0
    assert f"It cost about {costs[0]:g} points" in page.panel
    assert "With these cards Expert scored" in page.panel


def test_a_hand_in_play_cannot_be_reviewed_or_shared():
    page, _ = mid_match()
    for command in ({"do": "review"}, {"do": "open", "panel": "share"}, {"do": "retry", "at": "0"}):
        assert page.send(**command)["say"] == ["A hand can be reviewed once it is over"]


@pytest.mark.slow
def test_any_bots_card_can_be_asked_about():
    page = Page(profile_of(played(dealt(7, dealer=0))))
    page.send("review", trick="1", ask="4")
    page.think()
    answer = page.panel.split('id="weighed"')[1].split("</div>")[0]
    assert re.search("From Hare.*seat: .*“.+”", answer, re.DOTALL)
    assert answer.count('<th scope="row">') > 1


def test_a_retry_goes_back_to_the_decision_without_touching_the_match():
    page = Page(profile_with(SENT))
    statistics = page.profile[STATISTICS]
    page.send("retry", at="4")
    assert page.hand == SENT.hand.rewound(4)
    page.play_hand(at_random)
    assert "The first time, your side scored" in page.table
    page.send("resume")
    assert page.profile.game == SENT
    assert page.profile[STATISTICS] == statistics


@pytest.mark.usefixtures("quick_coach")
def test_a_look_is_no_decision_in_the_review():
    hand = played(dealt(3, Rules(blind_nil="always")))
    page = Page(profile_of(hand))
    page.send("review")
    page.think()
    assert "Blind?" not in page.panel
    assert page.panel.count("data-cost") == len(decisions(hand, 0)) - 1


@pytest.mark.slow
def test_partner_explains_each_real_choice_but_only_once_the_hand_is_over():
    # No two of partner's cards touch, so it has real choices however the rest lie.
    page = Page(profile_of(arranged("", "", "AS 9S 4S QH 9H 6H 3H QD 8D 4D JC 7C 3C")))
    assert "once the hand is over" in page.send("open", panel="partner")["panel"]
    assert "“" not in page.panel
    page.send("close")
    page.play_hand()
    assert "Ask Otter" in page.table
    page.send("open", panel="partner")
    page.think()
    assert page.panel.count("“") - 1 == len(decisions(page.hand, 2)) > 4


def test_the_review_draws_what_each_seat_still_held_and_the_trick():
    hand = played(dealt(1))
    panel = Page(profile_of(hand)).send("review", trick="3")["panel"]
    places, trick = panel.split('class="laid"')
    gone = {card for earlier in hand.tricks[:2] for card in earlier.cards}
    drawn = [set(re.findall(r"#card-(..)", each)) for each in places.split('class="place ')[1:]]
    assert drawn == [set(holding) - gone for holding in hand.deal]
    assert tuple(re.findall(r"#card-(..)", trick)) == hand.tricks[2].cards


def drawn(html):
    return re.findall("#card-(..)", html)


def test_the_arrows_take_each_mistake_in_turn_on_the_table_as_the_seat_saw_it():
    page = Page(profile_of(BLUNDER))
    page.send("review")
    page.think()
    mistakes = page.state.thinker.graded(page.profile.game, 0).mistakes
    assert len(mistakes) > 1
    for place, ((number, view, action), grade) in enumerate(mistakes, 1):
        assert f"Mistake {place} of {len(mistakes)}" in page.panel
        assert sorted(drawn(page.panel)) == sorted((*view.holding, *view.trick.cards))
        for mark, choice in (("<mark>", grade.expert), ('class="worse"', action)):
            assert [drawn(each)[0] for each in page.panel.split(mark)[1:]] == [*cards_of(choice)]
        assert re.search(f'id="retry"[^>]*data-at="{number}"', page.panel)
        assert bool(press(page, "later-decision")) == (place < len(mistakes))


def test_all_four_hands_open_at_the_mistake_and_lead_back_to_it():
    page = Page(profile_of(BLUNDER))
    page.send("review", decision="7")
    page.think()
    mistake = page.panel
    assert re.search("Play the .♦ here, not the A♦", text_of(mistake))
    press(page, "all-hands")
    assert "Trick 1 of 13" in page.panel
    assert len(set(drawn(page.panel))) == 52
    press(page, "later-trick")
    press(page, "by-decision")
    assert page.panel == mistake


@pytest.mark.usefixtures("quick_coach")
def test_a_hand_without_a_mistake_says_so_and_has_none_to_show():
    page = Page(profile_of(played(dealt(1))))
    page.send("review")
    page.think()
    assert "No clear mistake in this hand" in page.panel
    assert "Show me" not in page.panel
    assert page.send("show-decision")["say"] == ["Only a mistake can be shown"]
