import pytest

from spades.game.bids import read_bid
from spades.game.rules import CLASSIC, Rules
from spades.game.scoring import Standing, score_hand, score_side
from tests.games import cases


def scored(rules, bids, tricks, bags):
    return score_side(rules, [*map(read_bid, bids)], tricks, bags)


@pytest.mark.parametrize("case", cases("scoring"), ids=lambda case: case["name"])
def test_worked_case(case):
    rules = CLASSIC.amended(case.get("rules", {}))
    score = scored(rules, case["bids"], case["tricks"], case["bags_before"])
    assert (score.points, score.bags) == (case["points"], case["bags"])


def test_bags_are_not_read_from_a_negative_score():
    before = Standing((-51, 0), (9, 0))
    after = before.after(score_hand(CLASSIC, [*map(read_bid, "2424")], (3, 4, 2, 4), before))
    assert (after.scores[0], after.bags[0]) == (-110, 0)


def test_two_penalties_in_one_hand_show_as_200():
    score = scored(CLASSIC, (1, "nil"), (12, 0), 9)
    assert [line.points for line in score.lines] == [100, 10, 11, -200]


def test_reset_bags_cost_one_penalty_however_many():
    score = scored(Rules(bags="reset"), (1, "nil"), (12, 0), 9)
    assert (score.points, score.bags) == (21, 0)


def test_free_bags_are_neither_counted_nor_penalised():
    score = scored(Rules(bags="free"), (1, 1), (6, 6), 0)
    assert (score.points, score.bags) == (30, 0)


def test_a_set_contract_of_ten_loses_the_usual_hundred():
    assert scored(Rules(ten_for_200="on"), (5, 5), (5, 4), 0).points == -100


def test_blind_nil_is_double_a_cheaper_nil():
    assert scored(Rules(nil_value=50), ("blind", "nil"), (0, 0), 0).points == 150


@pytest.mark.parametrize(
    ("rules", "scores", "winner"),
    [
        (CLASSIC, (530, 300), 0),
        (CLASSIC, (499, 300), None),
        (CLASSIC, (500, 510), 1),
        (CLASSIC, (520, 520), None),
        (CLASSIC, (-900, 0), None),
        (Rules(floor=-200), (-200, 0), 1),
        (Rules(floor=-200), (-199, 0), None),
        (Rules(floor=-200), (-210, -250), 0),
        (Rules(floor=-200), (-250, -250), None),
    ],
)
def test_the_totals_decide_the_match(rules, scores, winner):
    assert Standing(scores).winner(rules) == winner


@pytest.mark.parametrize(
    ("standing", "finish"),
    [(Standing((-500, -610)), "sunk"), (Standing((90, 40), hands=100), "long")],
)
def test_a_cutoff_ends_a_match_only_for_those_who_ask_for_it(standing, finish):
    assert (standing.finish(CLASSIC), standing.winner(CLASSIC)) == (None, None)
    assert standing.finish(CLASSIC, with_cutoffs=True) == finish
    assert standing.winner(CLASSIC, with_cutoffs=True) == 0
