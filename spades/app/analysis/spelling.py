"""From the words and symbols that people write for cards to one character for each thing said.

That is a rank or X, a suit, b or l for a joker, 0 for a void, = for "of", ~ for a word that joins
cards, or a mark between them. Any other word is left in <brackets>.
"""

import re
from unicodedata import category, name, normalize

from spades.game.cards import RANKS, SUIT_NAMES, card_name

#: The rank of a small card that is not named.
SMALL = "X"
RANK, SUIT, JOKER, STRANGE = f"[{RANKS}{SMALL}]", "[SHDC]", "[bl]", "<[^>]*>"

_SUITS = {"SPADE": "♠", "HEART": "♥", "DIAMOND": "♦", "CLUB": "♣"}
#: The Symbol font's suits, as they are copied from it, and other look-alikes.
_LOOK_ALIKES = str.maketrans(
    "ª©¨§◊\N{MULTIPLICATION SIGN}\N{RIGHT SINGLE QUOTATION MARK}\N{MINUS SIGN}", "♠♥♦♣♦x'-"
)
_RANKS = {card_name(rank + "S").split()[0].upper(): rank for rank in RANKS}
_RANKS |= {"DEUCE": "2", "TREY": "3"}
#: These may be run together with ranks and suits.
_PARTS = {"BJ": "b", "LJ": "l", "10": "T"} | {
    whole.upper()[:end]: suit for suit, whole in SUIT_NAMES.items() for end in (None, -1)
}
_JOINING = "AND PLUS ALSO AN THE THAT IN WITH I MY HAVE HAD HAS IS ARE SINGLETON DOUBLETON"
_WORDS = (
    _RANKS
    | {"SP": "S", "DIA": "D", "CL": "C", "OF": "="}
    | dict.fromkeys(("VOID", "NONE", "NO"), "0")
    | dict.fromkeys(_JOINING.split(), "~")
)
_SPELLED = rf"(?i:\b(?:{'|'.join(_RANKS)})\b)"
_BIG, _LITTLE = "(?:BIG|HIGH)", "(?:LITTLE|SMALL|LOW)"
_PHRASES = {
    rf"(BOTH|TWO|{_BIG} (AND|&) {_LITTLE}) JOKERS?": "BJ LJ",
    rf"{_BIG}[\s-]*JOKER|JOKER \({_BIG}\)": "BJ",
    rf"{_LITTLE}[\s-]*JOKER|JOKER \({_LITTLE}\)": "LJ",
    r"JOKER\W+JOKER": "BJ LJ",
    "VOID": " VOID ",
    # The length of a suit, and the number of a hand.
    r"\(\d+( CARDS?)?\)(?=:)|(?<=\bHAND) #?\d+(?=:)": "",
    r"[^\w'\n\t.,;/|:♠♥♦♣-]|_|(?<!\w)'|'(?!\w)": " ",
}


def _symbol(mark: str) -> str:
    """Unicode's own names tell every kind of heart, diamond and pictured card."""
    pictured = rf"((?<=CARD )\w+ OF )?({'|'.join(_SUITS)})"
    if category(mark) == "So" and (found := re.search(pictured, name(mark, ""))):
        return f" {found[0]} " if found[1] else _SUITS[found[2]]
    return {"Pd": "-", "Cf": "", "Mn": ""}.get(category(mark), mark)


def legible(text: str) -> str:
    """With one form of each letter, suit, dash and line end, and no mark that cannot be seen."""
    lines = normalize("NFKC", text.translate(_LOOK_ALIKES)).splitlines()
    return "".join(map(_symbol, "\n".join(lines)))


def _word(found: re.Match[str]) -> str:
    cards = re.sub("|".join(_PARTS), lambda part: _PARTS[part[0]], found[0])
    if found[0] not in _WORDS and re.fullmatch(f"({RANK}|{SUIT}|{JOKER})+", cards):
        return cards
    return _WORDS.get(found[0], f"<{found[0].lower()}>")


def plain(text: str) -> str:
    text = re.sub(r"(?i)\ba (?=void in|singleton|doubleton)", "", legible(text))
    if re.search(_SPELLED, text):
        # Where ranks are spelled out, "a" is seldom an ace.
        text = re.sub(rf"\ba (?![kqj]\b|of\b)|\bA (?={_SPELLED} of)", "", text)
    text = text.upper()
    for phrase, meaning in _PHRASES.items():
        text = re.sub(phrase, meaning, text)
    return re.sub(r"[\w']+", _word, text).translate(str.maketrans("♠♥♦♣", "SHDC"))
