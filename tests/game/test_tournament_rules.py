import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades.game.actions import LOOK
from spades.game.bids import BLIND_NIL, NIL, UNBID, Bid, parse_bid, read_bid, side_objections
from spades.game.board import Board
from spades.game.deals import seeded
from spades.game.errors import IllegalError
from spades.game.rules import PRESETS, Rules
from spades.game.scoring import Standing, score_hand, score_side
from spades.table.messages import WrittenView, view_of
from tests.game.invariants import check_agreed_bids
from tests.games import dealt, played, random_hand, written

SIDES = Rules(bid_order="sides")
BEHIND = Standing((0, 100))


def after(rules, before, bids, tricks):
    return before.after(score_hand(rules, [*map(read_bid, bids)], tricks, before))


def test_the_two_of_spades_ranks_between_the_jokers_and_the_ace():
    deck = PRESETS["cookout"].cards
    assert deck.suits["S"][-4:] == ("AS", "2S", "LJ", "BJ")
    assert [deck.suits[suit][0] for suit in "CDHS"] == ["2C", "3D", "3H", "3S"]
    assert len(deck.cards) == 52


@pytest.mark.parametrize(
    ("dealer", "people", "order"),
    [(3, (), [0, 2, 1, 3]), (3, (0,), [2, 0, 1, 3]), (0, (0,), [1, 3, 2, 0]),
     (2, (0, 3), [1, 3, 2, 0]), (1, (0, 2), [2, 0, 3, 1])],
)  # fmt: skip
def test_the_dealers_side_bids_last_and_a_person_after_a_bot(dealer, people, order):
    hand = dealt(1, SIDES, dealer=dealer).named_by(people).after([3, 6, 2, 5])
    assert [before.turn for before, _ in hand.history()] == order
    assert (hand.phase, hand.turn) == ("play", (dealer + 1) % 4)


@pytest.mark.parametrize(
    ("said", "shares"),
    [("3p1 7", "3 4"), ("5 4", "4 0"), ("0p2 4", "0 4"), ("nil 5", "nil 5"),
     ("4p2 nil", "4 nil"), ("nil nil", "nil nil")],
)  # fmt: skip
def test_the_second_to_speak_names_the_contract(said, shares):
    view = dealt(1, SIDES).after(said.split()).view(1)
    assert (written(view.said[::2]), written(view.bids[::2])) == (said, shares)


@pytest.mark.parametrize(
    ("board", "said", "why"),
    [(4, "5 3", "at least 4"), (4, "3p2 nil", "at least 4"), (4, "nil 3", "at least 4"),
     (4, "nil nil", "at least 4"), (0, "0p1 nil", "at least 1"), (0, "3 5p1", "possibles")],
)  # fmt: skip
def test_it_is_the_contract_that_must_be_legal(board, said, why):
    with pytest.raises(IllegalError, match=why):
        dealt(1, Rules(bid_order="sides", board=board)).after(said.split())


@pytest.mark.parametrize(
    "other", [{"players": "solo"}, {"bidding": "whiz"}, {"bidding": "suicide"}]
)
def test_bidding_by_sides_needs_partners_and_free_bidding(other):
    with pytest.raises(IllegalError, match="by sides"):
        Rules(bid_order="sides", **other)


def test_the_namer_is_offered_a_blind_contract_before_partner_may_look():
    hand = dealt(1, Rules(bid_order="sides", blind_contract=6), BEHIND).named_by([0])
    assert (hand.turn, written(hand.legal), hand.view(2).holding) == (0, "look blind blind6", ())
    assert hand.after(["blind6"]).bids[2] == UNBID
    assert (hand.apply(LOOK).turn, hand.apply(LOOK).legal) == (2, (LOOK, BLIND_NIL))
    assert hand.after(["blind", "look"]).view(2).names_contract


@settings(max_examples=60)
@given(st.integers(0, 10**9))
def test_any_bidding_by_sides_survives_a_message_and_the_board(seed):
    draw = seeded(str(seed))
    hand = random_hand(
        seed, players="partners", bid_order="sides", bidding="free", first_hand="bid"
    )
    while hand.phase != "play":
        hand = hand.apply(hand.legal[draw(len(hand.legal))])
        view = hand.view(seat := draw(4))
        assert view_of(WrittenView.of(view), hand.rules, hand.standing, seat) == view
    check_agreed_bids(hand)
    turned = Board.of(hand, seat).hand()
    assert turned.said == hand.said[seat:] + hand.said[:seat]
    assert turned.holdings == hand.holdings[seat:] + hand.holdings[:seat]


@pytest.mark.parametrize("typed", ["3p1", " 3 and a Possible", "3 and 1 possible"])
def test_a_possible_is_typed_as_it_is_said(typed):
    assert parse_bid(typed, SIDES) == Bid(3, possibles=1)


def test_a_scorekeeper_checks_an_agreed_contract_wherever_it_is_written():
    rules = Rules(bid_order="sides", board=4)
    for bids in ([Bid(4), UNBID], [None, Bid(4)], [Bid(4), NIL], [Bid(1), Bid(3)]):
        assert not side_objections(rules, bids, 0)
    for bids in ([Bid(3), UNBID], [Bid(3), NIL], [NIL, NIL], [Bid(7), Bid(7)]):
        assert side_objections(rules, bids, 0)


@pytest.mark.parametrize(
    ("rules", "bid", "taken", "points", "bags"),
    [
        ({"overtrick": 0}, 4, 6, 40, 8),
        ({"overtrick": 0}, 4, 8, -60, 0),
        ({"overtrick": 0, "bags": "minus"}, 4, 6, 20, 0),
        ({"blind_set": "double"}, "blind6", 5, -120, 6),
        ({"blind_set": "double"}, 6, 5, -60, 6),
        ({"blind_set": "double", "set_score": "zero"}, "blind6", 5, 0, 6),
    ],
)
def test_overtricks_and_blind_sets(rules, bid, taken, points, bags):
    score = score_side(Rules(blind_contract=6, **rules), [read_bid(bid), UNBID], [taken, 0], 6)
    assert (score.points, score.bags) == (points, bags)


def test_a_second_set_loses_even_past_the_target_and_a_failed_nil_is_no_set():
    rules = Rules(sets_lose=2)
    before = Standing((600, 0)).with_sets(rules, (1, 0))
    lost = after(rules, before, (3, 3, 3, 3), (2, 4, 3, 4))
    assert (lost.scores[0], lost.finish(rules), lost.winner(rules)) == (540, "sets", 1)
    assert after(rules, before, ("nil", 3, 3, 3), (2, 4, 3, 4)).winner(rules) == 0


@pytest.mark.parametrize(("scores", "winner"), [((10, 0), 0), ((0, 10), 1), ((0, 0), None)])
def test_the_score_decides_when_both_sides_reach_the_number_at_once(scores, winner):
    rules = Rules(sets_lose=3)
    before = Standing(scores).with_sets(rules, (2, 2))
    assert after(rules, before, (4, 4, 4, 4), (3, 3, 3, 4)).winner(rules) == winner


def test_in_solo_the_player_who_is_set_out_is_last():
    rules = Rules(players="solo", sets_lose=2)
    before = Standing((200, 20, 10, 0), (0,) * 4).with_sets(rules, (1, 0, 0, 0))
    ended = after(rules, before, (5, 3, 3, 3), (4, 3, 3, 3))
    assert ([*map(ended.place, range(4))], ended.winner(rules)) == ([4, 1, 2, 3], 1)


@pytest.mark.parametrize(
    ("boston", "finish", "winner"), [("wins", "boston", 0), ("off", None, None)]
)
def test_a_boston_wins_from_behind(boston, finish, winner):
    rules = Rules(boston=boston)
    ended = after(rules, Standing((0, 400)), (3, 1, 3, 1), (6, 0, 7, 0))
    assert (ended.finish(rules), ended.winner(rules)) == (finish, winner)


def test_sets_are_not_carried_where_they_cannot_lose():
    hand = played(dealt(1).after([13] * 4))
    assert hand.totals == Standing((-260, -260), (0, 0), 1)
