"""Explains a card or a pass: an idea for the chief question, then whatever is left surprising."""

from collections.abc import Sequence

from spades.coach.advice import Advice, Reason
from spades.coach.cases import CLOSE, Case, borne_out, cases
from spades.coach.choice import Choice
from spades.coach.forecast import Forecast, rule_of_thumb
from spades.coach.gains import at_stake, chief_change, gain_of, verdict_on, why_settled
from spades.coach.goals import DISPENSABLE
from spades.coach.ideas import EXTREMES
from spades.game.actions import Action

#: The second sentences that give way to a goal.
AFTERTHOUGHTS = ("stake", "gain", "as good", "expected", "nothing to cash", "equal")
#: The goals that give way in a review, to the fault of the card played.
REASSURANCES = ("nil safe, tricks", "nil safe, high", "their nil", "nil second", "only a set")
#: For an idea, the second sentences that would only say it again.
SAME_POINT = {
    "void to cover, lead": ("lead short",),
    "spare for the trump": ("would be trumped now", "avoid a ruff"),
    "easier to duck": ("little room under it",),
}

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
    discards = [c for c in choices if c.both_lose and not (c.same or c.follows or c.other.trump)]
    rest = kinds or discards or [c for c in choices if not c.ducks] or choices
    chief = choices[:1] if expected else rest
    found = cases(forecast, chief, played, surprise=expected)
    if settled := why_settled(forecast, chief):
        return _when_settled(
            chief[0], settled, found[0] if found and found[0].whole else None, played
        )
    if view.trick.cards and not (played or any(each.whole for each in found)):
        found = cases(forecast, choices, surprise=expected)
    if chief[0].gap > CLOSE:
        # A word for the card is followed by what it gains, and must not pull the other way.
        fitting = chief_change(forecast, chief[0]).aim, "partner's nil"
        found = [each for each in found if each.idea.role == "whole" or each.aim in fitting]
    case = next((each for each in found if each.idea.role != "aside"), None)
    if not case:
        return at_stake(forecast, chief[0], found, played)
    said: Said
    if case.incidental:
        gained = chief_change(forecast, case.choice).aim
        why = [each.reason for each in found if each.aim == gained and each.choice is case.choice]
        said = case.reason, *(why[:1] or [gain_of(forecast, case.choice)])
    elif view.trick.cards:
        said = _in_a_trick(forecast, case, choices, played)
    else:
        said = _lead(forecast, case, choices if not expected else chief, found, played, expected)
    name, equals = case.reason.name, case.choice.equals
    if name in EXTREMES and (extreme := equals[EXTREMES[name]]) != case.choice.card.card:
        said = case.reason, Reason("equal", cards=(extreme,))
    aim = chief_change(forecast, case.choice).aim if case.incidental else case.aim
    reasons = _shortened(() if case.incidental else case.goal, said, played)
    return Advice(*case.choice.actions, name, reasons, aim=aim)


def _when_settled(c: Choice, settled: str, case: Case | None, played: bool) -> Advice:
    """Where little turns on the choice, an idea is still worth knowing, if it needs no goal."""
    of_the_match = settled.startswith("match")
    is_set = c.view.needs(c.view.side) > c.view.tricks_left
    if case and of_the_match and not (is_set and case.aim == "lose tricks"):
        aside = Reason(settled + (", bags" if case.aim == "lose tricks" else ", idea"))
        return Advice(*c.actions, case.reason.name, (aside, case.reason), aim=case.aim)
    if case and (
        settled == "no difference" or (settled == "same either way" and case.aim != "lose tricks")
    ):
        sheds = case.aim == "lose tricks" and case.goal
        said = (*case.goal, case.reason) if sheds else (case.reason, Reason("hardly matters"))
        return Advice(*c.actions, case.reason.name, said, aim=case.aim)
    return Advice(*c.actions, None, (Reason(settled + ", review" * (played and of_the_match)),))


def _shortened(purpose: Said, said: Said, played: bool) -> Said:
    """Two sentences, or three in a review that must give both its goal and the card's fault."""
    said = tuple({each.name: each for each in said}.values())
    if not (purpose and said[1:]):
        return *purpose, *said
    if any(each.name.startswith(AFTERTHOUGHTS) for each in said):
        return *purpose, *(each for each in said if not each.name.startswith(AFTERTHOUGHTS))
    if purpose[0].name in DISPENSABLE or (played and purpose[0].name.startswith(REASSURANCES)):
        return said
    return *purpose, *said[: 1 + played]


def _lead(
    forecast: Forecast,
    case: Case,
    choices: list[Choice],
    found: list[Case],
    played: bool,
    expected: bool,
) -> Said:
    """With what is wrong with the lead that was played, or `expected`, or is a winner."""
    view, c = forecast.view, choices[0]
    winner = next((each for each in choices if each.other.top and not each.card.top), None)
    if view.phase != "play" or (case.whole and not (played or winner)):
        return (case.reason,)
    if winner and not expected:
        c, found = winner, cases(forecast, [winner])
    elif not (expected or c.gap > CLOSE):
        tops = any(not view.rivals(card)[0] for card in view.holding)
        passive = case.aim == "win tricks" and not (tops or case.choice.short)
        return *[Reason("nothing to cash")] * passive, case.reason
    gained = chief_change(forecast, c).aim
    aims = case.aim, "their nil", *[gained] * (not case.whole)
    asides = [e for e in found if e.idea.role == "aside" and e.choice is c and e.aim in aims]
    if gained == "lose tricks" != case.aim:
        # A reason for winning tricks would contradict a gain that comes from losing them.
        return (verdict_on(forecast, c, played) if c.gap > CLOSE else case.reason,)
    others = [e for e in found if e.whole and e.aim == gained != case.aim and not c.card.top]
    if second := [each for each in (*asides, *others) if not _repeats(case, each.reason)]:
        return case.reason, second[0].reason
    enough = case.whole or case.reason.kept or case.aim in ("their nil", "partner's nil")
    verdict = verdict_on(forecast, c, played)
    last = gain_of(forecast, c) if verdict.name.startswith("stake") else verdict
    return case.reason, *[last] * (not enough)


def _repeats(case: Case, second: Reason) -> bool:
    if second.name in SAME_POINT.get(case.reason.name, ()):
        return True
    return case.reason.kept == case.choice.other.card and second.name.startswith("top can wait")


def _in_a_trick(forecast: Forecast, case: Case, choices: list[Choice], played: bool) -> Said:
    """A card answers two questions: whether to win the trick, and then with which card."""
    c, name = case.choice, case.reason.name
    unasked = (c.both_lose and not c.partners_trick) or (c.both_win and c.above and not c.follows)
    if unasked and not played and case.aim not in ("lose tricks", "own nil"):
        wins = cases(forecast, [each for each in choices if each.ducks or each.takes])
        if first := next((each for each in wins if each.whole), None):
            return first.reason, case.reason
    natural = c.least or (
        c.greatest and (case.aim != "win tricks" or (c.follows and c.card.wins and not c.last))
    )
    natural = natural and not (c.card.wins and not c.least and (c.last or not c.follows))
    lower = [each for each in choices if each.above and each.card.wins == each.other.wins]
    if (c.takes or c.ducks) and lower and not natural and name not in ("high-low", "finesse"):
        found = [each for each in cases(forecast, lower) if each.idea.role != "aside"]
        more = [each.reason for each in found if each.aim == case.aim or each.aim.endswith("nil")]
        if more and more[0].name != name:
            return case.reason, more[0]
        if not more:
            verdict = verdict_on(forecast, lower[0], False)
            close = not verdict.name.startswith("stake")
            return case.reason, verdict._replace(name="other as good") if close else verdict
    if c.ducks and not (c.follows or c.card.trump) and case.aim not in ("own nil", "partner's nil"):
        thrown = [each for each in choices if each.both_lose and not each.same]
        found = [each for each in cases(forecast, thrown) if each.whole]
        if which := next((each for each in found if each.aim == case.aim), None):
            return case.reason, which.reason
    asides = [idea.reason for idea in borne_out(c, case.aim) if idea.role == "aside"]
    return case.reason, *asides[: played or case.aim == "own nil"]
