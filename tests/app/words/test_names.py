"""Names stay as they were typed, and can be seen."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades.app.words.names import tidy_name
from spades.table.game import LONGEST_NAME
from tests.games import Page, played, seated_at
from tests.steps import passing_round

BRAZIL = "\U0001f1e7\U0001f1f7"
WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
FAMILY = "\U0001f469\U0001f3fd\u200d\U0001f469\u200d\U0001f467"
ALIREZA = "علی\u200cرضا"  # noqa: RUF001


@pytest.mark.parametrize(
    "name",
    [ALIREZA, f"Dai {WALES}", "x" * 15 + BRAZIL, "x" * 15 + FAMILY, "e\u0301" * 16, "अनुष्का"],
)
def test_a_name_of_sixteen_characters_or_fewer_is_kept(name):
    assert tidy_name(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (BRAZIL * 17, BRAZIL * 16),
        (WALES * 6, WALES * 5),
        ("x" * 15 + " yz", "x" * 15),
        (" Ana\t\u200b \u202eBo\n", "Ana Bo"),
        ("\u3164", ""),
        ("\u2800 \u2800", ""),
        ("\u200d\ufe0f \u034f\u200c\U000e0067", ""),
    ],
)
def test_a_name_is_cut_between_whole_characters_and_loses_what_cannot_be_seen(typed, kept):
    assert tidy_name(typed) == kept


@given(st.text(f"ab \u0301\u200b\u200c\u200d\u3164{BRAZIL}{WALES}{FAMILY}", max_size=80))
def test_a_tidy_name_can_be_stored_and_stays_as_it_is(typed):
    name = tidy_name(typed)
    assert len(name) <= LONGEST_NAME
    assert tidy_name(name) == name


def test_a_right_to_left_name_is_isolated_wherever_it_is_shown():
    page = passing_round((ALIREZA, "דנה", f"{BRAZIL} Bo", ""))
    game = page.profile.game
    page = Page(seated_at(page.profile, game.with_hand(played(game.hand))))
    for panel in ("sheet", "rules", "last-trick"):
        html = page.send("open", panel=panel)["panel"] + page.table
        assert "דנה" in html
        bare = re.sub("\u2068.*?\u2069", "", html)
        assert not re.search(f"דנה|{ALIREZA}", bare)
    initials = re.findall('<span class="emblem" aria-hidden="true">(.*?)<', page.table)
    assert initials == [ALIREZA[0], "ד", BRAZIL]
