"""The review of a finished hand."""

from functools import lru_cache
from typing import NamedTuple

from spades.app.panels import Review
from spades.app.screens.charts import chart, share
from spades.app.state import State
from spades.app.words.names import Viewpoint
from spades.bots.blunders import equals
from spades.bots.learned.players import deliberate, first_instincts
from spades.bots.learned.stakes import POINT
from spades.coach.hints import coaches
from spades.coach.review import alike, match_chance
from spades.game.actions import Action, Play
from spades.game.cards import Card, Holding
from spades.game.hand import Hand
from spades.table.game import Game

COSTLIEST = 3
_history = lru_cache(maxsize=2)(Hand.history)


class Asked(NamedTuple):
    """What else a bot weighed for one of its cards."""

    seat: int
    level: str
    played: Card
    #: The cards held that would have done just the same, and whether there was any other choice.
    equals: Holding
    forced: bool
    settled: bool
    #: Once known: each option, the points by which it trailed, and the deals it was tried on.
    options: list[tuple[Action, float, int]]


def _asked(state: State, game: Game, index: int, number: int) -> Asked | None:
    before, action = _history(game.match.hands[index])[number]
    view, level = before.view(before.turn), game.levels[before.turn]
    if not (level and isinstance(action, Play) and coaches(game.rules)):
        return None
    weighed = first_instincts(view) if level == "strong" else state.thinker.ask(deliberate, view)
    same = alike(view, action)
    options = [
        (action if each.action in same else each.action, each.behind / POINT, each.deals)
        for place, each in enumerate(weighed or ())
        if place < 4 or each.action in same
    ]
    finished_at = game.notes[index].finished_at
    settled, forced = (
        finished_at is not None and number >= finished_at,
        set(view.legal) <= set(same),
    )
    return Asked(view.seat, level, action.card, equals(view, action.card), forced, settled, options)


def review_values(state: State, panel: Review) -> dict[str, object]:
    game, index = state.find(panel.game), panel.hand
    game = game if panel.seat is None else game.known_to(panel.seat)
    hands = game.match.hands
    hand = hands[index]
    asked = None if panel.ask is None else _asked(state, game, index, panel.ask)
    grades = state.thinker.grades(game, index)
    graded = [(decision, grade) for decision, grade in grades if grade]
    costly = [pair for pair in graded if pair[1].verdict == "costly"]
    costliest = sorted(costly, key=lambda pair: (-pair[1].points, -pair[1].chance))[:COSTLIEST]
    first_card = len(hand.actions) - len(hand.rules.cards.cards)
    at = first_card + 4 * (panel.trick - 1) if panel.trick else 0
    course = None
    if coaches(game.rules) and not game.kind.deals:
        standings = [hands[0].standing, *(each.totals for each in hands)]
        chances = [match_chance(hand.rules, standing, game.side) for standing in standings]
        if game.over:
            chances[-1] = float(game.match.winner == game.side)
        course = chart("Chance of winning", chances, 1, share, ("Start", f"Hand {len(hands)}"))
    return {
        "game": game,
        "me": Viewpoint.of(game),
        "index": index,
        "hand": hand,
        "note": game.notes[index],
        "hands": len(hands),
        "decisions": len(grades),
        "costliest": costliest,
        "others": [pair for pair in graded if pair not in costliest],
        "lost": sum(grade.points for _, grade in graded),
        "par": state.thinker.par(game, index),
        "trick": panel.trick,
        "at": at,
        "holdings": _history(hand)[at][0].holdings,
        "asked": asked,
        "chart": course,
    }
