import json

import numpy as np
import pytest

import spades
from spades.cli.commands import main
from spades.cli.protocol import request_for, view_from
from spades.game.errors import IllegalError
from spades.game.rules import PRESETS, Rules
from spades.game.scoring import Standing
from tests.games import dealt

COOKOUT = PRESETS["cookout"]


@pytest.mark.parametrize(
    ("words", "points", "is_set"),
    [
        ("--bids 4,3 --tricks 3,3", -70, True),
        ("--bids nil,3 --tricks 1,3", -69, False),
        ("--preset cookout --bids 10 --tricks 11", 201, False),
        ("--preset cookout --bids 4,3 --tricks 2,4", -70, True),
        ("--preset cookout --tricks 6", 60, False),
        ("--rule overtrick=0 --bids 2,2 --tricks 3,3", 40, False),
        ("--rule blind_contract=6 --rule blind_set=double --bids blind6 --tricks 2,3", -120, True),
    ],
)
def test_score_takes_the_rules_and_says_whether_the_side_is_set(capsys, words, points, is_set):
    assert main(["score", "--json", *words.split()]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["points"], answer["set"]) == (points, is_set)


@pytest.mark.parametrize("bids", ["3", "7,7", "3p1,4", "nil,4"])
def test_score_refuses_what_is_no_contract_at_a_cookout(bids):
    assert main(["score", "--preset", "cookout", "--bids", bids, "--tricks", "3,3"]) == 2


def as_sent(view):
    return json.loads(json.dumps(request_for(view)))


def test_a_request_carries_what_was_said_who_names_and_the_sets():
    standing = Standing(hands=2).with_sets(COOKOUT, (0, 1))
    hand = dealt(1, COOKOUT, standing).named_by([0]).after(["5p1", 4, "2p2"])
    request = as_sent(view := hand.view(3))
    assert (request["bids"], request["said"]) == ([0, 2, 4, None], [4, "2p2", "5p1", None])
    assert (request["namers"], request["sets"]) == ([0, 3], [0, 1])
    assert view_from(request) == view
    bare = view_from({key: request[key] for key in request.keys() - {"said", "namers"}})
    assert (bare.bids, bare.legal) == (view.bids, view.legal)
    with pytest.raises(IllegalError, match="said must"):
        view_from(request | {"said": [9, 2, 4, None]})


def test_a_namer_may_be_asked_about_a_blind_contract_first():
    view = dealt(1, Rules(bid_order="sides", blind_contract=7), Standing((0, 100))).view(2)
    assert view.legal
    assert view_from(as_sent(view)) == view


def test_python_plays_a_cookout_and_possibles_follow_the_old_action_numbers():
    match = spades.new_match("cookout", seed=1, first_hand="bid")
    while not match.over:
        view = match.view()
        count = "3 and a possible" if view.says_count else 13 if view.side else 4
        match = match.apply(count if view.phase == "bid" else view.legal[0])
    assert (match.finish, match.sets[1]) == ("sets", 2)
    env = spades.env("cookout", first_hand="bid")
    assert np.flatnonzero(env.last()[0]["action_mask"]).tolist() == [*range(54, 68), *range(73, 98)]
    env.step(73 + 3)
    assert str(env.match.view().said[env.match.view().partner]) == "3p1"
    assert env.last()[0]["observation"].shape == (750 + 16,)
