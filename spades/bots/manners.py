"""Old names."""

from spades.bots.customs import CUSTOM, DUTY, HABIT, prices

__all__ = ["CUSTOM", "DUTY", "HABIT", "prices"]
