from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades.game.actions import read_action
from spades.game.bids import BIDS
from spades.game.cards import CARDS, DECKS
from spades.game.deals import seeded, shuffled_deal
from spades.game.errors import IllegalError
from spades.game.view import View
from tests.game.invariants import checked_hand, checked_match
from tests.games import random_hand

seeds = st.integers(0, 10**9)


@given(seeds)
def test_a_match_under_any_rules_plays_out_with_no_stuck_turn_or_lost_card(seed):
    assert checked_match(seed).hand.over


@given(seeds)
@pytest.mark.slow
def test_exactly_the_legal_actions_are_accepted(seed):
    for hand, _ in checked_hand(random_hand(seed), seeded(str(seed))).history():
        for action in map(read_action, (*CARDS, *BIDS, "look")):
            if action in hand.legal:
                assert hand.apply(action).actions == (*hand.actions, action)
            else:
                with pytest.raises(IllegalError):
                    hand.apply(action)


@given(seeds)
@pytest.mark.slow
def test_a_view_holds_no_card_that_is_hidden_from_its_seat(seed):
    for hand, _ in checked_hand(random_hand(seed), seeded(str(seed))).history():
        for seat in range(4):
            view = hand.view(seat)
            hidden = {
                c for s in range(4) if s != seat or hand.face_down(s) for c in hand.holdings[s]
            }
            assert not [
                card for card in hidden - {*view.passed, *view.received} if repr(card) in repr(view)
            ]


def test_the_shuffle_gives_every_order_from_exactly_one_run_of_draws():
    deck = DECKS["standard"]
    small = type("Small", (), {"cards": deck.cards[:4], "sorted": staticmethod(deck.sorted)})
    runs = [iter((a, b, c)) for a in range(4) for b in range(3) for c in range(2)]
    deals = {shuffled_deal(small, lambda _, run=run: next(run)) for run in runs}
    assert deals == set(permutations([(card,) for card in small.cards]))


def test_seeded_deals_favour_no_seat():
    deck, deals = DECKS["standard"], 2000
    places = Counter(
        (seat, card)
        for number in range(deals)
        for seat, holding in enumerate(shuffled_deal(deck, seeded(str(number))))
        for card in holding
    )
    chi_squared = sum((count - deals / 4) ** 2 / (deals / 4) for count in places.values())
    assert len(places) == 208
    assert 110 < chi_squared < 210, "153 degrees of freedom"


def test_real_deals_come_from_the_system_and_differ():
    assert len({shuffled_deal(DECKS["standard"]) for _ in range(50)}) == 50


@given(st.integers(0, 10**9))
def test_any_seats_view_can_be_rebuilt_from_the_cards_played(seed):
    """As a guest's is, from the host's message."""
    for hand, _ in checked_hand(random_hand(seed), seeded(str(seed))).history():
        view = hand.view(len(hand.actions) % 4)
        known = View(*view[: View._fields.index("tricks")])
        known = known._replace(passed=view.passed, received=view.received)
        known = known._replace(namers=view.namers, said=view.said)
        leader = (*view.tricks, view.trick)[0].leader
        assert known.with_plays(leader, view.plays).with_legal() == view
