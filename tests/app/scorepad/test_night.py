"""A night of scorekeeping by the keys. Each total is worked from the rules as they are stated."""

import html
import re

import pytest

from spades.app.scorepad.record import MOST_ROWS, SCOREPAD
from tests.games import Page, changed, dealt, profile_of


def sheet(names=("Ana", "Bo", "Cy", "Di"), **rules):
    page = Page(profile_of(dealt(1)))
    page.send("new-pad")
    choose(page, rules)
    page.send("start-pad", dealer="3", **{f"name{n}": name for n, name in enumerate(names)})
    return page


def choose(page, rules):
    for name, value in rules.items():
        page.send("edit-form", changed=name, **{name: str(value)})


def press(page, label):
    """The one button that shows these words, sending what it would."""
    buttons = re.findall(r"<button([^>]*data-action[^>]*)>(.*?)</button>", page.panel, re.DOTALL)
    (found,) = [attributes for attributes, text in buttons if text.strip() == label]
    fields = dict(re.findall(r'data-(\w+)(?:="(.*?)")?', found))
    return page.send(fields.pop("action"), **fields)


def keys(page, labels):
    for label in labels.split(","):
        press(page, label)


def hand(page, labels, button="Score hand"):
    keys(page, labels)
    press(page, button)
    return totals(page)


def totals(page):
    shown = re.findall(r"data-pad-side.*?<b>(.*?)</b>", page.panel, re.DOTALL)
    return tuple(int(each.replace("\N{MINUS SIGN}", "-")) for each in shown)


def penalty(page, side, what, **fields):
    page.send("pad-penalty")
    page.send("give-penalty", side=str(side), what=what, **fields)


def words(page):
    return html.unescape(" ".join(re.sub("<.*?>", " ", page.panel, flags=re.DOTALL).split()))


def test_a_whole_match_by_a_cookouts_sheet():
    """Partners bid as one, at least four, with no nils. The first hand has no bids and scores 10 a
    trick. A contract makes or loses 10 a trick, an extra trick is 1, and ten made is 200. A renege
    hands over three tricks. The game is 350, but a side that is set twice has lost."""
    page = sheet(preset="cookout")
    assert hand(page, "8") == (80, 50)
    assert hand(page, "10,4,10") == (80 + 200, 50 - 40)
    keys(page, "3,7")
    assert "Your side must bid at least 4" in words(page)
    page.reload()
    assert hand(page, "4", "Score anyway") == (280 + 31, 10 + 72)
    penalty(page, 0, "tricks")
    assert hand(page, "6,6,7") == (311 - 60, 82 + 63), "7 and 6 count as 4 and 9"
    assert "pad-winner" not in page.panel
    assert hand(page, "5,7,4") == (251 - 50, 145 + 72)
    page.send("show-row", row="4")
    press(page, "Correct it")
    page.send("choose-box", row="4", box="side-bid1")
    assert hand(page, "5", "Save") == (201, 145 + 54)
    assert "Bo & Di win. Ana & Cy were set twice." in words(page), "though they lead"
    press(page, "Share the sheet")
    text = html.unescape(re.search("<textarea.*?>(.*?)</textarea>", page.panel, re.DOTALL)[1])
    parts = text.replace("\N{MINUS SIGN}", "-").split("\n\n")
    assert parts[0] == "Spades: Cookout rules, to 350\nUs: Ana & Cy\nThem: Bo & Di"
    assert parts[3].endswith("Outside the rules: Your side must bid at least 4.")
    assert parts[4].splitlines() == [
        "Hand 4",
        "Us: bid 6, won 7 (renege, set): -60, total 251",
        "Them: bid 6, won 6: +63, total 145",
        "Renege by Us: 3 tricks to Them.",
    ]
    assert parts[6:] == ["Us 201, Them 199. Bo & Di win. Ana & Cy were set twice."]


def test_a_whole_match_by_a_leagues_sheet():
    """Each player bids, and the leader after four hands wins. An extra trick scores nothing, but
    five of them cost 50. Nil is 50 either way, and a failed one's tricks are extras. A side 100
    down may go blind six, for 120 either way. A renege sets the side, and lateness costs 25."""
    rules = {"hands": 4, "overtrick": 0, "bag_limit": 5, "nil_value": 50}
    page = sheet(blind_contract=6, blind_set="double", **rules)
    penalty(page, 1, "take", points="25", note=" Late  to the table ")
    assert totals(page) == (0, -25)
    press(page, "By player")
    # The boxes run Ana, Cy, Bo, Di.
    assert hand(page, "Nil,5,3,3,0,7,3") == (50 + 50, -25 + 60)
    penalty(page, 1, "set")
    assert hand(page, "2,2,4,3,3,2,4") == (100 + 40, 35 - 70), "8 tricks do not save them"
    assert hand(page, "4,Nil,Blind six,6,2,3") == (140 + 40 - 50 - 50, -35 - 120), "a 7th bag"
    assert "pad-winner" not in page.panel
    assert hand(page, "3,2,Blind six,3,2,4") == (80 + 50, -155 + 120)
    page.reload()
    assert "Ana & Cy win. All 4 hands have been played" in words(page)
    page.send("show-row", row="2")
    assert "Before 35 Bid 7: set for the renege \N{MINUS SIGN}70 Total 0 bags" in words(page)
    assert "Late to the table" in words(page)


@pytest.mark.parametrize(
    ("rules", "side", "cost", "labels", "expected"),
    [
        ({}, 0, "tricks", "2,9,2", (-20, 94)),
        ({}, 0, "tricks", "By player,Nil,4,Nil,3,0,8,0", (141, 135)),
        ({}, 1, "set", "By player,3,3,Nil,4,3,3,0", (60, 60)),
        ({"failed_nil": "helps"}, 0, "set", "By player,Nil,1,4,4,2,3,4", (-110, 80)),
        ({"first_hand": "bids_itself"}, 0, "set", "7", (0, 60)),
        ({"preset": "solo"}, 1, "tricks", "3,3,3,3,3,4,3", (30, -30, 30, 30)),
        ({"preset": "solo"}, 0, "set", "Nil,3,3,3,0,4,4", (-50, 31, 31, 32)),
        ({"boston": "wins"}, 1, "tricks", "8,4,10", (85, -40)),
    ],
)
def test_a_renege_moves_only_tricks_that_there_are_and_leaves_a_nil_and_a_boston_alone(
    rules, side, cost, labels, expected
):
    page = sheet(**rules)
    penalty(page, side, cost)
    page.reload()
    assert hand(page, labels) == expected
    assert "pad-winner" not in page.panel


@pytest.mark.parametrize(
    ("rules", "hands", "said"),
    [
        ({"boston": "wins"}, ["4,4,0"], "They win. They won all thirteen tricks: a Boston."),
        ({"target": 100}, ["10,3,10"], "We win. We reached 100."),
        ({"target": 100}, ["6,6,7"] * 2, "We win. More than one side reached 100"),
        ({"target": 100}, ["6,6,7", "6,6,6"], "level, so another hand decides it. House"),
        ({"floor": -200}, ["10,4,5"] * 2, "They win. A score sank to \N{MINUS SIGN}200"),
        ({"sets_lose": 2}, ["7,8,6"] * 2, "We win. Every side was set twice"),
    ],
)
def test_it_says_why_a_match_ended(rules, hands, said):
    page = sheet(names=[""] * 4, **rules)
    for labels in hands:
        hand(page, labels)
    assert said in words(page)


def test_a_nil_takes_one_hand_by_player():
    page = sheet()
    assert hand(page, "Nil,Nil,4,3,3,0,5,4") == (141, 62)
    assert hand(page, "6,6,6") == (201, 123)


def test_the_last_count_fills_itself_in_whichever_it_is():
    page = sheet()
    keys(page, "5,6,6")
    page.send("choose-box", row="0", box="side-tricks1")
    assert press(page, "8")["say"] == ["Them: tricks, 8.", "Us: tricks, 5."]
    press(page, "Score hand")
    assert totals(page) == (50, 62)
    keys(page, "By player,3,3,3,3,9,5")
    assert "The tricks add up to 14" in words(page)


def test_a_board_is_not_missed_by_half_of_a_sides_bid():
    page = sheet(bid_order="sides", board=4)
    keys(page, "By player,1")
    assert "at least 4" not in words(page)
    keys(page, "2")
    assert "at least 4" in words(page)


def test_an_adjustment_can_reopen_a_match_and_be_changed_deleted_and_undone():
    page = sheet(target=100)
    hand(page, "10,3,10")
    for points in ("", "0", "1001", "+50", "5O"):
        page.send("pad-penalty")
        page.send("give-penalty", side="0", what="take", points=points, note="<i>Talk")
        assert "Enter the points" in page.panel
        assert 'value="&lt;i&gt;Talk"' in page.panel
    page.send("give-penalty", side="0", what="take", points=" \N{MINUS SIGN}\uff150 ")
    assert "<i>" not in page.panel
    assert hand(page, "4,4,4") == (90, 75)
    page.send("correct-adjustment", row="1")
    page.send("give-penalty", side="1", what="take", points="10", note="")
    assert (totals(page), "1 later row" in page.panel) == ((100, 20), True)
    page.send("correct-adjustment", row="1")
    press(page, "Delete")
    assert totals(page) == (100, 30)
    page.reload()
    for expected in ((100, 20), (90, 75), (100, 30)):
        page.send("open", panel="backup")
        page.send("undo", undo=re.search(r'data-undo="(\w+)".*"words">Undo ', page.panel)[1])
        assert totals(page) == expected
    assert len(page.profile[SCOREPAD].hands) == 2


def test_the_rules_are_shown_and_a_change_scores_every_hand_again():
    page = sheet()
    hand(page, "4,4,8")
    keys(page, "5,5")
    press(page, "Rules")
    assert "Classic rules, to 500" in words(page)
    press(page, "Change names or rules")
    choose(page, {"preset": "solo"})
    assert "start a new scorepad" in page.send("change-pad")["panel"]
    choose(page, {"preset": "classic", "bags": "minus"})
    assert "new rules: Us 0, Them 30." in words(page)
    page.send("change-pad")
    assert hand(page, "6") == (40, 60), "the bids had waited"
    page.undo()
    assert totals(page) == (44 + 51, 41 + 52)


def test_a_long_sheet_folds_its_early_rows_and_a_full_one_takes_no_more():
    page = sheet(set_score="zero")
    hand(page, "9,9,6")
    pad = page.profile[SCOREPAD]
    page = Page(changed(page.profile, scorepad=pad._replace(rows=pad.rows * MOST_ROWS)))
    assert page.panel.count('class="past') == 16
    assert press(page, "Show 184 earlier rows")["panel"].count('class="past') == MOST_ROWS
    hand(page, "6,6,6")
    assert "holds at most 200" in page.panel
    assert page.profile[SCOREPAD].draft["side-tricks0"] == "6"
