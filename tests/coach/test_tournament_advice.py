"""What the coach says under the tournament rules is so."""

import re
from itertools import product

import pytest

from spades.app.words.count import count_text
from spades.app.words.names import number_word
from spades.bots.contracts import honest_count
from spades.bots.levels import LEVELS
from spades.bots.tasks import finish
from spades.coach.forecast import Seating, forecast
from spades.coach.hints import hint, why
from spades.coach.review import compared, grade
from spades.coach.stakes import changes
from spades.game.bids import Bid
from spades.game.rules import PRESETS, Rules
from spades.game.scoring import Standing
from tests.coach.test_coach import said
from tests.coach.test_true_advice import counted, counts
from tests.games import arranged, dealt, with_other_hidden_cards

COOKOUT = PRESETS["cookout"]
LEVEL = Standing((70, 60), (0, 0), 1)
MIDDLING = "AS 9S 5S AH 8H 5H KD 8D 4D AC 9C 6C 3C"


def naming(standing, *before):
    dealer = 1 if len(before) == 1 else 0
    return arranged(MIDDLING, rules=COOKOUT, standing=standing, dealer=dealer).after(before).view(0)


def test_a_count_and_its_possibles_add_up():
    for seed in range(8):
        view = dealt(seed, COOKOUT, LEVEL, 3).view(0)
        count = honest_count(view)
        text = count_text(view, count, counts(view, count))
        assert (counted(text) if count.tricks else 0) == count.tricks, text
        assert ("Your possible is" in text, "Your possibles are" in text) == (
            count.possibles == 1,
            count.possibles == 2,
        )
        cards = re.findall(r"\w+[♠♥♦♣]", text)
        assert len(cards) == len(set(cards)), text


@pytest.mark.parametrize("count", ["0", "0p1", "3", "3p1", "5p2"])
def test_a_contract_adds_up_from_partners_count(count):
    view, partners = naming(LEVEL, count), int(count[0])
    found = counts(view, Bid(6))
    for contract in range(4, 14):
        text, own = count_text(view, Bid(contract), found), contract - partners
        assert (f"partner's {number_word(partners)}" in text) == (partners > 0)
        if own > 0:
            assert counted(text) == own, text
        else:
            assert text.startswith(f"Take {number_word(-own)} off" if own else "Add nothing")


def test_following_a_hint_by_sides_costs_nothing_and_hidden_cards_change_nothing():
    hand, seating = dealt(3, COOKOUT, LEVEL), Seating.of((None, "casual", None, "strong"))
    while hand.phase == "bid":
        view, other = hand.view(hand.turn), with_other_hidden_cards(hand, 1)
        advice = finish(hint(view, seating))
        assert other.view(other.turn) == view
        assert finish(grade(view, advice.action, seating)).verdict == "same"
        hand = hand.apply(advice.action)


def test_a_count_that_misleads_partner_is_charged_for():
    view = arranged(MIDDLING, rules=COOKOUT, standing=LEVEL).view(0)
    found = finish(grade(view, Bid(7)))
    assert found.points > 20
    assert "Partner names the contract" in said(found.advice, view)


@pytest.mark.parametrize("sets", [(0, 0), (0, 1), (1, 0)])
def test_an_overbid_is_told_of_the_last_set_only_on_the_last_set(sets):
    view = naming(LEVEL.with_sets(COOKOUT, sets), "3p1")
    text = said(finish(compared(view, Bid(5), Bid(9), Seating())).advice, view)
    assert ("lose the match" in text) == (sets[0] == 1)


def test_a_deficit_in_points_is_not_spoken_of_once_sets_count_too():
    rules = Rules(sets_lose=3, blind_nil="never")
    for sets, trails in ((0, 0), True), ((0, 1), False):
        standing = Standing((200, 350), (0, 0), 3).with_sets(rules, sets)
        view = arranged(MIDDLING, rules=rules, standing=standing).view(0)
        assert ("You trail by 150" in said(finish(why(view, Bid(6))), view)) == trails


def test_a_contract_that_wins_whatever_they_bid_is_said_to():
    view = naming(Standing((300, 150), (0, 0), 5), "3p1")
    text = said(finish(why(view, Bid(5))), view)
    assert "should win the match" in text


def test_a_spare_trick_that_scores_nothing_is_no_stake():
    def stakes_named(overtrick):
        hand = dealt(2, Rules(bags="free", overtrick=overtrick)).after([2] * 4)
        view = hand.view(hand.turn)
        options = [LEVELS["strong"](view), *view.legal[:3]]
        found = finish(forecast(view, [*dict.fromkeys(options)], Seating()))
        pairs = product(options, repeat=2)
        return {each.stake for pair in pairs for each in changes(found, *pair) if each.points}

    assert stakes_named(1) - stakes_named(0) == {"tricks"}
