"""Whole hands played by the real bots under the real rules, with none of the coach's machinery."""

from functools import partial
from itertools import count, islice
from random import Random
from statistics import fmean

from spades.bots.customs import Customs
from spades.bots.determinization import Determinizer
from spades.bots.levels import stand_in, strangers_among
from spades.coach.playouts import Playout, Won
from spades.engine import position as at
from spades.engine.packing import rows
from spades.game.hand import Hand
from spades.game.seats import SEATS


def bots(levels):
    """Strong stands in for a person, and for the Expert, which is too slow for so many hands."""
    customs = Customs(strangers=strangers_among(levels))
    return [partial(stand_in(level), customs=customs) for level in levels]


def fitting_hands(view, players, deals=None, tries=None):
    """At a bid: fair deals of the other cards, kept if those who have bid would have bid so."""
    luck, cards, heard = (
        Random(str(view.holding)),
        [*view.unseen],
        view.said if view.namers else view.bids,
    )

    def fitting(_):
        luck.shuffle(cards)
        deal = [cards[:13], cards[13:26], cards[26:]]
        deal.insert(view.seat, view.holding)
        hand = Hand.dealt(view.rules, view.dealer, deal, view.standing, view.namers)
        while hand.turn != view.seat or hand.phase == "blind":
            bid = heard[hand.turn]
            if hand.phase == "blind" and not (bid and bid.blind):
                hand = hand.after(["look"])
            elif players[hand.turn](hand.view(hand.turn)) == bid:
                hand = hand.apply(bid)
            else:
                return None
        return hand

    return islice(filter(None, map(fitting, islice(count(), tries))), deals)


def guessed_hands(hand, customs, batch):
    """In play, where too few fair deals fit: the Expert's guesses, on a seed of their own.

    Each comes with its share of a batch.
    """
    guesser = Determinizer(hand.view(hand.turn), customs, "checking")
    deck, numbers = hand.rules.cards, guesser.numbers
    while True:
        positions, shares = guesser.sample(batch)
        for p, share in zip(rows(positions, at.SIZE), shares, strict=True):
            held = [
                [card for card in numbers if p[at.HELD + s] >> numbers[card] & 1] for s in SEATS
            ]
            yield hand._replace(holdings=tuple(map(deck.sorted, held))), share


def lead(hand, side):
    """The points that a side gained on the others, with a bag costed at 10."""
    scores = zip(hand.scored(), hand.standing.bags, strict=True)
    points = [score.points - 10 * (score.bags - bags) for score, bags in scores]
    return points.pop(side) - fmean(points)


def falls_on(hand, seat):
    """The suit of the card with which a seat first won a trick, if it did."""
    return next((hand.rules.cards.suit[t.best] for t in hand.tricks if t.winner == seat), None)


def as_playout(hand, start=0):
    """A finished hand, from one trick on, in the form in which an idea's claim counts things."""
    suit = hand.rules.cards.suit
    won = [Won(t.winner, t.best, suit[t.best], suit[t.cards[0]]) for t in hand.tricks[start:]]
    return Playout(hand.bids, tuple(won))
