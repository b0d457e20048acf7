"""Prices a seat's decisions against the Expert's, from what the seat knew at the time."""

from typing import Literal, NamedTuple

from spades.bots.learned import position as at
from spades.bots.learned.packing import empty_position
from spades.bots.learned.stakes import CERTAIN, win_chance
from spades.bots.levels import think
from spades.bots.tasks import Task
from spades.coach import bids, cards
from spades.coach.advice import Advice
from spades.coach.forecast import STRANGERS, Seating, forecast
from spades.coach.hints import alike, is_forced, why, with_prospects
from spades.game.actions import Action
from spades.game.hand import Hand
from spades.game.rules import Rules
from spades.game.scoring import Standing
from spades.game.seats import Seat, Side
from spades.game.view import View

#: In points: a cost that is worth stopping play for.
MISTAKE = 3


class Decision(NamedTuple):
    #: Its place among the hand's actions.
    number: int
    view: View
    action: Action


class Grade(NamedTuple):
    #: "same" as the Expert, "close" within sampling error, "better" than it, or "costly".
    verdict: Literal["same", "close", "better", "costly"]
    expert: Action
    points: float = 0
    #: The chance of winning the match that it gave up, from 0 to 1.
    chance: float = 0
    #: For a costly choice: why the Expert's was better.
    advice: Advice | None = None


def decisions(hand: Hand, seat: Seat, until: int | None = None) -> list[Decision]:
    """A seat's real choices, among the first `until` actions: forced plays are left out."""
    found = []
    for number, (before, action) in enumerate(hand.history()[:until]):
        if before.turn == seat:
            view = before.view(seat)
            if not is_forced(view, action):
                found.append(Decision(number, view, action))
    return found


def grade(view: View, action: Action, seating: Seating = STRANGERS) -> Task[Grade]:
    """The Expert chooses on one set of guessed deals, and the cost is measured on another.

    On the same set, the luck that made its choice look best would be charged to the player.
    """
    expert = yield from think("expert", view, seating.customs)
    if expert in alike(view, action):
        return Grade("same", action)
    found = yield from forecast(view, [expert, action], seating)
    if (gap := found.gap(expert, action)) <= 0:
        return Grade("better" if gap else "close", expert)
    best, taken = found.raw(expert), found.raw(action)
    contrast = bids.contrast if view.phase in ("blind", "bid") else cards.contrast
    return Grade(
        "costly",
        expert,
        round(max(0, best.lead - taken.lead), 1),
        max(0, best.match - taken.match),
        with_prospects(contrast(found, expert, action), found),
    )


def why_played(view: View, action: Action, seating: Seating) -> Task[Advice]:
    """The case for what was done, or for what should have been."""
    if view.phase == "bid":
        found = yield from grade(view, action, seating)
        if found.advice and found.points >= MISTAKE:
            return found.advice
    return (yield from why(view, action, seating))


def match_chance(rules: Rules, standing: Standing, side: Side) -> float:
    """A side's chance of winning from this score, between equal sides."""
    p, scores, bags = empty_position(rules, standing), standing.scores, standing.bags
    us, them = side, 1 - side
    return win_chance(p, scores[us], scores[them], bags[us], bags[them], p[at.HANDS_LEFT]) / CERTAIN
