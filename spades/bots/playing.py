"""Card play is in the engine's kernel, so that the coach's play-outs have it too. This asks it."""

from array import array

from spades.bots.customs import Customs
from spades.engine import layout
from spades.engine import position as at
from spades.engine.module import compiled, zeros
from spades.engine.packing import SUITS, pack
from spades.engine.weights import networks
from spades.game.actions import Play
from spades.game.cards import Card, Suit
from spades.game.seats import Side
from spades.game.view import View


def levels_card(style: int, view: View, customs: Customs) -> Play:
    """`style` is one of those in `layout`. The plain ones need not wait for the weights."""
    if len(cards := view.legal_cards) == 1:
        return Play(cards[0])
    p, numbers = pack(view, customs.strangers, customs.signals)
    p[at.LEVEL + view.seat] = style
    known = zeros(0) if style in (layout.BEGINNER, layout.CASUAL) else networks(view.rules.solo)
    chosen = compiled.levels_card(known, p)
    return next(Play(card) for card in cards if numbers[card] == chosen)


def _seen(view: View) -> tuple["array[int]", int]:
    return pack(view)[0], view.seat


def tricks_to_find(view: View) -> int:
    return compiled.tricks_to_find(*_seen(view))


def is_pressed(view: View) -> bool:
    return bool(compiled.is_pressed(*_seen(view)))


def boston_threat(view: View) -> Side | None:
    side = compiled.boston_threat(pack(view)[0])
    return side if side >= 0 else None


def wants_every_trick(view: View) -> bool:
    return bool(compiled.wants_every_trick(pack(view)[0]))


def signal_card(view: View, suit: Suit) -> Card | None:
    starts = compiled.signal_card(*_seen(view), SUITS.index(suit))
    return view.deck.of_suit(view.holding, suit)[-1] if starts else None


def partners_signals(view: View) -> dict[Suit, bool]:
    """True after partner's high-low in a suit, and False after low-high."""
    seen = _seen(view)
    said = {suit: compiled.partners_signal(*seen, SUITS.index(suit)) for suit in SUITS[1:]}
    return {suit: each == layout.HIGH_LOW for suit, each in said.items() if each}
