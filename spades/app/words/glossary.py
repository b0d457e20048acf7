"""The words of Spades. Learn lists them, and the page shows one's entry when it is tapped."""

import re
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from spades.app.words.names import SYMBOLS
from spades.game.wording import WORDS


class Term(NamedTuple):
    title: str
    #: A pattern for its forms in a sentence.
    forms: str
    #: True under any house rules.
    meaning: str


GLOSSARY = {
    "bag": Term(
        "Bag",
        "bags?",
        "A {trick} that a side wins beyond its bid. At most tables, ten of them cost 100 points.",
    ),
    "bid": Term(
        "Bid", "bids?", "How many {tricks} you say that you will win, before the first is played."
    ),
    "blind": Term(
        "Blind", "blind", "A bid made before looking at your cards. It scores double if it is made."
    ),
    "boston": Term("Boston", "boston", "All thirteen {tricks}, won by one side."),
    "broken": Term(
        "Broken",
        "(?:un)?broken|breaks? spades",
        "Spades are broken once one has been played. At most tables they cannot be led until then.",
    ),
    "cash": Term(
        "Cash", "cash(?:es|ed)?", "To lead the highest card left in a suit, and take its {trick}."
    ),
    "contract": Term(
        "Contract", "contracts?", "The {tricks} that a side has bid in all, and so has to win."
    ),
    "cover": Term(
        "Cover",
        "cover(?:s|ed|ing)?",
        "To play a higher card than a partner who has bid nil, so that they do not win a {trick}.",
    ),
    "discard": Term(
        "Discard",
        "discard(?:s|ed|ing)?|sheds?|throws?",
        "To get rid of a card on a {trick} that it cannot win, often when out of the suit led.",
    ),
    "draw": Term(
        "Draw trumps",
        "draws? (?:trumps|spades)",
        "To lead spades, so that the others must play theirs and cannot trump with them later.",
    ),
    "duck": Term(
        "Duck", "duck(?:s|ed|ing)?", "To play low on purpose, and let another win the {trick}."
    ),
    "finesse": Term(
        "Finesse",
        "finesses?",
        "To try to win with a lower card, hoping that the next player lacks the one above it.",
    ),
    "follow": Term(
        "Follow suit",
        "follows? suit",
        "To play a card of the suit that was led. You must, if you have one.",
    ),
    "guard": Term(
        "Guard",
        "guard(?:s|ed)?",
        "A small card kept beside a high one, to play when a still higher card is led.",
    ),
    "signal": Term(
        "High-low",
        "high-low|signals?",
        "A signal to partner. The higher of two small cards first says “I can trump the third”.",
    ),
    "lead": Term(
        "Lead",
        "lead(?:s|ing)?(?! by)|led",
        "To play the first card of a {trick}. Whoever wins one leads the next.",
    ),
    "long": Term(
        "Long spade",
        "long spades?",
        "A small spade that should win because you will still have it when the others have none.",
    ),
    "loser": Term("Loser", "losers?", "A card that is too low to win a {trick}."),
    "nil": Term(
        "Nil",
        "nils?",
        "A bid to win no {tricks} at all. It earns a large bonus, or costs as much if you win one.",
    ),
    "overtake": Term(
        "Overtake",
        "overtak(?:es?|en|ing)",
        "To play a higher card on a {trick} that partner is winning.",
    ),
    "overtrump": Term(
        "Overtrump",
        "overtrump(?:s|ed|ing)?",
        "To play a higher spade on a {trick} that somebody has trumped already.",
    ),
    "possible": Term(
        "Possible",
        "(?:(?<=a )|(?<=your ))possible|possibles",
        "A {trick} that you might win, but cannot count on.",
    ),
    "round": Term(
        "Round",
        "rounds?",
        "One {trick} led in a suit. The third round is the third time it is led.",
    ),
    "set": Term(
        "Set",
        "set(?:s|ting)?(?! up)",
        "A side is set when it wins fewer {tricks} than it bid. At most tables, that loses 10 "
        "points for each one bid.",
    ),
    "side-suit": Term(
        "Side suit", "side (?:suit|card)s?", "Hearts, diamonds or clubs: any suit but spades."
    ),
    "out": Term(
        "Still out",
        "still out",
        "Not played yet, and not in your hand. Any of the other three may hold it.",
    ),
    "trick": Term(
        "{Trick}",
        "|".join(word for forms in WORDS.values() for word in forms.values()),
        "One card from each player. The highest spade wins, or else the highest of the suit led.",
    ),
    "trump": Term(
        "Trump",
        "(?:trump|ruff)(?:s|ed|ing)?|cuts?",
        "Spades are trumps: they beat every other suit. To trump, cut or ruff is to play one when "
        "you are out of the suit led.",
    ),
    "void": Term(
        "Void",
        "voids?",
        "With no cards left in a suit. When that suit is led, a void player may trump or discard.",
    ),
    "winner": Term(
        "Winner", "winners?", "A card that nothing left in its suit can beat. It may be trumped."
    ),
}

_TAPPED = Markup('<span class="term" role="button" tabindex="0" data-term="{}">{}</span>')
_SUITS = {symbol: suit for suit, symbol in SYMBOLS.items()}
_CARD = re.compile(f"(?:10|[2-9JQKA])([{''.join(_SUITS)}])")


@cache
def _pattern() -> re.Pattern[str]:
    forms = "|".join(f"({term.forms})" for term in GLOSSARY.values())
    return re.compile(rf"\b(?:{forms})\b", re.IGNORECASE)


def glossed(text: str) -> Markup:
    """As HTML: each Spades word can be tapped where it first comes, and cards have colour."""
    if isinstance(text, Markup):
        raise TypeError("Only plain text can be glossed")
    names, pieces, done, seen = [*GLOSSARY], [], 0, set()
    for found in _pattern().finditer(text):
        name = names[(found.lastindex or 0) - 1]
        if name not in seen:
            seen.add(name)
            pieces += [text[done : found.start()], _TAPPED.format(name, found[0])]
            done = found.end()
    return Markup(_CARD.sub(_coloured, Markup().join([*pieces, text[done:]])))


def _coloured(card: re.Match[str]) -> str:
    return f'<span class="suit-{_SUITS[card[1]]}">{card[0]}</span>'
