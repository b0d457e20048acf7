"""Old names."""

from spades.bots.counting import count_of

__all__ = ["count_of"]
