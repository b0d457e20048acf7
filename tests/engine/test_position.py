"""The packed position is a second copy of the rules, for speed. These hold it to the first."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades.engine import position as at
from spades.engine import stakes
from spades.engine.packing import RULE_BINDINGS, UNPLACED_RULES, empty_position, packed_bid
from spades.game.bids import UNBID
from spades.game.deals import seeded
from spades.game.rules import CLASSIC, RULES
from spades.game.scoring import Standing, score_side
from tests.engine.positions import packed
from tests.game.invariants import checked_hand
from tests.games import random_hand

seeds = st.integers(0, 10**9)


def test_the_engine_knows_every_rule_and_every_value():
    known = {name: set(numbers) for name, (_, numbers) in RULE_BINDINGS.items()} | UNPLACED_RULES
    assert known == {name: set(rule.choices) for name, rule in RULES.items()}
    places = [place for place, _ in RULE_BINDINGS.values()]
    assert len(set(places)) == len(places)
    assert all(len({*numbers.values()}) == len(numbers) for _, numbers in RULE_BINDINGS.values())


@given(seeds)
def test_the_packed_position_follows_the_real_rules(seed):
    finished = checked_hand(random_hand(seed), seeded(str(seed)))
    for hand, action in finished.history():
        p, numbers = packed(hand)
        seat = hand.turn
        if hand.phase in ("bid", "blind"):
            # By sides, the engine lets whichever partner it asks first answer for the namer.
            face_down = hand.view(seat)._replace(phase="blind", holding=(), namers=()).with_legal()
            blind = [bid for bid in face_down.legal_bids if bid.blind]
            assert at.blind_bids(p, seat) == sum(1 << packed_bid(bid) for bid in blind)
        if hand.phase == "bid":
            shares = {hand.apply(bid).bids[seat] for bid in hand.legal}
            assert at.legal_bids(p, seat) == sum(1 << packed_bid(bid) for bid in shares)
        for each, bid in enumerate(hand.bids):
            if UNBID not in hand.bids:
                assert p[at.BID + each] == (packed_bid(bid) if bid else at.NO_BID)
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
def test_expected_points_are_those_of_bids_made_exactly(seed):
    hand = checked_hand(random_hand(seed), seeded(str(seed)))
    p = packed(hand.rewound(len(hand.actions) - 1))[0]
    for side, seats in enumerate(hand.rules.sides):
        bids = [hand.bids[seat] for seat in seats]
        if UNBID not in bids:
            made = score_side(hand.rules, bids, [bid.tricks for bid in bids], 0)
            expected = stakes.expected_points(p, p[at.BID + side], at.partners_bid(p, side))
            assert expected << p[at.DOUBLED + side] == made.points


def test_the_chance_of_the_match_follows_the_score():
    p = empty_position(CLASSIC, Standing())

    def chance(*standing):
        return stakes.win_chance(p, *standing, p[at.HANDS_LEFT]) / stakes.CERTAIN

    assert (chance(500, 499, 0, 0), chance(510, 520, 0, 0), chance(200, 200, 3, 3)) == (1, 0, 0.5)
    assert 0.5 < chance(100, 0, 0, 0) < chance(450, 350, 0, 0) < 1
    assert chance(300, 300, 9, 0) < chance(300, 300, 4, 0) < 0.5
    assert chance(300, 200, 2, 7) + chance(200, 300, 7, 2) == pytest.approx(1, abs=1e-4)
