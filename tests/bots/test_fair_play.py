from functools import partial

import pytest

from spades.bots.customs import Customs
from spades.bots.levels import LEVELS
from spades.cli.protocol import view_from
from tests.games import arranged, cases, dealt, played, random_hand, with_other_hidden_cards

HANDS = {"beginner": 45, "casual": 60, "club": 15, "strong": 15, "expert": 3}


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_never_change_a_choice(level):
    for seed in range(HANDS[level] // 3):
        player = partial(LEVELS[level], customs=Customs(strangers=(0, 1)))
        for hand, action in played(random_hand(seed), player).history():
            other = with_other_hidden_cards(hand, seed)
            assert player(other.view(other.turn)) == action


def test_the_hidden_cards_in_that_test_really_change():
    hand = dealt(1)
    other = with_other_hidden_cards(hand, 1)
    assert [a == b for a, b in zip(hand.holdings, other.holdings, strict=True)] == [True] + [
        False
    ] * 3


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_every_rule_with_any_customs(level):
    for seed in range(HANDS[level]):
        customs = Customs(*(bool(seed >> switch & 1) for switch in range(3)), (1, 2, 3)[seed % 4 :])
        assert played(random_hand(f"fresh {seed}"), partial(LEVELS[level], customs=customs)).over


@pytest.mark.parametrize("kind", ["partner", "its own nil", "its contract needs"])
def test_the_beginner_never_sabotages_its_side(kind):
    found = [case for case in cases("positions") if kind in case["kind"]]
    assert found
    for case in found:
        assert str(LEVELS["beginner"](view_from(case))) in case["acceptable"]


def test_the_beginner_leads_its_highest_side_card_and_trumps_too_high():
    south = "KD 7D 3D 2D 4D 5D 6D 8D 9D TD AS 5S 2S"
    leading = arranged(south, dealer=3).after([3] * 4)
    ruffing = arranged(south, "", "", "3H", dealer=2).after([3] * 4 + ["3H"])
    assert [LEVELS["beginner"](hand.view(0)).card for hand in (leading, ruffing)] == ["KD", "AS"]


def test_club_makes_casuals_early_leads_and_parts_from_it_later():
    same = {True: [], False: []}
    for seed in range(10):
        for hand, action in played(dealt(seed).after([3] * 4)).history()[4:]:
            if not hand.trick.cards:
                same[len(hand.tricks) < 7].append(LEVELS["club"](hand.view(hand.turn)) == action)
    assert all(same[True])
    assert not all(same[False])
