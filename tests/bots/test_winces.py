"""`bench winces` shows, by playing the real deals out, that these cards do lose."""

from functools import cache

import pytest

from spades.bots.levels import LEVELS
from tests.bots.winces import DRAWS, KEEPS_HIGH, TRUMPS, TRUMPS_BESIDE_NIL, positions

pytestmark = pytest.mark.slow
found = cache(lambda: positions("forgivable", 1000))


@pytest.mark.parametrize("level", ["casual", "club", "strong"])
@pytest.mark.parametrize("kind", [KEEPS_HIGH, DRAWS, TRUMPS, TRUMPS_BESIDE_NIL])
def test_a_level_that_does_not_search_plays_no_card_that_partner_would_wince_at(kind, level):
    assert found()[kind]
    for hand, cards in found()[kind]:
        assert LEVELS[level](hand.view(hand.turn)).card not in cards
