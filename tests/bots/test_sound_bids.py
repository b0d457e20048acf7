from itertools import combinations, permutations

import pytest

from spades.bots import expert, instinct
from spades.bots.counting import sure_tricks
from spades.bots.customs import Customs
from spades.bots.levels import LEVELS
from spades.bots.tasks import finish
from spades.game.actions import LOOK
from spades.game.bids import NIL, Bid
from spades.game.cards import DECKS
from spades.game.rules import Rules
from spades.game.scoring import Standing
from tests.games import arranged, dealt

every_level = pytest.mark.parametrize("level", LEVELS)
NO_BLIND = Rules(blind_nil="never")
FIVE_TRICKS = "AS KS 9S 4S AH 8H 4H AD KD 3D 9C 6C 4C"


def last_to_bid(holding, bids, scores=(0, 0), bags=(0, 0)):
    hand = arranged(holding, rules=NO_BLIND, standing=Standing(scores, bags), dealer=0)
    return hand.after(bids).view(0)


def test_sure_tricks_are_the_fewest_that_any_order_of_play_gives():
    deck = DECKS["standard"]
    spades = deck.suits["S"][-6:]
    for held in combinations(spades, 3):
        out = tuple(card for card in spades if card not in held)
        fewest = min(sum(map(deck.beats, held, order)) for order in permutations(out))
        assert sure_tricks(deck, held, out) == fewest


@every_level
@pytest.mark.parametrize(
    ("holding", "least", "most"),
    [
        ("KS QS JS TS 9S 8S 7S 6S 5S 2H 3H 2D 2C", 8, 10),
        ("AS KS QS JS TS 9S 2H 3H 4H 2D 3D 2C 3C", 6, 7),
        ("AS KS QS JS TS 9S 8S 7S 6S 5S 4S 2H 2D", 11, 12),
    ],
)
def test_long_spades_are_bid_in_full_and_no_further(level, holding, least, most):
    assert least <= LEVELS[level](last_to_bid(holding, [1, 1, 1])).tricks <= most


@every_level
@pytest.mark.parametrize("spades", ["2S 3S 4S 5S 7S", "3S 4S 5S 6S 8S", "2S 3S 4S 5S AS"])
def test_five_spades_are_no_nil(level, spades):
    assert LEVELS[level](last_to_bid(f"{spades} 2H 3H 4H 2D 3D 5D 2C 4C", [3, 5, 3])) != NIL


def test_the_expert_drops_a_nil_that_playing_the_hand_out_refutes(monkeypatch):
    monkeypatch.setattr(instinct, "sound_bids", lambda view, _: [NIL, Bid(1)])
    monkeypatch.setattr(expert, "_worth_a_look", lambda *_: [NIL])
    poor, good = (
        finish(expert.deliberate(arranged(f"{cards} 2S 3S 2H 3H 2D 3D 4D 2C 3C 4C").view(0)))
        for cards in ("4S 5S 6S", "4H 5D 6C")
    )
    assert (poor[0].action, good[0].action) == (Bid(1), NIL)


@every_level
def test_the_last_hand_is_bid_only_as_high_as_the_match_needs(level):
    assert LEVELS[level](last_to_bid(FIVE_TRICKS, [3, 2, 3])).tricks >= 4
    assert LEVELS[level](last_to_bid(FIVE_TRICKS, [3, 2, 3], (455, 380))) == Bid(3)


@every_level
def test_a_low_bid_is_not_enough_when_its_bags_would_bring_the_penalty(level):
    assert LEVELS[level](last_to_bid(FIVE_TRICKS, [3, 2, 3], (458, 380), (8, 0))).tricks >= 4


def test_careful_nils_are_fewer_and_among_the_usual_ones():
    views = [dealt(seed).view(0) for seed in range(300)]
    usual, careful = (
        {view for view in views if LEVELS["strong"](view, Customs(careful_nils=each)) == NIL}
        for each in (False, True)
    )
    assert set() < careful < usual


def test_casual_bids_nil_on_under_eight_holdings_in_a_hundred():
    bids = []
    for seed in range(600):
        hand = dealt(seed)
        while hand.phase == "bid":
            hand = hand.apply(LEVELS["casual"](hand.view(hand.turn)))
        bids += hand.bids
    assert 0.04 < bids.count(NIL) / len(bids) < 0.08


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_an_exchange_makes_more_holdings_worth_a_nil(level):
    nils = [
        sum(
            LEVELS[level](dealt(seed, Rules(nil_exchange=count)).view(0)) == NIL
            for seed in range(80)
        )
        for count in range(3)
    ]
    assert nils[0] < nils[1] < nils[2]


@pytest.mark.parametrize("level", [*LEVELS][1:])
def test_beside_a_person_it_bids_blind_only_when_well_behind(level):
    def bid(behind, beside_person):
        hand = dealt(0, Rules(blind_contract=6), Standing((0, behind)))
        return LEVELS[level](hand.view(0), Customs(beside_person=beside_person))

    assert bid(110, beside_person=True) == LOOK
    assert bid(110, beside_person=False).blind
    assert bid(250, beside_person=True).blind
