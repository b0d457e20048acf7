import sys
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import spades
from spades.api import environment
from spades.api.environment import ACTIONS, AGENTS
from spades.game.deals import seeded
from tests.games import with_other_hidden_cards

GAMES = {
    "classic": {},
    "solo": {"reward": "points"},
    "jokers": {"blind_contract": 6, "first_trick": "lowest_club", "first_hand": "bids_itself"},
    "suicide": {"nil_exchange": 2, "blind_nil": "always", "reward": "points"},
}


def started(preset="classic", **options):
    env = spades.env(preset, **options)
    env.reset(seed=1)
    return env


def steps(env):
    """Plays a match with random legal actions, pausing after each."""
    draw = seeded("steps")
    while not (env.terminations["south"] or env.truncations["south"]):
        legal = np.flatnonzero(env.last()[0]["action_mask"])
        env.step(legal[draw(len(legal))])
        yield


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize("preset", GAMES)
def test_it_passes_pettingzoos_own_tests(preset):
    make = partial(spades.env, preset, hands=4, **GAMES[preset])
    api_test(make(), num_cycles=100)
    seed_test(make, num_cycles=100)
    render_test(make)


def test_the_numbers_are_those_of_the_manual():
    places = (0, 12, 13, 26, 39, 51, 52, 53, 54, 67, 68, 69, 70, 71, 72)
    written = " ".join(str(ACTIONS[number]) for number in places)
    assert (written, len(ACTIONS)) == (
        "2C AC 2D 2H 2S AS LJ BJ 0 13 nil blind blind6 blind7 look",
        73,
    )
    env = started()
    dealer, first = env.match.view().dealer, env.agent_selection
    for number in (57, 68, 58, 59):
        env.step(number)
    held = np.flatnonzero(env.observe(first)["observation"][:54])
    env.step(card := held[0])
    seen = env.observe(AGENTS[dealer])["observation"]
    bids = [648 + 5, 648 + 19 + 3, 648 + 38 + 14, 648 + 57 + 4]
    after_holding = [216 + 54 + card, 432 + 54 + card, *bids, 736, 740 + 2, 744 + 3]
    assert ([*np.flatnonzero(seen)[13:]], len(seen), len(held)) == (after_holding, 750, 13)


@pytest.mark.parametrize("preset", GAMES)
def test_an_observation_does_not_depend_on_hidden_cards(preset):
    env = started(preset, hands=4, **GAMES[preset])
    for step, _ in enumerate(steps(env)):
        real, agent = env.match, AGENTS[step % 4]
        seen = env.observe(agent)
        other = with_other_hidden_cards(real.hands[-1], step, step % 4)
        env.match = replace(real, hands=(other,))
        assert all((seen[key] == each).all() for key, each in env.observe(agent).items())
        env.match = real


def test_a_pass_of_two_takes_two_steps_and_only_the_passer_sees_the_first():
    env = started(nil_exchange=2)
    for number in (68, 57, 57, 57):
        env.step(number)
    passer, before = env.agent_selection, {each: env.observe(each) for each in AGENTS}
    first, second, *rest = np.flatnonzero(before[passer]["action_mask"])
    env.step(first)
    changed = [
        a for a in AGENTS if (env.observe(a)["observation"] != before[a]["observation"]).any()
    ]
    assert changed == [passer]
    assert [*np.flatnonzero(env.last()[0]["action_mask"])] == [second, *rest]
    for bad in (first, 57, 73, -1, None, "QS", 2.0):
        with pytest.raises(spades.SpadesError):
            env.step(bad)
    env.step(second)
    assert env.match.view().received == (ACTIONS[first].card, ACTIONS[second].card)


@pytest.mark.parametrize("preset", ["classic", "solo"])
@pytest.mark.parametrize("reward", ["win", "points"])
def test_the_rewards_add_up_to_the_result(preset, reward):
    env = started(preset, reward=reward, hands=4)
    totals = np.sum([[*env.rewards.values()] for _ in steps(env)], axis=0)
    sides = len(scores := env.match.scores)
    gains = np.array(scores) / 100 if reward == "points" else np.eye(sides)[env.match.winner]
    assert totals == pytest.approx(np.resize(gains - (gains.sum() - gains) / (sides - 1), 4))


def test_a_match_that_stays_level_is_truncated(monkeypatch):
    monkeypatch.setattr(environment, "STALEMATE", 2)
    env = started(set_score="zero")
    while not env.truncations["south"]:
        env.step(np.flatnonzero(env.last()[0]["action_mask"][:68])[-1])
    assert (env.match.scores, env.match.view().standing.hands, env.match.over) == ((0, 0), 2, False)


def test_a_seed_settles_the_matches_after_it_too():
    one, other = started(), started()
    assert one.match == spades.new_match(seed=1)
    one.reset()
    other.reset()
    assert one.match == other.match != spades.new_match(seed=1)


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "spades.api.environment")
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(spades.SpadesError, match=r"needs pettingzoo: pip install"):
        spades.env()
