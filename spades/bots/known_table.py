"""The Expert's search, at a table whose players are known."""

from array import array
from collections.abc import Sequence
from itertools import dropwhile
from typing import Any

from spades.bots.customs import Customs
from spades.bots.determinization import PLAIN, Evidence
from spades.bots.levels import LEVELS, plays_plainly, stand_in
from spades.bots.search import Search
from spades.engine import position as at
from spades.engine.layout import CASUAL, CHOICE, CHOOSER, STRONG
from spades.engine.module import compiled, zeros
from spades.engine.packing import asked_first, packed_bid, rows
from spades.engine.position import Position
from spades.game.actions import LOOK, Action
from spades.game.bids import BLIND_BIDS, OPEN_BIDS, UNBID, Bid, Bids, with_bid
from spades.game.cards import TRICKS, Holding
from spades.game.deals import Deal
from spades.game.hand import Hand
from spades.game.scoring import BIG_CONTRACT
from spades.game.seats import SEATS, Seat, clockwise_from
from spades.game.view import View


def guessed_hand(view: View, deal: Deal) -> Hand:
    """The hand that the view shows, if these are the cards now held."""
    looked = [False] * len(SEATS)
    if view.namers:
        looked[view.namers[view.side]] = asked_first(view, view.seat)
    looked[view.seat] = view.phase != "blind"
    passers = view.passers.items() if view.phase == "exchange" else ()
    passed = {view.seat: view.passed, view.partner: view.received}
    return Hand(view.rules, view.standing, view.dealer, deal, deal, view.trick)._replace(
        looked=(*looked,),
        bids=view.bids,
        passers=(*dropwhile(lambda each: each[0] != view.seat, passers),),
        passed=tuple(passed.get(seat, ()) for seat in SEATS),
        tricks=view.tricks,
        taken=view.taken,
        broken=view.broken,
        namers=view.namers,
        said=view.said,
    )


class _PlainEvidence(Evidence):
    """Of a seat that is known to play by rules of thumb."""

    def likelihoods(self, holdings: "array[int]") -> "array[int]":
        found = super().likelihoods(holdings)
        found[::2] = found[1::2]
        return found


def _read_as_wary(view: View, seat: Seat, clues: list["array[int]"]) -> None:
    """Where sets lose, a keen player names about one less than the bidder network would.

    Not so the least contract that is allowed, or a stretch to ten.
    """
    if not view.rules.board < view.contract(view.rules.side_of(seat)) < BIG_CONTRACT:
        return
    for clue in clues:
        if at.bidding(clue) and 0 < clue[CHOICE] < TRICKS:
            clue[CHOICE] += at.legal_bids(clue, clue[CHOOSER]) >> clue[CHOICE] + 1 & 1


class KnownTableSearch(Search):
    """Each bid and card still to come is chosen by the level in that seat, from its guessed cards.

    A level that plays by rules of thumb is read by the networks that imitate those.
    """

    def __init__(
        self, levels: Sequence[str | None], view: View, customs: Customs, **depth: Any
    ) -> None:
        super().__init__(view, customs, **depth)
        self.levels, self.strangers = levels, customs.strangers
        plain = [seat for seat in SEATS if seat != view.seat and plays_plainly(levels[seat])]
        self.plain = sum([1 << seat for seat in plain])
        evidence = self.determinizer.evidence
        for index, each in enumerate(evidence):
            if each.seat in plain:
                evidence[index] = _PlainEvidence(view, each.seat, PLAIN, each.clues)
            elif each.seat in view.namers and view.rules.sets_lose != "never":
                _read_as_wary(view, each.seat, each.clues)

    def prepared(self, guesses: "array[int]", action: Action) -> "array[int]":
        positions, strangers = rows(guesses, at.SIZE), sum([1 << seat for seat in self.strangers])
        for p in positions:
            p[at.STRANGERS], p[at.PLAIN] = strangers, p[at.PLAIN] | self.plain
            if None in self.view.bids:
                (self._bid_by_sides if self.view.namers else self._bid)(p, action)
            p[at.LEVEL : at.LEVEL + len(SEATS)] = self._styles(p[at.PLAIN])
            # The critic learned from plain networks that let a nil off lightly in Solo.
            if p[at.SOLO] and at.any_live_nil(p):
                p[at.PLAIN] = 0
        return array("q", b"".join(positions))

    def _styles(self, plain: int) -> "array[int]":
        """A person is taken for Strong, or for Casual in a deal where their play suggests it."""
        guessed = [CASUAL if plain >> seat & 1 else STRONG for seat in SEATS]
        pairs = zip(self.levels, guessed, strict=True)
        styles = array("q", [LEVELS[level].style if level else guess for level, guess in pairs])
        styles[self.view.seat] = STRONG
        return styles

    def played_out(
        self, guesses: "array[int]", action: Action, ahead: int
    ) -> tuple["array[int]", "array[int]", "array[int]"]:
        """The positions some tricks ahead and at the end, and `kernel.play_out`'s notes."""
        ends, count = self.prepared(guesses, action), len(guesses) // at.SIZE
        midway, tricks = zeros(len(ends)), zeros(count * self.view.tricks_left)
        move = self.view.seat, *self._packed(action)
        compiled.play_out(self.networks, ends, count, *move, ahead, midway, tricks)
        return midway, ends, tricks

    def appraised(self, positions: "array[int]") -> "array[int]":
        count = len(positions) // at.SIZE
        outlooks, seen = zeros(count * self.parts), (self.position, self.view.seat)
        compiled.appraise(self.networks, positions, count, *seen, self.parts, outlooks)
        return outlooks

    def _bid(self, p: Position, action: Action) -> None:
        at.place_bid(p, self.view.seat, packed_bid(action))
        bids = self._after(self.view.bids, self.view.seat, action)
        for seat in clockwise_from(self.view.seat):
            for blind in (False,) if seat == self.view.seat else (True, False):
                if bids[seat] is None and (not blind or at.blind_bids(p, seat)):
                    bid = self._choice(p, bids, seat, blind)
                    at.place_bid(p, seat, packed_bid(bid))
                    bids = self._after(bids, seat, bid)

    def _bid_by_sides(self, p: Position, action: Action) -> None:
        """The game itself takes the turns, since a later bid can change an earlier seat's share."""
        hand = guessed_hand(self.view, self.deal(p)).apply(action)
        while None in hand.bids:
            hand = hand.apply(self._asked(hand.view(hand.turn)))
        for seat, bid in enumerate(hand.bids):
            if bid and bid != UNBID:
                at.place_bid(p, seat, packed_bid(bid))

    def _packed(self, action: Action) -> tuple[int, int]:
        """A bid has been placed already, with those after it."""
        return super()._packed(LOOK if isinstance(action, Bid) else action)

    def deal(self, p: Position) -> Deal:
        """The cards now held, in a guessed position."""
        return tuple([self._holding(p[at.HELD + seat]) for seat in SEATS])

    def _holding(self, held: int) -> Holding:
        cards, numbers = self.view.deck.cards, self.numbers
        return tuple([card for card in cards if card in numbers and held >> numbers[card] & 1])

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
            holding=self._holding(held),
            bids=bids,
            legal=(LOOK, *legal) if blind else (*legal,),
        )
        return self._asked(view)

    def _asked(self, view: View) -> Action:
        level, partner = self.levels[view.seat], view.partner
        beside_person = bool(level) and partner is not None and not self.levels[partner]
        customs = Customs(beside_person=beside_person, strangers=self.strangers)
        return stand_in(level)(view, customs)
