"""Every level under the tournament rules."""

from statistics import fmean

import pytest

from spades.bots.determinization import Determinizer
from spades.bots.levels import LEVELS
from spades.engine import position as at
from spades.game.bids import Bid
from spades.game.rules import PRESETS, Rules
from spades.game.scoring import Standing
from tests.games import arranged, dealt, played, with_other_hidden_cards

COOKOUT = PRESETS["cookout"]
LEVEL = Standing((70, 60), (0, 0), 1)
MIDDLING = "AS 9S 5S AH 8H 5H KD 8D 4D AC 9C 6C 3C"


def named(level, count, standing=LEVEL, holding=MIDDLING, rules=COOKOUT):
    """South's contract after North's count, with the dealer's side still to bid."""
    hand = arranged(holding, rules=rules, standing=standing, dealer=1).after([count])
    return LEVELS[level](hand.view(0)).tricks


def test_a_count_is_one_that_partner_can_rely_on():
    counts = []
    for seed in range(40):
        hand = played(dealt(seed, COOKOUT, LEVEL))
        counts += [(hand.said[seat ^ 2], hand.taken[seat ^ 2]) for seat in hand.namers]
    assert fmean(taken >= said.tricks for said, taken in counts) > 0.7
    assert abs(fmean(taken - said.tricks - said.possibles / 2 for said, taken in counts)) < 0.35


@pytest.mark.parametrize("level", LEVELS)
def test_a_count_is_the_same_at_any_level_and_score(level):
    for standing in LEVEL, Standing((20, 330), (9, 0), 5).with_sets(COOKOUT, (1, 0)):
        hand = arranged("BJ LJ 5S AH 8H 5H 3H QD 8D 4D 9C 6C 3C", rules=COOKOUT, standing=standing)
        assert LEVELS[level](hand.view(0)) == Bid(3, possibles=1)


@pytest.mark.parametrize("level", LEVELS)
def test_the_contract_is_built_on_partners_count(level):
    assert named(level, "0p1") == 4
    assert named(level, "3p1") in (5, 6)
    assert named(level, "5p1") in (7, 8)


@pytest.mark.parametrize("level", LEVELS)
def test_a_side_with_ten_tricks_or_more_bids_ten_for_200(level):
    assert named(level, "6p1", holding="BJ LJ 2S 5S AH KH 5H AD 8D 4D 9C 6C 3C") == 10


@pytest.mark.parametrize("level", [*LEVELS][:-1])
def test_a_side_on_its_last_set_bids_less(level):
    def total(rules, standing):
        hands = (dealt(seed, rules, standing).after(["3p1"]) for seed in range(40))
        return sum(LEVELS[level](hand.view(hand.turn)).tricks for hand in hands)

    careless = total(COOKOUT.amended({"sets_lose": "never"}), LEVEL)
    assert total(COOKOUT, LEVEL.with_sets(COOKOUT, (1, 1))) < careless - 8


@pytest.mark.slow
@pytest.mark.parametrize("level", ["casual", "strong"])
def test_an_opponent_on_its_last_set_is_given_fewer_tricks(level):
    """For Strong the difference is a quarter of a trick, or three standard errors."""
    rules = Rules(sets_lose=2)

    def conceded(sets):
        standing = Standing((100, 100), (5, 0), 2).with_sets(rules, sets)
        players = [LEVELS[level], lambda view: LEVELS["casual"](view._replace(standing=LEVEL))] * 2
        hands = (dealt(seed, rules, standing).after([2, 3, 2, 3]) for seed in range(160))
        return sum(sum(hand.played_out(players).taken[1::2]) for hand in hands)

    assert conceded((0, 1)) < conceded((0, 0))


@pytest.mark.parametrize("level", ["casual", "club", "strong", "expert"])
def test_a_boston_in_hand_is_run_whatever_the_bags(level):
    south = "AS KS QS JS TS 9S 8S AH KH QH AD KD AC"
    hand = arranged(south, rules=Rules(boston="wins", spades_lead="any")).after([4, 1, 1, 1])
    while len(hand.tricks) < 6:
        view = hand.view(hand.turn)
        hand = hand.apply(view.legal[-1 if hand.turn == 0 else 0])
    assert played(hand, LEVELS[level]).totals.boston == 0


def test_a_doubled_set_makes_a_blind_contract_rarer():
    def gambles(blind_set):
        rules = Rules(blind_contract=7, blind_nil="never", blind_set=blind_set)
        hands = (dealt(0, rules, Standing((0, lead), (0, 0), 3), 3) for lead in range(100, 430, 10))
        return sum(isinstance(LEVELS["strong"](hand.view(0)), Bid) for hand in hands)

    assert gambles("double") < gambles("single")


def test_the_search_reads_a_count_and_what_a_contract_adds_to_it():
    def spades_of(seat, said):
        view = arranged(MIDDLING, rules=COOKOUT, standing=LEVEL, dealer=0).after(said).view(0)
        return fmean(
            (p[at.HELD + seat] & at.SUIT).bit_count() for p in Determinizer(view).guess(96)
        )

    assert spades_of(1, ["5p1", 6, 3]) > spades_of(1, [1, 6, 3]) + 1
    assert spades_of(3, [1, 6, 3]) > spades_of(3, ["5p1", 6, 3]) + 1


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_never_change_a_count_or_a_contract(level):
    for seed in range(3):
        hand = dealt(seed, COOKOUT, LEVEL.with_sets(COOKOUT, (1, 0)))
        while hand.phase == "bid":
            bid, other = LEVELS[level](hand.view(hand.turn)), with_other_hidden_cards(hand, seed)
            assert LEVELS[level](other.view(other.turn)) == bid
            hand = hand.apply(bid)
