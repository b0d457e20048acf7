"""The ideas that the play-outs bear out for a card, each with what it is played for."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from spades.bots.playing import is_pressed
from spades.coach.advice import Aim, Reason
from spades.coach.choice import UNLIKELY, Choice, Idea
from spades.coach.forecast import Forecast, equals
from spades.coach.goals import goal
from spades.coach.ideas import ideas
from spades.coach.stakes import changes, usual_aims
from spades.game.actions import Action, Play

#: A lesser aim may be the reason if it is worth this share of the greatest.
FAIR_SHARE = 0.5
#: In points: the least gain that shows a stake, and the greatest gap that is still close.
LEANING, CLOSE = 0.25, 3
#: A nil that gives up this many points of its chance is being played for something else.
FORFEIT = 20


class Case(NamedTuple):
    choice: Choice
    aim: Aim
    goal: tuple[Reason, ...]
    idea: Idea
    #: Whether it only describes a card that gains against an opponent's nil, for no simple reason.
    incidental: bool
    #: The idea's sentence, with the card that it is set against.
    reason: Reason

    @property
    def whole(self) -> bool:
        return self.idea.role == "whole" and not self.incidental


def cases(
    forecast: Forecast, choices: list[Choice], played: bool = False, surprise: bool = False
) -> list[Case]:
    """The most telling first: a whole idea before any other, and then by the order of the aims.

    A card that is a `surprise`, and gains clearly, must be explained by what it gains.
    """
    if not choices:
        return []
    found, leads = [], not forecast.view.trick.cards
    widest = max(choices, key=lambda each: each.gap)
    fitting, lesser = _aims(forecast, widest, played)
    for order, aim in enumerate(dict.fromkeys([*fitting, *lesser])):
        beside = aim not in fitting and widest.gap > (0 if played else CLOSE)
        if beside and surprise and (leads or fitting != ["their nil"]):
            continue
        for choice in choices:
            if (purpose := goal(forecast, choice, aim)) is None:
                continue
            swapped = Choice(forecast, *choice.actions[::-1]) if played else None
            for idea in borne_out(choice, aim):
                if beside and (idea.role != "whole" or (surprise and _is_odd_loser(choice))):
                    continue
                if not (swapped and _suits_both(choice, swapped, aim, idea)):
                    named = _named(choice, played or bool(idea.reason.kept))
                    reason = idea.reason._replace(other=named)
                    case = Case(choice, aim, purpose, idea, beside and surprise, reason)
                    # Any low lead can be put down to bags, and cover comes before all else.
                    second = aim == "lose tricks" or fitting[:1] == ["partner's nil"]
                    weak = not case.whole or (leads and order > 0 and second)
                    found.append(((case.incidental, weak, order), case))
    return [case for _, case in sorted(found, key=lambda pair: pair[0])]


def description(c: Choice, aims: list[Aim]) -> list[Reason]:
    """What is plain from the cards, for one that the play-outs credit to no idea."""
    plain = (i for aim in aims for i in ideas(c, aim) if i.least is None and i.role != "aside")
    return [*islice((idea.reason._replace(other=c.actions[1]) for idea in plain if idea.fits), 1)]


def _is_odd_loser(c: Choice) -> bool:
    return c.both_lose and not (c.follows and c.lowest)


def _named(c: Choice, played: bool) -> Action:
    """Of equal cards that are kept back, the highest is the one that a learner sees."""
    kept = c.view.trick.cards and not (played or c.above or (c.other.trump and not c.follows))
    return Play(equals(c.view, c.other.card)[-1]) if kept else c.actions[1]


def _aims(forecast: Forecast, choice: Choice, played: bool) -> tuple[list[Aim], list[Aim]]:
    """Those that the card is played for, the fittest first; and those that it does no harm to."""
    view = forecast.view
    usual, found = usual_aims(view), changes(forecast, *choice.actions)
    gains = {c.aim: sum([each.points for each in found if each.aim == c.aim]) for c in found}
    least = max(LEANING, FAIR_SHARE * max(gains.values()))
    shown = sorted((aim for aim in gains if gains[aim] >= least), key=lambda aim: -gains[aim])
    if is_pressed(view) and choice.takes and "their nil" in usual and "win tricks" in usual:
        return ["win tricks", *shown], []
    if usual == ["own nil"] and gains["own nil"] > -FORFEIT:
        return [*usual, *(aim for aim in shown if aim == "partner's nil")], []
    if usual == ["own nil"]:
        return shown, []
    known: list[Aim] = [*usual, *shown, "win tricks", "lose tricks"]
    if choice.gap <= 0:
        return known, []
    # A nil is what sets a hinted card apart from the many that were never worth trying.
    attacks = not view.trick.cards and choice.card.height < UNLIKELY < choice.other.height
    first = [a for a in usual if a in shown or (a.endswith("nil") and (attacks or not played))]
    return [*dict.fromkeys([*first, *shown])], [a for a in known if gains.get(a, 0) > -least]


def borne_out(choice: Choice, aim: Aim) -> Iterator[Idea]:
    return (idea for idea in ideas(choice, aim) if idea.fits and choice.bears_out(idea))


def _suits_both(choice: Choice, swapped: Choice, aim: Aim, idea: Idea) -> bool:
    """What is as true of the other card explains nothing, unless it only says what the card is."""
    if idea.role == "plain":
        return False
    twins = (i for i in ideas(swapped, aim) if i.fits and i.reason.name == idea.reason.name)
    twin = next(twins, None)
    return bool(twin and (idea.least is None or choice.gain(idea) <= swapped.gain(twin)))
