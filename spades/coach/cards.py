"""Explains a card or a pass: what the play-outs show to be at stake, and the idea that wins it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades.bots.customs import is_pressed
from spades.coach.advice import Advice, Aim, Reason
from spades.coach.choice import Choice, Idea, tricks
from spades.coach.endings import Endings
from spades.coach.forecast import Forecast, rule_of_thumb
from spades.coach.goals import DISPENSABLE, FOR_A_SET, goal
from spades.coach.ideas import EXTREMES, ideas
from spades.coach.stakes import Change, changes, usual_aims
from spades.game.actions import Action

#: A lesser aim may be the reason if it is worth this share of the greatest.
FAIR_SHARE = 0.4
#: In points: the least gain that shows a stake, and the greatest gap that is still close.
LEANING, CLOSE = 0.25, 3
#: A match is as good as won if this hand wins it so often.
WON = 0.98


class Case(NamedTuple):
    """An idea that the play-outs bear out, and what it is played for."""

    choice: Choice
    aim: Aim
    goal: tuple[Reason, ...]
    idea: Idea

    @property
    def reason(self) -> Reason:
        return self.idea.reason._replace(other=self.choice.actions[1])


def explain(forecast: Forecast, action: Action, others: Sequence[Action], played: bool) -> Advice:
    """One idea for the chief question, and then a word on whatever that leaves surprising."""
    view = forecast.view
    if not others:
        idea = "only card" if len(view.legal) == 1 else "either" if len(view.legal) == 2 else "any"
        return Advice(action, None, idea, (Reason(idea),))
    choices = [Choice(forecast, action, other) for other in others]
    usual = choices[:1] * (played or others[0] in rule_of_thumb(view, forecast.seating))
    chief = usual or [c for c in choices if c.takes or c.ducks] or choices
    if decided := _decided(forecast, [action, *(c.actions[1] for c in chief)]):
        return Advice(action, others[0], None, (Reason(decided + ", review" * played),))
    if all(
        c.both_lose and not c.follows and forecast.search.gap(*c.actions) == (0, 0) for c in chief
    ):
        name = "no difference" + ", nil" * view.live_nil(view.seat)
        return Advice(action, others[0], None, (Reason(name),))
    if all(
        each.mean(tricks([view.seat])) == view.tricks_left
        for c in chief
        for each in (c.after, c.instead)
    ):
        return Advice(action, others[0], None, (Reason("all the rest"),))
    cases = _cases(forecast, chief, played)
    if not (played or any(each.idea.role == "whole" for each in cases)) and view.trick.cards:
        cases = _cases(forecast, choices, played)
    if chief[0].gap > CLOSE:
        aim = _chief_change(forecast, chief[0]).aim
        cases = [each for each in cases if each.idea.role == "whole" or each.aim == aim]
    case = next((each for each in cases if each.idea.role != "aside"), None)
    aside = next((each for each in cases if each.idea.role == "aside"), None)
    if not case:
        advice = _at_stake(forecast, aside.choice if aside else chief[0], played)
        if not aside or aside.choice.gap <= 0:
            return advice
        said = (*advice.reasons[-1:], aside.reason)
        return Advice(*aside.choice.actions, aside.reason.name, said, aim=aside.aim)
    if view.trick.cards:
        said = _in_a_trick(forecast, case, choices, played)
    elif case.idea.role == "whole" and not played:
        said = (case.reason,)
    elif case.aim == "win tricks" and not usual and chief[0].gap <= CLOSE:
        tops = any(not view.rivals(card)[0] for card in view.holding) or case.choice.short
        said = *[Reason("nothing to cash")] * (not tops), case.reason
    else:
        said = case.reason, *_why_not(forecast, case, cases, chief[0], played)
    name, equals = case.reason.name, case.choice.equals
    if name in EXTREMES and (extreme := equals[EXTREMES[name]]) != case.choice.card.card:
        said = case.reason, Reason("equal", cards=(extreme,))
    spare = DISPENSABLE * bool(said[1:]) + FOR_A_SET * (said[-1].name == "stake-their_contract")
    kept = [each for each in case.goal if each.name not in spare]
    return Advice(*case.choice.actions, case.reason.name, (*kept, *said), aim=case.aim)


def _why_not(
    forecast: Forecast, case: Case, cases: list[Case], usual: Choice, played: bool
) -> tuple[Reason, ...]:
    """What is wrong with the lead that was played, or the usual one, or else that little is."""
    asides = (each for each in cases if each.idea.role == "aside" and each.choice is usual)
    if aside := next((each for each in asides if each.aim == case.aim), None):
        return (aside.reason,)
    if case.idea.role == "whole" or forecast.view.phase != "play":
        return ()
    return (_verdict(forecast, usual, played),)


def _in_a_trick(
    forecast: Forecast, case: Case, choices: list[Choice], played: bool
) -> tuple[Reason, ...]:
    """A card answers two questions: whether to win the trick, and then with which card, or not."""
    c, name = case.choice, case.reason.name
    wants = case.aim == "win tricks"
    unasked = (c.both_lose and not c.partners_trick) or (c.both_win and c.above and not c.follows)
    if unasked and case.aim not in ("lose tricks", "own nil"):
        wins = _cases(forecast, [each for each in choices if each.ducks or each.takes], False)
        if first := next((each for each in wins if each.idea.role == "whole"), None):
            return first.reason, case.reason
    expected = c.least or (c.greatest and (not wants or (c.follows and c.card.wins)))
    lower = [each for each in choices if each.above and each.card.wins == each.other.wins]
    if (c.takes or c.ducks) and lower and not expected and name not in ("high-low", "finesse"):
        found = [each for each in _cases(forecast, lower, False) if each.idea.role == "whole"]
        found = [each for each in found if each.aim == case.aim or each.aim.endswith("nil")]
        if not found or found[0].reason.name != name:
            return case.reason, found[0].reason if found else _verdict(forecast, lower[0], False)
    asides = [idea.reason for idea in _borne_out(c, case.aim) if idea.role == "aside"]
    return case.reason, *asides[: played or case.aim == "own nil"]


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
    reason = _verdict(forecast, choice, played)
    if not reason.name.startswith("stake"):
        cannot_win = forecast.view.phase == "play" and not choice.winners
        name = "close losers" if cannot_win else "close"
        said = Reason(name) if reason.name == "as good" else reason
        return Advice(*choice.actions, None, (said,))
    stake, _, aim = _chief_change(forecast, choice)
    admitted = [Reason("over partner")] * (choice.partners_trick and choice.takes)
    # The stake of a set says its own goal.
    wanted = stake != "their_contract" and goal(forecast, choice, aim)
    return Advice(*choice.actions, None, (*(admitted or wanted or ()), reason), aim=aim)


def _chief_change(forecast: Forecast, choice: Choice) -> Change:
    """Bags that we shed are mostly bags that they take, and ours are the easier to see."""
    found = changes(forecast, *choice.actions)
    return max(found, key=lambda each: each.points / (2 if each.stake == "their_bags" else 1))


def _verdict(forecast: Forecast, choice: Choice, played: bool) -> Reason:
    """What the card gains on the other, or that it gains little."""
    view, chief = forecast.view, _chief_change(forecast, choice)
    nils = [seat for seat in view.opponents if view.live_nil(seat)]
    if choice.gap <= (0 if played else CLOSE):
        name = "expected" if choice.gap < -CLOSE else "as good"
    elif chief.points < LEANING:
        name = "scores more"
    else:
        name = f"stake-{chief.aim if chief.stake == 'nil' else chief.stake}"
    return Reason(name, nils[0] if len(nils) == 1 else None, other=choice.actions[1])


def _aims(forecast: Forecast, choice: Choice, played: bool) -> list[Aim]:
    """Those that may be given as the reason, the fittest first."""
    view = forecast.view
    usual, found = usual_aims(view), changes(forecast, *choice.actions)
    gains = {c.aim: sum([each.points for each in found if each.aim == c.aim]) for c in found}
    least = max(LEANING, FAIR_SHARE * max(gains.values()))
    shown = sorted((aim for aim in gains if gains[aim] >= least), key=lambda aim: -gains[aim])
    if is_pressed(view) and choice.takes and "their nil" in usual and "win tricks" in usual:
        return ["win tricks", *shown]
    if usual == ["own nil"]:
        return [*usual, *(aim for aim in shown if aim == "partner's nil")]
    known: list[Aim] = [*usual, *shown, "win tricks", "lose tricks"]
    if choice.gap <= 0:
        return [*dict.fromkeys(known)]
    unharmed = [aim for aim in known if gains.get(aim, 0) > -least]
    # A nil is what sets a hinted card apart from the many that were never worth trying.
    first = [aim for aim in usual if aim in shown or (aim.endswith("nil") and not played)]
    return [*dict.fromkeys([*first, *shown, *unharmed * (not played)])]


def _cases(forecast: Forecast, choices: list[Choice], played: bool) -> list[Case]:
    """The most telling first: a whole idea before any other, and then by the order of the aims."""
    found, widest = [], max(choices, key=lambda each: each.gap, default=None)
    leads = not forecast.view.trick.cards
    for order, aim in enumerate(_aims(forecast, widest, played) if widest else ()):
        for choice in choices:
            if (purpose := goal(forecast, choice, aim)) is None:
                continue
            swapped = Choice(forecast, *choice.actions[::-1]) if played else None
            for idea in _borne_out(choice, aim):
                if idea.role == "plain" or not (
                    swapped and _suits_both(choice, swapped, aim, idea)
                ):
                    # Any low lead can be put down to bags, so they never push in front.
                    weak = idea.role != "whole" or (aim == "lose tricks" and order and leads)
                    found.append(((weak, order), Case(choice, aim, purpose, idea)))
    return [case for _, case in sorted(found, key=lambda pair: pair[0])]


def _borne_out(choice: Choice, aim: Aim) -> Iterator[Idea]:
    return (idea for idea in ideas(choice, aim) if idea.fits and choice.bears_out(idea))


def _suits_both(choice: Choice, swapped: Choice, aim: Aim, idea: Idea) -> bool:
    """What is as true of the other card explains nothing."""
    twins = (i for i in ideas(swapped, aim) if i.fits and i.reason.name == idea.reason.name)
    twin = next(twins, None)
    return bool(twin and (idea.least is None or choice.gain(idea) <= swapped.gain(twin)))
