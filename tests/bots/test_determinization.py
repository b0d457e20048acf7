from array import array
from collections import Counter
from math import prod
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades.bots.counting import likely_tricks
from spades.bots.customs import USUAL, Customs
from spades.bots.determinization import Determinizer
from spades.bots.levels import casual, strangers_among, strong
from spades.engine import position as at
from spades.engine.kernel.likelihood import ILLEGAL
from spades.engine.layout import WIDEST
from spades.engine.module import compiled, zeros
from spades.engine.packing import pack, packed_bid
from spades.engine.weights import networks
from spades.game.deals import seeded
from spades.game.rules import PRESETS, Rules
from tests.engine.positions import packed
from tests.game.invariants import checked_hand
from tests.games import dealt, played, random_hand

ALONE = Customs(strangers=(1, 2, 3))


def determinizer_of(view, customs=USUAL, reads=lambda _: True):
    determinizer = Determinizer(view, customs)
    for each in determinizer.evidence:
        each.clues = [*filter(reads, each.clues)]
    return determinizer


def keen_likelihoods(evidence, deals):
    holdings = array("q", [deal[at.HELD + evidence.seat] for deal in deals])
    return array("d", evidence.likelihoods(holdings).tobytes())[::2]


@given(st.integers(0, 10**9))
def test_guessed_deals_fit_everything_that_the_seat_knows(seed):
    for hand, _ in checked_hand(random_hand(seed), seeded(str(seed))).history()[::3]:
        view = hand.view(hand.turn)
        _, numbers = pack(view)
        guess = Determinizer(view).guess(20)[-1]
        holdings = [{c for c in numbers if guess[at.HELD + s] >> numbers[c] & 1} for s in range(4)]
        assert set.union(*holdings) == {card for held in hand.holdings for card in held}
        assert holdings[view.seat] >= set(view.holding)
        assert holdings[view.seat ^ 2] >= set(view.passed) & set(view.unseen)
        for seat, holding in enumerate(holdings):
            assert len(holding) == len(hand.holdings[seat])
            assert not {view.deck.suit[card] for card in holding} & view.voids(seat)


def test_a_run_of_guesses_shares_out_the_cards_more_evenly_than_chance():
    view = dealt(3, dealer=3).view(0)
    _, numbers = pack(view)

    def held_by_west(runs):
        cards = [numbers[card] for card in view.unseen]
        return np.array([[[g[at.HELD + 1] >> c & 1 for c in cards] for g in run] for run in runs])

    runs = held_by_west(Determinizer(view, purpose=str(n)).guess(48) for n in range(48))
    # Down a column, each guess has a seed of its own.
    along_runs, apart = runs.mean(axis=1), runs.mean(axis=0)
    assert along_runs.var(axis=0).mean() < 0.6 * apart.var(axis=0).mean()


def miscounts(start, hand, listening):
    """How far each guessed holding, as it was dealt, counts from its seat's bid."""
    view = hand.view(hand.turn)
    determinizer = determinizer_of(view, reads=lambda clue: listening and at.bidding(clue))
    numbers = determinizer.numbers
    for guess in determinizer.guess(24):
        for seat in {0, 1, 2, 3} - {view.seat}:
            gone = set(start.holdings[seat]) - set(hand.holdings[seat])
            held = {card for card in numbers if guess[at.HELD + seat] >> numbers[card] & 1}
            if not view.bids[seat].nil:
                yield likely_tricks(view.deck, (*gone, *held)) - view.bids[seat].tricks


def test_guessed_holdings_count_nearer_to_their_bids_for_listening_to_them():
    """By the rule of thumb, which the choice of guesses knows nothing of."""
    errors = {False: [], True: []}
    for seed in range(12):
        history = played(dealt(seed)).history()
        for hand, _ in history[4:40:12]:
            for listening, found in errors.items():
                found += miscounts(history[0][0], hand, listening)
    deaf, heard = (fmean(error**2 for error in found) for found in errors.values())
    assert heard < 0.75 * deaf


def test_guesses_misplace_fewer_cards_for_watching_the_leads_and_discards():
    wrong = {False: 0, True: 0}
    for seed in range(30):
        hand = played(dealt(seed)).rewound(4 + 32)
        for watching in wrong:
            reads = {True: bool, False: at.bidding}[watching]
            determinizer = determinizer_of(hand.view(0), ALONE, reads)
            real = [sum(1 << packed(hand)[1][card] for card in held) for held in hand.holdings]
            for guess in determinizer.guess(24):
                wrong[watching] += sum(
                    (guess[at.HELD + s] & ~real[s]).bit_count() for s in range(4)
                )
    assert wrong[True] < 0.97 * wrong[False]


def test_a_deal_is_guessed_as_often_as_it_explains_the_choices():
    """With two tricks left there are few enough deals to weigh every one."""
    for seed in range(5):
        view = played(dealt(seed)).rewound(4 + 44).view(0)
        determinizer = determinizer_of(view)
        drawn = determinizer_of(view, reads=lambda _: False).guess(2000)
        weights = Counter()
        by_seat = [keen_likelihoods(each, drawn) for each in determinizer.evidence]
        for deal, *likelihoods in zip(drawn, *by_seat, strict=True):
            weights[tuple(deal)] += prod(likelihoods)
        guessed = Counter(map(tuple, determinizer.guess(1000)))
        for deal, weight in weights.items():
            assert guessed[deal] / 1000 == pytest.approx(weight / weights.total(), abs=0.06)


def test_leads_ruffs_and_discards_are_read_but_not_a_first_trick_of_lowest_clubs():
    for rules in (Rules(), Rules(first_trick="lowest_club")):
        view = played(dealt(3, rules)).rewound(4 + 44).view(0)
        suit, tricks = view.deck.suit, view.tricks[rules.first_trick == "lowest_club" :]
        free = Counter(
            seat
            for trick in tricks
            for seat, card in trick.plays
            if seat == trick.leader or suit[card] != suit[trick.cards[0]]
        )
        for evidence in determinizer_of(view).evidence:
            assert sum(not at.bidding(clue) for clue in evidence.clues) == free[evidence.seat]


def test_a_stranger_is_told_by_its_play_and_a_known_seat_is_never_plain():
    plain = {casual: [], strong: []}
    for seed in range(20):
        for player, found in plain.items():
            view = played(dealt(seed), player).rewound(4 + 40).view(0)
            guesses = determinizer_of(view, Customs(strangers=(0, 1, 3))).guess(24)
            assert not any(guess[at.PLAIN] & 0b0101 for guess in guesses)
            assert {guess[at.PLAIN] for guess in guesses} <= {0, 0b1010}, "a side plays alike"
            found += [guess[at.PLAIN].bit_count() / 2 for guess in guesses]
    assert fmean(plain[strong]) < 0.5 < 0.85 < fmean(plain[casual])


def test_only_the_two_top_levels_are_known_to_be_keen():
    assert strangers_among((None, "club", "expert", "strong")) == (0, 1)


def test_a_partnership_bids_as_if_against_keen_players():
    assert pack(dealt(1, dealer=3).view(0), ALONE.strangers)[0][at.STRANGERS] == 0b0100
    assert (
        pack(dealt(1, dealer=3).after([3] * 4).view(0), ALONE.strangers)[0][at.STRANGERS] == 0b1110
    )
    assert (
        pack(dealt(1, PRESETS["solo"], dealer=3).view(0), ALONE.strangers)[0][at.STRANGERS]
        == 0b1110
    )


@pytest.mark.parametrize("preset", ["classic", "solo"])
def test_a_plain_player_in_a_search_mostly_does_what_casual_does(preset):
    same = {"bid": [], "play": []}
    for seed in range(25):
        for hand, action in played(dealt(seed, PRESETS[preset])).history():
            p, numbers = packed(hand)
            known, values = networks(hand.rules.solo), zeros(WIDEST)
            held, options = p[at.HELD + hand.turn], at.choices(p)
            if hand.phase == "bid":
                compiled.score_bids(known, p, 1, hand.turn, False, values)
                same["bid"].append(max(hand.legal, key=lambda b: values[packed_bid(b)]) == action)
            elif options.bit_count() > 1:
                compiled.score_cards(known, p, 1, options, values)
                tops = [card for card in range(at.CARD_LIMIT) if options >> card & 1]
                cards = max(tops, key=values.__getitem__), numbers[action.card]
                same["play"].append(max(cards) <= at.run_bottom(held, min(cards)))
    assert min(map(fmean, same.values())) > 0.85


def test_the_real_holding_explains_strongs_choices_better_than_a_guess_does():
    better = []
    for seed in range(6):
        for hand, _ in played(dealt(seed), strong).history()[4:44:3]:
            view = hand.view(hand.turn)
            determinizer = determinizer_of(view, reads=lambda _: False)
            for evidence in Determinizer(view).evidence:
                real, *guessed = keen_likelihoods(
                    evidence, [packed(hand)[0], *determinizer.guess(8)]
                )
                better += [real > each for each in guessed if each != real]
    assert fmean(better) > 0.7


def test_in_mirror_a_holding_with_another_count_of_spades_is_the_worst_fit():
    hand = played(dealt(2, PRESETS["mirror"])).history()[4][0]
    determinizer = determinizer_of(hand.view(hand.turn))
    deals = determinizer_of(hand.view(hand.turn), reads=lambda _: False).guess(60)
    for evidence in determinizer.evidence:
        tricks = hand.bids[evidence.seat].tricks
        wrong = [(deal[at.HELD + evidence.seat] & at.SUIT).bit_count() != tricks for deal in deals]
        assert [keen == ILLEGAL for keen in keen_likelihoods(evidence, deals)] == wrong
        assert 0 < sum(wrong) < len(deals)


def test_a_bid_says_nothing_of_cards_unseen_or_since_passed():
    def heard(hand):
        determinizer = determinizer_of(hand.view(hand.turn))
        return [evidence.seat for evidence in determinizer.evidence if evidence.clues]

    start = dealt(1, Rules(nil_exchange=2), dealer=3)
    assert heard(start.after(["nil", 3, 4])) == [0, 1, 2]
    assert heard(start.after(["nil", 3, 4, 3])) == [1, 3]
    assert heard(dealt(1, Rules(blind_nil="always"), dealer=3).after(["blind"])) == []
