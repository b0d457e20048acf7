"""The review of a finished hand."""

from functools import lru_cache
from typing import Any, NamedTuple

from spades.app.records.game import Game
from spades.app.screens.charts import chart, share
from spades.app.state import Panel, State
from spades.bots.blunders import equals
from spades.bots.learned.players import deliberate, first_instincts
from spades.bots.learned.stakes import POINT
from spades.coach.duplicate import level_at
from spades.coach.review import match_chance
from spades.game.cards import Holding
from spades.game.hand import Hand
from spades.game.seats import SOUTH
from spades.game.view import Action

COSTLIEST = 3
_history = lru_cache(maxsize=2)(Hand.history)


class Asked(NamedTuple):
    """What else a bot weighed for one of its cards."""

    seat: int
    level: str
    played: Action
    #: The cards held that would have done just the same, and whether there was any other choice.
    equals: Holding
    forced: bool
    settled: bool
    #: Once known: each option, the points by which it trailed, and the deals it was tried on.
    options: list[tuple[Action, float, int]]


def _asked(state: State, game: Game, index: int, number: int) -> Asked | None:
    before, action = _history(game.match.hands[index])[number]
    if before.turn == SOUTH or before.phase != "play":
        return None
    view, level = before.view(before.turn), level_at(before.turn, game.partner, game.opponents)
    finished_at = game.notes[index].finished_at
    weighed = first_instincts(view) if level == "strong" else state.desk.ask(deliberate, view)
    alike = equals(view, str(action))
    options = [
        (action if each.action in alike else each.action, each.behind / POINT, each.deals)
        for place, each in enumerate(weighed or ())
        if place < 4 or each.action in alike
    ]
    settled = finished_at is not None and number >= finished_at
    return Asked(before.turn, level, action, alike, set(view.legal) <= set(alike), settled, options)


def review_values(state: State, panel: Panel) -> dict[str, Any]:
    game, index = state.profile.find(panel.about["game"]), panel.about["hand"]
    hand, trick = game.match.hands[index], panel.about.get("trick", 0)
    asked = _asked(state, game, index, panel.about["ask"]) if "ask" in panel.about else None
    grades = state.desk.grades(game, index)
    graded = [(decision, grade) for decision, grade in grades if grade]
    costly = [pair for pair in graded if pair[1].verdict == "costly"]
    costliest = sorted(costly, key=lambda pair: (-pair[1].points, -pair[1].chance))[:COSTLIEST]
    first_card = len(hand.actions) - len(hand.rules.cards.cards)
    at = first_card + 4 * (trick - 1) if trick else 0
    hands = game.match.finished_hands
    standings = [hands[0].standing, *(each.totals for each in hands)]
    chances = [match_chance(hand.rules, standing) for standing in standings]
    return {
        "game": game,
        "index": index,
        "hand": hand,
        "note": game.notes[index],
        "hands": len(hands),
        "decisions": len(grades),
        "costliest": costliest,
        "others": [pair for pair in graded if pair not in costliest],
        "lost": sum(grade.points for _, grade in graded),
        "par": state.desk.par(game, index),
        "trick": trick,
        "at": at,
        "holdings": _history(hand)[at][0].holdings,
        "asked": asked,
        "chart": chart("Chance of winning", chances, 1, share, ("Start", f"Hand {len(hands)}"))
        if game.kind == "match"
        else None,
    }
