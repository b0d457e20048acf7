"""What each idea's sentence claims, as a check on the real deal with every card face up."""

from spades.game.cards import RANKS


class Seen:
    """One of the two cards."""

    def __init__(self, hand, card):
        deck, best = hand.rules.cards, hand.trick.best
        self.suit, order = deck.suit[card], deck.order
        self.trump = self.suit == "S"
        self.face = 13 if order[card] > order[f"A{self.suit}"] else RANKS.index(card[0])
        self.order = order[card]
        self.wins = not best or deck.beats(card, best)
        self.ruffs = bool(best) and self.trump and deck.suit[hand.trick.cards[0]] != "S"
        held = [order[each] for each in deck.of_suit(hand.holdings[hand.turn], self.suit)]
        held = held or [self.order]
        others = [each for seat in range(4) if seat != hand.turn for each in hand.holdings[seat]]
        out = [order[each] for each in deck.of_suit(others, self.suit)]
        self.length, self.out = len(held), len(out)
        self.over, self.over_best, self.over_lowest = (
            sum(each > mine for each in out) for mine in (self.order, max(held), min(held))
        )
        self.under, self.under_lowest = self.out - self.over, self.out - self.over_lowest
        self.top = not self.over
        self.honour = max(held) >= order[deck.suits[self.suit][-4]]
        self.run = sum(sum(each > mine for each in out) == self.over for mine in held)


class Real:
    """`card` is advised rather than `other`. `named` is the seat that the sentence names."""

    def __init__(self, hand, card, other, named):
        self.hand, self.named, self.seat = hand, named, hand.turn
        self.card, self.other = card, other = Seen(hand, card), Seen(hand, other)
        trick, self.partner = hand.trick, hand.rules.partner_of(self.seat)
        self.leads = not trick.cards
        self.led = None if self.leads else hand.rules.cards.suit[trick.cards[0]]
        self.best = trick.best and Seen(hand, trick.best)
        self.winner = None if self.leads else trick.winner
        self.partner_wins = self.partner is not None and self.winner == self.partner
        self.to_come = [(self.seat + step) % 4 for step in range(1, 4 - len(trick.cards))]
        self.nils = [s for s in range(4) if hand.bids[s].nil and not hand.taken[s]]
        self.their_nils = [s for s in self.nils if s not in (self.seat, self.partner)]
        self.own_nil, self.covers = self.seat in self.nils, self.partner in self.nils
        self.same = card.suit == other.suit
        self.higher = card.order > other.order if self.same else card.face > other.face
        self.lower = card.order < other.order if self.same else card.face < other.face
        self.takes, self.ducks = card.wins and not other.wins, other.wins and not card.wins
        self.neither, self.both = not (card.wins or other.wins), card.wins and other.wins
        self.discards = not self.leads and card.suit != self.led and not card.wins
        self.shorter = card.length < other.length and card.length < 3 and not card.trump
        self.has_trumps = not self.lacks(self.seat, "S")
        self.trumps_out = any(not self.lacks(s, "S") for s in range(4) if s != self.seat)

    def lacks(self, seat, suit):
        return not self.hand.rules.cards.of_suit(self.hand.holdings[seat], suit)

    def could_trump(self, seat, suit):
        return seat in self.to_come and self.lacks(seat, suit) and self.trumps_out

    def shown_out(self, seat, suit):
        """Whether a seat has failed to follow this suit."""
        suits = self.hand.rules.cards.suit
        return any(
            suits[trick.cards[0]] == suit != suits[card]
            for trick in (*self.hand.tricks, self.hand.trick)
            for by, card in trick.plays
            if by == seat
        )

    def partner_went_high_low(self):
        deck, plays = self.hand.rules.cards, [p for t in self.hand.tricks for p in t.plays]
        cards = deck.of_suit([card for by, card in plays if by == self.partner], self.card.suit)
        return len(cards) == 2 and deck.beats(*cards)


TO_WIN = {
    "give a ruff": lambda r: r.leads and r.could_trump(r.partner, r.card.suit),
    "answer the signal": lambda r: r.leads and r.partner_went_high_low(),
    "avoid a ruff": lambda r: r.leads and r.could_trump(r.named, r.other.suit) and not r.same,
    "force a trump": lambda r: r.leads and r.could_trump(r.named, r.card.suit) and r.card.over,
    "draw trumps": lambda r: r.leads and r.card.trump and r.card.top and r.trumps_out,
    "cash it": lambda r: r.card.top and r.card.wins and not r.card.trump and r.trumps_out,
    "take a winner": lambda r: r.leads and r.card.top and not r.trumps_out,
    "cash it first": lambda r: r.card.top and r.other.top and r.card.out < r.other.out,
    "cash the safer": lambda r: r.card.top and r.other.top and r.card.out > r.other.out,
    "try for a ruff": lambda r: r.leads and r.card.out < 4 and not r.card.trump and r.trumps_out,
    "lead trumps": lambda r: r.leads and r.card.trump and r.card.out > 1,
    "trump to be sure": lambda r: r.partner_wins and r.card.ruffs and r.takes and r.to_come,
    "suit is thin": lambda r: r.other.out < 3 and not r.other.trump and r.trumps_out,
    "high-low": lambda r: r.same and r.higher and r.card.length == 2 and r.has_trumps,
    "knock out": lambda r: r.leads and r.card.over == 1 and r.card.run > 1,
    "keep trumps": lambda r: r.leads and r.other.trump and not r.card.trump,
    "lead short": lambda r: r.leads and r.shorter and r.has_trumps,
    "long trumps": lambda r: r.leads and r.card.trump and 2 * r.card.length > r.card.out > 0,
    "keep the guard": lambda r: r.leads and r.other.honour and r.other.over_best and not r.same,
    "lead low": lambda r: r.leads and r.same and r.lower and r.other.over,
    "keep an entry": lambda r: r.leads and r.other.top and r.card.over,
    "lead safely": lambda r: r.leads and r.card.over_best > max(2, r.other.over_best),
    "lead long": lambda r: r.leads and r.card.length > r.other.length,
    "lowest lead": lambda r: r.leads and r.same and r.lower,
    "make them pay": lambda r: r.leads and r.same and r.higher and 0 < r.card.over < 3,
    "only a trump": lambda r: r.leads and r.card.top and not r.card.trump,
    "partner's trick": lambda r: r.partner_wins and r.ducks,
    "make sure": lambda r: r.partner_wins and r.takes and r.best.over and r.to_come,
    "take the lead": lambda r: r.partner_wins and r.takes,
    "overtrump": lambda r: r.takes and r.card.ruffs and r.best.ruffs,
    "trump in": lambda r: r.takes and r.card.ruffs and r.lacks(r.seat, r.led),
    "trump high": lambda r: r.card.ruffs and r.other.ruffs and r.higher and r.named in r.to_come,
    "take it": lambda r: r.takes and not r.to_come,
    "third hand high": lambda r: r.card.wins and r.higher and r.to_come == [r.named],
    "go up": lambda r: r.card.wins and r.higher and r.to_come,
    "overtrumped": lambda r: r.ducks and r.other.ruffs and r.could_trump(r.named, r.led),
    "keep a trump": lambda r: r.discards and r.other.ruffs,
    "would be trumped": lambda r: r.lower and r.could_trump(r.named, r.led) and not r.other.trump,
    "trump low": lambda r: r.both and r.card.ruffs and r.lower,
    "win cheaply": lambda r: r.both and r.lower and not r.to_come,
    "finesse": lambda r: r.both and r.card.over == 1 and r.other.top and r.to_come,
    "second hand low": lambda r: r.lower and r.to_come[1:] == [r.partner],
    "would be beaten": lambda r: r.other.over and r.lower and r.named in r.to_come,
    "hold up": lambda r: r.other.wins and r.same and r.lower,
    "lowest loser": lambda r: r.neither and r.same and r.lower,
    "save the trump": lambda r: r.neither and r.other.trump and r.best.trump and not r.card.trump,
    "throw a dead card": lambda r: r.discards and not r.card.out and r.other.top,
    "keep a winner": lambda r: r.discards and r.other.over < min(2, r.card.over),
    "make a void": lambda r: r.discards and r.shorter and r.has_trumps,
    "keep a guard": lambda r: (
        r.discards and r.other.honour and r.other.over > r.other.over_best == r.other.length - 1
    ),
    "discard from length": lambda r: r.discards and r.card.length > r.other.length,
    "discard low": lambda r: r.discards and r.lower,
}

TO_LOSE = {
    "partner would trump": lambda r: r.leads and r.could_trump(r.partner, r.other.suit),
    "let them trump": lambda r: r.leads and r.could_trump(r.named, r.card.suit),
    "spend trumps": lambda r: r.leads and r.card.trump and r.card.over,
    "get off lead": lambda r: r.leads and r.lower and r.card.over,
    "keep an exit": lambda r: r.leads and r.higher and r.other.over > r.other.under,
    "empty a suit": lambda r: r.shorter,
    "lose it early": lambda r: r.leads and r.higher and r.card.over,
    "duck": lambda r: r.ducks and not r.partner_wins,
    "stay off lead": lambda r: r.ducks and r.partner_wins,
    "two on one trick": lambda r: r.partner_wins and r.card.wins and (r.higher or r.takes),
    "keep a dead card": lambda r: r.neither and not r.other.out and not r.other.trump,
    "undertrump": lambda r: r.card.trump and r.best.trump and not r.card.wins,
    "shed high": lambda r: r.neither and r.higher,
    "win high": lambda r: r.both and r.higher,
    "be overtaken": lambda r: r.both and r.lower and r.to_come,
    "spend a trump": lambda r: r.takes and r.card.ruffs,
    "win now": lambda r: r.takes,
    "keep an escape": lambda r: r.neither and r.other.under == r.other.under_lowest < r.card.under,
}

AROUND_A_NIL = {
    "lead under": lambda r: r.leads and r.own_nil and r.lower,
    "shed early": lambda r: r.own_nil and r.higher and r.card.over,
    "more above it": lambda r: r.leads and r.own_nil and r.card.over > r.other.over,
    "stay under": lambda r: r.own_nil and r.ducks,
    "highest safe card": lambda r: r.own_nil and r.neither and r.same and r.higher,
    "shed a spade": lambda r: r.own_nil and r.card.trump and r.best.trump and not r.card.wins,
    "shed the danger": lambda r: r.own_nil and r.discards and r.higher,
    "shed the unguarded": lambda r: r.discards and r.card.under_lowest > r.other.under_lowest,
    "free discard": lambda r: r.leads and r.covers and r.lacks(r.partner, r.card.suit),
    "lead high to cover": lambda r: r.leads and r.covers and r.higher,
    "room underneath": lambda r: r.leads and r.covers and r.card.under and not r.other.under,
    "cover with the top": lambda r: r.leads and r.covers and r.card.top and not r.other.top,
    "cover in spades": lambda r: r.leads and r.covers and r.card.trump and r.card.top,
    "keep cover": lambda r: r.covers and r.lower and not r.shown_out(r.partner, r.other.suit),
    "keep trumps to cover": lambda r: r.covers and r.other.trump and not r.card.trump,
    "void to cover": lambda r: r.covers and r.shorter and r.has_trumps,
    "overtake the nil": lambda r: r.covers and r.partner_wins and r.takes,
    "trump to cover": lambda r: r.covers and r.card.ruffs and r.takes and r.partner in r.to_come,
    "play high to cover": lambda r: (
        r.covers and r.card.wins and r.higher and r.partner in r.to_come
    ),
    "take the lead to cover": lambda r: r.covers and r.takes,
    "discard where safe": lambda r: r.covers and r.discards and r.lacks(r.partner, r.card.suit),
    "no free discard": lambda r: r.named in r.their_nils and r.lacks(r.named, r.other.suit),
    "avoid the cover": lambda r: any(r.could_trump(s ^ 2, r.other.suit) for s in r.their_nils),
    "lead low at the nil": lambda r: r.leads and r.named in r.their_nils and r.lower,
    "no room underneath": lambda r: r.named in r.their_nils and r.card.over and not r.card.under,
    "save a low lead": lambda r: r.leads and r.their_nils and r.higher,
    "spades at the nil": lambda r: r.leads and r.their_nils and r.card.trump and not r.other.trump,
    "long suit at the nil": lambda r: r.leads and r.their_nils and r.card.length > r.other.length,
    "leave the nil": lambda r: r.named == r.winner in r.their_nils and r.ducks,
    "stay low for the nil": lambda r: (
        r.named in {*r.their_nils} & {*r.to_come} and r.other.wins and (r.lower or r.ducks)
    ),
    "lead at the nil": lambda r: r.takes and {*r.their_nils} - {r.winner, *r.to_come},
    "save a low card": lambda r: r.named in r.their_nils and r.higher and r.other.over,
    "pass a spade": lambda r: r.own_nil and r.card.trump and not r.other.trump,
    "pass the highest": lambda r: r.own_nil and r.higher,
    "pass the unguarded": lambda r: r.own_nil and r.card.under_lowest > r.other.under_lowest,
    "pass to empty a suit": lambda r: r.own_nil and r.shorter,
    "pass no spade": lambda r: r.covers and not r.own_nil and r.other.trump and not r.card.trump,
    "pass the lowest": lambda r: r.covers and not r.own_nil and r.lower,
    "pass to make a void": lambda r: r.covers and not r.own_nil and r.shorter and r.has_trumps,
}

CLAIMS = TO_WIN | TO_LOSE | AROUND_A_NIL
