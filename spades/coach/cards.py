"""Explains a card or a pass: what the play-outs show to be at stake, and the idea that wins it."""

from collections.abc import Iterable, Iterator, Sequence

from spades.coach.advice import Advice, Aim, Reason
from spades.coach.choice import Choice, Idea
from spades.coach.endings import Endings
from spades.coach.forecast import Forecast
from spades.coach.goals import goal
from spades.coach.ideas import EXTREMES, ideas
from spades.coach.stakes import changes, usual_aims
from spades.game.actions import Action

#: A lesser aim may be the reason if it is worth this share of the greatest.
FAIR_SHARE = 0.4
#: In points: the least gain that shows a stake, and the greatest gap that is still close.
LEANING, CLOSE = 0.25, 3
#: A match is as good as won if this hand wins it so often.
WON = 0.98


def explain(forecast: Forecast, action: Action, others: Sequence[Action], played: bool) -> Advice:
    view = forecast.view
    if not others:
        idea = "only card" if len(view.legal) == 1 else "either" if len(view.legal) == 2 else "any"
        return Advice(action, None, idea, (Reason(idea),))
    choices = [Choice(forecast, action, other) for other in others]
    if decided := _decided(forecast, [action, *others]):
        return Advice(action, others[0], None, (Reason(decided + ", review" * played),))
    discards = all(c.both_lose and not c.follows for c in choices)
    if discards and all(forecast.search.gap(action, other) == (0, 0) for other in others):
        return Advice(action, others[0], None, (Reason("no difference"),))
    if found := [each for choice in choices for each in _explained(forecast, choice, played)]:
        return min(found, key=lambda pair: pair[0])[1]
    return _at_stake(forecast, min(choices, key=lambda c: forecast.gap(*c.actions)), played)


def _decided(forecast: Forecast, options: Sequence[Action]) -> str | None:
    """Whether this hand settles the match whichever is played, for a reason that is plain."""
    view, chance = forecast.view, forecast.means(options[0])["match"]
    nils = any(map(view.live_nil, view.rules.sides[view.side]))
    if view.phase != "play" or nils or max(chance, 1 - chance) < WON:
        return None
    endings = [Endings.of(view, forecast.playouts[each]) for each in options]
    is_set = view.needs(view.side) > view.tricks_left
    for side in (view.side, *view.other_sides):
        if (is_set or not view.needs(side)) and all(each.won_by(side) >= WON for each in endings):
            return "match won" if side == view.side else "match lost"
    return None


def _at_stake(forecast: Forecast, choice: Choice, played: bool) -> Advice:
    """Where no idea tells two cards apart."""
    view, gap = forecast.view, forecast.gap(*choice.actions)
    found, clear = changes(forecast, *choice.actions), gap > (0 if played else CLOSE)
    # Bags that we shed are mostly bags that they take, and ours are the easier to see.
    chief = max(found, key=lambda each: each.points / (2 if each.stake == "their_bags" else 1))
    if clear and chief.points >= LEANING:
        nils = [seat for seat in view.opponents if view.live_nil(seat)]
        name = chief.aim if chief.stake == "nil" else chief.stake
        reason = Reason(f"stake-{name}", nils[0] if len(nils) == 1 else None)
        admitted = [Reason("over partner")] * (choice.partners_trick and choice.takes)
        # The stake of a set says its own goal.
        wanted = chief.stake != "their_contract" and goal(forecast, choice, chief.aim)
        purpose = admitted or wanted or ()
        return Advice(*choice.actions, None, (*purpose, reason), aim=chief.aim)
    if clear or gap < -CLOSE:
        name = "scores more" if clear else "expected"
    else:
        name = "close losers" if view.phase == "play" and not choice.winners else "close"
    return Advice(*choice.actions, None, (Reason(name),))


def _aims(forecast: Forecast, choice: Choice, played: bool) -> list[Aim]:
    """Those that may be given as the reason, the fittest first."""
    usual, found = usual_aims(forecast.view), changes(forecast, *choice.actions)
    gains = {c.aim: sum([each.points for each in found if each.aim == c.aim]) for c in found}
    least = max(LEANING, FAIR_SHARE * max(gains.values()))
    shown = sorted((aim for aim in gains if gains[aim] >= least), key=lambda aim: -gains[aim])
    if usual == ["own nil"]:
        return [*usual, *(aim for aim in shown if aim == "partner's nil")]
    known: list[Aim] = [*usual, *shown, "win tricks", "lose tricks"]
    if forecast.gap(*choice.actions) <= 0:
        return [*dict.fromkeys(known)]
    unharmed = [aim for aim in known if gains.get(aim, 0) > -LEANING]
    # A nil is what sets a hinted card apart from the many that were never worth trying.
    first = [aim for aim in usual if aim in shown or (aim.endswith("nil") and not played)]
    return [*dict.fromkeys([*first, *shown, *unharmed * (not played)])]


def _explained(
    forecast: Forecast, choice: Choice, played: bool
) -> Iterator[tuple[tuple[int, ...], Advice]]:
    """For each aim, the first idea that the play-outs bear out, after its place among them all."""
    swapped = Choice(forecast, *choice.actions[::-1]) if played else None
    close = not played and forecast.gap(*choice.actions) < CLOSE
    for order, aim in enumerate(_aims(forecast, choice, played)):
        if (purpose := goal(forecast, choice, aim)) is None:
            continue
        for idea in _borne_out(choice, aim):
            if swapped and _suits_both(choice, swapped, aim, idea):
                continue
            is_plain, said = idea.role == "plain", _said(choice, aim, idea, purpose)
            if is_plain and close and not (choice.card.top or purpose):
                said = Reason("none stands out"), idea.reason
            advice = Advice(*choice.actions, idea.reason.name, said, aim=aim)
            yield (is_plain, order, idea.role == "aside"), advice
            if not is_plain:
                return
            break


def _borne_out(choice: Choice, aim: Aim) -> Iterator[Idea]:
    return (idea for idea in ideas(choice, aim) if idea.fits and choice.bears_out(idea))


def _suits_both(choice: Choice, swapped: Choice, aim: Aim, idea: Idea) -> bool:
    """What is as true of the other card explains nothing."""
    twins = (i for i in ideas(swapped, aim) if i.fits and i.reason.name == idea.reason.name)
    twin = next(twins, None)
    return bool(twin and (idea.least is None or choice.gain(idea) <= swapped.gain(twin)))


def _said(choice: Choice, aim: Aim, idea: Idea, purpose: tuple[Reason, ...]) -> tuple[Reason, ...]:
    """A lead may need two ideas, and then the goal gives way, unless it is about partner's nil."""
    view, name = choice.view, idea.reason.name
    if name == "high-low" or (name == "throw a loser" and not choice.partners_trick):
        return (idea.reason,)
    if name in EXTREMES and (extreme := choice.equals[EXTREMES[name]]) != choice.card.card:
        return *purpose, idea.reason, Reason("equal", cards=(extreme,))
    if view.trick.cards or (purpose and view.live_nil(view.partner)):
        return *purpose, idea.reason
    first: Iterable[Idea] = ()
    if idea.role == "aside":
        first = (each for each in _borne_out(choice, aim) if each.role != "aside")
    elif aim == "win tricks" and "their nil" in usual_aims(view) and not choice.card.top:
        first = (each for each in _borne_out(choice, "their nil") if each.role == "whole")
    return next(((each.reason, idea.reason) for each in first), (*purpose, idea.reason))
