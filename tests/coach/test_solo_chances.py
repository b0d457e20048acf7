"""The chances of a bid in Solo, against whole hands that the real bots play out."""

from statistics import fmean

import pytest

from spades.bots.tasks import finish
from spades.coach.forecast import Seating, forecast
from spades.game.bids import Bid
from spades.game.rules import PRESETS
from tests.games import arranged
from tests.play_outs import bots, fitting_hands


def test_four_middling_spades_under_a_bid_of_six_are_no_near_certainty():
    """The critic alone makes this bid all but sure."""
    hand = arranged("JS TS 9S 8S 8H 7H 4H 3H AD 7D 5D KC 8C", rules=PRESETS["solo"], dealer=1)
    view, levels = hand.after([1, 6]).view(0), (None, "casual", "casual", "casual")
    players = bots(levels)
    hands = [each.apply(Bid(3)).played_out(players) for each in fitting_hands(view, players, 400)]
    made = fmean(each.scored()[0].made for each in hands)
    said = finish(forecast(view, [Bid(3)], Seating.of(levels))).prospect(Bid(3)).contract
    assert said == pytest.approx(made, abs=0.045)
