"""Advice on a decision, from the seat's view alone."""

from spades.bots.equals import equals
from spades.bots.learned.players import instincts
from spades.bots.levels import think
from spades.bots.manners import CUSTOM
from spades.bots.signals import signal_card
from spades.bots.tasks import Task
from spades.coach import bids, cards
from spades.coach.advice import Advice, Reason
from spades.coach.forecast import AMONG_EQUALS, Forecast, Seating, forecast
from spades.game.actions import Action, Play
from spades.game.bids import NIL
from spades.game.view import View

MOST_OTHERS = 3


def alike(view: View, action: Action) -> tuple[Action, ...]:
    """An action, and any cards that would do just the same."""
    return tuple(map(Play, equals(view, action.card))) if isinstance(action, Play) else (action,)


def is_forced(view: View, action: Action) -> bool:
    return set(view.legal) <= set(alike(view, action))


def hint(view: View, seating: Seating = AMONG_EQUALS) -> Task[Advice]:
    """The Expert's choice, unless fresh deals prefer another by more than a custom is worth."""
    return (yield from why(view, (yield from think("expert", view, seating.customs)), seating))


def why(view: View, action: Action, seating: Seating = AMONG_EQUALS) -> Task[Advice]:
    """The case for an action; or, if another is plainly better, for that one."""
    others = _others(view, action, seating)
    found = yield from forecast(view, [action, *others], seating)
    if view.phase in ("blind", "bid"):
        advice = bids.explain(found, action)
    elif isinstance(action, Play) and not others:
        advice = _no_choice(found, action)
    elif found.gap(rival := max(others, key=lambda a: found.gap(a, action)), action) > CUSTOM:
        advice = cards.contrast(found, rival, action)
    else:
        advice = cards.explain(found, action, others)
    return with_prospects(advice, found)


def with_prospects(advice: Advice, found: Forecast) -> Advice:
    tried = dict.fromkeys([advice.action, *found.search.outlooks])
    return advice._replace(prospects=tuple(map(found.prospect, tried)))


def _others(view: View, action: Action, seating: Seating) -> list[Action]:
    """The options that a player would think of next: first, whether to win the trick."""
    if view.phase == "blind":
        return [each for each in view.legal if each != action]
    same = alike(view, action)
    others = [each for each in instincts(view, seating.customs) if each not in same]
    if view.phase == "bid":
        return [
            *dict.fromkeys([*others[:1], *([NIL] if NIL in view.legal and action != NIL else [])])
        ]
    if not isinstance(action, Play):
        return others[:MOST_OTHERS]
    wins = view.would_win(action.card)
    opposite = [a for a in others if isinstance(a, Play) and view.would_win(a.card) != wins]
    return [*dict.fromkeys([*opposite[:1], *others])][:MOST_OTHERS]


def _no_choice(found: Forecast, action: Play) -> Advice:
    view = found.view
    if len(view.legal) == 1:
        return Advice(action, None, "only card", (Reason("only card"),))
    follows = (
        not view.trick.cards or view.deck.suit[view.trick.cards[0]] == view.deck.suit[action.card]
    )
    signal = follows and signal_card(view, view.deck.suit[action.card]) == action.card
    reasons = [Reason("equals"), *[Reason("high-low")] * (signal and found.signals)]
    return Advice(action, None, "equals", tuple(reasons))
