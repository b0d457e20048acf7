"""What the page says is true, and is said when it is needed."""

import re

import pytest

from spades.app.links import link_to
from spades.app.progress.record import STATISTICS
from spades.game.rules import PRESETS, RULES, Rules
from spades.game.scoring import Standing
from spades.game.wording import worded
from tests.app.test_saves import OLD_EXPORT
from tests.app.test_scorepad import enter, started
from tests.games import ROOT, Page, dealt, game_of, played, profile_of

SENT = game_of(played(dealt(7)))


def text_of(html):
    return " ".join(re.sub("<.*?>", " ", html, flags=re.DOTALL).split())


@pytest.mark.parametrize("fragment", ["#_=_", "#top", "#dealer", "#" + "x" * 5000])
def test_a_fragment_that_is_not_ours_is_ignored(fragment):
    page = Page(profile_of(dealt(1)))
    before = page.table
    assert page.send("link", link=fragment)["table"] == before


def test_a_broken_links_message_goes_when_the_whole_one_comes():
    page, link = Page(), link_to(SENT, 0, "deal")
    assert "incomplete" in page.send("link", link=link[:-4])["table"]
    assert "incomplete" not in page.send("link", link=link)["table"]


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
            tips += page.table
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


def test_an_import_shows_how_much_of_a_scorepad_would_go():
    page = started()
    enter(page, 0, "3,3,3,3", "4,3,3,3")
    preview = text_of(page.send("import", size=1, text=OLD_EXPORT)["panel"])
    assert "Scorepad 1 hand" in preview
    assert "61 to 60" in preview


def test_the_jokers_are_explained_at_the_table():
    page = Page(profile_of(dealt(1, PRESETS["jokers"])))
    for html in (page.table, page.send("open", panel="rules")["panel"]):
        assert "big joker (B), little joker (L), 2♦, 2♠, A♠. The 2♣ and 2♥ are out" in html


@pytest.mark.slow
def test_learn_explains_every_preset_and_rule():
    learn = (ROOT / "dist/index.html").read_text().replace("&#39;", "'")
    ways = re.search('id="ways-to-play".*?</details>', learn, re.DOTALL)[0]
    assert all(re.search(f"<h3>.*{name.capitalize()}", ways) for name in PRESETS)
    assert all(worded(rule.about) in learn for rule in RULES.values())
