"""Plays whole matches, checking everything that must always hold."""

from spades.bots.casual import casual
from spades.game.deals import seeded, shuffled_deal
from spades.game.match import Match
from tests.games import dealt, random_rules

#: Random play sinks both scores, so Casual takes over. A few rule sets sink even its.
RANDOM_HANDS, LONGEST = 3, 100


def checked_hand(hand, draw, steady=False):
    """Cards are random, and now and then a bid; or with `steady`, Casual plays throughout."""
    deck = hand.rules.cards
    while not hand.over:
        legal = hand.legal
        assert legal, "a turn is stuck"
        sensible = steady or (hand.phase in ("bid", "blind") and draw(40))
        hand = hand.apply(casual(hand.view(hand.turn)) if sensible else legal[draw(len(legal))])
    assert sorted(hand.view(0).plays) == sorted(deck.cards)
    assert not any(hand.holdings)
    assert sum(hand.taken) == 13
    leader = (hand.dealer + 1) % 4
    for trick in hand.tricks:
        assert trick.leader == leader
        counting = deck.of_suit(trick.cards, "S") or deck.of_suit(
            trick.cards, deck.suit[trick.cards[0]]
        )
        leader = (leader + trick.cards.index(deck.sorted(counting)[-1])) % 4
    assert all(0 <= bags <= 9 * hand.rules.counts_bags for bags in hand.totals.bags)
    return hand


def checked_match(seed):
    """A match under random rules, to its end or to LONGEST hands."""
    draw = seeded(f"match {seed}")
    rules = random_rules(draw)
    match = Match((checked_hand(dealt(seed, rules, dealer=draw(4)), draw),))
    while match.winner is None and len(match.hands) < LONGEST:
        match = match.next_hand(shuffled_deal(rules.cards, draw))
        assert match.hand.dealer == (match.hands[-2].dealer + 1) % 4
        match = match.with_hand(checked_hand(match.hand, draw, len(match.hands) > RANDOM_HANDS))
    scores = match.hand.totals.scores
    assert scores == tuple(sum(h.scored()[side].points for h in match.hands) for side in (0, 1))
    if match.winner is not None:
        assert scores[match.winner] > scores[1 - match.winner]
        assert max(scores) >= rules.target or min(scores) <= rules.floor
    return match
