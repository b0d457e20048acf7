import pytest

from spades.game.errors import IllegalError, MalformedError
from spades.game.rules import CLASSIC, PRESETS, Rules


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_survives_its_saved_form(name):
    assert CLASSIC.amended(PRESETS[name].changes()).preset == name


def test_rules_read_the_same_however_they_are_typed():
    typed = {" Ten-For-200 ": " ON", "TARGET": "250 ", "floor": "-200"}
    assert CLASSIC.amended(typed) == Rules(ten_for_200="on", target=250, floor=-200)


@pytest.mark.parametrize(
    "changes",
    [{"target": 275}, {"target": 1050}, {"board": True}, {"board": 4.0}, {"colour": "red"}, []],
)
def test_an_unknown_rule_or_value_is_malformed(changes):
    with pytest.raises(MalformedError):
        CLASSIC.amended(changes)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"bidding": "mirror"}, "blind nil"),
        ({"bidding": "mirror", "blind_nil": "never", "board": 4}, "board"),
        ({"bidding": "whiz", "board": 4}, "board"),
        ({"bidding": "suicide", "zero_bid": "plain"}, "needs nil"),
    ],
)
def test_contradictory_rules_are_refused_with_the_reason(changes, reason):
    with pytest.raises(IllegalError, match=reason):
        CLASSIC.amended(changes)


@pytest.mark.parametrize(
    ("deck", "top", "lengths"),
    [
        ("standard", "JS QS KS AS", [13, 13, 13, 13]),
        ("jokers", "KS AS LJ BJ", [12, 12, 13, 15]),
        ("jjdd", "2S 2D LJ BJ", [12, 12, 12, 16]),
    ],
)
def test_each_deck_ranks_its_spades(deck, top, lengths):
    suits = Rules(deck=deck).cards.suits
    assert list(suits["S"][-4:]) == top.split()
    assert [len(cards) for cards in suits.values()] == lengths
