from zlib import crc32

from spades.bots.levels import LEVELS, VERSION
from tests.games import played, random_hand

#: Links and daily results are compared within a version, so a version's play must never change.
PLAY_BY_VERSION = {1: 3015043620}


def test_the_version_changes_whenever_the_play_does():
    hands = [played(random_hand(seed), LEVELS["expert"]) for seed in range(2)]
    hands += [
        played(random_hand(seed), LEVELS[level])
        for level in ("casual", "strong")
        for seed in range(30)
    ]
    assert crc32(repr([hand.actions for hand in hands]).encode()) == PLAY_BY_VERSION[VERSION]
