"""Prices a seat's decisions against the Expert's, from what the seat knew at the time."""

from typing import Literal, NamedTuple

from spades.bots.blunders import equals
from spades.bots.learned import position as at
from spades.bots.learned.packing import empty_position
from spades.bots.learned.players import BATCH, deliberate
from spades.bots.learned.stakes import CERTAIN, POINT, win_chance
from spades.bots.tasks import Task
from spades.coach.hints import forecast, is_clear
from spades.coach.reasons import Reason, reason_for
from spades.game.actions import Action, Play
from spades.game.hand import Hand
from spades.game.rules import Rules
from spades.game.scoring import Standing
from spades.game.seats import Seat, Side
from spades.game.view import View

DEALS = 6 * BATCH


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
    reason: Reason | None = None


def alike(view: View, action: Action) -> tuple[Action, ...]:
    """An action, and any cards that would do just the same."""
    return tuple(map(Play, equals(view, action.card))) if isinstance(action, Play) else (action,)


def decisions(hand: Hand, seat: Seat, until: int | None = None) -> list[Decision]:
    """A seat's real choices, among the first `until` actions: forced plays are left out."""
    found = []
    for number, (before, action) in enumerate(hand.history()[:until]):
        if before.turn == seat:
            view = before.view(seat)
            if not set(view.legal) <= set(alike(view, action)):
                found.append(Decision(number, view, action))
    return found


def grade(view: View, action: Action) -> Task[Grade]:
    """The Expert chooses on one set of guessed deals, and the cost is measured on another.

    On the same set, the luck that made its choice look best would be charged to the player.
    """
    expert = (yield from deliberate(view))[0].action
    if expert in alike(view, action):
        return Grade("same", action)
    search = yield from forecast(view, [expert, action], DEALS)
    gap, error = search.gap(expert, action)
    if not is_clear(gap, error):
        return Grade("better" if is_clear(-gap, error) else "close", expert)
    best, taken = search.mean(expert), search.mean(action)
    return Grade(
        "costly",
        expert,
        round(max(0, best.margin - taken.margin) / POINT, 1),
        max(0, best.match - taken.match) / CERTAIN,
        _telling_reason(view, expert, action),
    )


def _telling_reason(view: View, better: Action, played: Action) -> Reason | None:
    """A reason that holds for the card played too would explain nothing."""
    if not (isinstance(better, Play) and isinstance(played, Play)):
        return None
    reason = reason_for(view, better.card)
    return reason if reason != reason_for(view, played.card) else None


def match_chance(rules: Rules, standing: Standing, side: Side) -> float:
    """A side's chance of winning from this score, between equal sides."""
    p, scores, bags = empty_position(rules, standing), standing.scores, standing.bags
    us, them = side, 1 - side
    return win_chance(p, scores[us], scores[them], bags[us], bags[them], p[at.HANDS_LEFT]) / CERTAIN
