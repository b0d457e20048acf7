from statistics import fmean

from spades.bots.counting import likely_tricks
from spades.bots.learned import position as at
from spades.bots.learned.auction import ILLEGAL, heard_bids
from spades.bots.learned.guessing import Guesser
from spades.bots.learned.packing import pack
from spades.bots.levels import strong
from spades.game.rules import PRESETS, Rules
from tests.bots.test_learned import packed
from tests.games import dealt, played


def miscounts(start, hand, listening):
    """How far each guessed holding, as it was dealt, counts from its seat's bid."""
    view = hand.view(hand.turn)
    p, numbers = pack(view)
    guesser = Guesser(view, p, numbers)
    guesser.heard *= listening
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


def test_the_real_holding_explains_a_strong_bid_at_every_trick():
    misfits = []
    for seed in range(6):
        for hand, _ in played(dealt(seed), strong).history()[::3]:
            p, numbers = packed(hand)
            for bid in heard_bids(hand.view(hand.turn), numbers):
                misfits += bid.misfits([p])
    assert len(misfits) > 300
    # Sound bids overrule the bidder now and then.
    assert misfits.count(0) > 0.9 * len(misfits)


def test_in_mirror_a_holding_with_another_count_of_spades_is_the_worst_fit():
    hand = played(dealt(2, PRESETS["mirror"])).history()[4][0]
    view = hand.view(hand.turn)
    p, numbers = pack(view)
    guesser = Guesser(view, p, numbers)
    deals = guesser.guess(60)
    for bid in guesser.heard:
        wrong = [(deal[at.HELD + bid.seat] & at.SUIT).bit_count() != bid.bid for deal in deals]
        assert bid.misfits(deals) == [ILLEGAL * each for each in wrong]
        assert 0 < sum(wrong) < len(deals)


def test_a_bid_says_nothing_of_cards_unseen_or_since_passed():
    def heard(hand):
        view = hand.view(hand.turn)
        return [bid.seat for bid in heard_bids(view, pack(view)[1])]

    start = dealt(1, Rules(nil_exchange=2), dealer=3)
    assert heard(start.after(["nil", 3, 4])) == [0, 1, 2]
    assert heard(start.after(["nil", 3, 4, 3])) == [1, 3]
    assert heard(dealt(1, Rules(blind_nil="always"), dealer=3).after(["blind"])) == []
