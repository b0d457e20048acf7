"""The names of numbers, cards, actions and people."""

import re
from datetime import date
from itertools import accumulate
from typing import NamedTuple
from unicodedata import bidirectional, category

from spades.app.words.cast import bot_names
from spades.game.actions import Action, Pass, Play, cards_of
from spades.game.bids import Bid, is_nil
from spades.game.cards import JOKERS, Card, Holding, card_name
from spades.game.hand import Hand
from spades.game.rules import Rules
from spades.game.seats import SEAT_NAMES, SEATS, Seat, Side, clockwise_from, left_of
from spades.game.view import View
from spades.game.wording import worded
from spades.table.game import LONGEST_NAME, Game

LONGEST_SHOWN = 16

#: Hangul's fillers and the empty Braille cell count as letters or symbols, but draw nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
_JOINER = "\u200d"
#: Besides marks: the joiners, skin tones, a regional flag's tags, and Hangul's vowels and finals.
_CLINGS = re.compile("[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f\u1161-\u11ff]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen"
_NUMBER_WORDS = dict(enumerate(_NUMBERS.split()))
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


class Viewpoint(NamedTuple):
    """The table turned so that one seat is at the bottom, and named as that seat would."""

    seat: Seat
    rules: Rules
    #: By seat, and empty for those that have none.
    names: tuple[str, ...]
    #: Whether the seat is spoken to as "you". A sender is not, nor anyone on a passed device.
    direct: bool = True
    #: By seat, and None for a person.
    levels: tuple[str | None, ...] = (None,) * len(SEATS)

    @classmethod
    def of(cls, game: Game) -> "Viewpoint":
        names = [bot or each.name for bot, each in zip(bot_names(game), game.players, strict=True)]
        if not game.kind.one_device:
            names[game.seat] = "Sender" if game.kind.senders else "You"
        direct = not (game.kind.senders or game.kind.one_device)
        return cls(game.seat, game.rules, tuple(map(shown_name, names)), direct, game.levels)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return clockwise_from(self.seat)

    @property
    def sides(self) -> list[Side]:
        return [self.rules.side_of(seat) for seat in self.seats[: len(self.rules.sides)]]

    def place(self, seat: Seat) -> int:
        return (seat - self.seat) % len(SEATS)

    def who(self, seat: Seat) -> str:
        return self.names[seat] or SEAT_NAMES[self.place(seat)]

    def where(self, seat: Seat) -> str:
        """Such as "on your left". Empty for the seat itself."""
        if seat == self.rules.partner_of(self.seat):
            return "your partner" if self.direct else "the partner"
        if self.direct:
            return ("", "on your left", "across the table", "on your right")[self.place(seat)]
        return ("", "on the left", "across the table", "on the right")[self.place(seat)]

    @property
    def partner(self) -> str:
        seat = self.rules.partner_of(self.seat)
        return "" if seat is None else self.who(seat)

    def about(self, seat: Seat, you: str, named: str, **places: object) -> str:
        """One of two messages: that for "you", or that with a place for the seat's {name}."""
        message = you if seat == self.seat and self.direct else named
        return worded(message, name=self.who(seat), **places)

    def side_name(self, side: Side) -> str:
        if self.rules.solo:
            return self.who(side)
        if self.direct:
            return "Us" if side == self.sides[0] else "Them"
        return " & ".join(self.who(seat) for seat in self.rules.sides[side])

    def side_key(self, side: Side) -> str:
        """Its name in the page's selectors."""
        place = self.sides.index(side)
        return str(place) if self.rules.solo else ("us", "them")[place]


def characters(text: str) -> list[str]:
    """Its grapheme clusters, near enough for a name, without any that cannot be seen."""
    found: list[str] = []
    for point in text:
        kind = category(point)
        if kind.startswith("M") or _CLINGS.match(point):
            if found:
                found[-1] += point
        elif kind in ("Cc", "Cf", "Cs") or point in _BLANKS:
            continue
        elif found and (found[-1].endswith(_JOINER) or _FLAG.fullmatch(found[-1] + point)):
            found[-1] += point
        else:
            found.append(point)
    return found


def initial(name: str) -> str:
    return "".join(characters(name)[:1]).upper()


def tidy_name(typed: str) -> str:
    """Only what can be seen, and cut short between whole characters."""
    words = ("".join(characters(word)) for word in typed.split())
    shown = characters(" ".join(filter(None, words)))[:LONGEST_SHOWN]
    return [cut for cut in accumulate(shown, initial="") if len(cut) <= LONGEST_NAME][-1].strip()


def shown_name(name: str) -> str:
    """Fit for a sentence, where one that runs leftward would carry off the numbers beside it."""
    if any(bidirectional(point).startswith(("R", "A")) for point in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


def number_word(count: int) -> str:
    return _NUMBER_WORDS.get(count) or str(count)


def plural(count: int, one: str, many: str, **places: object) -> str:
    """The message that suits a count, which it may show as {n} or, spelled out, as {number}."""
    return worded(one if count == 1 else many, n=count, number=number_word(count), **places)


def ordinal(place: int) -> str:
    return ("1st", "2nd", "3rd", "4th")[place - 1]


def day_name(day: date) -> str:
    return f"{day.day} {_MONTHS.split()[day.month - 1]}"


def signed(points: float, places: int = 0) -> str:
    text = f"{points:+.{places}f}"
    return text[1:] if float(text) == 0 else text.replace("-", "\N{MINUS SIGN}")


def typeset(points: int) -> str:
    return str(points).replace("-", "\N{MINUS SIGN}")


def percent(chance: float) -> str:
    """Never 0% or 100%: these are estimates."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def listed(words: list[str]) -> str:
    return " and ".join(", ".join(words).rsplit(", ", 1))


def is_count(table: Hand | View, seat: Seat) -> bool:
    """Whether what a seat said was only a count, for its partner to name the contract."""
    if not (said := table.said[seat]) or said.kind != "tricks":
        return False
    return bool(said.possibles) or not (
        seat in table.namers or is_nil(table.said[left_of(seat, 2)])
    )


def bid_caption(table: Hand | View, seat: Seat) -> str:
    """Such as "bid 4", "said 3 and a possible" or "bid 7 for both". Empty until the seat speaks."""
    said = table.said[seat]
    if not (bid := said or table.bids[seat]):
        return ""
    if said and said.kind == "tricks":
        return f"said {bid_name(bid)}" if is_count(table, seat) else f"bid {bid} for both"
    return bid_name(bid) if bid.kind == "none" else f"bid {bid_name(bid)}"


def bid_name(bid: Bid) -> str:
    if bid.possibles:
        messages = "{sure} and a possible", "{sure} and {number} possibles"
        return plural(bid.possibles, *messages, sure=bid.tricks)
    names = {"blind contract": f"blind {number_word(bid.tricks)}", "none": "no bid"}
    return bid.kind if bid.nil else names.get(bid.kind, str(bid))


def short_card(card: Card) -> str:
    return JOKERS.get(card) or card[0].replace("T", "10") + SYMBOLS[card[1]]


def short_cards(cards: Holding) -> str:
    return listed([short_card(card) for card in cards])


def short_name(action: Action) -> str:
    """Such as Q♠, bid 4 or nil."""
    if isinstance(action, Bid):
        return f"bid {bid_name(action)}" if action.kind == "tricks" else bid_name(action)
    return short_cards(cards_of(action)) or "look"


def spoken_name(action: Action) -> str:
    return " and the ".join(map(card_name, cards_of(action))) or short_name(action)


def instruction(action: Action) -> str:
    match action:
        case Bid():
            return f"Bid {bid_name(action)}"
        case Play():
            return f"Play the {spoken_name(action)}"
        case Pass():
            return f"Pass the {spoken_name(action)}"
    return "Look at your cards"


def top_cards(rules: Rules) -> str:
    """What a deck with jokers changes."""
    deck = rules.cards
    promoted = [card for card in reversed(deck.cards) if deck.order[card] > deck.order["AS"]]
    names = [
        f"{JOKERS[card]} ({card[0]})" if card in JOKERS else short_card(card) for card in promoted
    ]
    out = tuple(card for card in ("2C", "2D", "2H") if card not in deck.order)
    return f"From the top, spades run {', '.join(names)}, A♠. The {short_cards(out)} are out."
