import pytest

from spades.bots.levels import LEVELS
from spades.bots.manners import sound_cards
from spades.lab.players import at_random
from spades.lab.protocol import view_from
from tests.bots.blunders import blunder
from tests.bots.test_card_sense import spare_trick
from tests.games import cases, dealt, played, random_hand, with_other_hidden_cards

HANDS = {"casual": 150, "strong": 60, "expert": 6}


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_never_change_a_choice(level):
    for seed in range(HANDS[level] // 3):
        for hand, action in played(random_hand(seed), LEVELS[level]).history():
            other = with_other_hidden_cards(hand, seed)
            assert LEVELS[level](other.view(other.turn)) == action


def test_the_hidden_cards_in_that_test_really_change():
    hand = dealt(1)
    other = with_other_hidden_cards(hand, 1)
    assert [a == b for a, b in zip(hand.holdings, other.holdings, strict=True)] == [True] + [
        False
    ] * 3


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("case", cases("positions"), ids=lambda case: case["kind"])
def test_known_positions(case, level):
    assert str(LEVELS[level](view_from(case))) in case["acceptable"]


@pytest.mark.parametrize("level", LEVELS)
def test_fresh_deals_under_any_rules_have_no_visible_blunder(level):
    for seed in range(HANDS[level]):
        hand = played(random_hand(f"fresh {seed}"), LEVELS[level])
        assert not [kind for step in hand.history() if (kind := blunder(*step))]


def test_every_kind_of_blunder_is_met_and_ruled_out():
    # The chance to duck a setting trick is too rare to wait for.
    positions, kinds = [spare_trick(bids=(2, 5, 2, 4))], set()
    for seed in range(300):
        start = dealt(seed).after([2, "nil" if seed % 4 == 0 else 4, 2, 3])
        steps = played(start, at_random if seed % 2 else LEVELS["casual"]).history()
        positions += [hand for hand, _ in steps if len(hand.trick.cards) == 3]
    for hand in positions:
        blunders = {each.card: kind for each in hand.legal if (kind := blunder(hand, each))}
        assert not blunders.keys() & set(sound_cards(hand.view(hand.turn)))
        kinds |= set(blunders.values())
    assert kinds == {case["kind"] for case in cases("positions")}
