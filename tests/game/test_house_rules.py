"""Solo, and the rules that change the bidding, the passing and the first trick."""

import pytest

from spades.game.bids import UNBID
from spades.game.deals import seeded, shuffled_deal
from spades.game.errors import IllegalError
from spades.game.match import Match
from spades.game.rules import CLASSIC, PRESETS, Rules
from spades.game.scoring import LONGEST_MATCH, Standing
from tests.games import arranged, dealt, played, written

SOLO = PRESETS["solo"]
BEHIND = Standing((0, 100), hands=1)


def test_in_solo_each_player_makes_or_misses_their_own_bid():
    hand = played(dealt(1, SOLO).after([3, "nil", 13, 1]))
    south, west, north, east = hand.taken
    assert hand.totals.scores == (
        30 + south - 3 if south >= 3 else -30,
        west - 50 if west else 50,
        -130,
        10 + east - 1 if east else -10,
    )
    assert north < 13


def test_in_solo_trailing_means_behind_the_leader():
    hand = dealt(1, Rules(players="solo"), Standing((0, 99, 1, 100), (0,) * 4))
    assert [hand.face_down(seat) for seat in range(4)] == [True, False, False, False]


@pytest.mark.parametrize(
    ("rules", "standing", "winner"),
    [
        (SOLO, Standing((300, 10, 310, 0)), 2),
        (SOLO, Standing((310, 10, 310, 0)), None),
        (SOLO, Standing((300, 10, 10, 0)), 0),
        (SOLO.amended({"floor": -200}), Standing((10, 20, -200, 0)), 1),
        (Rules(floor=-500), Standing((-499, 0)), None),
        (Rules(floor=-500), Standing((-500, 0)), 1),
        (Rules(hands=4), Standing((10, 20), hands=3), None),
        (Rules(hands=4), Standing((10, 20), hands=4), 1),
        (Rules(hands=4), Standing((20, 20), hands=4), None),
        (Rules(hands=4), Standing((30, 20), hands=5), 0),
        (Rules(hands=4), Standing((500, 20), hands=3), 0),
    ],
)
def test_the_highest_score_wins_and_a_tie_for_it_plays_on(rules, standing, winner):
    assert standing.winner(rules) == winner


@pytest.mark.parametrize(
    "change",
    [
        "nil_exchange=1",
        "blind_exchange=2",
        "blind_contract=6",
        "board=4",
        "bidding=suicide",
        "failed_nil=helps",
    ],
)
def test_solo_refuses_what_needs_a_partner(change):
    with pytest.raises(IllegalError, match="needs a partner"):
        SOLO.amended(dict([change.split("=")]))


@pytest.mark.parametrize(
    ("nil", "blind", "bids", "passers"),
    [
        (1, 0, "3 nil 3 3", {1: 1, 3: 1}),
        (2, 0, "3 3 nil 3", {2: 2, 0: 2}),
        (0, 2, "nil 3 3 3", {}),
        (2, 0, "blind 3 3 3", {}),
        (1, 0, "nil 3 nil 3", {0: 1, 2: 1}),
        (1, 2, "nil 3 blind 3", {2: 2, 0: 2}),
        (1, 0, "nil 3 blind 3", {2: 1, 0: 1}),
        (1, 2, "3 nil blind 3", {1: 1, 3: 1, 2: 2, 0: 2}),
    ],
)
def test_who_passes_and_how_many(nil, blind, bids, passers):
    hand = dealt(1, Rules(nil_exchange=nil, blind_exchange=blind, blind_nil="always"))
    for bid in bids.split():
        hand = hand.after([bid] if bid == "blind" or hand.phase == "bid" else ["look", bid])
    seen = {}
    while hand.phase == "exchange":
        seen[hand.turn] = len(hand.legal[0].cards)
        hand = hand.apply(hand.legal[0])
    assert list(seen.items()) == list(passers.items())
    assert [len(holding) for holding in hand.holdings] == [13] * 4


def test_a_blind_contract_is_the_first_bidders_before_either_partner_looks():
    rules = Rules(blind_contract=6, blind_nil="never")
    assert dealt(1, rules, Standing((0, 99))).phase == "bid"
    hand = dealt(1, rules, BEHIND)
    assert written(hand.legal) == "look blind6"
    assert [hand.face_down(seat) for seat in range(4)] == [True, False, True, False]
    assert not hand.after(["look"]).face_down(2)
    assert hand.after(["look", 3, 3]).phase == "bid"
    with pytest.raises(IllegalError, match="too late"):
        hand.after(["look", "blind6"])
    with pytest.raises(IllegalError, match="no blind 7"):
        hand.after(["blind7"])
    hand = hand.after(["blind6", 3])
    assert (hand.turn, hand.bids[2], len(hand.view(2).holding)) == (3, UNBID, 13)
    assert hand.after([2]).view(2).needs(0) == 6


def test_a_first_hand_that_bids_itself_scores_ten_a_trick_and_the_second_is_bid():
    hand = dealt(1, Rules(first_hand="bids_itself"))
    assert (hand.phase, hand.turn) == ("play", 0)
    hand = played(hand)
    assert hand.totals == Standing(tuple(10 * sum(hand.taken[n::2]) for n in (0, 1)), (0, 0), 1)
    assert Match(hand.rules, (hand,)).next_hand(hand.deal).hand.phase == "bid"


def test_lowest_clubs():
    no_clubs = "2H 3H 4H 5H 6H 7H 8H 9H TH JH 5D 2S 3S"
    rules = Rules(first_trick="lowest_club")
    hand = arranged("4C AC", no_clubs, "2C KC", "3C QC", rules=rules).after([3] * 3)
    assert hand.view(0).trick.leader == 0, "the bidding does not give away who holds it"
    hand = hand.after([3])
    assert (hand.turn, written(hand.legal)) == (2, "2C")
    with pytest.raises(IllegalError, match="lowest club"):
        hand.after(["2C", "QC"])
    hand = hand.after(["2C", "3C", "4C"])
    assert written(hand.legal) == "5D 2H 3H 4H 5H 6H 7H 8H 9H TH JH"
    assert len(hand.after(["5D"]).legal) > 1
    assert hand.after(["5D"]).turn == 0


def test_the_lowest_club_is_the_decks_and_is_found_after_the_passes():
    rules = Rules(first_trick="lowest_club", deck="jokers", nil_exchange=1)
    hand = arranged("3C", "", "AD", rules=rules).after(["nil", 3, 3, 3, "3C+", "AD+"])
    assert (hand.turn, written(hand.legal)) == (2, "3C")


@pytest.mark.parametrize(
    ("changes", "finish"),
    [
        ({"bidding": "mirror", "blind_nil": "never", "deck": "jjdd"}, "sunk"),
        ({"set_score": "zero", "target": 1000, "blind_nil": "never", "bags": "minus"}, "long"),
    ],
)
def test_a_match_ends_even_when_nobody_can_reach_the_target(changes, finish):
    rules, draw = CLASSIC.amended(changes), seeded("endless")

    def overbid(hand):
        bids = (
            [] if finish == "sunk" else [13, 13, 13, 13] if hand.standing.hands else [13, 1, 13, 1]
        )
        return played(hand.after(bids))

    match = Match(rules, (overbid(dealt(2, rules)),))
    while match.winner is None:
        assert len(match.hands) < LONGEST_MATCH
        match = match.next_hand(shuffled_deal(rules.cards, draw))
        match = match.with_hand(overbid(match.hand))
    assert match.finish == finish
