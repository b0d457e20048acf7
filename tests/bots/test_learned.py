"""The packed position is a second copy of the rules, for speed. These hold it to the first."""

import gzip

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades.bots.learned import network, stakes
from spades.bots.learned import position as at
from spades.bots.learned.guessing import Guesser
from spades.bots.learned.layers import CEILING
from spades.bots.learned.packing import empty_position, pack, packed_bid
from spades.game.deals import seeded
from spades.game.rules import CLASSIC
from spades.game.scoring import Standing
from tests.game.invariants import checked_hand
from tests.games import ROOT, dealt, random_hand

seeds = st.integers(0, 10**9)


def packed(hand):
    p, numbers = pack(hand.view(hand.turn))
    for seat, holding in enumerate(hand.holdings):
        p[at.HELD + seat] = sum(1 << numbers[card] for card in holding)
    return p, numbers


@given(seeds)
def test_the_packed_position_follows_the_real_rules(seed):
    finished = checked_hand(random_hand(seed), seeded(str(seed)))
    for hand, action in finished.history():
        p, numbers = packed(hand)
        seat = hand.turn
        if hand.phase in ("bid", "blind"):
            unlooked = hand._replace(looked=(False,) * 4)
            blind = [bid for bid in unlooked.view(seat).legal_bids if bid.blind]
            assert at.blind_bids(p, seat) == sum(1 << packed_bid(bid) for bid in blind)
        if hand.phase == "bid":
            assert at.legal_bids(p, seat) == sum(1 << packed_bid(bid) for bid in hand.legal)
        if hand.phase == "play":
            assert at.turn(p) == seat
            assert at.legal_cards(p) == sum(1 << numbers[each.card] for each in hand.legal)
            at.play(p, numbers[action.card])
            if p[at.PLAYED] == 4:
                at.gather(p)
            after = hand.apply(action)
            assert p[at.HELD : at.HELD + 4] == packed(after)[0][at.HELD : at.HELD + 4]
            assert tuple(p[at.WON : at.WON + 4]) == after.taken
    for side, score in enumerate(finished.scored()):
        first, second, *_ = *(finished.taken[seat] for seat in hand.rules.sides[side]), 0
        assert stakes.side_score(p, side, first, second) == (score.points, score.bags)


@given(seeds)
def test_guessed_deals_fit_everything_that_the_seat_knows(seed):
    for hand, _ in checked_hand(random_hand(seed), seeded(str(seed))).history()[::3]:
        view = hand.view(hand.turn)
        p, numbers = pack(view)
        guess = Guesser(view, p, numbers).guess(20)[-1]
        holdings = [{c for c in numbers if guess[at.HELD + s] >> numbers[c] & 1} for s in range(4)]
        assert set.union(*holdings) == {card for held in hand.holdings for card in held}
        assert holdings[view.seat] >= set(view.holding)
        assert holdings[view.seat ^ 2] >= set(view.passed) & set(view.unseen)
        for seat, holding in enumerate(holdings):
            assert len(holding) == len(hand.holdings[seat])
            assert not {view.deck.suit[card] for card in holding} & view.voids(seat)


def test_a_run_of_guesses_shares_out_the_cards_more_evenly_than_chance():
    view = dealt(3, dealer=3).view(0)
    p, numbers = pack(view)

    def held_by_west(runs):
        cards = [numbers[card] for card in view.unseen]
        return np.array([[[g[at.HELD + 1] >> c & 1 for c in cards] for g in run] for run in runs])

    runs = held_by_west(Guesser(view, p, numbers, purpose=str(n)).guess(48) for n in range(48))
    # Down a column, each guess has a seed of its own.
    along_runs, apart = runs.mean(axis=1), runs.mean(axis=0)
    assert along_runs.var(axis=0).mean() < 0.6 * apart.var(axis=0).mean()


def test_the_chance_of_the_match_follows_the_score():
    p = empty_position(CLASSIC, Standing())

    def chance(*standing):
        return stakes.win_chance(p, *standing, p[at.HANDS_LEFT]) / stakes.CERTAIN

    assert (chance(500, 499, 0, 0), chance(510, 520, 0, 0), chance(200, 200, 3, 3)) == (1, 0, 0.5)
    assert 0.5 < chance(100, 0, 0, 0) < chance(450, 350, 0, 0) < 1
    assert chance(300, 300, 9, 0) < chance(300, 300, 4, 0) < 0.5
    assert chance(300, 200, 2, 7) + chance(200, 300, 7, 2) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("name", network.networks(0))
@pytest.mark.parametrize("solo", [0, 1])
def test_numpy_gives_the_integers_of_plain_arithmetic(name, solo):
    first, *rest = layers = network.networks(solo)[name]
    draw = seeded(name)
    words = [draw(1 << 63) & draw(1 << 63) for _ in range(first.inputs // 64)]
    values = [word >> bit & 1 for word in words for bit in range(64)]
    for layer in layers:
        weights, biases = memoryview(layer.weights).cast("b"), memoryview(layer.biases).cast("i")
        rows = [
            weights[out * layer.inputs :][: layer.inputs]
            if layer in rest
            else weights[out :: layer.outputs]
            for out in range(layer.outputs)
        ]
        sums = [
            (bias + sum(map(int.__mul__, row, values))) >> layer.shift
            for row, bias in zip(rows, biases, strict=True)
        ]
        values = [min(max(value, 0), CEILING) for value in sums]
    assert list(network.ask(name, solo, [words])[0]) == sums


def test_the_weights_fit_their_budget():
    files = [ROOT / "spades/bots/learned" / name for name in network.FILES]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 1_300_000
