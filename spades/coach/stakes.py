"""What is at stake between two options: each side's contract, nil and bags."""

from typing import NamedTuple

from spades.bots.contracts import cost_of_a_set
from spades.bots.customs import boston_threat, tricks_to_find, wants_every_trick
from spades.coach.forecast import Forecast
from spades.coach.ideas import Aim
from spades.game.actions import Action
from spades.game.bids import NIL
from spades.game.scoring import TRICK_POINTS, nil_stake
from spades.game.view import View

#: The least changes that are worth stating: in a chance, and in a count of tricks or bags.
LEAST_CHANCE, LEAST_COUNT = 0.02, 0.1
COUNTS = ("bags", "their_bags", "tricks")


class Change(NamedTuple):
    #: A field of Prospect, and its value after each option.
    stake: str
    after: float
    instead: float
    #: About what it is worth to the side.
    points: float
    aim: Aim

    @property
    def telling(self) -> bool:
        least = LEAST_COUNT if self.stake in COUNTS else LEAST_CHANCE
        return self.points > 0 and abs(self.after - self.instead) >= least


def _prices(view: View) -> dict[str, tuple[float, Aim]]:
    """For each thing at stake, the points that one more of it brings, and how it is played for."""
    rules, others = view.rules, len(view.other_sides)
    swing = TRICK_POINTS * (1 if rules.set_score == "zero" else 2)
    ours, *rest = (
        swing * view.contract(side) + cost_of_a_set(rules, view.standing, side)
        for side in (view.side, *view.other_sides)
    )
    # A failed nil's tricks may not count, and then it helps by leaving them to partner.
    helps: Aim = "win tricks" if view.counts_for_contract(view.seat) else "lose tricks"
    prices: dict[str, tuple[float, Aim]] = {
        "contract": (ours, helps),
        "their_contract": (-sum(rest) / others, "win tricks"),
    }
    if view.unbid:
        return {"tricks": (2 * TRICK_POINTS, "win tricks")}
    if boston_threat(view) is not None:
        prices["tricks"] = 2 * TRICK_POINTS, "win tricks"
    elif rules.bags == "free":
        prices["tricks"] = 2 * rules.overtrick, "win tricks"
    else:
        prices["bags"] = rules.overtrick - TRICK_POINTS, "lose tricks"
        prices["their_bags"] = TRICK_POINTS - rules.overtrick, "lose tricks"
    for seat in (view.partner, view.seat, *view.opponents):
        if seat is not None and view.live_nil(seat):
            points = 2 * nil_stake(rules, view.bids[seat] or NIL)
            if seat in view.opponents:
                prices["their_nil"] = -points / others, "their nil"
            else:
                prices["nil"] = points, "own nil" if seat == view.seat else "partner's nil"
    return prices


def changes(forecast: Forecast, action: Action, other: Action) -> list[Change]:
    """What the first option gains, the most first."""
    raw, stated = ([*map(each, (action, other))] for each in (forecast.raw, forecast.prospect))
    found = [
        Change(
            stake,
            getattr(stated[0], stake),
            getattr(stated[1], stake),
            price * (getattr(raw[0], stake) - getattr(raw[1], stake)),
            aim,
        )
        for stake, (price, aim) in _prices(forecast.view).items()
    ]
    return sorted((each for each in found if each.points > 0), key=lambda each: -each.points)


def usual_aim(view: View) -> Aim:
    """What a player would be playing for here, without working anything out."""
    if view.live_nil(view.seat):
        return "own nil"
    if view.live_nil(view.partner):
        return "partner's nil"
    left = view.tricks_left
    is_set = view.needs(view.side) > left
    may_set = any(0 < view.needs(side) <= left for side in view.other_sides)
    wanted = tricks_to_find(view) and view.counts_for_contract(view.seat)
    if wanted or wants_every_trick(view) or (is_set and may_set):
        return "win tricks"
    return "their nil" if any(map(view.live_nil, view.opponents)) else "lose tricks"
