"""What a puzzle and the analysis board share: a position to look at, and a choice made by taps."""

from typing import NamedTuple

from spades.app.core.fields import BID_BUTTONS
from spades.app.core.state import Fields, State
from spades.app.words.names import Viewpoint
from spades.game.actions import Action, Pass, Play
from spades.game.bids import Bid
from spades.game.board import NAMES
from spades.game.cards import Holding, parse_card
from spades.game.codec import one_of
from spades.game.hand import Hand
from spades.game.rules import Rules
from spades.game.seats import SEATS, SOUTH, Seat


class Picked(NamedTuple):
    bid: Bid | None = None
    cards: Holding = ()

    def action(self, hand: Hand) -> Action | None:
        """Once enough is picked."""
        if self.bid or len(self.cards) < _wanted(hand):
            return self.bid
        return Pass(hand.rules.cards.sorted(self.cards)) if hand.passers else Play(*self.cards)


def _wanted(hand: Hand) -> int:
    return hand.passers[0][1] if hand.passers else 1


def picked(hand: Hand, before: Picked, fields: Fields) -> Picked:
    """With one more tap. A card for a pass is put back by a second."""
    if "call" in fields:
        return Picked(BID_BUTTONS[one_of(fields["call"], "A bid", BID_BUTTONS)])
    card = parse_card(fields.get("pick"))
    if card not in hand.rules.cards.order or (hand.passers and card in before.cards):
        return Picked(cards=tuple(each for each in before.cards if each != card))
    return Picked(cards=(*before.cards, card)[-_wanted(hand) :])


def viewpoint(rules: Rules, south: Seat = SOUTH) -> Viewpoint:
    return Viewpoint(south, rules, tuple(NAMES[seat - south] for seat in SEATS))


def position_values(state: State, hand: Hand) -> dict[str, object]:
    """Only South's view, since the other cards may be made up."""
    return {
        "view": hand.view(SOUTH),
        "me": viewpoint(hand.rules),
        "calls": BID_BUTTONS,
        "preferences": state.profile.settings.preferences,
    }
