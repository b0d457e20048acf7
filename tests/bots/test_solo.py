from itertools import combinations

import pytest

from spades.bots.levels import LEVELS, levels_for
from spades.bots.solo.guessing import Guesser
from spades.bots.solo.playout import Table, masks_of, packed, play_out
from spades.game.errors import IllegalError
from spades.game.rules import PRESETS
from spades.game.scoring import Standing
from tests.games import arranged, dealt, played, random_hand, with_other_hidden_cards

SOLO = PRESETS["solo"]


def test_guessed_deals_fit_everything_that_the_seat_knows():
    for seed in range(12):
        for hand, _ in played(random_hand(seed, players="solo", blind_nil="never")).history()[
            -55::3
        ]:
            view = hand.view(hand.turn)
            deal, _ = Guesser(view).guess()
            cards = {card: packed(view.deck, card) for card in view.deck.cards}
            guess = [{c for c, (suit, bit) in cards.items() if held[suit] & bit} for held in deal]
            assert set().union(*guess) == {*view.holding, *view.unseen}
            assert guess[view.seat] == set(view.holding)
            for seat in view.opponents:
                assert len(guess[seat]) == len(hand.holdings[seat])
                assert not {view.deck.suit[card] for card in guess[seat]} & view.voids(seat)


def test_a_view_that_no_deal_fits_is_refused():
    hand = arranged("AH 2H 3H 4H 5H 6H", "7H 8H 9H TH JH QH KH", rules=SOLO).after([3] * 4)
    hand = hand.after(["AH", "7H"])
    for _ in range(2):
        hand = hand.apply(hand.legal[0])
    view = hand.view(0)
    [trick] = view.tricks
    revoked = trick._replace(cards=("AH", hand.holdings[1][0], *trick.cards[2:]))
    with pytest.raises(IllegalError, match="No deal fits"):
        Guesser(view._replace(tricks=(revoked,)))


def test_a_high_bidder_is_dealt_more_spades_than_a_low_one():
    guesser = Guesser(dealt(1, SOLO, dealer=0).after([6, 1, 3]).view(0))
    spades = [[held[3].bit_count() for held in guesser.guess()[0]] for _ in range(100)]
    high, low = (sum(counts[seat] for counts in spades) / 100 for seat in (1, 2))
    assert high > low + 1.5


def real_endings(hand):
    if hand.over:
        return {hand.taken}
    return {ending for action in hand.legal for ending in real_endings(hand.apply(action))}


def test_a_playout_ends_in_a_way_that_the_real_rules_allow():
    for seed in range(60):
        hand = played(random_hand(seed, players="solo"))
        hand = hand.rewound(len(hand.actions) - 6 - seed % 6)
        view = hand.view(hand.turn)
        trick = [packed(view.deck, card) for card in view.trick.cards]
        free = view.broken or view.rules.spades_lead == "any"
        table = Table(view.trick.leader, trick, view.taken, view.tricks_left, free)
        deal = [masks_of(view.deck, holding) for holding in hand.holdings]
        taken = play_out(table, deal, [bid.tricks for bid in view.bids], [])
        assert tuple(taken) in real_endings(hand)


def test_the_levels_on_offer_all_differ_and_none_sees_a_hidden_card():
    steps = [hand for seed in range(5) for hand, _ in played(dealt(seed, SOLO)).history()[1::9]]
    choices = {level: [LEVELS[level](h.view(h.turn)) for h in steps] for level in LEVELS}
    assert all(choices[a] != choices[b] for a, b in combinations(levels_for(SOLO), 2))
    assert choices["club"] == choices["casual"]
    others = [with_other_hidden_cards(hand, 0) for hand in steps[:6]]
    assert [LEVELS["expert"](h.view(h.turn)) for h in others] == choices["expert"][:6]


@pytest.mark.parametrize("level", levels_for(SOLO))
def test_it_bids_only_what_the_match_needs(level):
    holding = "AS QS 9S 4S AH 8H 4H AD KD 3D 9C 6C 4C"
    hand = arranged(holding, rules=SOLO, standing=Standing((285, 100, 90, 80), (0,) * 4), dealer=0)
    assert LEVELS[level](hand.after([3, 2, 2]).view(0)).tricks == 2
