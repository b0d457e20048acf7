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
        self.mine = hand.holdings[0]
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
        card in r.mine and not r.over(card) for card in cards if card
    ),
    "With only NUMBER SUITs still out": lambda r, n, suit: len(r.out(suit)) == n,
    "[Kk]eep your spades": lambda r: r.suit != "S" and r.held("S")[1:],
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
    "only the CARD can beat the CARD": lambda r, top, card: r.over(card) == {top},
    "only the CARD and CARD can beat the CARD": lambda r, a, b, card: r.over(card) == {a, b},
    "Go over the CARD": lambda r, card: card == r.best and r.wins(r.card),
    "will probably be enough": lambda r: r.wins(r.card) and not r.like(r.held(r.suit)[-1]),
    "You cannot beat the CARD": lambda r, card: card == r.best and not any(map(r.wins, r.legal)),
    "You cannot get under the CARD": lambda r, card: card == r.best and all(map(r.wins, r.legal)),
    "would not beat the": lambda r: not (r.wins(r.card) or r.wins(r.other)),
    "Discard": lambda r: not (r.held(r.led) or r.wins(r.card)),
    "keep the CARD to win a later": lambda r, card: len(r.over(card)) < 2,
    "NUMBER higher SUITs? (?:is|are) still out": lambda r, n, _: len(r.over(r.card)) == n,
    "only NUMBER SUITs? still out (?:is|are) higher": lambda r, n, _: len(r.over(r.card)) == n,
    "only NUMBER SUITs? still out (?:is|are) lower": lambda r, n, _: len(r.under(r.card)) == n,
    "every SUIT still out is higher": lambda r, _: r.over(r.card) and not r.under(r.card),
    "your highest SUIT (?:that loses|under)": lambda r, s: r.like(
        [c for c in r.held(s) if not r.wins(c)][-1]
    ),
    "while it cannot win": lambda r: not r.wins(r.card),
    "Duck|do not beat it": lambda r: r.wins(r.other) and not r.wins(r.card),
    "would win the \\w+, and break": lambda r: not r.to_play,
    "(?:wins?|become) a bag": lambda r: r.needs(0) <= len(r.mine),
    "(?:more easily|easier to duck) than the CARD": lambda r, card: r.under(r.card),
    "Once you trump": lambda r: r.suit == "S" != r.led and r.wins(r.card),
    "SEAT has no SUIT": lambda r, seat, suit: not r.held(suit, seat),
    "Nobody else has a SUIT(?!, so partner's nil)": lambda r, suit: not r.out(suit) and r.out("S"),
    "partner, who has none": lambda r: not (r.held(r.suit, 2) or r.over(r.card)),
    "Your CARD does better if another player leads SUIT": lambda r, card, suit: (
        card in r.held(suit) and r.over(card) and suit != r.suit
    ),
    "[Kk]eep your spade\\b": lambda r: r.suit != "S" and len(r.held("S")) == 1,
    "(?:[Kk]eep|[Ss]ave|still have) the CARD": lambda r, card: card in r.mine and card != r.card,
    "your last SUIT": lambda r, suit: r.held(suit) == (r.card,) and r.held("S"),
    "You have NUMBER spades": lambda r, n: len(r.held("S")) == n and r.over(r.card),
    "would break your nil,": lambda r: r.wins(r.other) and not r.to_play,
    "SEAT's CARD is winning so far": lambda r, *s: r.winning(*s) and not r.wins(r.card),
    "You have to beat SEAT's CARD": lambda r, *s: r.winning(*s) and all(map(r.wins, r.legal)),
    "Partner is winning, but": lambda r: r.trick.winner == 2 and r.wins(r.card),
    "Do not trump": lambda r: r.suit != r.led and r.wins(r.other) and not r.wins(r.card),
    "Throw the CARD": lambda r, card: card == r.card and not (r.held(r.led) or r.wins(card)),
    "has been trumped": lambda r: r.deck.suit[r.best] != r.led and not r.wins(r.card),
    "(?:Stay under|Do not trump) partner's CARD": lambda r, card: (
        r.winning(2, card) and not r.wins(r.card)
    ),
    "an opponent may still take": lambda r: r.to_play,
    "have to beat SEAT's CARD, so save": lambda r, *s: r.winning(*s) and r.to_play,
    "shed a high one under it": lambda r: r.under(r.card) and r.nil(2),
    "the CARD could simply lose to the CARD": lambda r, card, top: top in r.over(card),
    "The CARD can wait": lambda r, card: card == r.other and not r.over(card),
    "it wins whenever|sure of a \\w+ whenever": lambda r: (
        r.other in r.held("S") and not r.over(r.other)
    ),
    "may win once the CARD has gone": lambda r, card: r.over(r.other) == {card},
    "may win once the CARD and CARD have gone": lambda r, a, b: r.over(r.other) == {a, b},
    "The CARD may still win a later": lambda r, card: card in r.mine and card != r.card,
    "does not win cheaply": lambda r: r.over(r.card) < r.over(r.best),
    "in third seat": lambda r: len(r.trick.cards) == 2 and r.like(r.held(r.led)[-1]),
    "in second seat": lambda r: len(r.trick.cards) == 1 and r.like(r.held(r.led)[0]),
    "Nobody else can lead SUITs": lambda r, suit: not r.out(suit),
    "Your CARD has low cards to guard it": lambda r, card: (
        r.held(r.deck.suit[card]).index(card) > 1
    ),
    "The CARD could lose to the CARD": lambda r, card, top: top in r.over(card) and r.to_play,
    "wins unless it is trumped": lambda r: not r.over(r.card) and r.out("S"),
    "You have only spades": lambda r: r.held("S") == r.mine and r.led != "S",
    "hope to be overtrumped": lambda r: any(r.held("S", seat) for seat in r.to_play),
    "Trumping with the CARD": lambda r, card: r.wins(card) and not r.held(r.led),
    "only NUMBER SUITs? (?:is|are) still out": lambda r, n, suit: len(r.out(suit)) == n,
    "Only partner can hold the CARD": lambda r, card: card in r.hand.holdings[2],
    "you keep higher cover": lambda r: not r.like(r.held(r.suit)[-1]),
    "Trust partner to duck the CARD": lambda r, card: card == r.best and 2 in r.to_play,
    "so that it cannot overtake": lambda r: r.under(r.card) and not r.wins(r.card),
    "which only the CARD beats": lambda r, top: r.over(r.card) == {top},
    "capture a high SUIT": lambda r, suit: any(c in r.deck.suits[suit][-5:] for c in r.out(suit)),
    "keep the CARD to win once the CARD has": lambda r, mine, top: r.over(mine) == {top},
    "keep the CARD to win once the CARD and CARD": lambda r, mine, a, b: r.over(mine) == {a, b},
    "keep the CARD to lead at": lambda r, card: r.deck.beats(r.card, card) or r.over(card),
    r"(?:who|Partner) bid (?=\d)": lambda r: r.hand.bids[2].tricks > r.hand.taken[2],
    "let partner try for|for partner to win|partner a chance": lambda r: 2 in r.to_play,
    "Discard a SUIT, so that you can trump": lambda r, suit: len(r.held(suit)) < 3 and r.held("S"),
    "could safely duck under the CARD": lambda r, card: r.under(card) or r.suit != r.led,
    "SEAT's CARD could easily be beaten": lambda r, *s: r.winning(*s) and r.over(s[1]),
    "Keep the CARD to play under the CARD, so that your CARD": lambda r, low, top, high: (
        r.over(high) == {top} and r.deck.beats(high, low)
    ),
    "The CARD will be the top SUIT after": lambda r, card, _: not r.over(card),
    "is likelier than the CARD to win": lambda r, card: card in r.mine,
    "or you may have to trump with it": lambda r: r.suit == "S" and r.over(r.card),
    "with the top SUIT": lambda r, suit: suit == r.suit and not r.over(r.card),
    "(?:Shed|Drop) the CARD (?:safely )?under the CARD": lambda r, card, best: (
        best == r.best and not r.wins(card)
    ),
    "Every SUIT still out beats the CARD": lambda r, _, card: r.over(card) and not r.under(card),
    "Every card that you can play wins": lambda r: all(map(r.wins, r.legal)) and not r.to_play,
    "NUMBER SUITs? still out (?:is|are) below the CARD": lambda r, n, _, c: len(r.under(c)) == n,
    "The CARD is so low": lambda r, card: len(r.under(card)) < len(r.over(card)),
    "keep your lower SUITs": lambda r, suit: r.held(suit).index(r.card) > 1,
    "SEAT's nil has no SUITs": lambda r, seat, suit: not r.held(suit, seat),
    "You cannot duck": lambda r: all(map(r.wins, r.legal)) and r.to_play and r.like(r.legal[0]),
    "hope that partner can win it": lambda r: (
        r.over(r.card) and not r.hand.bids[2].nil and (r.held(r.suit, 2) or r.held("S", 2))
    ),
    "no winner to cash": lambda r: all(map(r.over, r.mine)),
    "will probably lose this|should lose|may at least be beaten": lambda r: r.over(r.card),
    "The CARD may lose to the CARD": lambda r, card, top: top in r.over(card),
    "probably shed any high SUITs": lambda r, suit: r.nil(2) and r.out(suit),
    "lets you trump SUITs|so that you can trump SUITs|Shorten your SUITs": lambda r, *suits: (
        r.suit in suits and len(r.held(r.suit)) < 3 and r.held("S")
    ),
    "since SUITs have almost run out": lambda r, suit: len(r.out(suit)) < 3,
    "one of your two SUITs|With only two SUITs,": lambda r, *_: len(r.held(r.suit)) == 2,
    "Your lone CARD": lambda r, card: r.held(r.suit) == (card,) and r.over(card) and r.held("S"),
    "Leading the CARD from under your CARD": lambda r, card, top: (
        top in r.held(r.deck.suit[card]) and r.over(card) and not r.over(top)
    ),
    "while the CARD can still beat it": lambda r, top: r.over(r.card) == {top} and r.to_play,
    "while higher SUITs can still beat it": lambda r, _: len(r.over(r.card)) > 1 and r.to_play,
    "The CARD is likelier than the CARD to be beaten": lambda r, a, b: r.deck.beats(b, a),
    "only the CARD beats": lambda r, top: {top} in (r.over(r.card), r.over(r.other)),
    "(?:to force out|only) the CARD or CARD": lambda r, a, b: r.over(r.card) == {a, b},
    "your CARD is just as (?:high|good)|Your CARD is as good": lambda r, *cards: all(
        card in r.mine and r.like(card) and card != r.card for card in cards if card
    ),
    "The CARD is (?:the|a) top SUIT": lambda r, card, suit: suit == r.suit and not r.over(card),
    "The CARD is the top SUIT": lambda r, card, suit: r.held(suit)[-1] == card,
    "SEAT, who has (?:none|no )": lambda r, seat: not r.held(r.led, seat) and seat in r.to_play,
    "Nobody else can lead a SUIT|nobody else can lead SUITs": lambda r, *suits: (
        not any(r.out(suit) for suit in suits if suit)
    ),
    "Lead a low SUIT|lead low": lambda r, suit: (
        r.over(r.card)
        and suit in (None, r.suit)
        and (r.card == r.held(r.suit)[0] or len(r.under(r.card)) < len(r.over(r.card)))
    ),
    "gives little away": lambda r: r.over(r.held(r.suit)[-1]),
    "[Kk]eep your CARD": lambda r, card: card in r.mine and card != r.card,
    "to capture a high card": lambda r: not all(map(r.over, r.mine)),
    "makes SEAT spend a good SUIT": lambda r, seat, _: seat in r.to_play and r.wins(r.card),
    "must win some time|will both win anyway": lambda r: r.suit == "S" and not r.over(r.card),
    "Your CARD and CARD will both win": lambda r, a, b: a != b and r.like(b),
    "will probably win some time": lambda r: r.wins(r.card) and not r.over(r.card),
    "and could overtrump the CARD": lambda r, card: r.to_play and r.over(card) and r.wins(card),
    "forces out the CARD and makes your CARD the top": lambda r, top, mine: (
        r.over(mine) == {top} == r.over(r.card)
    ),
    "Your spades do better": lambda r: r.suit != "S" and r.held("S")[1:] and r.over(r.other),
    "The CARD would win unless trumped|The CARD would break your nil unless": lambda r, *_: (
        not r.over(r.other)
    ),
    "With only NUMBER SUITs? still out": lambda r, n, suit: len(r.out(suit)) == n,
    "Partner's CARD could lose to the CARD": lambda r, card, top: (
        r.winning(2, card) and top in r.over(card) and r.wins(r.card) and r.to_play
    ),
    "[Pp]artner plays last": lambda r: r.to_play[-1:] == range(2, 3),
    "Do not overtrump: let the CARD": lambda r, card: card == r.best and not r.wins(r.card),
    "to draw some trumps": lambda r: r.suit == "S" and r.held("S") != r.mine,
    "draws? the last spade": lambda r: len(r.out("S")) == 1,
    "may draw a spade that SEAT": lambda r, _: r.suit == "S" and r.out("S") and not r.over(r.card),
    "Capture the CARD": lambda r, card: card == r.best and r.wins(r.card),
    "is (?:yours|your side's) already": lambda r: not r.to_play and r.trick.winner == 2,
    "(?:Few|So few) SUITs are left": lambda r, suit: len(r.out(suit)) < len(r.deck.suits[suit]) / 2,
    "even your CARD would probably be beaten": lambda r, card: (
        card == r.held(r.led)[-1] and r.over(card) and r.to_play
    ),
    "Let partner try": lambda r: 2 in r.to_play and r.over(r.best),
    "No SUIT still out beats partner's CARD": lambda r, _, card: (
        r.winning(2, card) and not r.over(card)
    ),
    "Keep the CARD, which no SUIT still out beats": lambda r, card, _: not r.over(card),
    "no opponent has a spade": lambda r: not (r.held("S", 1) or r.held("S", 3)),
    "Trump the CARD and try": lambda r, card: card == r.best and r.wins(r.card) and r.to_play,
    "The CARD will win anyway": lambda r, card: card in r.held("S") and not r.over(card),
    "The CARD is likelier to win": lambda r, card: card == r.other and r.nil(0),
    "No opponent still to play can beat": lambda r: (
        not any(
            r.deck.beats(card, r.card)
            for seat in r.to_play
            if seat != 2
            for card in r.hand.holdings[seat]
        )
    ),
    "Your CARD has a low card to guard it": lambda r, card: r.held(r.deck.suit[card])[0] != card,
    "Risk the CARD now, while partner may": lambda r, card: r.wins(card) and 2 in r.to_play,
    "(?:your highest|Throw your highest) SUIT(?:,|\\.)": lambda r, suit: r.like(r.held(suit)[-1]),
    "SEAT holds every SUIT still out": lambda r, seat, suit: (
        {*r.out(suit)} == {*r.held(suit, seat)}
    ),
    "to force out the CARD\\.|wins or forces out the CARD, which": lambda r, *tops: (
        r.over(r.card) == {*filter(None, tops)}
    ),
    "wins or forces out the CARD or CARD": lambda r, a, b: r.over(r.card) == {a, b},
    "which helps your CARD|so that your CARD can win later": lambda r, *cards: all(
        card in r.held(r.suit) and card != r.card and r.over(card) for card in cards if card
    ),
    "if this draws out the CARD, your CARD and CARD": lambda r, top, a, b: (
        r.over(a) == r.over(b) == {top} and r.card not in (a, b)
    ),
    "SEAT could trump your CARD": lambda r, seat, card: (
        not (r.held(r.deck.suit[card], seat) or r.over(card)) and card in r.mine
    ),
    "so draw trumps": lambda r: r.suit == "S" and r.over(r.card),
    "and SEAT are both out of SUIT": lambda r, seat, suit: (
        not (r.held(suit, seat) or r.held(suit, 2))
    ),
    "Only the CARD beats the CARD in": lambda r, top, card: r.over(card) == {top},
    "Only the CARD or CARD beats the CARD in": lambda r, a, b, card: r.over(card) == {a, b},
    "Your CARD wins whenever": lambda r, card: card in r.held("S") and not r.over(card),
    "hope that partner has a high one": lambda r: r.suit == "S" and r.over(r.card),
    "The CARD could easily be beaten": lambda r, card: len(r.over(card)) > 2,
    "your CARD could lose to the CARD": lambda r, card, top: top in r.over(card) and r.to_play,
    "your CARD may well be trumped": lambda r, card: card in r.mine and r.out("S"),
    "or makes an opponent spend a higher": lambda r: (
        r.wins(r.card) and r.over(r.card) and r.to_play
    ),
    "SEAT may trump partner's CARD": lambda r, seat, card: (
        r.winning(2, card) and seat in r.to_play and not r.held(r.led, seat) and r.out("S")
    ),
    "Keep the CARD to guard your CARD": lambda r, low, high: (
        r.deck.beats(high, low) and {low, high} <= {*r.mine} and r.over(high)
    ),
    "Only NUMBER spades? still out beats? the CARD": lambda r, n, card: len(r.over(card)) == n,
    "Use the CARD now, or it may have to": lambda r, card: r.wins(card) and r.under(card),
    "partner may overtrump|trump or overtrump|could overtrump\\.": lambda r: len(r.out("S")) > 1,
    "could trump even your CARD": lambda r, card: card in r.mine and not r.over(card),
    "Nobody else has a SUIT, so partner's nil": lambda r, suit: not r.out(suit),
    "The CARD is too low to overtrump": lambda r, card: (
        not r.wins(card) and r.deck.suit[r.best] == "S" and any(map(r.wins, r.legal))
    ),
    "Partner's CARD will probably win anyway": lambda r, card: (
        r.winning(2, card) and len(r.over(card)) < 2 and r.wins(r.card)
    ),
    "partner shed the CARD": lambda r, card: (
        any((2, card) in trick.plays for trick in r.hand.tricks) and r.deck.beats(r.card, card)
    ),
    "is safe here, so win with": lambda r: not r.to_play and r.wins(r.card),
    "once out of SUITs you can trump": lambda r, suit: len(r.held(suit)) < 3 and r.held("S"),
    "holds the last SUIT, the CARD": lambda r, suit, card: r.out(suit) == [card],
    "Leading your CARD would let": lambda r, card: card in r.mine and not r.over(card),
    "no really low SUIT": lambda r, suit: (
        len(r.under(r.held(suit)[0])) > len(r.over(r.held(suit)[0]))
    ),
    "Keep the CARD: no SUIT still out beats it": lambda r, card, _: not r.over(card),
    "Lead your last SUIT now": lambda r, _: {*r.mine} - {*r.held("S")} == {r.card},
    "Overtrump the CARD and try": lambda r, card: card == r.best and r.deck.suit[card] == "S",
    "Only the CARD is still out": lambda r, card: r.out(r.suit) == [card],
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
