from statistics import fmean

import pytest

from spades.bots.levels import LEVELS
from spades.engine.layout import CUSTOM, DUTY, HABIT
from spades.game.rules import CLASSIC
from spades.game.scoring import Standing
from tests.bots.prices import customary_cards, prices
from tests.games import arranged, dealt, played

SOUTH = "AH 9H 2H KD 7D 3D 8C 5C 4C 2C 9S 5S 2S"


def allowed(actions, others, dealer, south=SOUTH, standing=None):
    hand = arranged(south, *others, dealer=dealer, standing=standing).after(actions)
    assert hand.turn == 0
    return " ".join(customary_cards(hand.view(0)))


@pytest.mark.parametrize(
    ("trick", "cards"),
    [("5H 3H 6H", "9H"), ("3H 6H 5H", "2H"), ("AD 4D 5D", "3D")],
    ids=["wins cheaply", "leaves partner's trick", "wastes no honour"],
)
def test_last_to_play_with_the_contract_still_open(trick, cards):
    assert allowed([3] * 4 + trick.split(), trick.split(), dealer=0) == cards


def test_near_the_bag_penalty_a_duck_is_cheaper():
    trick = ["5H", "3H", "6H"]
    hands = [
        arranged(SOUTH, *trick, dealer=0, standing=Standing(bags=(bags, 0))).after([3] * 4 + trick)
        for bags in (0, 8)
    ]
    usual, wary = (prices(hand.view(0))["2H"] for hand in hands)
    assert usual - wary == CUSTOM - HABIT


def test_a_nil_sheds_its_highest_safe_card():
    assert allowed([3, "nil", 3, 3, "TH"], ["", "", "TH"], dealer=2) == "9H"


def test_the_last_seat_ruffs_low_when_the_contract_needs_it():
    south, trick = "KD 7D 3D 2D 4D 5D 6D 8D 9D TD 9S 5S 2S", ["AH", "3H", "6H"]
    assert allowed([3] * 4 + trick, trick, dealer=0, south=south) == "2S"
    view = arranged(south, *trick, dealer=0).after([3] * 4 + trick).view(0)
    assert prices(view)["2D"] >= DUTY


def test_cover_cards_are_kept_once_partners_nil_is_safe():
    trick = ["TH", "3H", "6H"]
    assert allowed([3, "nil", 3, 3, *trick], trick, dealer=0) == "2H"


@pytest.mark.parametrize(("level", "hands", "most"), [("strong", 20, 0.08), ("expert", 2, 0.25)])
def test_a_custom_is_seldom_broken(level, hands, most):
    broken = []
    for seed in range(hands):
        for hand, _ in played(dealt(seed)).history()[4:]:
            view = hand.view(hand.turn)
            price = prices(view)
            if any(price.values()):
                broken.append(price[LEVELS[level](view).card] > min(price.values()))
    assert fmean(broken) < most


def test_third_hand_plays_high_or_finesses():
    position = [3] * 4 + ["3H", "6H"], ["", "3H", "6H"]
    assert allowed(*position, dealer=1) == "AH"
    assert allowed(*position, dealer=1, south=SOUTH.replace("9H", "QH")) == "QH AH"


@pytest.mark.parametrize(("lead", "cards"), [("5H", "AH"), ("QH", "2H AH")])
def test_third_hand_rises_over_partners_small_lead_and_may_let_an_honour_run(lead, cards):
    assert allowed([3] * 4 + [lead, "3H"], ["", lead, "3H"], dealer=1) == cards


def test_their_sure_winner_is_ruffed_in_any_seat_and_a_small_lead_may_be_left_to_partner():
    south = "KD 7D 3D 2D 4D 5D 6D 8D 9D TD 9S 5S 2S"
    assert allowed([3] * 4 + ["AH"], ["", "", "AH"], 2, south) == "2S 5S 9S"
    assert allowed([3] * 4 + ["3H", "6H"], ["", "3H", "6H"], 1, south) == "2S 5S 9S"
    assert "2D" in allowed([3] * 4 + ["3H"], ["", "", "3H"], 2, south)


def test_a_duck_in_last_seat_costs_more_while_its_own_bid_is_unmade():
    trick, rules = ["5H", "3H", "6H"], CLASSIC.amended({"zero_bid": "both"})
    owing, free = (
        prices(arranged(SOUTH, *trick, dealer=0, rules=rules).after(bids + trick).view(0))
        for bids in ([3, 3, 3, 2], [3, 5, 3, 0])
    )
    assert owing["2H"] >= DUTY > free["2H"]


def test_beside_their_nil_it_throws_no_high_spade_that_the_contract_needs():
    rules = CLASSIC.amended({"spades_lead": "any"})
    south = "KS QS 9S 2H 3H 4H 5H 2D 3D 4D 2C 3C 4C"
    hand = arranged(south, "", "AS", "JS", rules=rules, dealer=1).after(
        [4, 4, 2, "nil", "AS", "JS"]
    )
    assert customary_cards(hand.view(0)) == ("9S",)


def test_third_hand_does_not_trump_partners_ace():
    south = "KD 7D 3D 2D 4D 5D 6D 8D 9D TD 9S 5S 2S"
    assert "S" not in allowed([3] * 4 + ["AH", "6H"], ["", "AH", "6H"], dealer=1, south=south)


def test_a_nil_does_not_count_on_being_covered():
    assert allowed([3, "nil", 3, 3, "5H"], ["", "", "5H"], dealer=2) == "2H"


def test_no_low_lead_into_partners_nil_while_a_high_one_is_held():
    assert allowed([3, 3, "nil", 3], [], dealer=3) == "KD 9H AH"
