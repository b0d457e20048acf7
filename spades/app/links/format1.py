"""Reads the first release's links. They number each choice by these lists, so none may change."""

from datetime import date

from spades.app.links.digits import Digits
from spades.game.actions import Action, cards_of
from spades.game.hand import Hand
from spades.game.rules import stored_rules
from spades.game.scoring import Standing
from spades.game.seats import SEATS, SOUTH
from spades.table.game import Game, Note, against_bots, new_game
from spades.table.kinds import SENT

_LEVELS = ("casual", "strong", "expert")
_RULES = {
    "target": "500 100 150 200 250 300 350 400 450 550 600 650 700 750 800 850 900 950 1000",
    "floor": "none -200",
    "failed_nil": "bags helps ignored",
    "nil_value": "100 50",
    "zero_bid": "nil both plain",
    "blind_nil": "trailing always never",
    "blind_exchange": "0 2",
    "bags": "carry reset free minus",
    "board": "0 4",
    "ten_for_200": "off on",
    "spades_lead": "broken any",
    "deck": "standard jokers jjdd",
    "bidding": "free whiz mirror suicide",
}
CHOICES = {name: values.split() for name, values in _RULES.items()}
_BIDS = ("look", "blind", "nil", *map(str, range(14)))


def read(digits: Digits, today: date) -> Game:
    take = digits.take
    bots, finished_at, assisted = take(range(1024)), take((None, *range(64))), take((False, True))
    partner, opponents = take(_LEVELS), take(_LEVELS)
    rules = stored_rules({name: take(values) for name, values in CHOICES.items()})
    scores = tuple(take(range(-1_000_000, 1_000_001)) for _ in range(2))
    standing = Standing(scores, tuple(take(range(10)) for _ in range(2)))
    dealer = take(SEATS)
    holders = {card: take(SEATS) for card in rules.cards.cards}
    deal = tuple(tuple(card for card in holders if holders[card] == seat) for seat in SEATS)

    def order(action: Action) -> list[int]:
        return [rules.cards.order[card] for card in cards_of(action)] or [_BIDS.index(str(action))]

    hand = Hand.dealt(rules, dealer, deal, standing)
    while not hand.over:
        hand = hand.apply(take(sorted(hand.legal, key=order)))
    game = new_game(SENT, today, against_bots(rules, partner, opponents, SOUTH), SOUTH, hand)
    return game._replace(notes=(Note(bots, (SOUTH,) * assisted, finished_at),))
