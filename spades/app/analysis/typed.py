"""Cards as people write them: `AKQ2 T98 - J76543`, `♠AKQ2 ♥1098`, or `as kh 10d`.

A holding is runs of ranks, each with its suit before it or each with its suit after it. Where suits
go unnamed, it must fall into four groups: spades, hearts, diamonds, clubs. What could be read in
two ways is refused.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, product
from typing import NamedTuple

from spades.app.analysis.spelling import JOKER, RANK, SMALL, STRANGE, SUIT, legible, plain
from spades.app.words.names import short_card
from spades.game.cards import JOKERS, RANKS, SUIT_NAMES, TRICKS, Deck, Holding, card_name
from spades.game.errors import MalformedError, quoted
from spades.game.seats import SEAT_NAMES, Seat, clockwise_from

#: The order in which a holding is written.
SUITS = "SHDC"
_JOKERS = {"b": "BJ", "l": "LJ"}
#: Whatever may part one suit from the next.
_MARKS = (r"\.", "/", r"\|", ";", ",", "-", "\n", "\t", r"\s{2,}", r"\s+")
#: What shows that a suit belongs to the ranks before it, or to those after it.
_SUIT_LAST = rf"\b{RANK}+{SUIT}\b|=\W*{SUIT}"
_SUIT_FIRST = rf"\b{SUIT}{RANK}|(^|{SUIT})[^\w-]*{SUIT}[^\w-]*{RANK}"
_PBN_HAND = r"(\w*\.\w*\.\w*\.\w*|-)"
_PBN_DEAL = r"(?i)\b([NESW]):\s*" + r"\s+".join([_PBN_HAND] * 4)
_NAME_SUITS = (
    "Name each suit, or write four groups: spades, hearts, diamonds, clubs, with - for none"
)


class Reading(NamedTuple):
    cards: Holding = ()
    #: Those of them that were written as x.
    small: Holding = ()
    fault: str = ""


class _Run(NamedTuple):
    #: Empty if it is not named.
    suit: str
    text: str

    @property
    def ranks(self) -> str:
        return "".join(re.findall(RANK, self.text))

    @property
    def gaps(self) -> str:
        """All that stands between its ranks."""
        return "".join(re.split(RANK, self.text)[1:-1])

    @property
    def in_order(self) -> bool:
        heights = [*map(RANKS.find, self.ranks)]
        return sorted(heights) in (heights, heights[::-1])

    @property
    def blank(self) -> bool:
        return not re.search(f"{RANK}|[0-]", self.text)


def _stray(text: str) -> MalformedError:
    word = re.findall(f"{RANK}+|{SUIT}", text)[0]
    return MalformedError(f"Give the suit and rank of {word.replace('T', '10')}")


def _strange(text: str) -> MalformedError:
    if "<joker" in text:
        return MalformedError("Say which joker: BJ is the big one, and LJ the little one")
    word = quoted(re.findall(STRANGE, text)[0][1:-1])
    return MalformedError(f"{word} does not read as cards. Correct it, or leave it out")


def _once_each(cards: Sequence[str]) -> Holding:
    if twice := [card for card in cards if cards.count(card) > 1 and card[0] != SMALL]:
        raise MalformedError(f"The {card_name(twice[0])} is written twice")
    return tuple(cards)


def _suits_come_first(text: str) -> bool:
    if len(re.findall(rf"-\W*{SUIT}", text)) == 1 and re.search(rf"{SUIT}[^\w-]*$", text):
        # This dash is a void, and no bullet.
        text = text.replace("-", "0 ", 1) if text.lstrip().startswith("-") else text
    said = re.findall(f"{RANK}|{SUIT}|0", text) or ["0"]
    first = said[0] in SUITS or not (said[-1] in SUITS or re.search(_SUIT_LAST, text))
    if re.search(_SUIT_LAST if first else _SUIT_FIRST, text):
        raise MalformedError("Write every suit before its ranks, or every suit after them")
    return first


def _runs(text: str, first: bool) -> list[_Run]:
    parts = re.split(f"({SUIT})", text)
    runs = map(_Run, ["", *parts[1::2]] if first else [*parts[1::2], ""], parts[::2])
    return [run for run in runs if run.suit or run.ranks]


def _may_hide_a_suit(runs: list[_Run], whole: bool) -> bool:
    """Copying often loses the red symbols, and then their ranks seem to belong to a neighbour."""
    named, spaced = {run.suit for run in runs if not run.blank}, [run for run in runs if run.gaps]
    if "" in named or named == {*SUITS} or not spaced:
        return "" in named
    jumbled = [run for run in spaced if not run.in_order]
    lines = re.findall(r"(?m)^.*\S", " ".join(run.suit + run.text for run in runs))
    return (
        len(jumbled) == 1
        or any("\n" in run.gaps for run in (spaced if len(lines) == len(SUITS) else jumbled))
        or (whole and not named & {"H", "D"})
    )


def _parted(runs: list[_Run], first: bool, mark: str, blanks: bool) -> Iterator[_Run]:
    """Each run's name stays with the piece that is next to it."""
    for suit, same in groupby(runs, key=lambda run: run.suit):
        text = " ".join(run.text for run in same)
        pieces = [_Run("", each) for each in re.split(mark, text.strip(" \t\n,;"))]
        pieces = [each for each in pieces if not each.blank or blanks] or pieces[:1]
        beside = 0 if first else len(pieces) - 1
        yield from (each._replace(suit=suit * (n == beside)) for n, each in enumerate(pieces))


def _at_each_rise(found: re.Match[str]) -> str:
    rises = RANKS.find(found[2]) >= max(0, RANKS.find(found[1]))
    return found[1] + "|" * rises


def _four_groups(text: str, first: bool) -> list[_Run] | None:
    """By whichever mark makes four that agree with the suits named, if there is only one way."""
    bare = re.sub(JOKER, " ", text)
    # Jokers may be the only spades, and a dash at the start may be only a bullet.
    texts = [bare, re.sub(JOKER, "0", text), re.sub(r"^\s*-\s", "", bare)]
    ways = [
        [*_parted(_runs(each, first), first, mark, blanks)]
        for each, mark, blanks in product(texts, _MARKS, {False, not re.search(SUIT, text)})
    ]
    if not any(map(_fits, ways)) and {*re.findall(SUIT, text)} == {"S", "C"}:
        risen = re.sub(rf"({RANK})\W*(?=({RANK}))", _at_each_rise, bare)
        ways = [[*_parted(_runs(risen, first), first, r"\|", blanks=False)]]
    ways = [*filter(_fits, ways)]
    tidy = [way for way in ways if all(run.in_order or not run.gaps for run in way)]
    ways = tidy or [way for way in ways if not any(run.blank for run in way)]
    found = {tuple(run.ranks for run in way) for way in ways}
    return [*map(_Run, SUITS, found.pop())] if len(found) == 1 else None


def _fits(groups: list[_Run]) -> bool:
    pairs = zip(groups, SUITS, strict=False)
    return len(groups) == len(SUITS) and all(run.suit in ("", suit) for run, suit in pairs)


def _holding(text: str) -> Holding:
    # A table's heading, with the ranks below it.
    text = re.sub("^" + r"[^\w-]*".join(["", *SUITS]), "", text.replace("~", " "))
    jokers = [_JOKERS[each] for each in re.findall(JOKER, text)]
    bare = re.sub(JOKER, " ", text)
    first = _suits_come_first(bare)
    runs, whole = _runs(bare, first), len(re.findall(f"{RANK}|{JOKER}", text)) >= TRICKS
    suits = [run.suit for run in runs if run.suit and run.ranks]
    # Where cards are written one by one, a rank that stands apart has lost its suit.
    repeated = len(suits) > len({*suits})
    for run in [run for run in runs if run.suit and run.gaps and "=" not in run.text]:
        if repeated or not (first or whole or run.text.endswith(" ")):
            raise _stray(re.sub(f"{RANK}+", "", run.text, count=1) if first else run.text)
    if _may_hide_a_suit(runs, whole):
        groups = _four_groups(text, first) if whole or not suits else None
        if not groups and suits and (unnamed := [run.text for run in runs if not run.suit]):
            raise _stray(unnamed[0])
        if not groups:
            raise MalformedError(_NAME_SUITS)
        runs = groups
    return _once_each([*jokers, *(rank + run.suit for run in runs for rank in run.ranks)])


def read_holding(text: str) -> Holding:
    """A small card's rank is X. A label may stand before it, and a whole hand among other words."""
    text = re.sub(rf"^(\W*{STRANGE})+[ ~]*:", "", plain(text))
    if not re.search(STRANGE, text):
        return _holding(text)
    for other_words in (STRANGE, f"{STRANGE}|~"):
        stretches = [re.sub(r"^\.\s", "", each) for each in re.split(other_words, text)]
        cards = max(stretches, key=lambda each: len(re.findall(RANK, each)))
        rest = "".join(stretches).replace(cards, "", 1)
        aside = len(re.findall(SUIT, rest)) <= 1 and len(re.findall(RANK, rest)) < TRICKS
        with suppress(MalformedError):
            if aside and len(holding := _holding(cards)) == TRICKS:
                return holding
    raise _strange(text)


def read_cards(text: str) -> Holding:
    """In the order written, each with its own suit."""
    if re.search(STRANGE, text := plain(text)):
        raise _strange(text)
    rank = f"(?P<rank>[{RANKS}])"
    suit = f"(?P<suit>{SUIT})"
    first = _suits_come_first(re.sub(JOKER, " ", text))
    card = re.compile(rf"{JOKER}|" + r"\W*".join((suit, rank) if first else (rank, suit)))
    if re.search(f"{RANK}|{SUIT}", rest := card.sub(" ", text)):
        raise _stray(rest)
    return _once_each([_JOKERS.get(c[0]) or c["rank"] + c["suit"] for c in card.finditer(text)])


def deal_in(text: str) -> dict[Seat, str]:
    """Each seat's part, if the text has several: as PBN does, or each after its seat's name."""
    text, initials = legible(text), [name[0] for name in SEAT_NAMES]
    if len(deals := re.findall(_PBN_DEAL, text)) == 1:
        start, *hands = deals[0]
        seats = clockwise_from(initials.index(start.upper()))
        return {seat: hand.strip("-") for seat, hand in zip(seats, hands, strict=True)}
    _, *parts = re.split(rf"(?i)\b({'|'.join(SEAT_NAMES)})\s*(?::|\n)", text)
    named = {
        initials.index(name[0].upper()): part.strip()
        for name, part in zip(parts[::2], parts[1::2], strict=True)
    }
    return named if len(named) == len(parts) // 2 > 1 else {}


def read_holdings(texts: Sequence[str], deck: Deck) -> list[Reading]:
    """One for each seat. An x is the lowest card of its suit that nobody else has."""
    found = []
    for seat, text in enumerate(texts):
        try:
            deal = deal_in(text)
            found.append(Reading(read_holding(deal.get(seat, "") if deal else text)))
        except MalformedError as refusal:
            found.append(Reading(fault=str(refusal)))
    taken = {card for each in found for card in each.cards}
    free = {suit: [card for card in deck.suits[suit] if card not in taken] for suit in SUITS}
    for seat, (cards, _, _) in enumerate(found):
        wanted = [card[1] for card in cards if card[0] == SMALL]
        if short := [suit for suit in wanted if wanted.count(suit) > len(free[suit])]:
            found[seat] = Reading(fault=f"Too few {SUIT_NAMES[short[0]]} are left for each x")
        elif small := tuple(free[suit].pop(0) for suit in wanted):
            found[seat] = Reading((*(card for card in cards if card[0] != SMALL), *small), small)
    return found


def written_holding(cards: Holding) -> str:
    jokers = [card for card in reversed(JOKERS) if card in cards]
    ranked = [rank + suit for suit in SUITS for rank in RANKS[::-1] if rank + suit in cards]
    suits = [[*map(short_card, run)] for _, run in groupby(ranked, key=lambda card: card[1])]
    return " ".join([*jokers, *(run[0][-1] + "".join(card[:-1] for card in run) for run in suits)])


def written_cards(cards: Holding) -> str:
    """A trick to a line."""
    names = [card if card in JOKERS else short_card(card) for card in cards]
    return "\n".join(" ".join(names[start : start + 4]) for start in range(0, len(names), 4))
