from statistics import fmean

import pytest

from spades.bots.counting import likely_tricks
from spades.bots.customs import USUAL, Customs, strangers_to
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
    guesser, numbers = guesser_of(view, reads=lambda clue: listening and not clue.is_lead)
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


def test_guesses_misplace_fewer_cards_for_watching_the_leads():
    wrong = {False: 0, True: 0}
    for seed in range(30):
        hand = played(dealt(seed)).rewound(4 + 32)
        for watching in wrong:
            reads = {True: bool, False: lambda clue: not clue.is_lead}[watching]
            guesser, _ = guesser_of(hand.view(0), ALONE, reads)
            real = [sum(1 << packed(hand)[1][card] for card in held) for held in hand.holdings]
            for guess in guesser.guess(24):
                wrong[watching] += sum(
                    (guess[at.HELD + s] & ~real[s]).bit_count() for s in range(4)
                )
    assert wrong[True] < 0.97 * wrong[False]


def test_a_stranger_is_told_by_its_play_and_a_known_seat_is_never_plain():
    plain = {casual: [], strong: []}
    for seed in range(20):
        for player, found in plain.items():
            view = played(dealt(seed), player).rewound(4 + 40).view(0)
            guesses = guesser_of(view, Customs(strangers=(0, 1, 3)))[0].guess(24)
            assert not any(guess[at.PLAIN] & 0b0101 for guess in guesses)
            found += [guess[at.PLAIN].bit_count() / 2 for guess in guesses]
    assert fmean(plain[strong]) < 0.5 < 0.85 < fmean(plain[casual])


def test_a_person_is_a_stranger_to_partner_and_in_solo_but_not_to_an_opponent():
    levels = (None, "club", "expert", "strong")
    assert [strangers_to(seat, levels, False) for seat in (2, 3)] == [(0, 1), (1,)]
    assert strangers_to(3, levels, True) == (0, 1)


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
    deals = guesser.guess(60)
    for record in guesser.records:
        tricks = hand.bids[record.seat].tricks
        wrong = [(deal[at.HELD + record.seat] & at.SUIT).bit_count() != tricks for deal in deals]
        assert [sum(fit) == ILLEGAL for fit in record.fits(deals)] == wrong
        assert 0 < sum(wrong) < len(deals)


def test_a_bid_says_nothing_of_cards_unseen_or_since_passed():
    def heard(hand):
        guesser, _ = guesser_of(hand.view(hand.turn))
        return [record.seat for record in guesser.records if record.clues]

    start = dealt(1, Rules(nil_exchange=2), dealer=3)
    assert heard(start.after(["nil", 3, 4])) == [0, 1, 2]
    assert heard(start.after(["nil", 3, 4, 3])) == [1, 3]
    assert heard(dealt(1, Rules(blind_nil="always"), dealer=3).after(["blind"])) == []
