"""The Casual level: the rules of thumb of a steady kitchen-table player."""

from spades.bots.casual.bidding import choose_bid, choose_blind
from spades.bots.casual.passing import passes
from spades.bots.customs import USUAL, Customs
from spades.bots.playing import levels_card
from spades.engine.layout import CASUAL
from spades.game.actions import Action
from spades.game.view import View


def casual(view: View, customs: Customs = USUAL) -> Action:
    match view.phase:
        case "blind":
            return choose_blind(view, customs)
        case "bid":
            return choose_bid(view, customs)
        case "exchange":
            return passes(view)[0]
    return levels_card(CASUAL, view, customs)
