"""Reads a sentence of the coach's, and checks what it says against the deal with all cards face up.

It shares no code with the coach, and knows a sentence only by its words.
"""

import re

from spades.app.words.names import number_word, short_card
from spades.game.cards import CARDS, SUIT_NAMES
from spades.game.seats import SEAT_NAMES

_PLACES = {
    "CARD": r"((?:10|[2-9JQKA])[♠♥♦♣]|\w+ joker)",
    "SUIT": "(club|diamond|heart|spade)",
    "SEAT": "(Partner|partner|West|North|East)",
    "NUMBER": f"(?i:({'|'.join(map(number_word, range(1, 14)))}))",
}
_MEANINGS = {
    **{short_card(card): card for card in CARDS},
    **{name[:-1]: suit for suit, name in SUIT_NAMES.items()},
    **{name: seat for seat, name in enumerate(SEAT_NAMES)},
    **{number_word(n): n for n in range(1, 14)},
    **dict.fromkeys(("Partner", "partner"), 2),
}


class Real:
    """South is advised to play `card` rather than `other`."""

    def __init__(self, hand, card, other):
        self.hand, self.deck, self.card, self.other = hand, hand.rules.cards, card, other
        self.trick, self.best, self.suit = hand.trick, hand.trick.best, self.deck.suit[card]
        self.led = self.deck.suit[(*self.trick.cards, card)[0]]
        self.to_play = range(1, 4 - len(self.trick.cards))
        self.legal = [action.card for action in hand.legal] if hand.phase == "play" else []

    def held(self, suit, seat=0):
        return self.deck.of_suit(self.hand.holdings[seat], suit)

    def out(self, suit):
        return [card for seat in (1, 2, 3) for card in self.held(suit, seat)]

    def over(self, card):
        return {each for each in self.out(self.deck.suit[card]) if self.deck.beats(each, card)}

    def under(self, card):
        return {*self.out(self.deck.suit[card])} - self.over(card)

    def wins(self, card):
        return not self.best or self.deck.beats(card, self.best)

    def like(self, card):
        return self.over(card) == self.over(self.card) and self.deck.suit[card] == self.suit

    def nil(self, seat):
        return self.hand.bids[seat].nil and not self.hand.taken[seat]

    def winning(self, seat, card):
        return (self.trick.winner, self.best) == (seat, card)

    def suits_played(self, seat):
        return {self.deck.suit[dict(trick.plays)[seat]] for trick in self.hand.tricks}

    def needs(self, seat):
        seats = self.hand.rules.sides[self.hand.rules.side_of(seat)]
        helps = [
            s for s in seats if not self.hand.bids[s].nil or self.hand.rules.failed_nil == "helps"
        ]
        return sum(self.hand.bids[s].tricks for s in seats) - sum(self.hand.taken[s] for s in helps)


CHECKS = {
    "SEAT is out of SUIT": lambda r, seat, suit: not r.held(suit, seat),
    "Stay off SUITs: SEAT is out": lambda r, suit, seat: not r.held(suit, seat) and r.suit != suit,
    "You are out of SUIT": lambda r, suit: not r.held(suit) and r.suit == "S" and r.wins(r.card),
    "high-low in SUIT": lambda r, suit: suit == r.suit != "S",
    "high-low from your two SUIT": lambda r, suit: r.held(suit)[1:] == (r.card,) and r.held("S"),
    "Only NUMBER SUITs? (?:is|are) still out": lambda r, n, suit: len(r.out(suit)) == n,
    "Nothing still out can beat the CARD": lambda r, c: (
        not (r.over(c) or r.out("S") * (r.suit != "S"))
    ),
    "No SUIT still out beats the CARD": lambda r, suit, card: suit == r.suit and not r.over(card),
    "draws? trumps": lambda r: r.suit == "S" and r.out("S"),
    "Run out of SUIT": lambda r, suit: len(r.held(suit)) < 3 and r.held("S"),
    "Force out the CARD, and your CARD": lambda r, top, mine: (
        r.over(mine) == {top} and r.like(mine)
    ),
    "Force out the CARD or CARD": lambda r, a, b: r.over(r.card) == {a, b} and r.held(r.suit)[2:],
    "so that your CARD is less likely|cash your CARD": lambda r, *cards: all(
        card in r.hand.holdings[0] and not r.over(card) for card in cards if card
    ),
    "Draw some trumps": lambda r: r.suit == "S" and r.out("S"),
    "No SUIT is still out": lambda r, suit: not r.out(suit),
    "With only NUMBER SUITs still out": lambda r, n, suit: len(r.out(suit)) == n,
    "[Kk]eep your spades": lambda r: r.suit != "S" and r.held("S")[1:],
    "no high SUIT": lambda r, suit: len(r.over(r.held(suit)[-1])) > 2,
    "SEAT (?:is|bid nil and is) winning with the CARD": Real.winning,
    "SEAT's CARD (?:is winning,|could still be beaten)": lambda r, *s: (
        r.winning(*s) and r.wins(r.card)
    ),
    "cannot cover SEAT's CARD": lambda r, *s: r.winning(*s) and not any(map(r.wins, r.legal)),
    "to cover SEAT's CARD": lambda r, *s: r.winning(*s) and r.wins(r.card) and r.nil(2),
    "your lowest SUIT": lambda r, suit: r.like(r.held(suit)[0]),
    "SEAT bid nil": lambda r, seat: r.hand.bids[seat].nil,
    "SEAT's nil": lambda r, seat: r.nil(seat),
    "(?:your|for a) nil": lambda r: r.nil(0),
    "SEAT(?:'s nil| bid nil and)? has still to play": lambda r, seat: seat in r.to_play,
    "SEAT is out of \\w+ and plays after you": lambda r, seat: seat in r.to_play,
    "SEAT's nil is safe on this": lambda r, seat: (
        seat not in r.to_play and (seat != r.trick.winner or all(map(r.wins, r.legal)))
    ),
    "You play last": lambda r: not r.to_play and r.wins(r.card),
    "is enough to win this": lambda r: not r.to_play and r.wins(r.card),
    "as cheaply as you can": lambda r: r.like(next(filter(r.wins, r.legal))),
    "lower trump": lambda r: r.wins(r.card) and r.deck.beats(r.other, r.card),
    "only the CARD can beat the CARD": lambda r, top, card: r.over(card) == {top},
    "only the CARD and CARD can beat the CARD": lambda r, a, b, card: r.over(card) == {a, b},
    "Go over the CARD": lambda r, card: card == r.best and r.wins(r.card),
    "the CARD would probably be beaten": lambda r, card: r.to_play and card == r.other,
    "The CARD would probably be beaten": lambda r, card: r.to_play and card == r.other,
    "will probably be enough": lambda r: r.wins(r.card) and not r.over(r.held(r.suit)[-1]),
    "should win a later": lambda r: not r.wins(r.card) and len(r.hand.holdings[0]) > 1,
    "You cannot beat the CARD": lambda r, card: card == r.best and not any(map(r.wins, r.legal)),
    "You cannot get under the CARD": lambda r, card: card == r.best and all(map(r.wins, r.legal)),
    "would not beat the .* either": lambda r: not (r.wins(r.card) or r.wins(r.other)),
    "Discard": lambda r: not (r.held(r.led) or r.wins(r.card)),
    "keep the CARD to win a later": lambda r, card: len(r.over(card)) < 2,
    "NUMBER higher SUITs? (?:is|are) still out": lambda r, n, _: len(r.over(r.card)) == n,
    "only NUMBER SUITs? still out (?:is|are) higher": lambda r, n, _: len(r.over(r.card)) == n,
    "only NUMBER SUITs? still out (?:is|are) lower": lambda r, n, _: len(r.under(r.card)) == n,
    "every SUIT still out is higher": lambda r, _: r.over(r.card) and not r.under(r.card),
    "keep the CARD to lose a later": lambda r, card: r.over(card) and r.wins(r.card),
    "your highest SUIT (?:that loses|under)": lambda r, s: r.like(
        [c for c in r.held(s) if not r.wins(c)][-1]
    ),
    "while it cannot win": lambda r: not r.wins(r.card),
    "Duck|do not beat it": lambda r: r.wins(r.other) and not r.wins(r.card),
    "would win the \\w+, and break": lambda r: not r.to_play,
    "is (?:yours|your side's) anyway": lambda r: not r.to_play and r.trick.winner == 2,
    "Either card wins this": lambda r: r.wins(r.card) and r.wins(r.other) and not r.to_play,
    "Either card will probably win": lambda r: r.wins(r.card) and r.wins(r.other),
    "(?:wins?|become) a bag": lambda r: r.needs(0) <= len(r.hand.holdings[0]),
    "probably (?:yours|your side's) anyway": lambda r: r.wins(r.card),
    "(?:more easily|easier to duck) than the CARD": lambda r, card: r.under(r.card),
    "Once you trump": lambda r: r.suit == "S" != r.led and r.wins(r.card),
    "SEAT has no SUIT": lambda r, seat, suit: not r.held(suit, seat),
    "Nobody else has a SUIT": lambda r, suit: not r.out(suit) and r.out("S"),
    "costs somebody a spade|either wins or draws": lambda r: not r.over(r.card) and r.out("S"),
    "partner, who has none": lambda r: not (r.held(r.suit, 2) or r.over(r.card)),
    "Your CARD does better if another player leads SUIT": lambda r, card, suit: (
        card in r.held(suit) and r.over(card) and suit != r.suit
    ),
    "[Kk]eep your spade\\b": lambda r: r.suit != "S" and len(r.held("S")) == 1,
    "(?:[Kk]eep|[Ss]ave|still have) the CARD": lambda r, card: (
        card in r.hand.holdings[0] and card != r.card
    ),
    "only two SUITs. Lead": lambda r, suit: len(r.held(suit)) == 2 and r.held("S"),
    "would probably win, and break": lambda r: r.nil(0) and r.over(r.card),
    "your last SUIT": lambda r, suit: r.held(suit) == (r.card,) and r.held("S"),
    "You have NUMBER spades": lambda r, n: len(r.held("S")) == n and r.over(r.card),
    "Keep the CARD: no SUIT beats it": lambda r, card, _: not r.over(card),
    "would break your nil": lambda r: r.wins(r.other) and not r.to_play,
    "The CARD is unlikely ever to win": lambda r, card: card == r.card and r.over(card),
    "SEAT's CARD is winning so far": lambda r, *s: r.winning(*s) and not r.wins(r.card),
    "You have to beat SEAT's CARD": lambda r, *s: r.winning(*s) and all(map(r.wins, r.legal)),
    "Partner is winning, but": lambda r: r.trick.winner == 2 and r.wins(r.card),
    "overtrump the CARD, so save": lambda r, card: r.to_play and r.over(card),
    "the CARD may well be overtrumped": lambda r, card: r.to_play and r.over(card),
    "Do not trump": lambda r: r.suit != r.led and r.wins(r.other) and not r.wins(r.card),
    "surer than": lambda r: r.over(r.card) and r.to_play,
    "Somebody may well trump": lambda r: r.out("S") and r.suit != "S",
    "Throw the CARD": lambda r, card: card == r.card and not (r.held(r.led) or r.wins(card)),
    "has been trumped": lambda r: r.deck.suit[r.best] != r.led and r.like(r.held(r.led)[-1]),
    "(?:Stay under|Do not trump) partner's CARD": lambda r, card: (
        r.winning(2, card) and not r.wins(r.card)
    ),
    "an opponent may still take": lambda r: r.to_play,
    "is partner's": lambda r: not r.to_play,
    "Your highest SUIT is": lambda r, suit: r.like(r.held(suit)[-1]) and r.under(r.card),
    "have to beat SEAT's CARD, so save": lambda r, *s: r.winning(*s) and r.to_play,
    "shed a high one under it": lambda r: r.under(r.card) and r.nil(2),
    "the CARD may well be trumped": lambda r, card: r.out("S") and r.deck.suit[card] != "S",
    "the CARD could simply lose to the CARD": lambda r, card, top: top in r.over(card),
    "Leading the CARD under your CARD": lambda r, card, top: (
        top in r.held(r.deck.suit[card]) and r.over(card) and not r.over(top)
    ),
    "The CARD can wait": lambda r, card: card == r.other and not r.over(card),
    "it wins whenever|sure of a \\w+ whenever": lambda r: (
        r.other in r.held("S") and not r.over(r.other)
    ),
    "With the CARD beside it": lambda r, card: card in r.held(r.suit) and r.like(card),
    "may win once the CARD has gone": lambda r, card: r.over(r.other) == {card},
    "may win once the CARD and CARD have gone": lambda r, a, b: r.over(r.other) == {a, b},
    "The CARD may still win a later": lambda r, card: card in r.hand.holdings[0] and card != r.card,
    "Trump low": lambda r: r.suit == "S" != r.led and r.deck.beats(r.other, r.card),
    "could overtrump the CARD more easily": lambda r, card: (
        r.to_play and r.over(r.card) < r.over(card) and r.wins(card)
    ),
    "may win, or else force out the CARD": lambda r, top: r.wins(r.card) and top in r.over(r.card),
    "does not win cheaply": lambda r: r.over(r.card) < r.over(r.best),
    "in third seat": lambda r: len(r.trick.cards) == 2 and r.like(r.held(r.led)[-1]),
    "in second seat": lambda r: len(r.trick.cards) == 1 and r.like(r.held(r.led)[0]),
    "to win the next SUIT": lambda r, suit: suit == r.led and not r.over(r.other),
    "Nobody else can lead SUITs": lambda r, suit: not r.out(suit),
    "since nobody else has any SUITs": lambda r, suit: not r.out(suit),
    "beats the CARD, but the CARD may yet lose": lambda r, top, card: (
        r.over(card) and not r.over(top)
    ),
    "Your CARD has low cards to guard it": lambda r, card: (
        r.held(r.deck.suit[card]).index(card) > 1
    ),
    "Under the CARD, SEAT's nil could safely shed": lambda r, card, seat: (
        len(r.under(card)) > len(r.over(card))
    ),
    "the CARD could lose to the CARD": lambda r, card, top: top in r.over(card) and r.to_play,
    "The CARD could lose to the CARD": lambda r, card, top: top in r.over(card) and r.to_play,
    "wins unless it is trumped": lambda r: not r.over(r.card) and r.out("S"),
    "You have only spades": lambda r: r.held("S") == r.hand.holdings[0] and r.led != "S",
    "hope to be overtrumped": lambda r: any(r.held("S", seat) for seat in r.to_play),
    "Trumping with the CARD": lambda r, card: r.wins(card) and not r.held(r.led),
    "only NUMBER SUITs? (?:is|are) still out": lambda r, n, suit: len(r.out(suit)) == n,
    "Only partner can hold the CARD": lambda r, card: card in r.hand.holdings[2],
    "Keep your higher SUITs": lambda r, suit: r.held(suit)[2:] and r.like(r.held(suit)[0]),
    "Go up with the CARD": lambda r, card: r.wins(card) and not r.over(card),
    "your CARD can win later": lambda r, card: card in r.held(r.led) and len(r.over(card)) < 2,
    "you keep higher cover": lambda r: not r.like(r.held(r.suit)[-1]),
    "Trust partner to duck the CARD": lambda r, card: card == r.best and 2 in r.to_play,
    "played only the CARD": lambda r, card: (
        any((2, card) in trick.plays for trick in r.hand.tricks) and r.deck.beats(r.card, card)
    ),
    "could still be beaten, so go over it": lambda r: r.over(r.card) < r.over(r.best),
    "so that it cannot overtake": lambda r: r.under(r.card) and not r.wins(r.card),
    "nil is safe on this \\w+, so win it": lambda r: not (r.to_play and r.over(r.card)),
    "The CARD is the top SUIT, so SEAT, who has none": lambda r, card, suit, seat: (
        not (r.over(card) or r.held(suit, seat)) and r.out("S")
    ),
    "Your CARD can wait": lambda r, card: card in r.hand.holdings[0],
    "which only the CARD beats": lambda r, top: r.over(r.card) == {top},
    "which only the CARD or CARD beats": lambda r, a, b: r.over(r.card) == {a, b},
    "nil may hold the CARD,": lambda r, top: r.over(r.card) == {top},
    "nil may hold the CARD or CARD": lambda r, a, b: r.over(r.card) == {a, b},
    "helps your CARD": lambda r, card: card in r.hand.holdings[0] and card != r.card,
    "A set needs every": lambda r: r.needs(1) == 1,
    "capture a high SUIT": lambda r, suit: any(c in r.deck.suits[suit][-5:] for c in r.out(suit)),
    "keep the CARD to win once the CARD has": lambda r, mine, top: r.over(mine) == {top},
    "keep the CARD to win once the CARD and CARD": lambda r, mine, a, b: r.over(mine) == {a, b},
    "keep the CARD to lead at": lambda r, card: r.deck.beats(r.card, card) or r.over(card),
    "while a higher SUIT is out": lambda r, _: len(r.over(r.card)) == 1 and r.to_play,
    "while NUMBER higher SUITs are out": lambda r, n, _: len(r.over(r.card)) == n and r.to_play,
    "the CARD, which is easier to lose": lambda r, card: r.over(r.card) < r.over(card),
    "the CARD to win the lead": lambda r, card: (
        r.deck.suit[card] == "S" or r.out(r.deck.suit[card])
    ),
    "keep the CARD to capture": lambda r, card: card in r.held(r.suit) and not r.over(card),
    r"(?:who|Partner) bid (?=\d)": lambda r: r.hand.bids[2].tricks > r.hand.taken[2],
    "let partner try for|for partner to win|partner a chance": lambda r: 2 in r.to_play,
    "A round of spades": lambda r: r.suit == "S" and r.out("S"),
    "may force out a higher spade": lambda r: r.suit == "S" and r.over(r.card),
    "You can lead only SUITs": lambda r, suit: {r.deck.suit[card] for card in r.legal} == {suit},
    "You have NUMBER SUITs, so": lambda r, n, suit: len(r.held(suit)) == n > 4,
    "Discard a SUIT, so that you can trump": lambda r, suit: len(r.held(suit)) < 3 and r.held("S"),
    "could safely duck under the CARD": lambda r, card: r.under(card) or r.suit != r.led,
    "Give up the lead": lambda r: r.over(r.card),
    "An opponent may well trump partner's CARD": lambda r, card: r.winning(2, card) and r.to_play,
    "SEAT's CARD could easily be beaten": lambda r, *s: r.winning(*s) and r.over(s[1]),
    "The CARD (?:already )?beats the CARD": lambda r, card, best: best == r.best and r.wins(card),
    "Keep the CARD to play under the CARD, so that your CARD": lambda r, low, top, high: (
        r.over(high) == {top} and r.deck.beats(high, low)
    ),
    "The CARD will be the top SUIT after": lambda r, card, _: not r.over(card),
    "is likelier than the CARD to win": lambda r, card: card in r.hand.holdings[0],
    "Play high, so that the next": lambda r: r.to_play and r.deck.beats(r.card, r.other),
    "The CARD would win too": lambda r, card: r.wins(card) and not r.to_play,
    "win this \\w+ with either": lambda r: r.wins(r.card) and r.wins(r.other) and not r.to_play,
    "you hold another just as good": lambda r: sum(map(r.like, r.held(r.suit))) > 1,
    "while it can still be beaten": lambda r: r.over(r.card) and r.to_play,
    "or you may have to trump with it": lambda r: r.suit == "S" and r.over(r.card),
    "with the top SUIT": lambda r, suit: suit == r.suit and not r.over(r.card),
    "wins one that you need": lambda r: r.needs(0) > 0 and r.over(r.card) and r.to_play,
    "(?:Shed|Drop) the CARD (?:safely )?under the CARD": lambda r, card, best: (
        best == r.best and not r.wins(card)
    ),
    "Every SUIT still out beats the CARD": lambda r, _, card: r.over(card) and not r.under(card),
    "no SUIT below the CARD": lambda r, suit, card: r.held(suit)[0] == card,
    "Every card that you can play wins": lambda r: all(map(r.wins, r.legal)) and not r.to_play,
    "Trump with the CARD now": lambda r, card: r.wins(card) and not r.held(r.led) and r.to_play,
    "NUMBER SUITs? still out (?:is|are) below the CARD": lambda r, n, _, c: len(r.under(c)) == n,
    "The CARD is so low": lambda r, card: len(r.under(card)) < len(r.over(card)),
    "once your SUITs are gone": lambda r, suit: len(r.held(suit)) < 3 and r.held("S"),
    "no chance yet to shed": lambda r: r.out(r.suit),
    "keep your lower SUITs": lambda r, suit: r.held(suit).index(r.card) > 1,
    "You must beat SEAT's nil": lambda r, seat: (
        r.trick.winner == seat and all(map(r.wins, r.legal))
    ),
    "SEAT's nil has no SUITs": lambda r, seat, suit: not r.held(suit, seat),
}


def verdicts(text, real):
    """For each thing that the text says, whether it is so."""
    for words, check in CHECKS.items():
        pattern = re.sub("|".join(_PLACES), lambda place: _PLACES[place[0]], words)
        if said := re.search(pattern, text):
            yield (
                words,
                bool(
                    check(
                        real,
                        *(
                            _MEANINGS.get(each, _MEANINGS.get(str(each).lower()))
                            for each in said.groups()
                        ),
                    )
                ),
            )
