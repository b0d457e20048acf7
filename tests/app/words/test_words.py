"""What the page says is true, and is said when it is needed."""

import re

import pytest

from spades.app.progress.record import STATISTICS
from spades.game.rules import PRESETS, RULES, Rules
from spades.game.scoring import Standing
from tests.games import Page, dealt, played, profile_of
from tests.steps import text_of


@pytest.mark.parametrize(
    ("rules", "absent"),
    [
        (Rules(zero_bid="plain", blind_nil="always"), "blind_nil"),
        (Rules(blind_nil="never", blind_exchange=2), "blind_exchange"),
        (Rules(bidding="whiz", zero_bid="both"), "zero_bid"),
    ],
)
def test_rules_in_force_shows_only_what_can_happen(rules, absent):
    panel = Page(profile_of(dealt(1, rules))).send("open", panel="rules")["panel"]
    assert f"{RULES[absent].title} <" not in panel
    assert f"{RULES['target'].title} <" in panel


def test_a_second_nil_is_told_the_risk_and_is_not_told_to_cover():
    page = Page(profile_of(dealt(1, dealer=0).after([3, "nil", 3])))
    page.send("bid", bid="0")
    assert "loses 100 if you win even one" in page.table
    assert "neither of you can cover" in page.table
    page.send("confirm")
    tips = ""
    while page.phase == "play" and not page.hand.taken[0]:
        while 'id="tip"' in page.table:
            tips += text_of(page.table)
            page.send("dismiss-tip")
        page.turn()
    assert "lose every trick" in tips
    assert "Play high" not in tips


def test_a_tie_at_the_target_says_why_play_goes_on():
    ours, theirs = played(dealt(1)).totals.scores
    start = dealt(1, Rules(blind_nil="never"), Standing((500 - ours, 500 - theirs)))
    page = Page(profile_of(start.after(played(dealt(1)).actions)))
    assert page.phase == "hand-over"
    assert "level, so another hand decides it" in page.table


def test_a_hint_shows_at_once_that_the_hand_is_assisted():
    page = Page(profile_of(dealt(1)))
    assert "Assisted" not in text_of(page.table)
    assert "Assisted" in text_of(page.post("hint")["table"])


def test_the_history_agrees_with_the_statistics():
    page = Page(profile_of(dealt(1, Rules(target=100))))
    page.turn()
    page.send("new-match")
    page.send("edit-form", changed="target", target="100")
    page.send("start-match", partner="casual", opponents="casual")
    page.play_match()
    total = page.profile[STATISTICS].total("all")
    listed = re.findall(r"(Won|Lost|Abandoned), ", page.send("open", panel="history")["panel"])
    assert listed == ["Won" if total["won"] else "Lost", "Abandoned"]


def test_the_jokers_are_explained_at_the_table():
    page = Page(profile_of(dealt(1, PRESETS["jokers"])))
    for html in (page.table, page.send("open", panel="rules")["panel"]):
        assert "big joker (B), little joker (L), 2♦, 2♠, A♠. The 2♣ and 2♥ are out" in text_of(html)
