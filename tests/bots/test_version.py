"""Links and daily results are compared within a version, so a version's play must never change."""

import pytest

from tests.bots.playthroughs import HANDS, HEADING, committed, playthrough


def test_the_committed_hands_are_those_of_this_version():
    heading, hands = committed()
    assert (heading, [*hands]) == (HEADING, [*HANDS])


@pytest.mark.parametrize("title", HANDS)
def test_the_bots_play_the_committed_hand(title):
    assert playthrough(title) == committed()[1][title]
