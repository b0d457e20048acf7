"""Why one card rather than another: the ideas that fit, and that the play-outs bear out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades.coach.advice import Aim, Reason, Said
from spades.coach.aims import aims
from spades.coach.choice import Choice, Idea
from spades.coach.goals import goal
from spades.coach.goals.bags import is_a_hard_sell
from spades.coach.ideas import ideas, repeats
from spades.coach.stakes import usual_aims


class Answer(NamedTuple):
    choice: Choice
    aim: Aim
    goal: Said
    idea: Idea

    @property
    def reason(self) -> Reason:
        return self.idea.reason._replace(other=self.choice.actions[1])

    @property
    def whole(self) -> bool:
        return self.idea.role == "whole"


def _answers(c: Choice, played: bool = False) -> Iterator[Answer]:
    """What is as true of the card that was played is no answer."""

    for aim in aims(c):
        if (purpose := goal(c, aim)) is not None:
            for idea in ideas(c, aim):
                if idea.fits and c.bears_out(idea) and not (played and _suits_both(c, aim, idea)):
                    yield Answer(c, aim, purpose, idea)


def _suits_both(c: Choice, aim: Aim, idea: Idea) -> bool:
    if idea.role != "whole":
        return False
    swapped = Choice(c.forecast, *c.actions[::-1])
    twins = (i for i in ideas(swapped, aim) if i.fits and i.reason.name == idea.reason.name)
    twin = next(twins, None)
    return bool(twin and (idea.least is None or c.gain(idea) <= swapped.gain(twin)))


def answer(choices: Sequence[Choice], played: bool = False) -> Answer | None:
    """The first whole idea, or else the first plain one. A hard sell comes last."""
    plain = last = None
    for each in (found for c in choices for found in _answers(c, played)):
        if each.idea.role == "aside":
            continue
        if is_a_hard_sell(each.choice, each.goal):
            last = last or each
        elif each.whole:
            return each
        else:
            plain = plain or each
    return plain or last


def why_not(c: Choice, beside: Answer | None) -> Said:
    """What is wrong with the other card. It must not pull against the reason for this one."""
    found = [each for each in _answers(c) if each.idea.role == "aside"]
    found = [each for each in found if not (beside and repeats(beside.reason, each.reason))]
    same = [each for each in found if not beside or each.aim == beside.aim]
    nils = [
        e for e in found if e.aim.endswith("nil") and not (beside and beside.aim.endswith("nil"))
    ]
    return tuple([each.reason for each in (same or nils)[:1]])


def described(c: Choice) -> Said:
    """What is plain from the cards, for one that the play-outs credit to no idea."""
    short: list[Aim] = ["win tricks"] if c.needs and not c.view.live_nil(c.view.seat) else []
    for aim in dict.fromkeys([*usual_aims(c.view), *short]):
        costs_bags = aim == "lose tricks" and c.gains.get("bags", 0) < -1
        if not costs_bags and (purpose := goal(c, aim)) is not None:
            for idea in ideas(c, aim):
                if idea.fits and idea.role != "aside" and idea.least is None:
                    return *purpose, idea.reason._replace(other=c.actions[1])
    return ()
