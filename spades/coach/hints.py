"""Advice on a decision, from the seat's view alone."""

from functools import partial

from spades.bots.casual.passing import dangerous_passes
from spades.bots.customs import signal_card
from spades.bots.expert import deliberate
from spades.bots.instinct import Instinct, instincts
from spades.bots.known_table import KnownTableSearch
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
    return tuple(map(Play, view.equals(action.card))) if isinstance(action, Play) else (action,)


def is_forced(view: View, action: Action) -> bool:
    return set(view.legal) <= set(alike(view, action))


def best_choice(view: View, seating: Seating) -> Task[Action]:
    """The one judgement that hints and grades quote: the Expert's, told who is at the table."""
    searching = partial(KnownTableSearch, seating.levels)
    weighed = yield from deliberate(view, seating.customs, searching, options(view, seating))
    return weighed[0].action


def options(view: View, seating: Seating) -> dict[Action, Instinct]:
    """The bots hand a nil their lowest cards even when they are nil too. The coach weighs both."""
    found = instincts(view, seating.customs)
    if view.phase == "exchange" and view.live_nil(view.seat) and not view.opens_exchange:
        both = [*dangerous_passes(view)[:MOST_OTHERS], *found]
        return {each: Instinct(-both.index(each)) for each in both}
    return found


def hint(view: View, seating: Seating = AMONG_EQUALS) -> Task[Advice]:
    return (yield from why(view, (yield from best_choice(view, seating)), seating))


def why(view: View, action: Action, seating: Seating = AMONG_EQUALS) -> Task[Advice]:
    """The case for an action."""
    others = _others(view, action, seating)
    found = yield from forecast(view, [action, *others], seating)
    if view.phase in ("blind", "bid"):
        advice = bids.explain(found, action)
    elif isinstance(action, Play) and not others:
        advice = _no_choice(found, action)
    else:
        advice = cards.explain(found, action, others)
    return with_prospects(advice, found)


def with_prospects(advice: Advice, found: Forecast) -> Advice:
    tried = dict.fromkeys([advice.action, *found.search.trials])
    return advice._replace(prospects=tuple(map(found.prospect, tried)))


def _others(view: View, action: Action, seating: Seating) -> list[Action]:
    """The options that a player would think of next: first, whether to win the trick."""
    if view.phase == "blind":
        return [each for each in view.legal if each != action]
    same = alike(view, action)
    others = [each for each in options(view, seating) if each not in same]
    if view.phase == "bid":
        return [*dict.fromkeys([*others[:1], *[NIL] * (NIL in others)])]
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
