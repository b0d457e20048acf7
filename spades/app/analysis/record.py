"""What the board saves. See board.py, which reads it only when it is wanted."""

from spades.app.core.history import Unread
from spades.app.core.profile import Part

ANALYSIS: Part[Unread | None] = Part("analysis", "analysis board", Unread | None, None)
