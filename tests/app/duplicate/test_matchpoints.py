import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades.app.duplicate.challenge import Challenge, Try
from spades.app.duplicate.matchpoints import row_of, standings, verdict
from spades.app.duplicate.terms import Terms
from spades.game.scoring import Standing
from tests.games import DAY


def challenge_of(levels, mine, rivals=()):
    fresh = Challenge.fresh(Terms.daily(DAY), DAY)
    return fresh._replace(
        levels=tuple(
            t._replace(plays=s, scores=s) for t, s in zip(fresh.levels, levels, strict=True)
        ),
        rivals=tuple(Try(tag, "Ann", each, each) for tag, each in enumerate(rivals, 1)),
        mine=Try(0, "", mine, mine),
    )


@pytest.mark.parametrize(
    ("levels", "mine", "words"),
    [
        # Three beaten on each deal, but four on the third and a tie besides on the last: 13½ of 20.
        ((10, 20, 30, 40, 50), (35, 35, 45, 40), "68%: between Club and Strong"),
        ((10, 20, 30, 40, 50), (40,) * 4, "70%: level with Strong"),
        ((10, 20, 30, 40, 50), (51,) * 4, "100%: ahead of every bot"),
        ((10, 20, 30, 40, 50), (-500,) * 4, "0%: behind every bot"),
        ((10, 50, 20, 30, 40), (45,) * 4, "80%: ahead of Expert, but behind Casual"),
    ],
)
def test_a_try_is_placed_among_the_levels(levels, mine, words):
    challenge = challenge_of([(each,) * 4 for each in levels], mine)
    rows = standings(challenge)
    assert str(verdict(rows, row_of(rows, challenge.mine))) == words


@given(st.lists(st.tuples(*[st.integers(-3, 3)] * 4), min_size=6, max_size=12))
def test_each_pair_shares_one_matchpoint_a_deal_whatever_the_order_of_arrival(scores):
    challenge, count = challenge_of(scores[:5], scores[5], scores[6:]), len(scores)
    rows = standings(challenge)
    assert sum(row.halves for row in rows) == 4 * count * (count - 1)
    assert standings(challenge._replace(rivals=challenge.rivals[::-1])) == rows


def test_there_are_no_standings_until_the_levels_have_played_and_none_for_half_a_try():
    assert standings(challenge_of([(1,) * 4] * 4 + [(1,) * 3], (1,) * 4)) == []
    assert len(standings(challenge_of([(1,) * 4] * 5, (1,) * 3))) == 5


def test_a_bag_is_worse_than_none_and_solo_goes_by_the_others_mean():
    assert Standing((71, 50), (1, 0)).margin(0) == 11
    assert Standing((40, 30, -20, 21), (0, 0, 0, 1)).margin(0) == 33
