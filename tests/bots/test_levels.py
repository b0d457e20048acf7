from dataclasses import replace

import pytest

from spades.bots.levels import LEVELS, stand_in, strangers_among
from spades.coach.calibration import features
from spades.coach.rating import rating
from spades.game.bids import Bid
from tests.games import dealt

VIEW = dealt(1).view(0)


def test_the_levels_rise_in_rating_as_their_strain_falls():
    ratings, strains = zip(*((each.rating, each.strain) for each in LEVELS.values()), strict=True)
    assert (sorted({*ratings}), sorted({*strains})[::-1]) == ([*ratings], [*strains])


def test_a_new_level_is_one_entry(monkeypatch):
    master = replace(LEVELS["strong"], name="master", rating=2400, strain=-1, weakness=-0.4)
    monkeypatch.setitem(LEVELS, "master", master)
    table, experts = (None, "master", "master", "master"), (None, "expert", "expert", "expert")
    assert (stand_in("master"), strangers_among(table)) == (master, (0,))
    assert features(VIEW, table, Bid(3), 0.5) == features(VIEW, experts, Bid(3), 0.5)
    assert rating([0] * 20)._replace(value=2350).level == "master"


@pytest.mark.parametrize(
    "ask",
    [
        stand_in,
        lambda name: strangers_among([name]),
        lambda name: features(VIEW, (name,) * 4, Bid(3), 0.5),
    ],
)
def test_a_level_with_no_entry_is_an_error(ask):
    with pytest.raises(KeyError, match="master"):
        ask("master")
