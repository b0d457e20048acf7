from functools import partial

import pytest

from spades.bots.customs import Customs
from spades.bots.levels import LEVELS
from spades.lab.protocol import view_from
from tests.games import cases, dealt, played, random_hand, with_other_hidden_cards

HANDS = {"beginner": 45, "casual": 60, "club": 15, "strong": 15, "expert": 3}


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_never_change_a_choice(level):
    for seed in range(HANDS[level] // 3):
        for hand, action in played(random_hand(seed), LEVELS[level]).history():
            other = with_other_hidden_cards(hand, seed)
            assert LEVELS[level](other.view(other.turn)) == action


def test_the_hidden_cards_in_that_test_really_change():
    hand = dealt(1)
    other = with_other_hidden_cards(hand, 1)
    assert [a == b for a, b in zip(hand.holdings, other.holdings, strict=True)] == [True] + [
        False
    ] * 3


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_every_rule_with_any_customs(level):
    for seed in range(HANDS[level]):
        customs = Customs(*(bool(seed >> switch & 1) for switch in range(3)))
        assert played(random_hand(f"fresh {seed}"), partial(LEVELS[level], customs=customs)).over


@pytest.mark.parametrize("kind", ["partner", "its own nil", "its contract needs"])
def test_the_beginner_never_sabotages_its_side(kind):
    found = [case for case in cases("positions") if kind in case["kind"]]
    assert found
    for case in found:
        assert str(LEVELS["beginner"](view_from(case))) in case["acceptable"]
