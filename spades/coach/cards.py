"""Explains a card or a pass: what the search found at stake, and the idea that bears on it."""

from collections.abc import Sequence

from spades.bots.customs import boston_threat, on_last_set
from spades.coach.advice import Advice, Reason
from spades.coach.forecast import Forecast
from spades.coach.ideas import Aim, Idea, idea_for
from spades.coach.stakes import changes, usual_aim
from spades.game.actions import Action, cards_of
from spades.game.view import View

#: A lesser stake may be the reason if it is worth this share of the greatest.
FAIR_SHARE = 0.5
#: In points. Below this, the search leans no way.
LEANING = 0.25


def _idea(forecast: Forecast, aim: Aim, action: Action, other: Action) -> Idea | None:
    mine, its = cards_of(action), cards_of(other)
    card, rival = (next(c for c in a if c not in b) for a, b in ((mine, its), (its, mine)))
    return idea_for(forecast.view, aim, card, rival, forecast.signals)


def _for_the_match(view: View, stake: str) -> list[Reason]:
    """Where more than points hangs on this stake."""
    if stake == "tricks" and (side := boston_threat(view)) is not None:
        return [Reason("our boston" if side == view.side else "their boston")]
    if stake == "contract" and on_last_set(view, view.side):
        return [Reason("our last set")]
    last = all(on_last_set(view, side) for side in view.other_sides)
    return [Reason("their last set")] * (stake == "their_contract" and last)


def contrast(forecast: Forecast, action: Action, other: Action) -> Advice:
    """Why one option rather than another. A change is stated only where the gap is clear."""
    view, found = forecast.view, changes(forecast, action, other)
    chief = [each for each in found if each.points >= max(LEANING, FAIR_SHARE * found[0].points)]
    ideas = [(each, _idea(forecast, each.aim, action, other)) for each in chief]
    ideas.sort(key=lambda pair: not pair[1])
    clear = forecast.gap(action, other) > 0
    for change, idea in ideas if clear else ():
        if change.telling:
            stated = Reason(change.stake, (change.after, change.instead))
            said = (*([Reason(idea)] if idea else []), *_for_the_match(view, change.stake), stated)
            return Advice(action, other, idea, said)
    custom = ideas[0][1] if clear and ideas else _idea(forecast, usual_aim(view), action, other)
    idea = custom or (ideas[0][1] if ideas else None)
    if not (idea or clear):
        wanted = view.needs(view.side) or boston_threat(view) is not None
        idea = _idea(forecast, "win tricks" if wanted else "lose tricks", action, other)
    reasons = (Reason(idea),) if idea else ()
    return Advice(action, other, idea, reasons, (other,) * forecast.is_as_good(other, action))


def explain(forecast: Forecast, action: Action, others: Sequence[Action]) -> Advice:
    """Set against the likeliest option from which there is something to learn."""
    found = [contrast(forecast, action, other) for other in others]
    best = min(found, key=lambda each: (not each.idea, bool(each.alike), len(each.reasons) < 2))
    return best._replace(alike=tuple(other for each in found for other in each.alike))
