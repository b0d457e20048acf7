from functools import partial

import pytest

from spades.bots.customs import Customs
from spades.bots.known_table import KnownTableSearch
from spades.bots.levels import LEVELS, strangers_among
from spades.engine import position as at
from spades.game.deals import seeded
from tests.engine.positions import packed
from tests.games import random_hand


@pytest.mark.parametrize("seed", range(60))
def test_a_play_out_of_the_real_deal_is_the_hand_that_the_levels_play(seed):
    """The levels see one holding and the play-out all four, so this also shows that none peeks."""
    draw = seeded(f"table {seed}")
    levels = (None, *[("beginner", "casual", "club", "strong")[draw(4)] for _ in range(3)])
    start, strangers = random_hand(f"table {seed}"), strangers_among(levels)
    ours = Customs(signals=seed % 4 > 0, strangers=strangers)
    players = [
        partial(LEVELS[level or "strong"], customs=ours._replace(signals=ours.signals or theirs))
        for seat, level in enumerate(levels)
        for theirs in [seat not in start.rules.sides[0]]
    ]
    end = start.played_out(players)
    hand, card = [step for step in end.history() if step[0].turn == 0][-13:][draw(8)]
    search, (real, _) = KnownTableSearch(levels, hand.view(0), ours), packed(hand)
    real[at.SILENT] = search.position[at.SILENT]
    _, played, _ = search.played_out(real, card, 0)
    assert played[at.PAST : at.SIZE] == packed(end)[0][at.PAST : at.SIZE]
