from itertools import combinations

import pytest

from spades.bots.determinization import Determinizer
from spades.bots.levels import LEVELS
from spades.bots.search import Search
from spades.engine import position as at
from spades.engine import stakes
from spades.engine.packing import empty_position
from spades.game.errors import IllegalError
from spades.game.rules import PRESETS
from spades.game.scoring import Standing
from tests.games import arranged, dealt, played, random_hand, with_other_hidden_cards

SOLO = PRESETS["solo"]


def guesses(view, count=1):
    return Determinizer(view).guess(count)


def test_a_view_that_no_deal_fits_is_refused():
    hand = arranged("AH 2H 3H 4H 5H 6H", "7H 8H 9H TH JH QH KH", rules=SOLO).after([3] * 4)
    hand = hand.after(["AH", "7H"])
    for _ in range(2):
        hand = hand.apply(hand.legal[0])
    view = hand.view(0)
    [trick] = view.tricks
    revoked = trick._replace(cards=("AH", hand.holdings[1][0], *trick.cards[2:]))
    with pytest.raises(IllegalError, match="No deal fits"):
        guesses(view._replace(tricks=(revoked,)))


def test_a_high_bidder_is_dealt_more_spades_than_a_low_one():
    deals = guesses(dealt(1, SOLO, dealer=0).after([6, 1, 3]).view(0), 100)
    spades = [[(p[at.HELD + seat] & at.SUIT).bit_count() for seat in range(4)] for p in deals]
    high, low = (sum(counts[seat] for counts in spades) / 100 for seat in (1, 2))
    assert high > low + 1.5


def test_the_outlook_at_the_last_card_is_the_real_score():
    for seed in range(40):
        finished = played(random_hand(seed, players="solo"))
        before, action = finished.history()[-1]
        search = Search(before.view(before.turn), thorough=True)
        search.try_out([action], 1)
        scores = zip(finished.scored(), before.standing.bags, strict=True)
        points = [score.points - 10 * (score.bags - bags) for score, bags in scores]
        lead, outlook = points.pop(before.turn) - sum(points) / 3, search.mean(action)
        assert outlook.margin / stakes.POINT == pytest.approx(lead, abs=0.2)
        assert outlook.tricks == finished.taken[before.turn] * stakes.CERTAIN


def test_the_leader_is_the_one_to_stop():
    level, racing = (
        empty_position(SOLO, Standing(scores, (0,) * 4))
        for scores in ((0,) * 4, (200, 270, 90, 60))
    )
    assert [stakes.solo_share(level, 0, other) for other in (1, 2, 3)] == [stakes.SHARES // 3] * 3
    assert stakes.solo_share(racing, 0, 1) > 3 * stakes.solo_share(racing, 0, 2) > 0


def test_the_levels_all_differ_and_none_sees_a_hidden_card():
    steps = [hand for seed in range(5) for hand, _ in played(dealt(seed, SOLO)).history()[1::9]]
    choices = {level: [LEVELS[level](h.view(h.turn)) for h in steps] for level in LEVELS}
    assert all(choices[a] != choices[b] for a, b in combinations(LEVELS, 2))
    others = [with_other_hidden_cards(hand, 0) for hand in steps[:6]]
    assert [LEVELS["expert"](h.view(h.turn)) for h in others] == choices["expert"][:6]


@pytest.mark.parametrize("level", LEVELS)
def test_it_bids_only_what_the_match_needs(level):
    holding = "AS QS 9S 4S AH 8H 4H AD KD 3D 9C 6C 4C"
    hand = arranged(holding, rules=SOLO, standing=Standing((285, 100, 90, 80), (0,) * 4), dealer=0)
    assert LEVELS[level](hand.after([3, 2, 2]).view(0)).tricks == 2
