"""Plays whole matches, checking everything that must always hold."""

from spades.bots.casual import casual
from spades.game.bids import Bid
from spades.game.deals import seeded, shuffled_deal
from spades.game.match import Match
from spades.game.scoring import LONGEST_MATCH, OUT_OF_REACH
from spades.table.game import points_of
from tests.games import dealt, random_rules

#: Random play sinks both scores, so Casual takes over.
RANDOM_HANDS = 3


def checked_hand(hand, draw, steady=False):
    """Cards are random, and now and then a bid; or with `steady`, Casual plays throughout."""
    deck = hand.rules.cards
    while not hand.over:
        legal = hand.legal
        assert legal, "a turn is stuck"
        sensible = steady or (hand.phase in ("bid", "blind") and draw(40))
        hand = hand.apply(casual(hand.view(hand.turn)) if sensible else legal[draw(len(legal))])
    if hand.rules.by_sides and not hand.view(0).unbid:
        check_agreed_bids(hand)
    assert sorted(hand.view(0).plays) == sorted(deck.cards)
    assert not any(hand.holdings)
    assert sum(hand.taken) == 13
    leader = (hand.dealer + 1) % 4
    if hand.rules.first_trick == "lowest_club":
        leader = hand.tricks[0].leader
        check_lowest_clubs(hand)
    for trick in hand.tricks:
        assert trick.leader == leader
        counting = deck.of_suit(trick.cards, "S") or deck.of_suit(
            trick.cards, deck.suit[trick.cards[0]]
        )
        leader = (leader + trick.cards.index(deck.sorted(counting)[-1])) % 4
    assert all(
        0 <= bags <= (hand.rules.bag_limit - 1) * hand.rules.counts_bags
        for bags in hand.totals.bags
    )
    for side in hand.rules.sides:
        assert len({len(hand.passed[seat]) for seat in side}) == 1
        assert not hand.passed[side[0]] or any(hand.bids[seat].nil for seat in side)
    return hand


def check_agreed_bids(hand):
    rules = hand.rules
    spoken = [(was.turn, action) for was, action in hand.history() if isinstance(action, Bid)]
    dealers = [seat % 2 == hand.dealer % 2 for seat, _ in spoken]
    assert dealers == sorted(dealers)
    assert dict(spoken) == {seat: bid for seat, bid in enumerate(hand.said) if bid}
    for side, seats in enumerate(rules.sides):
        numbers = [bid.tricks for seat, bid in spoken if seat in seats and not bid.nil]
        contract = numbers[-1] if numbers else 0
        assert hand.view(0).contract(side) == contract
        assert rules.board <= contract <= 13
        assert contract or not numbers or rules.zero_bid != "nil"
    assert all(hand.bids[seat].nil == bid.nil for seat, bid in spoken)
    assert not any(bid.possibles for bid in hand.bids)


def check_lowest_clubs(hand):
    deck, first = hand.rules.cards, hand.tricks[0]
    assert first.cards[0] == deck.suits["C"][0]
    for seat, card in first.plays:
        held = deck.sorted(c for trick in hand.tricks for s, c in trick.plays if s == seat)
        clubs = deck.of_suit(held, "C")
        assert card == clubs[0] if clubs else deck.suit[card] != "S" or deck.suit[held[0]] == "S"


def checked_match(seed):
    """A match under random rules, to its end."""
    draw = seeded(f"match {seed}")
    rules = random_rules(draw)
    match = Match(rules, (checked_hand(dealt(seed, rules, dealer=draw(4)), draw),))
    assert match.hand.view(0).unbid == (rules.first_hand == "bids_itself")
    while match.winner is None:
        assert len(match.hands) < LONGEST_MATCH + 20, "the match does not end"
        match = match.next_hand(shuffled_deal(rules.cards, draw), namers=[draw(4)])
        assert match.hand.dealer == (match.hands[-2].dealer + 1) % 4
        assert not match.hand.view(0).unbid
        match = match.with_hand(checked_hand(match.hand, draw, len(match.hands) > RANDOM_HANDS))
    scores, count = match.standing.scores, len(match.hands)
    assert scores == tuple(map(sum, zip(*(points_of(hand) for hand in match.hands), strict=True)))
    for hand in match.hands if rules.boston == "wins" else ():
        for side, seats in enumerate(rules.sides):
            if sum(hand.taken[seat] for seat in seats) == 13:
                assert (hand, match.winner, match.finish) == (match.hand, side, "boston")
                return match
    sides = range(len(scores))
    sets = [sum(not hand.scored()[side].made for hand in match.hands) for side in sides]
    out = [side for side in sides if rules.sets_lose != "never" and sets[side] >= rules.sets_lose]
    left = [side for side in sides if side not in out] or out
    assert match.winner in left
    assert all(scores[match.winner] > scores[side] for side in left if side != match.winner)
    assert (match.finish == "sets") == bool(out)
    assert all(match.standing.place(side) > len(left) for side in out if side not in left)
    assert (
        out
        or max(scores) >= rules.target
        or (rules.floor != "none" and min(scores) <= rules.floor)
        or count >= (LONGEST_MATCH if rules.hands == "none" else rules.hands)
        or max(scores) <= OUT_OF_REACH
    )
    return match
