"""What a partner would wince at, from Casual up. South is the bot."""

from itertools import pairwise

import pytest

from spades.bots.levels import LEVELS
from spades.cli.protocol import view_from
from spades.game.rules import CLASSIC, Rules
from spades.game.scoring import Standing
from spades.game.tricks import Trick
from tests.games import arranged, cases

pytestmark = pytest.mark.parametrize("level", [*LEVELS][1:])

NO_BLIND = Rules(blind_nil="never")
MIDDLING = "AS 5S 3S AH 8H 4H KD 7D 3D 9C 6C 4C 2C"
ENDING = "AH 7H 3D 5D"
RISKY_NIL = "4S QS 2H 5H KH 3D 6D TD QD 2C 4C 8C JC"
LIKELY_NIL = "3S 7S 2H 5H 9H 3D 6D TD QD 2C 4C 8C JC"


def choice(level, hand):
    assert hand.turn == 0
    chosen = str(LEVELS[level](hand.view(0)))
    return int(chosen) if chosen.isdecimal() else chosen


def last_to_bid(holding, bids, scores=(0, 0), bags=(0, 0), rules=NO_BLIND):
    return arranged(holding, rules=rules, standing=Standing(scores, bags), dealer=0).after(bids)


def ending(west, north, east, bids, takers, bags="carry", standing=None):
    """South holds ENDING. Nine tricks have gone to `takers`, the last of whom leads.

    The position is set directly, from the other cards taken four of a suit at a time.
    """
    rules = Rules(spades_lead="any", bags=bags)
    holdings = tuple(rules.cards.sorted(text.split()) for text in (ENDING, west, north, east))
    gone = [card for card in rules.cards.cards if not any(card in held for held in holdings)]
    tricks = []
    for number, (leader, taker) in enumerate(pairwise([0, *takers])):
        *cards, top = gone[4 * number : 4 * number + 4]
        cards.insert((taker - leader) % 4, top)
        tricks.append(Trick(leader, tuple(cards), top))
    hand = arranged(ENDING, west, north, east, rules=rules, standing=standing).after(bids)
    taken = tuple(takers.count(seat) for seat in range(4))
    return hand._replace(
        holdings=holdings, tricks=tuple(tricks), trick=Trick(takers[-1]), taken=taken, broken=True
    )


@pytest.mark.parametrize("case", cases("positions"), ids=lambda case: case["kind"])
def test_known_positions(case, level):
    assert str(LEVELS[level](view_from(case))) in case["acceptable"]


def test_it_leads_high_for_partners_nil(level):
    hand = arranged("AH KH 3H 2H AD 4D 3D KC 5C 2C QS 8S 4S").after([4, 3, "nil", 4])
    assert choice(level, hand) in ("AH", "KH", "AD", "KC")


def test_in_third_seat_it_beats_a_small_card_when_tricks_are_needed(level):
    hand = arranged("KH 9H 2H AD 4D 3D 8C 5C 2C 3C QS 8S 4S", "", "3H", "6H", dealer=1)
    assert choice(level, hand.after([4, 3, 3, 3, "3H", "6H"])) in ("KH", "9H")


def test_it_does_not_bid_nil_after_partners_nil(level):
    assert choice(level, last_to_bid(LIKELY_NIL, [4, "nil", 5])) != "nil"


def test_it_bids_nil_with_a_hand_made_for_it(level):
    assert choice(level, last_to_bid(LIKELY_NIL, [3, 5, 3])) == "nil"


def test_it_bids_blind_when_only_that_can_save_the_match(level):
    assert (
        choice(level, last_to_bid(MIDDLING, [2, "look", 5, 2], (280, 470), rules=CLASSIC))
        == "blind"
    )


def test_it_looks_when_the_match_is_young(level):
    assert (
        choice(level, last_to_bid(MIDDLING, [3, "look", 3, 3], (20, 130), rules=CLASSIC)) == "look"
    )


def test_it_does_not_make_a_small_bid_that_loses_the_match_anyway(level):
    assert choice(level, last_to_bid(MIDDLING, [2, 3, 2], (0, 0))) in (2, 3, 4)
    assert choice(level, last_to_bid(MIDDLING, [2, 3, 2], (435, 470))) in (5, 6)


def test_it_takes_no_nil_risk_when_a_plain_contract_wins(level):
    assert choice(level, last_to_bid(RISKY_NIL, [3, 3, 3], (470, 330))) in (1, 2)


def test_it_keeps_its_contract_while_covering_partners_nil(level):
    seats = "QH JH KD KS", "2H 3H 4H 2D", "KH TH AC 4D"
    hand = ending(*seats, [4, 3, "nil", 3], [0, 0, 1, 1, 0, 1, 3, 3, 3])
    assert choice(level, hand.after(["KH"])) == "AH"


def test_it_keeps_its_contract_while_attacking_a_nil(level):
    seats = "2H 3H 4H 2D", "QH JH KD KS", "KH TH AC 4D"
    hand = ending(*seats, [4, "nil", 5, 3], [0, 0, 0, 2, 2, 2, 3, 3, 3])
    assert choice(level, hand.after(["KH"])) == "AH"


def spare_trick(bids=(2, 2, 2, 2), **more):
    """By default both contracts are made. East's king is winning, and South plays last."""
    seats = "2H 3H 4H KD", "QH JH 2D KS", "KH TH AC 4D"
    hand = ending(*seats, bids, [0, 0, 2, 2, 3, 3, 1, 1, 1], **more)
    return hand.after(["2H", "JH", "KH"])


def test_it_pushes_a_bag_on_a_side_that_has_nine(level):
    assert choice(level, spare_trick(standing=Standing((200, 200), (0, 8)))) == "7H"


def test_it_takes_a_bag_that_is_free(level):
    assert choice(level, spare_trick(bags="free")) == "AH"
