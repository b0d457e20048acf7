"""The networks' first instinct, which Strong trusts, less the price of customs."""

from typing import NamedTuple

from spades.bots.casual.passing import passes
from spades.bots.contracts import partners_count, untaught_risks
from spades.bots.customs import USUAL, Customs
from spades.bots.sound_bids import sound_bids
from spades.engine import position as at
from spades.engine.counts import as_bid
from spades.engine.layout import BID_SCALE, UNIT, WIDEST
from spades.engine.module import compiled, zeros
from spades.engine.packing import pack, packed_bid
from spades.engine.stakes import POINT
from spades.engine.weights import networks
from spades.game.actions import Action, Play
from spades.game.bids import NIL, Bid, is_nil
from spades.game.scoring import TRICK_POINTS
from spades.game.view import View


class Instinct(NamedTuple):
    """Both in sixteenths of a point."""

    #: The network's liking for an option, and its price in broken customs.
    liking: int
    price: int = 0

    @property
    def merit(self) -> int:
        return self.liking - self.price


def instincts(view: View, customs: Customs = USUAL) -> dict[Action, Instinct]:
    """Each distinct option, best first."""
    found: dict[Action, Instinct]
    if view.phase == "exchange":
        found = {cards: Instinct(-place) for place, cards in enumerate(passes(view))}
    else:
        found = _cards(view, customs) if view.phase == "play" else _bids(view, customs)
    return dict(sorted(found.items(), key=lambda pair: -pair[1].merit))


def _cards(view: View, customs: Customs) -> dict[Action, Instinct]:
    p, numbers = pack(view, customs.strangers, customs.signals)
    likings, prices = zeros(at.CARD_LIMIT), zeros(at.CARD_LIMIT)
    options = compiled.weigh_cards(networks(view.rules.solo), p, likings, prices)
    return {
        Play(card): Instinct(likings[number], prices[number] * POINT)
        for card, number in reversed(numbers.items())
        if options >> number & 1
    }


def _bids(view: View, customs: Customs) -> dict[Action, Instinct]:
    (p, _), bids = pack(view, customs.strangers, customs.signals), sound_bids(view, customs)
    if view.phase == "bid" and view.says_count:
        values = _values(view, p)
        best = max(values[1 : at.BID_ZERO])
        return {bid: Instinct(values[at.BID_NIL] if bid == NIL else best) for bid in bids}
    if view.phase == "bid" and view.names_contract and not is_nil(view.partners_bid):
        liking = _contracts(view, p, bids)
    else:
        values = _values(view, p)
        liking = {bid: values[packed_bid(bid)] for bid in bids}
    risks = untaught_risks(view, bids)
    return {bid: Instinct(liking[bid] - round(risks[bid] * POINT)) for bid in bids}


def _values(view: View, p: at.Position) -> list[int]:
    """By packed bid."""
    values = zeros(WIDEST)
    compiled.score_bids(networks(view.rules.solo), p, 0, view.seat, view.phase == "blind", values)
    return [value * BID_SCALE * POINT // UNIT for value in values[: at.BID_CHOICES]]


def _contracts(view: View, p: at.Position, bids: list[Action]) -> dict[Action, int]:
    """The bidder knows no possibles, so it is asked as if partner bid a little less, and more."""
    worth, found = as_bid(view.deck, partners_count(view)), dict.fromkeys(bids, 0.0)
    unbid_trick = TRICK_POINTS * (1 if view.rules.bags == "free" else 2)
    for partners, weight in (int(worth), 1 - worth % 1), (int(worth) + 1, worth % 1):
        p[at.BID + (view.seat ^ 2)] = at.number_bid(partners)
        values = _values(view, p)
        for bid in bids:
            assert isinstance(bid, Bid)
            own = bid.tricks - partners
            value = values[at.number_bid(own)] + min(0, own) * unbid_trick * POINT
            found[bid] += weight * (values[at.BID_NIL] if bid.nil else value)
    return {bid: round(value) for bid, value in found.items()}


def first_instinct(view: View, customs: Customs) -> Action:
    return view.legal[0] if len(view.legal) == 1 else next(iter(instincts(view, customs)))
