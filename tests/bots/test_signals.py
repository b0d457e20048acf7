"""High-low, given and read. South is the bot."""

import pytest

from spades.bots.customs import Customs
from spades.bots.determinization import Determinizer
from spades.bots.levels import LEVELS
from spades.bots.playing import partners_signals
from spades.engine import position as at
from spades.engine.packing import pack
from tests.games import arranged

from_casual_up = pytest.mark.parametrize("level", [*LEVELS][1:])
SILENT = Customs(signals=False)


def under_partners_ace(south):
    hand = arranged(south, "", "AH", "6H", dealer=1)
    return hand.after([3, 3, 3, 3, "AH", "6H"]).view(0)


def after_two_rounds(first, second, north=""):
    """South has cashed two hearts, to which North played these cards."""
    south = "AH KH 9H 5H QD 7D 3D KC 5C 4C 9S 5S 2S"
    others = "2H 4H TH", f"{first} {second} {north}", "6H 7H JH"
    return (
        arranged(south, *others)
        .after([3, 3, 3, 3, "AH", "2H", first, "6H"])
        .after(["KH", "4H", second, "7H"])
    )


@from_casual_up
def test_it_plays_high_from_a_small_doubleton_unless_signals_are_off(level):
    view = under_partners_ace("8H 3H KD 7D 3D 2D 8C 5C 4C 2C 9S 5S 2S")
    assert (LEVELS[level](view).card, LEVELS[level](view, SILENT).card) == ("8H", "3H")


@from_casual_up
@pytest.mark.parametrize(
    "south",
    [
        "8H 4H 3H 7D 3D 2D 8C 5C 4C 2C 9S 5S 2S",
        "QH 3H KD 7D 3D 2D 8C 5C 4C 2C 9S 5S 2S",
        "8H 3H KD 7D 3D 2D 8C 5C 4C 2C 9C TC JC",
    ],
    ids=["three cards", "an honour", "no trump"],
)
def test_otherwise_it_plays_low(level, south):
    assert LEVELS[level](under_partners_ace(south)).card == "3H"


@from_casual_up
def test_it_leads_a_third_round_after_high_low_and_not_after_low_high(level):
    assert LEVELS[level](after_two_rounds("8H", "3H").view(0)).card in ("5H", "9H")
    assert LEVELS[level](after_two_rounds("3H", "8H").view(0)).card not in ("5H", "9H")


def test_a_high_low_makes_a_third_card_rarer_in_the_guesses_but_not_impossible():
    view = after_two_rounds("8H", "3H").view(0)
    _, numbers = pack(view)
    reading, ignoring = (
        sum(each[at.HELD + 2] >> numbers["QH"] & 1 for each in Determinizer(view, c).guess(600))
        for c in (Customs(), SILENT)
    )
    assert 0 < 2 * reading < ignoring


def test_a_partner_who_follows_after_a_high_low_is_read_no_further():
    south = "AH KH QH AD KD 7D 3D 5C 4C 2C 9S 5S 2S"
    west, east = "2H 4H TH 2D 4D", "6H 7H JH 5D 6D"
    start = arranged(south, west, "8H 3H 5H 9D 8D", east).after([3] * 4)
    plays = "AD 2D 9D 5D KD 4D 8D 6D AH 2H 8H 6H KH 4H 3H 7H"
    hand = start.after(plays.split())
    assert partners_signals(hand.view(0)) == {"D": True, "H": True}
    assert partners_signals(hand.after(["QH", "TH", "5H", "JH"]).view(0)) == {}
