"""Whole hands played by the real bots under the real rules, with none of the coach's machinery."""

from itertools import count, islice
from statistics import fmean

from spades.game.deals import seeded
from spades.game.hand import Hand
from spades.game.seats import SEATS
from spades.lab.players import seated


def bots(levels):
    """Strong stands in for a person, and for the Expert, which is too slow for so many hands."""
    return seated([each if each not in (None, "expert") else "strong" for each in levels])


def fitting_hands(view, players, deals):
    """At a bid: fair deals of the other cards, kept if those who have bid would have bid so."""
    draw = seeded(f"play-outs {view.holding}")

    def fitting(_):
        cards = list(view.unseen)
        deal = [
            view.holding if seat == view.seat else [cards.pop(draw(len(cards))) for _ in range(13)]
            for seat in SEATS
        ]
        hand = Hand.dealt(view.rules, view.dealer, deal, view.standing)
        while hand.turn != view.seat or hand.phase == "blind":
            if hand.phase == "blind" and not (view.bids[hand.turn] and view.bids[hand.turn].blind):
                hand = hand.after(["look"])
            elif players[hand.turn](hand.view(hand.turn)) == view.bids[hand.turn]:
                hand = hand.apply(view.bids[hand.turn])
            else:
                return None
        return hand

    return islice(filter(None, map(fitting, count())), deals)


def lead(hand, side):
    """The points that a side gained on the others, with a bag costed at 10."""
    scores = zip(hand.scored(), hand.standing.bags, strict=True)
    points = [score.points - 10 * (score.bags - bags) for score, bags in scores]
    return points.pop(side) - fmean(points)


def falls_on(hand, seat):
    """The suit of the card with which a seat first won a trick, if it did."""
    return next((hand.rules.cards.suit[t.best] for t in hand.tricks if t.winner == seat), None)
