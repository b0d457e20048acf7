import pytest

from spades.game.actions import Pass
from spades.game.bids import read_bid
from spades.game.errors import IllegalError, MalformedError
from spades.game.hand import Hand
from spades.game.rules import CLASSIC, PRESETS, Rules
from spades.game.scoring import Standing
from spades.game.tricks import Trick, playable
from tests.games import arranged, dealt, written

ALL_SPADES = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"
NO_SPADES = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"
BEHIND = Standing((0, 100))


@pytest.mark.parametrize("bid", [2.5, 14, -1, True, "three", None, {}, 3.0])
def test_a_malformed_bid_is_refused(bid):
    with pytest.raises(MalformedError):
        read_bid(bid)


def test_bidding_and_play_start_at_the_dealers_left():
    hand = dealt(1, dealer=1).after([1, 2, 3, 4])
    assert written(hand.bids) == "3 4 1 2"
    assert hand.turn == 2


def test_a_bid_is_final():
    with pytest.raises(IllegalError, match="final"):
        dealt(1).after([1, 2, 3, 4, 5])


def test_each_illegal_card_says_why():
    hand = arranged("4H 2S", "5H 2C").after([3] * 4)
    with pytest.raises(IllegalError, match="not been broken"):
        hand.after(["2S"])
    with pytest.raises(IllegalError, match="do not hold the five of hearts"):
        hand.after(["5H"])
    with pytest.raises(IllegalError, match="You must follow hearts"):
        hand.after(["4H", "2C"])


def test_a_leader_with_only_spades_may_lead_them():
    assert playable(CLASSIC, ("3S", "9S"), Trick(0), broken=False, first=False) == ("3S", "9S")


def test_a_forced_lead_breaks_spades():
    assert arranged(ALL_SPADES).after([3, 3, 3, 3, "2S"]).broken


def test_after_a_trump_the_leader_may_lead_anything():
    west = "KS 2S 4H 5H 6H 7H 8H 9H TH JH QH KH AH"
    hand = arranged("2C", west, "3C", "AC").after([3, 3, 3, 3, "2C", "2S", "3C", "AC"])
    assert hand.turn == 1
    assert {"KS", "4H"} <= set(written(hand.legal).split())


def test_spades_may_be_led_at_once_where_the_rules_say_so():
    assert "2S" in written(arranged("2S 4H", rules=Rules(spades_lead="any")).after([3] * 4).legal)


def test_a_promoted_deuce_is_a_spade_in_every_respect():
    hand = arranged("AD 2D", "BJ 3D", "4D", "5D", rules=PRESETS["jokers"]).after([3] * 4)
    assert "2D" not in written(hand.legal)
    assert hand.rules.cards.beats("2D", "AS")
    assert playable(hand.rules, ("3D", "2D"), Trick(0, ("3S",), "3S"), True, False) == ("2D",)


def test_blind_nil_is_offered_from_100_behind_with_the_cards_face_down():
    assert dealt(1, standing=Standing((0, 99))).phase == "bid"
    hand = dealt(1, standing=BEHIND)
    assert (hand.phase, hand.view(0).holding, hand.view(2).holding) == ("blind", (), ())
    assert len(hand.view(1).holding) == 13
    assert hand.after(["blind"]).view(0).holding == hand.deal[0]
    with pytest.raises(IllegalError, match="look"):
        hand.after([3])
    with pytest.raises(IllegalError, match="too late"):
        hand.after(["look", "blind"])


def test_the_exchange_passes_two_cards_each_way():
    hand = arranged("AS KS", "", "2C 3C", rules=Rules(blind_exchange=2), standing=BEHIND)
    hand = hand.after(["blind", 3])
    assert hand.phase == "bid", "with an exchange, partner may not bid blind too"
    hand = hand.after([4, 3])
    for cards in (["AS"], ["AS", "AS"], ["AS", "2C"]):
        with pytest.raises(IllegalError, match="two different cards"):
            hand.apply(Pass(tuple(cards)))
    hand = hand.after(["AS+KS", "2C+3C"])
    assert {"2C", "3C"} <= set(hand.holdings[0])
    assert {"AS", "KS"} <= set(hand.holdings[2])
    assert (hand.phase, hand.view(1).passed) == ("play", ())


def test_the_board_binds_the_second_bidder():
    hand = dealt(1, Rules(board=4, blind_nil="always")).after(["look", 1, "look", "nil"])
    assert written(hand.legal) == written(range(3, 14))


@pytest.mark.parametrize(
    ("preset", "holding", "legal"),
    [
        ("whiz", ALL_SPADES, ("nil", 13)),
        ("whiz", NO_SPADES, ("nil",)),
        ("mirror", ALL_SPADES, (13,)),
        ("mirror", NO_SPADES, ("nil",)),
        ("suicide", NO_SPADES, ("nil", *range(4, 14))),
    ],
)
def test_each_style_of_bidding_offers_its_own_bids(preset, holding, legal):
    assert written(arranged(holding, rules=PRESETS[preset]).legal) == written(legal)


def test_in_suicide_partner_takes_the_other_part():
    hand = dealt(1, PRESETS["suicide"]).after(["nil", 5])
    assert written(hand.legal) == written(range(4, 14))
    assert written(hand.after([4]).legal) == "nil"


def test_zero_is_offered_as_the_rules_say():
    assert written(dealt(1, Rules(zero_bid="both")).legal[:3]) == "nil 0 1"
    assert written(dealt(1, Rules(zero_bid="plain"), BEHIND).legal[:2]) == "0 1"


def test_a_deal_must_be_the_whole_deck():
    deal = dealt(1).deal
    with pytest.raises(MalformedError, match="whole deck"):
        Hand.dealt(CLASSIC, 0, (deal[0], deal[0], deal[2], deal[3]))
