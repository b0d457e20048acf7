"""Old names."""

from spades.bots.customs import HONOURS, partners_signals, signal_card

__all__ = ["HONOURS", "partners_signals", "signal_card"]
