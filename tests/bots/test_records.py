from collections import Counter
from statistics import fmean

import pytest

from spades.bots.counting import likely_tricks
from spades.bots.customs import USUAL, Customs, strangers_among
from spades.bots.learned import policy
from spades.bots.learned import position as at
from spades.bots.learned.guessing import Guesser
from spades.bots.learned.packing import pack, packed_bid
from spades.bots.learned.records import ILLEGAL, records
from spades.bots.levels import casual, strong
from spades.game.rules import PRESETS, Rules
from tests.bots.test_learned import packed
from tests.games import dealt, played

ALONE = Customs(strangers=(1, 2, 3))


def guesser_of(view, customs=USUAL, reads=lambda _: True):
    p, numbers = pack(view, customs)
    guesser = Guesser(view, p, numbers, customs)
    for record in guesser.records:
        record.clues = [*filter(reads, record.clues)]
    return guesser, numbers


def miscounts(start, hand, listening):
    """How far each guessed holding, as it was dealt, counts from its seat's bid."""
    view = hand.view(hand.turn)
    guesser, numbers = guesser_of(view, reads=lambda clue: listening and clue.is_bid)
    for guess in guesser.guess(24):
        for seat in guesser.others:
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
            reads = {True: bool, False: lambda clue: clue.is_bid}[watching]
            guesser, _ = guesser_of(hand.view(0), ALONE, reads)
            real = [sum(1 << packed(hand)[1][card] for card in held) for held in hand.holdings]
            for guess in guesser.guess(24):
                wrong[watching] += sum(
                    (guess[at.HELD + s] & ~real[s]).bit_count() for s in range(4)
                )
    assert wrong[True] < 0.97 * wrong[False]


def test_a_deal_is_guessed_as_often_as_it_explains_the_records():
    """With two tricks left there are few enough deals to weigh every one."""
    for seed in range(5):
        view = played(dealt(seed)).rewound(4 + 44).view(0)
        guesser, _ = guesser_of(view)
        drawn = guesser_of(view, reads=lambda _: False)[0].guess(2000)
        weights = Counter()
        for deal, (fit, _) in zip(drawn, guesser.groups[0].fits(drawn), strict=True):
            weights[tuple(deal)] += fit
        guessed = Counter(map(tuple, guesser.guess(1000)))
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
        for record in guesser_of(view)[0].records:
            assert sum(not clue.is_bid for clue in record.clues) == free[record.seat]


def test_a_stranger_is_told_by_its_play_and_a_known_seat_is_never_plain():
    plain = {casual: [], strong: []}
    for seed in range(20):
        for player, found in plain.items():
            view = played(dealt(seed), player).rewound(4 + 40).view(0)
            guesses = guesser_of(view, Customs(strangers=(0, 1, 3)))[0].guess(24)
            assert not any(guess[at.PLAIN] & 0b0101 for guess in guesses)
            assert {guess[at.PLAIN] for guess in guesses} <= {0, 0b1010}, "a side plays alike"
            found += [guess[at.PLAIN].bit_count() / 2 for guess in guesses]
    assert fmean(plain[strong]) < 0.5 < 0.85 < fmean(plain[casual])


def test_only_the_two_top_levels_are_known_to_be_keen():
    assert strangers_among((None, "club", "expert", "strong")) == (0, 1)


def test_a_partnership_bids_as_if_against_keen_players():
    assert pack(dealt(1, dealer=3).view(0), ALONE)[0][at.STRANGERS] == 0b0100
    assert pack(dealt(1, dealer=3).after([3] * 4).view(0), ALONE)[0][at.STRANGERS] == 0b1110
    assert pack(dealt(1, PRESETS["solo"], dealer=3).view(0), ALONE)[0][at.STRANGERS] == 0b1110


@pytest.mark.parametrize("preset", ["classic", "solo"])
def test_a_plain_player_in_a_search_mostly_does_what_casual_does(preset):
    same = {"bid": [], "play": []}
    for seed in range(25):
        for hand, action in played(dealt(seed, PRESETS[preset])).history():
            p, numbers = packed(hand)
            p[at.PLAIN], held = 0b1111, p[at.HELD + hand.turn]
            if hand.phase == "bid":
                [values] = policy.score_bids([p], hand.turn, False)
                same["bid"].append(max(hand.legal, key=lambda b: values[packed_bid(b)]) == action)
            elif at.choices(p).bit_count() > 1:
                policy.play_turn([p])
                cards = at.highest(held ^ p[at.HELD + hand.turn]), numbers[action.card]
                same["play"].append(max(cards) <= at.run_bottom(held, min(cards)))
    assert min(map(fmean, same.values())) > 0.85


def test_the_real_holding_explains_a_strong_record_better_than_a_guess_does():
    better = []
    for seed in range(6):
        for hand, _ in played(dealt(seed), strong).history()[4:44:3]:
            view = hand.view(hand.turn)
            guesser, numbers = guesser_of(view, reads=lambda _: False)
            for record in records(view, USUAL, numbers):
                real, *guessed = record.fits([packed(hand)[0], *guesser.guess(8)])
                better += [real > each for each in guessed if each != real]
    assert fmean(better) > 0.7


def test_in_mirror_a_holding_with_another_count_of_spades_is_the_worst_fit():
    hand = played(dealt(2, PRESETS["mirror"])).history()[4][0]
    guesser, _ = guesser_of(hand.view(hand.turn))
    deals = guesser_of(hand.view(hand.turn), reads=lambda _: False)[0].guess(60)
    for record in guesser.records:
        tricks = hand.bids[record.seat].tricks
        wrong = [(deal[at.HELD + record.seat] & at.SUIT).bit_count() != tricks for deal in deals]
        assert [keen == ILLEGAL for keen, _ in record.fits(deals)] == wrong
        assert 0 < sum(wrong) < len(deals)


def test_a_bid_says_nothing_of_cards_unseen_or_since_passed():
    def heard(hand):
        guesser, _ = guesser_of(hand.view(hand.turn))
        return [record.seat for record in guesser.records if record.clues]

    start = dealt(1, Rules(nil_exchange=2), dealer=3)
    assert heard(start.after(["nil", 3, 4])) == [0, 1, 2]
    assert heard(start.after(["nil", 3, 4, 3])) == [1, 3]
    assert heard(dealt(1, Rules(blind_nil="always"), dealer=3).after(["blind"])) == []
