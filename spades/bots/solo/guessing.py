"""Deals the unseen cards to fit the voids shown, then swaps them about to fit bids and play."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from spades.bots.seeds import view_seed
from spades.bots.solo.playout import Masks, masks_of, packed
from spades.game.bids import UNBID
from spades.game.cards import SPADES, Card, Deck, Holding
from spades.game.deals import seeded
from spades.game.errors import IllegalError
from spades.game.seats import SEATS, Seat
from spades.game.tricks import Trick
from spades.game.view import View

#: Strength is counted in these parts of a trick.
TRICK = 20
#: What a suit's cards add to a holding's strength, from the top down; the last serves for the rest.
SIDE_STRENGTH, SPADE_STRENGTH = (18, 11, 4, 1, 0), (24, 20, 16, 13, 11, 9)
#: How far a holding's strength usually is above its bid.
CAUTION = 8
#: Misfit is the square of any further excess, and this much of it halves a deal's chance.
HALVING = 300
#: The misfit of holding a card that the seat would probably have played by now.
PASSED_OVER = 4 * HALVING
FIRST_SWAPS, SWAPS = 200, 24
LUCK = 1 << 8


def strength(deck: Deck, card: Card) -> int:
    suit = deck.suit[card]
    scale = SPADE_STRENGTH if suit == SPADES else SIDE_STRENGTH
    return scale[min(deck.suits[suit][::-1].index(card), len(scale) - 1)]


def passed_over(view: View) -> Iterator[tuple[Seat, Holding]]:
    """For each card played, those that a plain player would have preferred to it."""
    taken = [0] * len(SEATS)
    for trick in (*view.tricks, view.trick):
        before = Trick(trick.leader)
        for seat, card in trick.plays:
            if before.cards:
                wants = view.every_trick_pays or taken[seat] < view.contract(seat)
                yield seat, _preferred(view.deck, before, card, wants)
            before = before.after(card, view.deck)
        taken[trick.winner] += 1


def _preferred(deck: Deck, trick: Trick, card: Card, wants: bool) -> Holding:
    best, suit, last = trick.best or card, deck.suits[deck.suit[card]], len(trick.cards) == 3
    following = deck.suit[card] == deck.suit[trick.cards[0]]
    lower, higher = suit[: suit.index(card)], suit[suit.index(card) + 1 :]
    if not wants:
        others = suit if deck.beats(card, best) else higher
        return tuple(each for each in others if not deck.beats(each, best))
    if deck.beats(card, best):
        return tuple(each for each in lower if deck.beats(each, best) and (last or not following))
    winners = deck.suits[SPADES] if not following else higher if last else higher[-1:]
    return lower + tuple(each for each in winners if deck.beats(each, best))


class Guesser:
    """Gives the same run of guesses for the same view."""

    def __init__(self, view: View, purpose: str = "") -> None:
        deck = view.deck
        self.view, self.draw, self.cards = view, seeded(purpose + view_seed(view)), view.unseen
        self.packed = [packed(deck, card) for card in self.cards]
        self.worths = [strength(deck, card) for card in self.cards]
        voids = {seat: view.voids(seat) for seat in view.opponents}
        self.may_hold = [{s for s in voids if deck.suit[c] not in voids[s]} for c in self.cards]
        doubts = Counter((seat, card) for seat, cards in passed_over(view) for card in cards)
        self.misfits = [[PASSED_OVER * doubts[s, card] for s in SEATS] for card in self.cards]
        self.holders = self._first_deal()
        self.heard = [bid not in (None, UNBID) and not bid.blind for bid in view.bids]
        #: By seat: how much stronger its thirteen cards are than its bid says.
        self.excess = [-CAUTION - TRICK * (bid.tricks if bid else 0) for bid in view.bids]
        played = [each for trick in (*view.tricks, view.trick) for each in trick.plays]
        for seat, card in (*played, *zip(self.holders, self.cards, strict=True)):
            self.excess[seat] += strength(deck, card)
        self.mine = masks_of(deck, view.holding)
        self._swap(FIRST_SWAPS)

    def _first_deal(self) -> list[Seat]:
        """Each card goes to a seat that still has room for those which only it can hold."""
        view, holders = self.view, []
        room = {s: view.tricks_left - (s in dict(view.trick.plays)) for s in view.opponents}
        groups = [set(group) for size in (1, 2) for group in combinations(room, size)]
        confined = [sum(seats <= group for seats in self.may_hold) for group in groups]
        for seats in self.may_hold:
            confined = [n - (seats <= group) for n, group in zip(confined, groups, strict=True)]
            full = [
                group
                for count, group in zip(confined, groups, strict=True)
                if count >= sum(room[seat] for seat in group)
            ]
            free = sorted(seats.difference(*full))
            if not free:
                raise IllegalError("No deal fits these plays: a seat cannot have followed suit")
            holders.append(free[self.draw(len(free))])
            room[holders[-1]] -= 1
        return holders

    def _swap(self, tries: int) -> None:
        """A swap that fits the bids worse is kept by chance, and the worse the less often."""
        holders, excess, heard, count = self.holders, self.excess, self.heard, len(self.holders)
        misfits, span = self.misfits, count * count * LUCK
        luck = self.draw(span**tries) if count else 0
        for _ in range(tries if count else 0):
            luck, roll = divmod(luck, span)
            one, other, dice = roll % count, roll // count % count, roll // count // count
            giver, taker = holders[one], holders[other]
            if giver != taker and taker in self.may_hold[one] and giver in self.may_hold[other]:
                moved = self.worths[one] - self.worths[other]
                worse = heard[taker] * moved * (moved + 2 * excess[taker])
                worse += heard[giver] * moved * (moved - 2 * excess[giver])
                worse += misfits[one][taker] - misfits[one][giver]
                worse += misfits[other][giver] - misfits[other][taker]
                if dice < LUCK >> max(0, worse + HALVING // 2) // HALVING:
                    holders[one], holders[other] = taker, giver
                    excess[taker] += moved
                    excess[giver] -= moved

    def guess(self) -> tuple[list[Masks], list[int]]:
        """A deal, and for each other seat that has yet to bid, what it would."""
        self._swap(SWAPS)
        deal = [self.mine if seat == self.view.seat else [0] * 4 for seat in SEATS]
        for seat, (suit, bit) in zip(self.holders, self.packed, strict=True):
            deal[seat][suit] |= bit
        return deal, [max(1, (excess + TRICK // 2) // TRICK) for excess in self.excess]
