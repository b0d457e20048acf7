"""Show me: the deal is one that the seat could have faced, and the play is the table's own."""

import pytest

from spades.bots.casual import casual
from spades.bots.tasks import finish
from spades.coach import example as examples
from spades.coach.advice import Advice
from spades.coach.example import Stake, Trial, example, typical
from spades.coach.forecast import Seating
from spades.coach.review import Grade
from spades.game.actions import Play
from spades.game.bids import NIL, Bid
from spades.game.rules import Rules
from spades.game.scoring import Standing
from tests.games import COVERING, dealt, played, random_hand, with_other_hidden_cards
from tests.play_outs import lead

CASUAL = Seating.of((None, "casual", "casual", "casual"))
DUCK, ACE = Play("2D"), Play("AD")
PASSING = Rules(blind_nil="always", blind_exchange=2, nil_exchange=1)


def shown(view, better, worse, cost, seating, aim=None):
    verdict = Grade("costly", better, cost, advice=Advice(better, aim=aim))
    return finish(example(view, worse, verdict, seating))


@pytest.fixture
def few_deals(monkeypatch):
    monkeypatch.setattr(examples, "DEALS", 2)
    monkeypatch.setattr(examples, "MOST_DEALS", 2)


@pytest.mark.usefixtures("few_deals")
def test_the_real_hidden_cards_change_nothing():
    hands = COVERING, with_other_hidden_cards(COVERING, 1)
    assert hands[0].holdings != hands[1].holdings
    first, second = (shown(each.view(0), DUCK, ACE, 50, CASUAL) for each in hands)
    assert first == second
    assert first.typical.start.holdings not in [each.holdings for each in hands]


def positions():
    """Each kind of decision, under any rules."""
    exchange = dealt(1, PASSING).after(["blind", "look", "nil", 4, "look", 4])
    sides = dealt(2, Rules(bid_order="sides", blind_contract=6), Standing((0, 150)))
    for hand in (exchange, sides, *map(random_hand, range(5))):
        steps = [each for each, _ in played(hand).history() if len(each.legal) > 1]
        yield from [each for each in steps if each.phase != "play"][-6:] + steps[-12::6]


@pytest.mark.usefixtures("few_deals")
def test_the_deal_looks_the_same_from_the_seat_and_keeps_to_the_voids_shown():
    phases = set()
    for hand in positions():
        view, seating = hand.view(hand.turn), Seating.of(("casual",) * 4)
        found = shown(view, view.legal[0], view.legal[-1], 10, seating)
        start, deck = found.typical.start, view.deck
        assert start.view(view.seat) == view
        assert sorted(sum(start.holdings, ())) == sorted(sum(hand.holdings, ()))
        for seat, holding in enumerate(start.holdings):
            assert len(holding) == len(hand.holdings[seat])
            assert not {deck.suit[card] for card in holding} & view.voids(seat)
        assert [line.actions[0] for line in found.typical.lines] == [view.legal[0], view.legal[-1]]
        assert view.phase != "play" or found.tricks[0] == len(view.tricks)
        phases.add(view.phase)
    assert phases == {"blind", "bid", "exchange", "play"}


def test_the_levels_at_the_table_play_it_to_the_trick_on_which_the_nil_falls():
    found = shown(COVERING.view(0), DUCK, ACE, 50, CASUAL)
    kept, spent = found.typical.lines
    assert found.typical.stake == Stake("nil", 0, (2,))
    assert not kept.taken[2]
    assert [trick.winner for trick in spent.tricks].index(2) == found.tricks[-1]
    assert found.typical.gap == lead(kept, 0) - lead(spent, 0) > 0
    assert found.reversed < found.alike < found.deals
    for line in found.typical.lines:
        hand = found.typical.start
        for action in line.actions:
            assert hand.turn == 0 or action == casual(hand.view(hand.turn))
            hand = hand.apply(action)


@pytest.mark.usefixtures("few_deals")
def test_after_a_bid_only_a_trick_that_breaks_a_nil_is_watched():
    view = COVERING.rewound(3).view(0)
    assert not shown(view, Bid(6), Bid(5), 10, Seating.of(("casual",) * 4)).tricks
    found = shown(view, Bid(6), NIL, 200, CASUAL)
    [place] = found.tricks
    assert [trick.winner for trick in found.typical.lines[1].tricks].index(0) == place


def test_the_typical_deal_shows_the_main_stake_and_is_the_nearest_to_the_cost_not_the_greatest():
    end = played(COVERING)
    bags, contract = Stake("tricks", 0, (0, 2)), Stake("contract", 0, (0,))
    gaps = [(9, bags), (27, bags), (0, bags), (240, contract), (120, contract), (-120, contract)]
    trials = [Trial(COVERING, (end, end), gap, (gap > 0) - (gap < 0), at) for gap, at in gaps]
    assert typical(trials, 40).gap == 120
    assert typical(trials[:3], 12).gap == 9
    # A lucky contract that is lost as often as won is not what the choice is about.
    assert typical([*trials[:3], *trials[4:]], 25).gap == 27
    assert typical([trials[2], trials[5]], 5).gap == 0


def test_the_example_is_of_what_the_reason_speaks_of_though_another_stake_is_larger():
    more, fewer = (COVERING._replace(taken=(won, 0, 0, 0)) for won in (5, 4))
    nil, tricks = Stake("nil", 0, (2,)), Stake("tricks", 0, (0, 2))
    trials = [
        Trial(COVERING, (played(COVERING),) * 2, 200, 1, nil),
        Trial(COVERING, (fewer, more), 18, 1, tricks),
        Trial(COVERING, (more, fewer), 2, 1, tricks),
    ]
    aims = (None, "partner's nil", "lose tricks", "win tricks", "their nil")
    assert [typical(trials, 30, aim).gap for aim in aims] == [200, 200, 18, 2, 200]
