"""Prices a seat's decisions against the Expert's, from what the seat knew at the time."""

from typing import Literal, NamedTuple

from spades.bots.instinct import instincts
from spades.bots.tasks import Task
from spades.coach.advice import Advice
from spades.coach.forecast import AMONG_EQUALS, Seating, forecast
from spades.coach.hints import (
    MISTAKE,
    advice_for,
    alike,
    best_choice,
    experts_order,
    hint,
    is_forced,
    why,
)
from spades.engine import position as at
from spades.engine.packing import empty_position
from spades.engine.stakes import CERTAIN, POINT, standing_chance
from spades.game.actions import Action
from spades.game.hand import Hand
from spades.game.match import Match
from spades.game.rules import Rules
from spades.game.scoring import Standing
from spades.game.seats import Seat, Side
from spades.game.view import View


class Decision(NamedTuple):
    #: Its place among the hand's actions.
    number: int
    view: View
    action: Action


class Grade(NamedTuple):
    #: "same" as the hint, "costly", or "close": fresh deals do not clearly prefer the hint.
    verdict: Literal["same", "close", "costly"]
    expert: Action
    points: float = 0
    #: The chance of winning the match that it gave up, from 0 to 1.
    chance: float = 0
    #: For a costly choice: why the Expert's was better.
    advice: Advice | None = None
    #: The points by which it trailed the Expert's own choice, even if that is too close to call.
    behind: float = 0


def decisions(hand: Hand, seat: Seat, until: int | None = None) -> list[Decision]:
    """A seat's real choices, among the first `until` actions: forced plays are left out."""
    found = []
    for number, (before, action) in enumerate(hand.history()[:until]):
        if before.turn == seat:
            view = before.view(seat)
            if not is_forced(view, action):
                found.append(Decision(number, view, action))
    return found


def grade(view: View, action: Action, seating: Seating = AMONG_EQUALS) -> Task[Grade]:
    """The Expert chooses on one set of guessed deals, and the cost is measured on another.

    On the same set, the luck that made its choice look best would be charged to the player.
    """
    expert = yield from best_choice(view, seating)
    behind = yield from _behind(view, action, seating)
    if expert in alike(view, action):
        return Grade("same", expert, behind=behind)
    return (yield from compared(view, expert, action, seating))._replace(behind=behind)


def compared(
    view: View, better: Action, action: Action, seating: Seating, explain: bool = False
) -> Task[Grade]:
    """An action against one that should be better. `explain` gives advice even if it is not."""
    found = yield from forecast(view, [better, action], seating)
    best, taken = yield from found.prospects(better, action)
    points, chance = max(0, best.lead - taken.lead), max(0, best.match - taken.match)
    costly = found.gap(better, action) > 0 and (points or chance or view.rules.solo)
    advice = None
    if costly or explain:
        advice = yield from advice_for(found, better, action, played=True)

    if not costly:
        return Grade("close", better, advice=advice)
    return Grade("costly", better, round(points, 1), chance, advice)


def _behind(view: View, action: Action, seating: Seating) -> Task[float]:
    """Not against the hint, whose leaning to the rule of thumb would flatter a plain player."""
    best = (yield from experts_order(view, seating))[0]
    if best in alike(view, action):
        return 0
    found = yield from forecast(view, [best, action], seating)
    # The networks' own preference tells small gaps apart better than search alone.
    options = instincts(view, seating.customs).items()
    liking = {same: each.liking for a, each in options for same in alike(view, a)}
    liked = liking[best] - liking[action] if {best, action} <= liking.keys() else 0
    return max(0, found.search.gap(best, action)[0] + liked) / POINT


def why_played(view: View, action: Action, seating: Seating) -> Task[Advice]:
    """The case for what was done, or for what should have been."""
    found = yield from grade(view, action, seating)
    if found.advice and found.points >= MISTAKE:
        return found.advice
    return (
        yield from hint(view, seating) if action == found.expert else why(view, action, seating)
    )


def match_chance(rules: Rules, standing: Standing, side: Side) -> float:
    """A side's chance of winning from this score, between equal sides."""
    if standing.finish(rules) in ("boston", "sets") and standing.leader is not None:
        return float(standing.leader == side)
    p = empty_position(rules, standing)
    if rules.solo:
        return p[at.THREAT + side] / sum(p[at.THREAT : at.THREAT + len(rules.sides)])
    return standing_chance(p, side, 1 - side, 0, 0, p[at.HANDS_LEFT]) / CERTAIN


def match_chances(match: Match, side: Side) -> list[float]:
    """At the start, and after each finished hand."""
    standings = [match.hands[0].standing, *(hand.totals for hand in match.finished_hands)]
    chances = [match_chance(match.rules, standing, side) for standing in standings]
    return chances if match.winner is None else [*chances[:-1], float(match.winner == side)]
