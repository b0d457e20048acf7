"""What the engine makes of a hand's end, against the real rules."""

from hypothesis import given
from hypothesis import strategies as st

from spades.coach.review import match_chance
from spades.engine import position as at
from spades.engine import stakes
from spades.game.deals import seeded
from spades.game.rules import Rules
from spades.game.scoring import Standing, score_hand
from tests.engine.positions import packed
from tests.games import random_hand


@given(st.integers(0, 10**9))
def test_the_engine_ends_a_match_just_when_the_rules_do(seed):
    hand, draw = random_hand(seed, players="partners"), seeded(str(seed))
    rules = hand.rules
    sets = [draw(rules.sets_lose) if rules.sets_lose != "never" else 0 for _ in rules.sides]
    hand = hand._replace(standing=hand.standing.with_sets(rules, sets))
    while hand.phase != "play":
        hand = hand.apply(hand.legal[draw(len(hand.legal))])
    p, _ = packed(hand)
    for ours in range(14):
        # A nil takes tricks only where both partners have bid one, and then just one of them does.
        taken = [0] * 4
        for side, tricks in enumerate((ours, 13 - ours)):
            taken[side + 2 * hand.bids[side].nil * (not hand.bids[side + 2].nil)] = tricks
        fails = [int(hand.bids[s].nil and taken[s] > 0) for s in (0, 1)]
        after = hand.standing.after(score_hand(rules, hand.bids, taken, hand.standing))
        _, chance = stakes.result(p, 0, ours, *fails)
        if (winner := after.winner(rules)) is None:
            assert 0 < chance < stakes.CERTAIN
        else:
            assert chance == stakes.CERTAIN * (winner == 0)
        if rules.sets_lose != "never":
            assert stakes.sets_after(p, 0, ours, fails[0]) == after.sets_of(0)
    assert p[at.SETS] == sets[0]


def test_a_counted_set_lowers_the_chance_of_the_match_most_when_much_is_left():
    rules = Rules(sets_lose=2)

    def chance(score, sets):
        return match_chance(rules, Standing((score, score)).with_sets(rules, sets), 0)

    assert chance(100, (1, 0)) < chance(450, (1, 0)) < 0.49 < chance(100, (1, 1)) < 0.51
    assert (chance(100, (2, 1)), chance(100, (0, 2))) == (0, 1)
