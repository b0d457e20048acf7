"""The Expert's search, at a table whose players are known."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from spades.bots.customs import Customs
from spades.bots.learned import policy
from spades.bots.learned import position as at
from spades.bots.learned.packing import SUITS, packed_bid
from spades.bots.learned.position import Position
from spades.bots.learned.search import Search
from spades.bots.levels import stand_in
from spades.game.actions import LOOK, Action
from spades.game.bids import BLIND_BIDS, NIL, OPEN_BIDS, Bid, Bids, with_bid
from spades.game.cards import Suit
from spades.game.seats import Seat, clockwise_from
from spades.game.view import View


class Rehearsal(Search):
    """Each bid still to come is made by the level in that seat, from its guessed holding."""

    def __init__(
        self, levels: Sequence[str | None], view: View, customs: Customs, **depth: Any
    ) -> None:
        super().__init__(view, customs, **depth)
        self.levels, self.strangers = levels, customs.strangers

    def take(self, p: Position, action: Action) -> None:
        super().take(p, action)
        if None not in self.view.bids:
            return
        bids = self._after(self.view.bids, self.view.seat, action)
        for seat in clockwise_from(self.view.seat):
            for blind in (False,) if seat == self.view.seat else (True, False):
                if bids[seat] is None and (not blind or at.blind_bids(p, seat)):
                    bid = self._choice(p, bids, seat, blind)
                    at.place_bid(p, seat, packed_bid(bid))
                    bids = self._after(bids, seat, bid)

    def nil_falls(self, deals: int) -> Counter[Suit]:
        """The suits on which this seat's nil falls, in the deals tried where it looked weakest."""
        tried = zip(self.outlooks[NIL], self.reached[NIL], strict=True)
        alive = [p.copy() for _, p in sorted(tried, key=lambda pair: pair[0][0].nil)[:deals]]
        falls = Counter[Suit]()
        while alive and alive[0][at.LEFT]:
            for _ in range(4):
                policy.play_turn(alive)
            for p in alive:
                if p[at.WINNER] == self.view.seat:
                    falls[SUITS[p[at.BEST] // at.RANKS]] += 1
                at.gather(p)
            alive = [p for p in alive if not p[at.WON + self.view.seat]]
        return falls

    def _after(self, bids: Bids, seat: Seat, action: Action) -> Bids:
        return with_bid(self.view.rules, bids, seat, action) if isinstance(action, Bid) else bids

    def _choice(self, p: Position, bids: Bids, seat: Seat, blind: bool) -> Action:
        rules, held = self.view.rules, 0 if blind else p[at.HELD + seat]
        allowed = at.blind_bids(p, seat) if blind else at.legal_bids(p, seat)
        offered = [bid for bid in BLIND_BIDS if bid.nil or bid.tricks == rules.blind_contract]
        legal = [bid for bid in (offered if blind else OPEN_BIDS) if allowed >> packed_bid(bid) & 1]
        view = self.view._replace(
            seat=seat,
            turn=seat,
            phase="blind" if blind else "bid",
            holding=tuple([card for card in rules.cards.cards if held >> self.numbers[card] & 1]),
            bids=bids,
            legal=(LOOK, *legal) if blind else (*legal,),
        )
        level, partner = self.levels[seat], rules.partner_of(seat)
        beside_person = bool(level) and partner is not None and not self.levels[partner]
        customs = Customs(beside_person=beside_person, strangers=self.strangers)
        return stand_in(level)(view, customs)
