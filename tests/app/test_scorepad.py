import pytest

from tests.games import Page, dealt, profile_of

NAMES = {"name0": " Ana  María ", "name1": "<b>Bo</b>", "name2": "李雷", "name3": ""}


def started(**rules):
    page = Page(profile_of(dealt(1)))
    page.send("new-pad")
    for name, value in rules.items():
        page.send("edit-rules", changed=name, **{name: value})
    page.send("start-pad", dealer="3", **NAMES)
    return page


def enter(page, row, bids, tricks):
    fields = {f"bid{seat}": bid for seat, bid in enumerate(bids.split(","))}
    fields |= {f"tricks{seat}": taken for seat, taken in enumerate(tricks.split(","))}
    return page.send("score-row", row=str(row), **fields)["panel"]


def test_names_are_tidied_and_stay_text():
    page = started()
    assert page.profile.scorepad.names == ("Ana María", "<b>Bo</b>", "李雷", "Player 4")
    assert "<b>Bo" not in page.panel


def test_a_correction_recomputes_the_later_hands_and_leaves_the_rest_alone():
    page = started(target="100")
    before = page.profile
    enter(page, 0, "3,3,3,3", "3,3,4,3")
    assert "pad-winner" in enter(page, 1, " NIL ,3,4,3", "0, 5,\uff14,4")
    assert page.profile.scorepad.standing() == ((201, 123), (1, 3))
    assert "will count again" in enter(page, 0, "5,1,5,1", "5,1,6,1")
    assert page.profile.scorepad.standing() == ((101, 20), (1, 0))
    enter(page, 0, "3,3,3,3", "2,4,3,4")
    page.reload()
    assert page.profile.scorepad.standing() == ((80, 125), (0, 5))
    assert [row.dealer for row in page.profile.scorepad.scored()] == [3, 0]
    assert (page.profile.match, page.profile.statistics) == (before.match, before.statistics)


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
    page = started(board="4")
    assert f'id="problem-{field}">{message}' in enter(page, 0, bids, tricks)
    page.reload()
    pad = page.profile.scorepad
    assert (pad.rows, ",".join(pad.draft.values())) == ((), f"{bids},{tricks}")


def test_mirror_bids_must_count_the_decks_spades():
    page = started(preset="mirror")
    assert "count 14 spades" in enter(page, 0, "4,4,3,3", "4,3,3,3")
    assert "problem-" not in enter(page, 0, "nil,5,4,4", "4,3,3,3")


def test_a_hand_is_deleted_once_from_its_own_form():
    page = started()
    for row in range(3):
        enter(page, row, f"{row + 1},3,3,3", "4,3,3,3")
    page.send("correct-row", row="1")
    page.send("delete-row", row="1")
    page.send("delete-row", row="1")
    assert [row.bids[0] for row in page.profile.scorepad.rows] == [1, 3]
