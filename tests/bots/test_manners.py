import pytest

from spades.bots.manners import sound_cards
from spades.game.scoring import Standing
from tests.games import arranged

SOUTH = "AH 9H 2H KD 7D 3D 8C 5C 4C 2C 9S 5S 2S"


def allowed(actions, others, dealer, south=SOUTH, standing=None):
    hand = arranged(south, *others, dealer=dealer, standing=standing).after(actions)
    assert hand.turn == 0
    return " ".join(sound_cards(hand.view(0)))


@pytest.mark.parametrize(
    ("trick", "cards"),
    [("5H 3H 6H", "9H"), ("3H 6H 5H", "2H"), ("AD 4D 5D", "3D")],
    ids=["wins cheaply", "leaves partner's trick", "wastes no honour"],
)
def test_last_to_play_with_the_contract_still_open(trick, cards):
    assert allowed([3] * 4 + trick.split(), trick.split(), dealer=0) == cards


def test_near_the_bag_penalty_it_may_duck():
    trick, standing = ["5H", "3H", "6H"], Standing(bags=(8, 0))
    assert allowed([3] * 4 + trick, trick, dealer=0, standing=standing) == "2H 9H"


def test_third_hand_does_not_play_under_a_small_card():
    assert allowed([3] * 4 + ["3H", "6H"], ["", "3H", "6H"], dealer=1) == "9H AH"


def test_third_hand_does_not_trump_partners_ace():
    south = "KD 7D 3D 2D 4D 5D 6D 8D 9D TD 9S 5S 2S"
    assert "S" not in allowed([3] * 4 + ["AH", "6H"], ["", "AH", "6H"], dealer=1, south=south)


def test_a_nil_does_not_count_on_being_covered():
    assert allowed([3, "nil", 3, 3, "5H"], ["", "", "5H"], dealer=2) == "2H"


def test_no_low_lead_into_partners_nil_from_a_suit_with_a_high_card():
    assert allowed([3, 3, "nil", 3], [], dealer=3) == "8C KD 9H AH"
