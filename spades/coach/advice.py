"""The coach's advice, as values. app/words/coach.py puts it into words."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from spades.coach.count import Source
from spades.coach.forecast import Prospect
from spades.game.actions import Action
from spades.game.cards import Card, Holding, Suit
from spades.game.seats import Seat

#: What a card can be played for.
Aim = Literal["win tricks", "lose tricks", "own nil", "partner's nil", "their nil"]


class Reason(NamedTuple):
    """The name of a sentence, and whatever it speaks of besides the two choices."""

    name: str
    seat: Seat | None = None
    cards: Holding = ()
    suit: Suit | None = None
    number: int = 0
    #: The option that it speaks of, if not the one that the advice is set against.
    other: Action | None = None
    #: A card that stays in the hand.
    kept: Card | None = None
    #: Whether it is left out of an explanation that would otherwise be too long.
    optional: bool = False


Said = tuple[Reason, ...]
#: Empty where it goes without saying, and None where a player would not believe it.
Goal = Said | None


def optional(said: Iterable[Reason]) -> Said:
    return tuple([each._replace(optional=True) for each in said])


class Advice(NamedTuple):
    action: Action
    #: The option that it is set against.
    other: Action | None = None
    #: None where it says only what is at stake, or that the choice is close.
    idea: str | None = None
    reasons: Said = ()
    #: For each option that was tried, its own first.
    prospects: tuple[Prospect, ...] = ()
    aim: Aim | None = None
    #: For a bid: where its tricks may come from, the surest first.
    sources: tuple[Source, ...] = ()
