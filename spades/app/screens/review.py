"""The review of a finished hand."""

from functools import lru_cache
from typing import NamedTuple

from spades.app.panels import Review
from spades.app.state import State
from spades.app.words.names import Viewpoint
from spades.coach.advice import Advice
from spades.coach.review import Decision, Grade, decisions, why_played
from spades.game.actions import LOOK
from spades.game.hand import Hand
from spades.game.seats import with_seat
from spades.table.game import Game

COSTLIEST = 3
_history = lru_cache(maxsize=2)(Hand.history)


class Play(NamedTuple):
    """How well a person played a hand."""

    graded: list[tuple[Decision, Grade]]
    #: The decisions still to be weighed.
    waiting: int

    @property
    def mistakes(self) -> list[tuple[Decision, Grade]]:
        """The costliest first."""
        costly = [pair for pair in self.graded if pair[1].verdict == "costly"]
        return sorted(costly, key=lambda pair: (-pair[1].points, -pair[1].chance))


class Asked(NamedTuple):
    """Why a bot did what it did."""

    decision: Decision
    #: Its seat's own, in which the reader is named like anyone else.
    me: Viewpoint
    advice: Advice | None


def play_of(state: State, game: Game, index: int) -> Play:
    """A look at the cards is no decision, unless a blind bid was clearly better."""
    grades = state.thinker.grades(game, index)
    graded = [(d, g) for d, g in grades if g and (d.action != LOOK or g.verdict == "costly")]
    return Play(graded, sum(grade is None for _, grade in grades))


def _asked(state: State, game: Game, index: int, decision: Decision) -> Asked:
    _, view, action = decision
    me = Viewpoint.of(game)
    me = me._replace(names=with_seat(me.names, game.seat, "")) if me.direct else me
    return Asked(
        decision, me, state.thinker.ask(why_played, view, action, game.seating(view.seat, index))
    )


def _asked_at(state: State, game: Game, index: int, number: int) -> Asked | None:
    before, action = _history(game.match.hands[index])[number]
    if not game.levels[before.turn]:
        return None
    return _asked(state, game, index, Decision(number, before.view(before.turn), action))


def partner_values(state: State) -> dict[str, object]:
    game, view, _ = state.sight
    if view.phase != "over" or view.partner is None or not game.levels[view.partner]:
        return {"reasons": None}
    choices = decisions(game.hand, view.partner, game.notes[-1].finished_at)
    return {"reasons": [_asked(state, game, -1, each) for each in choices if each.action != LOOK]}


def review_values(state: State, panel: Review) -> dict[str, object]:
    game, index = state.find(panel.game), panel.hand
    game = game if panel.seat is None else game.known_to(panel.seat)
    hands = game.match.hands
    hand = hands[index]
    asked = None if panel.ask is None else _asked_at(state, game, index, panel.ask)
    play = play_of(state, game, index)
    costliest = play.mistakes[:COSTLIEST]
    first_card = len(hand.actions) - len(hand.rules.cards.cards)
    at = first_card + 4 * (panel.trick - 1) if panel.trick else 0
    return {
        "game": game,
        "me": Viewpoint.of(game),
        "index": index,
        "hand": hand,
        "note": game.notes[index],
        "hands": len(hands),
        "play": play,
        "costliest": costliest,
        "others": [pair for pair in play.graded if pair not in costliest],
        "par": state.thinker.par(game, index),
        "trick": panel.trick,
        "at": at,
        "holdings": _history(hand)[at][0].holdings,
        "asked": asked,
    }
