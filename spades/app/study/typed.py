"""Cards as people write them: `AKQ2 T98 - J76543`, `♠AKQ2 ♥1098`, or `as kh 10d`."""

import re
from itertools import groupby, product
from unicodedata import category, normalize

from spades.app.words.names import short_card
from spades.game.cards import JOKERS, RANKS, SUIT_NAMES, Card, Holding, card_name
from spades.game.errors import MalformedError, quoted

#: The order in which a holding is written.
SUITS = "SHDC"
_SYMBOLS = str.maketrans("♠♤♥♡❤♦♢♣♧\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}", "SSHHHDDCC---")
_WORDS = (
    {name.upper(): card for card, name in JOKERS.items()}
    | {card_name(rank + "S").split()[0].upper(): rank for rank in RANKS}
    | {name.upper()[:end]: suit for suit, name in SUIT_NAMES.items() for end in (None, -1)}
    | {"VOID": "-", "NONE": "-", "10": "T", "OF": ""}
)
_RANK, _SUIT, _JOKER = f"[{RANKS}]", f"[{SUITS}]", "|".join(JOKERS)
_BETWEEN = r"[\s,.;:/|()-]+"
#: A suit and its ranks, which either touch or all stand apart; and the same with the suit last.
_SUIT_FIRST = rf"(?P<suit>{_SUIT}) ?(?P<ranks>{_RANK}{{2,}}|{_RANK}(?: {_RANK})*|)"
_SUIT_LAST = rf"(?P<ranks>{_RANK}+ ?|(?:{_RANK} )+)(?P<suit>{_SUIT})"
_ONE_EACH = rf"(?P<suit>{_SUIT}) ?(?P<ranks>{_RANK})", rf"(?P<ranks>{_RANK}) ?(?P<suit>{_SUIT})"


def _plain(text: str) -> str:
    """In capitals and single letters, without the marks that cannot be seen."""
    shown = "".join(c for c in normalize("NFKC", text) if category(c) not in ("Cf", "Mn"))
    plain = shown.upper().translate(_SYMBOLS).strip()
    plain = re.sub("|".join(_WORDS), lambda word: _WORDS[word[0]], plain)
    for word in re.split(_BETWEEN, plain):
        if not re.fullmatch(f"({_JOKER}|{_RANK}|{_SUIT})*", word):
            raise MalformedError(f"{quoted(word.lower())} is not made of ranks and suits")
    return plain


def _read(plain: str, suit_first: str, suit_last: str) -> Holding:
    """The first card says which way round they are all written."""
    words = re.sub(_BETWEEN, " ", plain)
    first = bool(re.match(f"({_JOKER}| )*{_SUIT}", words))
    if first and re.search(f"{_RANK}{_SUIT}( |$)", words):
        raise MalformedError("Write every suit before its ranks, or every suit after them")
    run = re.compile(f"(?P<joker>{_JOKER})|{suit_first if first else suit_last}")
    if stray := run.sub(" ", words).split():
        raise MalformedError(f"Give the suit and rank of {stray[0].replace('T', '10')}")
    cards: list[Card] = []
    for found in run.finditer(words):
        ranks = (found["ranks"] or "").replace(" ", "")
        cards += [found["joker"]] if found["joker"] else [rank + found["suit"] for rank in ranks]
    if twice := [card for card in cards if cards.count(card) > 1]:
        raise MalformedError(f"The {card_name(twice[0])} is written twice")
    return tuple(cards)


def read_cards(text: str) -> Holding:
    """In the order written, each with its own suit."""
    return _read(_plain(text), *_ONE_EACH)


def read_holding(text: str) -> Holding:
    plain = _plain(text)
    jokers, rest = " ".join(re.findall(_JOKER, plain)), re.sub(_JOKER, "", plain)
    if re.search(_RANK, rest) and not re.search(_SUIT, rest):
        rest = " ".join(
            suit + re.sub(f"{_JOKER}|{_BETWEEN}", "", group)
            for suit, group in zip(SUITS, _groups(plain, rest.strip()), strict=True)
        )
        rest = " ".join(word for word in rest.split() if word not in SUITS)
    return _read(f"{jokers} {rest}", _SUIT_FIRST, _SUIT_LAST)


def _groups(*texts: str) -> list[str]:
    """Where no suit is named, whatever mark makes four groups parts them."""
    for mark, text in product((r"\.", "/", r"\|", ";", r"\s*\n\s*", ",", r"\s+", "-"), texts):
        if len(groups := re.split(mark, text)) == len(SUITS):
            return groups
    raise MalformedError(
        "Name each suit, or write four groups: spades, hearts, diamonds, clubs, with - for none"
    )


def written_holding(cards: Holding) -> str:
    jokers = [card for card in reversed(JOKERS) if card in cards]
    ranked = [rank + suit for suit in SUITS for rank in RANKS[::-1] if rank + suit in cards]
    suits = [[*map(short_card, run)] for _, run in groupby(ranked, key=lambda card: card[1])]
    return " ".join([*jokers, *(run[0][-1] + "".join(card[:-1] for card in run) for run in suits)])


def written_cards(cards: Holding) -> str:
    """A trick to a line."""
    names = [card if card in JOKERS else short_card(card) for card in cards]
    return "\n".join(" ".join(names[start : start + 4]) for start in range(0, len(names), 4))
