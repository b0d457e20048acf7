import doctest
import json
import subprocess
import sys

import numpy as np
import pytest

import spades
from spades.cli.advise import advise
from spades.cli.protocol import request_for
from spades.game.actions import LOOK, Pass, Play
from spades.game.bids import BLIND_NIL, NIL, Bid
from spades.game.match import Match
from spades.game.rules import PRESETS
from tests.games import ROOT

BIDDING = spades.new_match(seed=1)
BLIND = spades.new_match(seed=1, blind_nil="always")
PLAYING = BIDDING.apply(3).apply(3).apply(3).apply(3)


def passing(count):
    return spades.new_match(seed=1, nil_exchange=count).apply("nil").apply(3).apply(3).apply(3)


def finished(match):
    while not match.over:
        match = match.apply(spades.bot("casual")(match.view()))
    return match


def test_the_manual_runs():
    failed, tried = doctest.testfile(str(ROOT / "docs/python.md"), False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_importing_the_package_imports_nothing_else_of_it():
    code = (
        "import spades, sys; print(*(n for n in sys.modules if n.startswith(('spades', 'nump'))))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).split() == [b"spades"]
    assert all(getattr(spades, name) and name in dir(spades) for name in spades.__all__)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_match_ends_where_the_games_own_does(preset):
    match = finished(spades.new_match(preset, seed=preset, hands=4))
    whole, shorter = Match(match.rules, match.hands), Match(match.rules, match.hands[:-1])
    assert (whole.winner, whole.standing.scores) == (match.winner, match.scores)
    assert (shorter.winner, match.winner is None, match.view().legal) == (None, False, ())
    assert [(hand.dealer - n) % 4 for n, hand in enumerate(match.hands)] == [
        match.hands[0].dealer
    ] * len(match.hands)
    assert "won by" in repr(match)
    with pytest.raises(spades.SpadesError, match="match is over"):
        match.apply(3)


def test_a_seed_names_the_deals_and_without_one_they_differ():
    assert spades.new_match(seed=1) == spades.new_match(" Classic ", seed=np.int64(1)) == BIDDING
    assert len({spades.new_match(seed=seed).hands[0].deal for seed in (0, 1, None, None)}) == 4


def test_an_action_may_be_written():
    card, two = PLAYING.view().legal_cards[0], passing(2).view().holding[:2]
    for match, action, spellings in [
        (BIDDING, Bid(3), [3, " 3", np.int8(3)]),
        (BIDDING, NIL, ["nil", " NIL\n", 0]),
        (BLIND, BLIND_NIL, ["blind", "Blind nil"]),
        (BLIND, LOOK, ["look", " Look"]),
        (PLAYING, Play(card), [card, f" {card.lower()} "]),
        (passing(1), Pass(two[:1]), [two[0], [two[0]], f"{two[0]}+"]),
        (passing(2), Pass(two), ["+".join(two), " ".join(two).lower(), two[::-1]]),
    ]:
        assert {match.apply(each).hands[0].actions[-1] for each in (action, *spellings)} == {action}


@pytest.mark.parametrize(
    "bad",
    [None, True, 2.5, -1, 14, "", "ZZ", "BJ", b"3", {}, [], [3], Bid(99), Play("ZZ"), Pass((1,))],
    ids=repr,
)
def test_a_bad_action_is_a_spades_error_in_every_phase(bad):
    for match in (BLIND, BIDDING, passing(2), PLAYING):
        with pytest.raises(spades.SpadesError):
            match.apply(bad)


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: spades.new_match("bridge"), "one of classic, quick"),
        (lambda: spades.new_match(trumps="hearts"), "no rule 'trumps'"),
        (lambda: spades.new_match("solo", board=4), "needs a partner"),
        (lambda: spades.new_match(seed=1.5), "A seed is"),
        (lambda: spades.bot("wizard"), "one of beginner"),
        (lambda: spades.bot()(BIDDING), "not a view"),
        (lambda: spades.advise(BIDDING.view((BIDDING.turn + 1) % 4)), "nothing to choose"),
        (lambda: BIDDING.view(4), "from 0 to 3"),
        (lambda: BLIND.apply(3), "First bid blind or look"),
        (lambda: PLAYING.apply(Bid(3)), "bids are final"),
    ],
)
def test_any_other_mistake_is_a_spades_error_that_says_why(call, why):
    with pytest.raises(spades.SpadesError, match=why):
        call()


def test_the_advice_is_that_of_the_command():
    advice, answer = spades.advise(BIDDING.view()), advise(as_sent(BIDDING.view()))
    assert (str(advice.choice), advice.text) == (str(answer["bid"]), answer["text"])


def as_sent(view):
    return json.loads(json.dumps(request_for(view)))
