from dataclasses import replace

import pytest

from spades.bots.levels import LEVELS, plays_plainly, stand_in, strangers_among
from spades.coach.rating import level_strains, rating


def test_the_levels_rise_in_rating_as_their_strain_falls():
    ratings = [each.rating for each in LEVELS.values()]
    strains = [level_strains()[name] for name in LEVELS]
    assert (sorted({*ratings}), sorted({*strains})[::-1]) == ([*ratings], [*strains])


def test_a_new_level_is_one_entry(monkeypatch):
    master = replace(LEVELS["strong"], name="master", rating=2400)
    monkeypatch.setitem(LEVELS, "master", master)
    table = None, "master", "master", "master"
    assert (stand_in("master"), strangers_among(table)) == (master, (0,))
    assert rating([0] * 20)._replace(value=2350).level == "master"


@pytest.mark.parametrize(
    "ask",
    [
        stand_in,
        lambda name: strangers_among([name]),
        plays_plainly,
    ],
)
def test_a_level_with_no_entry_is_an_error(ask):
    with pytest.raises(KeyError, match="master"):
        ask("master")
