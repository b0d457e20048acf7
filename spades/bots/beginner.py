"""The Beginner: counts its aces and kings, grabs each trick that it can, and forgets about bags."""

from spades.bots.casual import casual
from spades.bots.contracts import partners_count
from spades.bots.counting import depths, long_spades, nil_chance
from spades.bots.customs import USUAL, Customs
from spades.bots.playing import levels_card
from spades.bots.sound_bids import sound_bids
from spades.engine.layout import BEGINNER
from spades.game.actions import LOOK, Action
from spades.game.bids import NIL, Bid, is_nil
from spades.game.cards import SUITS
from spades.game.view import View

#: By `nil_chance`: only a holding that cries out for it.
PLAIN_NIL = 0.9


def beginner(view: View, customs: Customs = USUAL) -> Action:
    if view.phase == "blind":
        return LOOK
    if view.phase == "bid" and view.rules.bidding == "free":
        return _bid(view, customs)
    return levels_card(BEGINNER, view, customs) if view.phase == "play" else casual(view, customs)


def _bid(view: View, customs: Customs) -> Action:
    deck, holding, bids = view.deck, view.holding, sound_bids(view, customs)
    numbers = [bid for bid in bids if isinstance(bid, Bid) and not bid.nil]
    easy = nil_chance(deck, holding) > PLAIN_NIL and not is_nil(view.partners_bid)
    if not numbers or (NIL in bids and easy):
        return NIL
    aces_and_kings = sum(depth < 2 for suit in SUITS for depth in depths(deck, holding, suit))
    count = aces_and_kings + long_spades(deck, holding) + partners_count(view).tricks
    # Even a beginner holds one back when a set would lose the match.
    count -= view.on_last_set(view.side) and (view.rules.solo or view.partners_bid is not None)
    return min(numbers, key=lambda bid: abs(bid.tricks - count))
