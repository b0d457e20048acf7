"""Cards, and the decks that give each its suit and rank."""

from collections.abc import Iterable

from spades.game.errors import MalformedError, quoted

Card = str
Suit = str
Holding = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = CLUBS, DIAMONDS, HEARTS, SPADES = ("C", "D", "H", "S")
SUIT_NAMES = {CLUBS: "clubs", DIAMONDS: "diamonds", HEARTS: "hearts", SPADES: "spades"}
JOKERS = {"LJ": "little joker", "BJ": "big joker"}
CARDS = (*(rank + suit for suit in SUITS for rank in RANKS), *JOKERS)
TRICKS = 13

_RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace"
_NAMED_RANKS = dict(zip(RANKS, _RANK_NAMES.split(), strict=True))


def parse_card(text: object) -> Card:
    card = text.strip().upper() if isinstance(text, str) else None
    if card is None or card not in CARDS:
        raise MalformedError(f"{quoted(text)} is not a card")
    return card


def card_name(card: Card) -> str:
    return JOKERS.get(card) or f"{_NAMED_RANKS[card[0]]} of {SUIT_NAMES[card[1]]}"


class Deck:
    """52 cards. Those promoted above the ace of spades are spades in every respect."""

    def __init__(self, promoted: Holding = (), removed: Holding = ()) -> None:
        plain = [card for card in CARDS if card not in (*JOKERS, *promoted, *removed)]
        #: Each suit from its lowest card to its highest.
        self.suits = {suit: tuple(card for card in plain if card[1] == suit) for suit in SUITS}
        self.suits[SPADES] += promoted
        self.cards = tuple(card for suit in SUITS for card in self.suits[suit])
        self.suit = {card: suit for suit in SUITS for card in self.suits[suit]}
        #: Orders the cards of a suit, and puts every spade above every other card.
        self.order = {card: place for place, card in enumerate(self.cards)}

    def sorted(self, cards: Iterable[Card]) -> Holding:
        return tuple(sorted(cards, key=self.order.__getitem__))

    def of_suit(self, cards: Iterable[Card], suit: Suit) -> Holding:
        return tuple([card for card in cards if self.suit[card] == suit])

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` would take a trick that `best` is winning."""
        return self.suit[card] in (self.suit[best], SPADES) and self.order[card] > self.order[best]


DECKS = {
    "standard": Deck(),
    "jokers": Deck(promoted=("LJ", "BJ"), removed=("2C", "2D")),
    "jjdd": Deck(promoted=("2S", "2D", "LJ", "BJ"), removed=("2C", "2H")),
    "jjda": Deck(promoted=("2S", "LJ", "BJ"), removed=("2D", "2H")),
}
