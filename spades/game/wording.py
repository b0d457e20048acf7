"""Some tables say "book" for "trick", so a message asks for the word: "Take the {trick}"."""

from contextvars import ContextVar

WORDS = {
    "tricks": {"trick": "trick", "tricks": "tricks", "Trick": "Trick", "Tricks": "Tricks"},
    "books": {"trick": "book", "tricks": "books", "Trick": "Book", "Tricks": "Books"},
}
#: The player's choice. It can change, so keep no worded message in a constant or a cache.
CHOSEN_WORD = ContextVar("CHOSEN_WORD", default="tricks")


def worded(message: str, /, **places: object) -> str:
    """The message with its named places filled. Text that a person typed goes only in a place."""
    return message.format(**WORDS[CHOSEN_WORD.get()], **places)
