"""The two ways in which the rules say no."""


class SpadesError(ValueError):
    """Input that was refused. The message says why, in words for the player."""


class MalformedError(SpadesError):
    """Not a card, bid, deal or rule at all."""

    #: The innermost field of a record that it was found in, if it was.
    field: str | None = None


class IllegalError(SpadesError):
    """Well formed, but the rules forbid it here."""


def quoted(value: object) -> str:
    """The offending input, cut short enough for a one-line message."""
    text = repr(value)
    return text if len(text) <= 30 else text[:29] + "…"
