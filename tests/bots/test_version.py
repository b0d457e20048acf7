"""Links and daily results are compared within a version, so a version's play must never change."""

import json

import pytest

from spades.bots.levels import VERSION
from tests.bots.playthroughs import HANDS, HEADING, committed, playthrough
from tests.games import ROOT


def test_the_committed_hands_are_those_of_this_version():
    heading, hands = committed()
    assert (heading, [*hands]) == (HEADING, [*HANDS])


@pytest.mark.parametrize("title", HANDS)
def test_the_bots_play_the_committed_hand(title):
    assert playthrough(title) == committed()[1][title]


@pytest.mark.parametrize("file", ["app/puzzles/puzzles.json", "coach/levels.json"])
def test_what_depends_on_the_bots_was_made_with_this_version(file):
    made = json.loads((ROOT / "spades" / file).read_bytes())
    assert made["bots"] == VERSION, "Run python3 build.py regenerate"
