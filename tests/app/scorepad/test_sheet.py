import re

import pytest

from spades.app.progress.record import STATISTICS
from spades.app.scorepad.record import SCOREPAD
from tests.steps import PAD_NAMES, enter_row, new_scorepad


def test_names_are_tidied_and_stay_text():
    page = new_scorepad()
    assert page.profile[SCOREPAD].names == ("Ana María", "<b>Bo</b>", "李雷", "Player 4")
    assert "<b>Bo" not in page.panel


def test_a_correction_recomputes_the_later_hands_and_leaves_the_rest_alone():
    page = new_scorepad(target="100")
    before = page.profile
    enter_row(page, 0, "3,3,3,3", "3,3,4,3")
    assert "pad-winner" in enter_row(page, 1, " NIL ,3,4,3", "0, 5,\uff14,4")
    assert page.profile[SCOREPAD].standing()[:2] == ((201, 123), (1, 3))
    assert "will count again" in enter_row(page, 0, "5,1,5,1", "5,1,6,1")
    assert page.profile[SCOREPAD].standing()[:2] == ((101, 20), (1, 0))
    enter_row(page, 0, "3,3,3,3", "2,4,3,4")
    page.reload()
    assert page.profile[SCOREPAD].standing()[:2] == ((80, 125), (0, 5))
    assert [row.dealer for row in page.profile[SCOREPAD].scored()] == [3, 0]
    assert (page.profile.match, page.profile[STATISTICS]) == (before.match, before[STATISTICS])


@pytest.mark.parametrize(
    ("bids", "tricks", "field", "message"),
    [
        ("3,3,3,3", "3,3,3,3", "tricks", "The tricks add up to 12"),
        ("3,3,3,3", "3,x,3,3", "tricks1", "Enter the tricks"),
        ("3,,3,3", "4,3,3,3", "bid1", "Choose a bid"),
        ("1,3,2,3", "4,3,3,3", "bid2", "Your side must bid at least 4"),
        ("blind,3,4,3", "4,3,3,3", "bid0", "Only a side that trails"),
    ],
)
def test_a_mistake_is_explained_at_its_field_and_loses_no_typing(bids, tricks, field, message):
    page = new_scorepad(board="4")
    assert f'id="problem-{field}">{message}' in enter_row(page, 0, bids, tricks)
    page.reload()
    pad = page.profile[SCOREPAD]
    assert (pad.rows, ",".join(pad.draft.values())) == ((), f"player,{bids},{tricks}")


def test_mirror_bids_must_count_the_decks_spades():
    page = new_scorepad(preset="mirror")
    assert "count 14 spades" in enter_row(page, 0, "4,4,3,3", "4,3,3,3")
    assert "problem-" not in enter_row(page, 0, "nil,5,4,4", "4,3,3,3")


def test_a_hand_is_deleted_once_from_its_own_form():
    page = new_scorepad()
    for row in range(3):
        enter_row(page, row, f"{row + 1},3,3,3", "4,3,3,3")
    page.send("correct-row", row="1")
    page.send("delete-row", row="1")
    page.send("delete-row", row="1")
    assert [row.bids[0].tricks for row in page.profile[SCOREPAD].rows] == [1, 3]


def by_side(page, row, bids, tricks):
    fields = {f"side-bid{side}": bid for side, bid in enumerate(bids.split(","))}
    fields |= {f"side-tricks{side}": taken for side, taken in enumerate(tricks.split(","))}
    return page.send("score-row", row=str(row), by="side", **fields)["panel"]


def scores(page):
    return page.profile[SCOREPAD].standing().scores


def test_a_side_can_have_one_bid_and_one_count_of_tricks():
    page = new_scorepad(board="4", blind_contract="6")
    assert "must bid at least 4" in by_side(page, 0, "3,7", "6,7")
    assert "own bid and tricks" in by_side(page, 0, "nil,7", "6,7")
    assert 'name="side-bid1"' in by_side(page, 0, "7,5", "5,8"), "the next hand is by side too"
    by_side(page, 1, "blind6,5", "7,6")
    page.send("type-row", row="2", by="player")
    enter_row(page, 2, "nil,3,4,3", "0,4,5,4")
    page.reload()
    assert [row.totals.scores for row in page.profile[SCOREPAD].scored()] == [
        (-70, 53),
        (51, 104),
        (192, 166),
    ]


def test_an_illegal_bid_is_flagged_as_soon_as_it_is_entered():
    page = new_scorepad(board="4")
    assert "problem-" not in page.send("type-row", row="0", bid0="1", changed="bid0")["panel"]
    reply = page.send("type-row", row="0", bid0="1", bid2="2", changed="bid2")
    assert re.findall('id="problem-(.*?)"', reply["panel"]) == ["bid2"]
    assert reply["say"] == ["Your side must bid at least 4"]
    assert "problem-" not in page.send("type-row", row="0", bid2="3")["panel"]


def test_names_and_the_target_can_be_changed_in_the_middle_of_a_match():
    page = new_scorepad(target="100")
    assert "pad-winner" in enter_row(page, 0, "5,1,5,1", "5,1,6,1")
    page.send("pad-details")
    page.send("edit-form", changed="target", target="300")
    page.send("change-pad", name0=" Zoë ", name1="Bo", name2="Cy", name3="Di", dealer="3")
    assert "pad-winner" not in enter_row(page, 1, "3,3,3,3", "3,3,4,3")
    assert (page.profile[SCOREPAD].names[0], scores(page)) == ("Zoë", (162, 80))


def test_a_hand_can_be_inserted():
    page = new_scorepad()
    for row, bid in enumerate("13"):
        enter_row(page, row, f"{bid},3,3,3", "4,3,3,3")
    page.send("insert-row", row="1")
    fields = {f"{part}{seat}": "3" for part in ("bid", "tricks") for seat in range(4)}
    page.send("score-row", row="1", **fields | {"bid0": "2", "tricks0": "4"})
    assert [row.bids[0].tricks for row in page.profile[SCOREPAD].rows] == [1, 2, 3]
    assert [row.dealer for row in page.profile[SCOREPAD].scored()] == [3, 0, 1]


def test_solo_keeps_four_scores():
    page = new_scorepad(preset="solo")
    assert "enter-by" not in page.panel
    enter_row(page, 0, "nil,3,4,5", "0,5,4,4")
    assert page.profile[SCOREPAD].standing()[:2] == ((50, 32, 40, -50), (0, 2, 0, 0))


def test_a_first_hand_that_bids_itself_and_a_blind_contract_need_no_other_bids():
    page = new_scorepad(first_hand="bids_itself", blind_contract="7", hands="4")
    assert "bid0" not in page.panel
    enter_row(page, 0, ",,,", "0,6,1,6")
    assert "partner does not bid" in enter_row(page, 1, "2,3,blind7,2", "4,3,4,2")
    enter_row(page, 1, ",3,blind7,2", "4,3,4,2")
    assert scores(page) == (151, 170)
    enter_row(page, 2, "3,3,3,3", "3,3,4,3")
    assert "pad-winner" in enter_row(page, 3, "3,3,3,3", "3,3,4,3")


def test_a_form_sent_twice_scores_one_hand():
    page = new_scorepad()
    fields = {f"{part}{seat}": "3" for part in ("bid", "tricks") for seat in range(4)}
    for _ in range(2):
        page.send("score-row", row="0", **fields | {"tricks0": "4"})
    assert (len(page.profile[SCOREPAD].rows), page.profile[SCOREPAD].draft) == (1, {"by": "player"})


def test_the_scorepad_and_the_match_each_keep_their_own_house_rules():
    page = new_scorepad(target="150")
    page.send("new-match")
    page.send("edit-form", changed="target", target="350")
    page.send("start-match", partner="casual", opponents="casual")
    page.send("new-pad")
    page.send("edit-form", changed="board", board="4")
    page.send("start-pad", dealer="0", **PAD_NAMES)
    for form, target in (("new-match", "350"), ("new-pad", "150")):
        page.send(form)
        page.send("edit-form", changed="preset", preset="quick")
        page.send("edit-form", changed="preset", preset="custom")
        assert f'<option value="{target}" selected>' in page.panel


def test_a_name_as_long_as_its_field_allows_is_kept_whole():
    page, name = new_scorepad(), "Maximiliana Wolfeschlegelsteinhausen Jr."
    page.send("pad-details")
    page.send("change-pad", name0=name)
    assert page.profile[SCOREPAD].names[0] == name
