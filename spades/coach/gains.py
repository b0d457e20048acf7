"""What a card gains on another, for when no idea accounts for it, or nothing turns on it."""

from spades.coach.advice import Advice, Aim, Reason
from spades.coach.cases import CLOSE, LEANING, Case, description
from spades.coach.choice import Choice, tricks
from spades.coach.forecast import Forecast
from spades.coach.goals import goal
from spades.coach.stakes import Change, changes, usual_aims
from spades.game.seats import SEATS

#: A match is as good as won if this hand wins it so often.
WON = 0.98


def why_settled(forecast: Forecast, choices: list[Choice]) -> str | None:
    """Why nothing much turns on the choice, if that is plain."""
    view, playouts = forecast.view, [choices[0].after, *(c.instead for c in choices)]
    if view.phase != "play":
        return None
    chance = forecast.means(choices[0].actions[0])["match"]
    nils = any(map(view.live_nil, view.rules.sides[view.side]))
    if not nils and max(chance, 1 - chance) >= WON:
        endings = [forecast.endings(each) for c in choices for each in c.actions]
        is_set = view.needs(view.side) > view.tricks_left
        for side in (view.side, *view.other_sides):
            if (is_set or not view.needs(side)) and all(e.won_by(side) >= WON for e in endings):
                return "match won" if side == view.side else "match lost"
    if all(forecast.search.gap(*c.actions) == (0, 0) for c in choices):
        if all(c.both_lose for c in choices):
            return "no difference" + ", nil" * view.live_nil(view.seat)
        if not any(map(view.live_nil, SEATS)) or view.tricks_left < 3:
            return "same either way"
    mine = [each.mean(tricks([view.seat])) for each in playouts]
    return "all the rest" if min(mine) == view.tricks_left else None


def at_stake(forecast: Forecast, c: Choice, found: list[Case], played: bool) -> Advice:
    """Where the play-outs credit the card to no idea: what it is, and then what it gains."""
    verdict, aim = verdict_on(forecast, c, played), chief_change(forecast, c).aim
    clear, usual = verdict.name.startswith("stake"), usual_aims(c.view)
    aims: list[Aim] = usual if "own nil" in usual else [*[aim] * clear, *usual, "win tricks"]
    # Nobody should be told to lose a trick without being told why.
    purpose = goal(forecast, c, "lose tricks") if aim == "lose tricks" or not clear else None
    aims = [each for each in aims if each != "lose tricks" or purpose]
    aims = [each for each in aims if each != "win tricks" or not clear or aim != "lose tricks"]
    said = description(c, aims)
    if said and said == description(c, ["lose tricks"]) and purpose:
        said = [*purpose, *said]
    said += [e.reason for e in found if e.choice is c and (e.aim == aim or not clear)][:1]
    if clear:
        said = [*(said or goal(forecast, c, aim) or ()), gain_of(forecast, c) if said else verdict]
    elif said:
        said.append(verdict)
    else:
        said = [Reason("close losers" if c.view.trick.cards and not c.winners else "close")]
    return Advice(*c.actions, None, (*said[:2],), aim=aim if clear else None)


def chief_change(forecast: Forecast, c: Choice) -> Change:
    """Bags that we shed are mostly bags that they take, and ours are the easier to see."""
    found = changes(forecast, *c.actions)
    return max(found, key=lambda each: each.points / (2 if each.stake == "their_bags" else 1))


def gain_of(forecast: Forecast, c: Choice) -> Reason:
    """What the card is better for, to follow another sentence about it."""
    view, chief = forecast.view, chief_change(forecast, c)
    nils = [seat for seat in view.opponents if view.live_nil(seat)]
    stake = (
        "points" if chief.points < LEANING else chief.aim if chief.stake == "nil" else chief.stake
    )
    return Reason(f"gain-{stake}", nils[0] if len(nils) == 1 else None, other=c.actions[1])


def verdict_on(forecast: Forecast, c: Choice, played: bool) -> Reason:
    """What the card gains on the other, or that it gains little."""
    gain = gain_of(forecast, c)
    if c.gap <= (0 if played else CLOSE):
        return gain._replace(name="expected" if c.gap < -CLOSE else "as good")
    return gain._replace(name=gain.name.replace("gain", "stake"))
