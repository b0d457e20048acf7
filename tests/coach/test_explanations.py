"""Each kind of explanation that a teacher would not give, in a position that tempts it."""

import re

import pytest

from spades.bots.tasks import finish
from spades.cli.protocol import view_from
from spades.coach.forecast import Seating, forecast
from spades.coach.hints import advice_for, options
from spades.game.actions import Play, read_action
from tests.coach.test_coach import said
from tests.games import arranged, cases


@pytest.mark.slow
@pytest.mark.parametrize("case", cases("explanations"), ids=lambda case: case["kind"])
def test_the_reason_is_the_one_that_the_position_calls_for(case):
    view, tried = view_from(case), [*map(read_action, case["options"])]
    found = finish(forecast(view, tried, Seating()))
    text = said(finish(advice_for(found, *tried, played=case["review"])), view)
    assert re.search(case["says"], text), text


def test_of_equal_cards_the_coach_names_the_lowest_or_the_highest_that_loses():
    south = "JH TH 5H 4H 2S 3S 2D 3D 4D 2C 3C 4C 5C"
    hand = arranged(south, "", "", "KH", dealer=2).after([3, 3, 3, 3, "KH"])
    assert {*options(hand.view(0), Seating())} == {Play("JH"), Play("4H")}


def test_a_nil_is_never_told_to_lose_with_a_lower_card_of_the_suit_than_it_could():
    south = "AH JH 8H 4H 2S 3S 2D 3D 4D 2C 3C 4C 5C"
    hand = arranged(south, "", "", "KH", dealer=2).after([3, "nil", 3, 3, "KH"])
    assert {*options(hand.view(0), Seating())} == {Play("AH"), Play("JH")}
