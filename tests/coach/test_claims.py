from itertools import permutations

from spades.bots.tasks import finish
from spades.coach.claims import is_settled
from tests.games import arranged, played, random_hand


def every_ending(hand):
    """Many lines meet again, so each position is played on only once."""
    hands = [hand]
    while not hands[0].over:
        after = (each.apply(action) for each in hands for action in each.legal)
        hands = [*{(e.holdings, e.trick, e.taken, e.view(0).broken): e for e in after}.values()]
    return {each.taken for each in hands}


def fitting_deals(hand):
    """Every way that the hidden cards could lie, found by brute force."""
    view, deck = hand.view(hand.turn), hand.rules.cards
    found = set()
    for order in map(iter, permutations(view.unseen)):
        holdings = tuple(
            held if seat == view.seat else deck.sorted(next(order) for _ in held)
            for seat, held in enumerate(hand.holdings)
        )
        if not any(deck.suit[card] in view.voids(s) for s in range(4) for card in holdings[s]):
            found.add(holdings)
    return [hand._replace(holdings=holdings) for holdings in found]


def test_a_hand_is_settled_exactly_when_it_is_in_every_deal_that_fits_the_view():
    answers, only_as_dealt = [], 0
    for seed in range(80):
        hand = played(random_hand(seed))
        hand = hand.rewound(len(hand.actions) - 8 + seed % 4)
        answers.append(finish(is_settled(hand.view(hand.turn))))
        assert answers[-1] == all(len(every_ending(each)) == 1 for each in fitting_deals(hand))
        only_as_dealt += not answers[-1] and len(every_ending(hand)) == 1
    assert {True, False} == set(answers)
    assert only_as_dealt


def test_an_earlier_claim_holds_in_the_real_deal():
    claims = 0
    for seed in range(80):
        for hand, _ in played(random_hand(seed)).history()[-16:-8]:
            if finish(is_settled(hand.view(hand.turn))):
                claims += 1
                assert len(every_ending(hand)) == 1
    assert claims > 10


def test_thirteen_spades_settle_a_hand_only_for_the_seat_that_knows_of_them():
    spades = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"
    assert finish(is_settled(arranged(spades).after([3] * 4).view(0)))
    assert not finish(is_settled(arranged("", spades).after([3] * 4).view(0)))
