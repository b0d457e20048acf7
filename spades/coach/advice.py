"""The coach's advice, as values. app/words/coach.py puts it into words."""

from typing import NamedTuple

from spades.coach.forecast import Prospect
from spades.game.actions import Action


class Reason(NamedTuple):
    """The name of a sentence, and the figures in it."""

    name: str
    figures: tuple[float, ...] = ()


class Advice(NamedTuple):
    action: Action
    #: The option that it is set against.
    other: Action | None = None
    #: None where there are only figures.
    idea: str | None = None
    reasons: tuple[Reason, ...] = ()
    #: Other options that would do about as well.
    alike: tuple[Action, ...] = ()
    #: For each option that was tried, its own first.
    prospects: tuple[Prospect, ...] = ()
