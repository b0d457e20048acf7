"""Typed text as a reader sees it: in whole characters, each word running its own way."""

import re
from unicodedata import bidirectional, category

#: Hangul's fillers and the empty Braille cell count as letters or symbols, but draw nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
_JOINER = "\u200d"
#: Besides marks: the joiners, skin tones, a regional flag's tags, and Hangul's vowels and finals.
_CLINGS = re.compile("[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f\u1161-\u11ff]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")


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


def isolated(text: str) -> str:
    """Right-to-left text would otherwise carry off the numbers and names beside it."""
    leftward = any(bidirectional(point).startswith(("R", "A")) for point in text)
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if leftward else text
