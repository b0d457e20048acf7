import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades.game.actions import LOOK, Pass, read_action
from spades.game.board import UNSEEN, Board
from spades.game.deals import seeded
from spades.game.errors import IllegalError
from spades.game.rules import CLASSIC, PRESETS
from spades.game.scoring import Standing
from tests.game.invariants import checked_hand
from tests.games import random_hand

MINE = ("AS", "KS", "QS", "2S", "TH", "9H", "8H", "JC", "7C", "6C", "5C", "4C", "3C")


def board(actions, *others, rules=CLASSIC):
    holdings = (MINE, *(tuple(each.split()) for each in (*others, "", "", "")[:3]))
    return Board(rules, Standing(), 3, holdings, tuple(map(read_action, actions.split())))


@settings(max_examples=40)
@given(st.integers(0, 10**9), st.integers(0, 3), st.integers(0, 64))
def test_a_seats_own_cards_and_the_actions_give_back_its_view(seed, seat, count):
    whole = Board.of(checked_hand(random_hand(seed), seeded(str(seed))), seat).until(count)
    real = whole.hand()
    leader = list(whole.rules.cards.suits["C"][:1])
    kept = [tuple(c for c in held if c in leader) for held in whole.holdings[1:]]
    alone = whole._replace(holdings=(whole.holdings[0], *kept))
    assert alone.hand().view(0) == real.view(0)
    assert [a for a in alone.hand().actions if a != LOOK] == list(whole.actions)


@given(st.integers(0, 10**9), st.integers(0, 3))
def test_turning_the_table_keeps_each_seats_cards_and_score(seed, seat):
    hand = checked_hand(random_hand(seed), seeded(str(seed)))
    turned = Board.of(hand, seat).hand()
    assert (turned.deal[0], turned.taken[0]) == (hand.deal[seat], hand.taken[seat])
    assert turned.totals.scores[0] == hand.totals.scores[hand.rules.side_of(seat)]


def test_an_exchange_between_opponents_need_not_be_known():
    rules = CLASSIC.amended({"nil_exchange": 2})
    heard = board("3 nil 3 4", rules=rules)
    assert heard.after(UNSEEN).after(UNSEEN).hand().phase == "play"
    with pytest.raises(IllegalError, match="both of the opponents' passes"):
        heard.after(Pass(("AD", "KD"))).after(UNSEEN).hand()


@pytest.mark.parametrize(
    ("wrong", "why"),
    [
        (board("", "AS"), "The ace of spades has two holders"),
        (board("", "BJ"), "The big joker is not in this deck"),
        (board("3 3 3 3 AD"), "you cannot play the ace of diamonds: it is not among"),
        (board("3 3 3 3 AS"), "you cannot play the ace of spades while holding the"),
        (board("3 3 3 3 TH 9H"), "West cannot play the nine of hearts: you hold it"),
        (board("3 3 3 3 TH 2H 2H"), "North cannot play the two of hearts: it has been played"),
        (
            board("3 3 3 3 TH 2D", "AH"),
            "West cannot play the two of diamonds while holding the ace",
        ),
        (board("3 3 3 3 TH 2D 2H 3H 9H 4H"), "the two of diamonds in trick 1 showed that it was"),
        (board("3 3 3 3 TH 2D 3D 4D"), "No deal fits these bids and plays: nobody can hold"),
        (board("3 TH"), "Every bid comes before the first card"),
        (board("blind"), "You cannot make that bid. Only a side that trails"),
        (board("4 6 6", rules=PRESETS["whiz"]), "No deal fits"),
        (board("3 3 3 3", rules=CLASSIC.amended({"first_trick": "lowest_club"})), "two of clubs"),
    ],
)
def test_what_could_not_have_happened_is_refused_with_the_reason(wrong, why):
    with pytest.raises(IllegalError, match=why):
        wrong.hand()
