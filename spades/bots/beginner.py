"""The Beginner: counts its aces and kings, grabs each trick that it can, and forgets about bags."""

from spades.bots.casual import casual
from spades.bots.contracts import partners_count
from spades.bots.counting import depths, long_spades, nil_chance
from spades.bots.customs import DUTY, USUAL, Customs, on_last_set
from spades.bots.prices import customary_cards
from spades.bots.sound_bids import sound_bids
from spades.game.actions import LOOK, Action, Play
from spades.game.bids import NIL, Bid, is_nil
from spades.game.cards import SPADES, SUITS, Card
from spades.game.view import View

#: By `nil_chance`: only a holding that cries out for it.
PLAIN_NIL = 0.9


def beginner(view: View, customs: Customs = USUAL) -> Action:
    customs = customs._replace(signals=False)
    if view.phase == "blind":
        return LOOK
    if view.phase == "bid" and view.rules.bidding == "free":
        return _bid(view, customs)
    # A nil is no place to learn: it plays its own and guards partner's as Casual does.
    if view.phase != "play" or view.live_nil(view.seat) or view.live_nil(view.partner):
        return casual(view, customs)
    return Play(_card(view, customs))


def _bid(view: View, customs: Customs) -> Action:
    deck, holding, bids = view.deck, view.holding, sound_bids(view, customs)
    numbers = [bid for bid in bids if isinstance(bid, Bid) and not bid.nil]
    easy = nil_chance(deck, holding) > PLAIN_NIL and not is_nil(view.partners_bid)
    if not numbers or (NIL in bids and easy):
        return NIL
    aces_and_kings = sum(depth < 2 for suit in SUITS for depth in depths(deck, holding, suit))
    count = aces_and_kings + long_spades(deck, holding) + partners_count(view).tricks
    # Even a beginner holds one back when a set would lose the match.
    count -= on_last_set(view, view.side) and (view.rules.solo or view.partners_bid is not None)
    return min(numbers, key=lambda bid: abs(bid.tricks - count))


def _card(view: View, customs: Customs) -> Card:
    deck, trick = view.deck, view.trick

    def cost(card: Card) -> tuple[bool, int]:
        """By its face alone: a beginner does not remember what has gone."""
        return deck.suit[card] == SPADES, deck.suits[deck.suit[card]].index(card)

    cards = sorted(customary_cards(view, customs, below=DUTY), key=cost)
    if not trick.cards:
        return max(cards, key=lambda card: (deck.suit[card] != SPADES, cost(card)))
    winners = [card for card in cards if view.would_win(card)]
    if not winners or trick.winner == view.partner:
        return cards[0]
    return winners[-1] if len(trick.cards) < 3 else winners[0]
