"""Explains a card or a pass: an idea for the chief question, then whatever is left surprising."""

from collections.abc import Sequence

from spades.coach.advice import Advice, Reason
from spades.coach.cases import CLOSE, LEANING, Case, borne_out, cases
from spades.coach.choice import Choice, tricks
from spades.coach.endings import Endings
from spades.coach.forecast import Forecast, rule_of_thumb
from spades.coach.goals import DISPENSABLE, FOR_A_SET, goal
from spades.coach.ideas import EXTREMES
from spades.coach.stakes import Change, changes
from spades.game.actions import Action

#: A match is as good as won if this hand wins it so often.
WON = 0.98

Said = tuple[Reason, ...]


def explain(forecast: Forecast, action: Action, others: Sequence[Action], played: bool) -> Advice:
    view = forecast.view
    if not others:
        idea = "only card" if len(view.legal) == 1 else "either" if len(view.legal) == 2 else "any"
        return Advice(action, None, idea, (Reason(idea),))
    choices = [Choice(forecast, action, other) for other in others]
    expected = played or others[0] in rule_of_thumb(view, forecast.seating)
    # Nobody needs telling that a nil should not trump.
    kinds = [
        c for c in choices if (c.takes or c.ducks) and (c.follows or not view.live_nil(view.seat))
    ]
    chief = choices[:1] if expected else kinds or [c for c in choices if not c.ducks] or choices
    found = cases(forecast, chief, played, surprise=expected)
    if settled := _settled(forecast, chief):
        if played and settled.startswith("match") and found and found[0].whole:
            both = Reason(f"{settled}, idea"), found[0].reason
            return Advice(action, others[0], both[1].name, both, aim=found[0].aim)
        name = settled + ", review" * (played and settled.startswith("match"))
        return Advice(action, others[0], None, (Reason(name),))
    if view.trick.cards and not (played or any(each.whole for each in found)):
        found = cases(forecast, choices, surprise=expected)
    if chief[0].gap > CLOSE:
        # A word for the card is followed by what it gains, and must not pull the other way.
        fitting = _chief_change(forecast, chief[0]).aim, "partner's nil"
        found = [each for each in found if each.idea.role == "whole" or each.aim in fitting]
    case = next((each for each in found if each.idea.role != "aside"), None)
    asides = [each for each in found if each.idea.role == "aside" and each.choice is chief[0]]
    if not case:
        return _at_stake(forecast, chief[0], asides, played)
    if case.incidental:
        said: Said = case.reason, _gain(forecast, case.choice)
    elif view.trick.cards:
        said = _in_a_trick(forecast, case, choices, played)
    else:
        said = _lead(forecast, case, chief[0], asides, played, expected)
    name, equals = case.reason.name, case.choice.equals
    if name in EXTREMES and (extreme := equals[EXTREMES[name]]) != case.choice.card.card:
        said = case.reason, Reason("equal", cards=(extreme,))
    spare = DISPENSABLE * bool(said[1:]) + FOR_A_SET * said[-1].name.endswith("their_contract")
    kept = [each for each in case.goal if not (each.name in spare or case.incidental)]
    aim = "their nil" if case.incidental else case.aim
    return Advice(*case.choice.actions, name, (*kept, *said), aim=aim)


def _lead(
    forecast: Forecast, case: Case, c: Choice, asides: list[Case], played: bool, expected: bool
) -> Said:
    """With what is wrong with the lead that was played or `expected`, or else that little is."""
    view = forecast.view
    if view.phase != "play" or (case.whole and not played):
        return (case.reason,)
    if not (expected or c.gap > CLOSE):
        tops = any(not view.rivals(card)[0] for card in view.holding)
        passive = case.aim == "win tricks" and not (tops or case.choice.short)
        return *[Reason("nothing to cash")] * passive, case.reason
    if aside := next((each for each in asides if each.aim == case.aim), None):
        return case.reason, aside.reason
    enough = case.whole or case.reason.name in ("weak suit", "last at the nil")
    return (case.reason,) if enough else (case.reason, _verdict(forecast, c, played))


def _in_a_trick(forecast: Forecast, case: Case, choices: list[Choice], played: bool) -> Said:
    """A card answers two questions: whether to win the trick, and then with which card."""
    c, name = case.choice, case.reason.name
    unasked = (c.both_lose and not c.partners_trick) or (c.both_win and c.above and not c.follows)
    if unasked and case.aim not in ("lose tricks", "own nil"):
        wins = cases(forecast, [each for each in choices if each.ducks or each.takes])
        if first := next((each for each in wins if each.whole), None):
            return first.reason, case.reason
    natural = c.least or (c.greatest and (case.aim != "win tricks" or (c.follows and c.card.wins)))
    lower = [each for each in choices if each.above and each.card.wins == each.other.wins]
    if (c.takes or c.ducks) and lower and not natural and name not in ("high-low", "finesse"):
        found = [each for each in cases(forecast, lower) if each.whole]
        more = [each.reason for each in found if each.aim == case.aim or each.aim.endswith("nil")]
        if not more or more[0].name != name:
            return case.reason, more[0] if more else _verdict(forecast, lower[0], False)
    asides = [idea.reason for idea in borne_out(c, case.aim) if idea.role == "aside"]
    return case.reason, *asides[: played or case.aim == "own nil"]


def _settled(forecast: Forecast, choices: list[Choice]) -> str | None:
    """Why nothing much turns on the choice, if that is plain."""
    view, playouts = forecast.view, [choices[0].after, *(c.instead for c in choices)]
    if view.phase != "play":
        return None
    chance = forecast.means(choices[0].actions[0])["match"]
    nils = any(map(view.live_nil, view.rules.sides[view.side]))
    if not nils and max(chance, 1 - chance) >= WON:
        endings = [Endings.of(view, each) for each in playouts]
        is_set = view.needs(view.side) > view.tricks_left
        for side in (view.side, *view.other_sides):
            if (is_set or not view.needs(side)) and all(e.won_by(side) >= WON for e in endings):
                return "match won" if side == view.side else "match lost"
    discards = all(c.both_lose and not c.follows for c in choices)
    if discards and all(forecast.search.gap(*c.actions) == (0, 0) for c in choices):
        return "no difference" + ", nil" * view.live_nil(view.seat)
    mine = [each.mean(tricks([view.seat])) for each in playouts]
    return "all the rest" if min(mine) == view.tricks_left else None


def _at_stake(forecast: Forecast, c: Choice, asides: list[Case], played: bool) -> Advice:
    """Where no idea speaks for the card itself."""
    reason = _verdict(forecast, c, played)
    if reason.name == "as good":
        reason = Reason("close losers" if c.view.trick.cards and not c.winners else "close")
    if not reason.name.startswith("stake"):
        return Advice(*c.actions, None, (reason,))
    stake, _, aim = _chief_change(forecast, c)
    if aside := next((each.reason for each in asides if each.aim == aim), None):
        said = aside, *[_gain(forecast, c)] * (not aim.endswith("nil"))
        return Advice(*c.actions, aside.name, said, aim=aim)
    admitted = [Reason("over partner")] * (c.partners_trick and c.takes)
    # The stake of a set says its own goal.
    wanted = stake != "their_contract" and goal(forecast, c, aim)
    return Advice(*c.actions, None, (*(admitted or wanted or ()), reason), aim=aim)


def _chief_change(forecast: Forecast, c: Choice) -> Change:
    """Bags that we shed are mostly bags that they take, and ours are the easier to see."""
    found = changes(forecast, *c.actions)
    return max(found, key=lambda each: each.points / (2 if each.stake == "their_bags" else 1))


def _gain(forecast: Forecast, c: Choice) -> Reason:
    """What the card is better for, to follow another sentence about it."""
    view, chief = forecast.view, _chief_change(forecast, c)
    nils = [seat for seat in view.opponents if view.live_nil(seat)]
    stake = (
        "points" if chief.points < LEANING else chief.aim if chief.stake == "nil" else chief.stake
    )
    return Reason(f"gain-{stake}", nils[0] if len(nils) == 1 else None, other=c.actions[1])


def _verdict(forecast: Forecast, c: Choice, played: bool) -> Reason:
    """What the card gains on the other, or that it gains little."""
    gain = _gain(forecast, c)
    if c.gap <= (0 if played else CLOSE):
        return gain._replace(name="expected" if c.gap < -CLOSE else "as good")
    return gain._replace(name=gain.name.replace("gain", "stake"))
