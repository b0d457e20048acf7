"""Some tables say "book" for "trick". Everything says "trick", and is changed on its way out.

What a person typed is left alone if it is in a field or a <bdi>, or has been through `verbatim`.
"""

import re

_TRICK = re.compile(r"\b([Tt])rick(?=s?\b)")
#: A word joiner, which hides the word from that pattern until `worded` takes it out again.
_HIDDEN = "\u2060rick"
_READ_OUT = re.compile(r'\s(aria-label|title|placeholder|data-(why|done|otherwise))="[^"]*$')


def verbatim(text: str) -> str:
    return _TRICK.sub(rf"\1{_HIDDEN}", text)


def worded(text: str, word: str, html: bool = False) -> str:
    """As it is read by a player whose word is "tricks" or "books"."""

    def book(found: re.Match[str]) -> str:
        if html and not _is_ours_to_read(text, found.start()):
            return found[0]
        return "Book" if found[1] == "T" else "book"

    return (_TRICK.sub(book, text) if word == "books" else text).replace(_HIDDEN, "rick")


def _is_ours_to_read(html: str, at: int) -> bool:
    """Templates escape every angle bracket, so the last one before a word opens or closes a tag."""
    tag = html[max(0, html.rfind("<", 0, at)) : at]
    if ">" in tag:
        return not tag.startswith(("<bdi", "<textarea"))
    return bool(_READ_OUT.search(tag))
