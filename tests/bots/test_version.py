from contextlib import suppress
from zlib import crc32

from spades.app.links.format1 import CHOICES
from spades.bots.levels import LEVELS, VERSION
from spades.game.deals import seeded
from spades.game.errors import IllegalError
from spades.game.rules import PRESETS, stored_rules
from spades.game.scoring import Standing
from spades.lab.players import seated
from tests.games import dealt, played, written

#: Links and daily results are compared within a version, so a version's play must never change.
PLAY_BY_VERSION = {
    1: 2642159176,
    2: 1879581268,
    3: 487763983,
    4: 1493495530,
    5: 3164464922,
    6: 1163011541,
}


def fixed_hand(seed):
    """Drawn from the first release's rules, so that a new rule changes none of these hands."""
    draw, rules = seeded(f"situation {seed}"), None
    while not rules:
        with suppress(IllegalError):
            rules = stored_rules({name: each[draw(len(each))] for name, each in CHOICES.items()})
    scores = tuple(draw(rules.target + 150) - 150 for _ in range(2))
    bags = tuple(draw(10) * rules.counts_bags for _ in range(2))
    return dealt(seed, rules, Standing(scores, bags), draw(4))


def test_the_version_changes_whenever_the_play_does():
    counts = {"expert": 2, "beginner": 30, "casual": 60, "club": 15, "strong": 30}
    hands = [played(fixed_hand(n), LEVELS[level]) for level in counts for n in range(counts[level])]
    solo = dealt(0, PRESETS["solo"])
    hands += [each.played_out(seated([*LEVELS][1:])) for each in (solo, dealt(0))]
    text = " ".join(written(hand.actions) for hand in hands)
    assert crc32(text.encode()) == PLAY_BY_VERSION[VERSION]
