"""The Casual level: the rules of thumb of a steady kitchen-table player."""

from spades.bots.casual.bidding import choose_bid, choose_blind
from spades.bots.casual.passing import passes
from spades.bots.casual.playing import choose_card
from spades.bots.customs import USUAL, Customs
from spades.game.actions import Action, Play
from spades.game.view import View


def casual(view: View, customs: Customs = USUAL) -> Action:
    match view.phase:
        case "blind":
            return choose_blind(view, customs)
        case "bid":
            return choose_bid(view, customs)
        case "exchange":
            return passes(view)[0]
    return Play(choose_card(view, customs))
