"""What is at stake between two options: each side's contract, nil and bags."""

from typing import NamedTuple

from spades.bots.contracts import cost_of_a_set
from spades.bots.playing import boston_threat, tricks_to_find, wants_every_trick
from spades.coach.advice import Aim
from spades.coach.forecast import Forecast
from spades.coach.threats import escapes, threat
from spades.game.actions import Action
from spades.game.bids import NIL
from spades.game.scoring import TRICK_POINTS, nil_stake
from spades.game.seats import Side
from spades.game.view import View

#: In points: about what it is worth to stop a side that would win the match.
REPRIEVE = 200


class Change(NamedTuple):
    #: A part of an Outlook.
    stake: str
    #: About what it is worth to the side.
    points: float
    aim: Aim


def _prices(view: View) -> dict[str, tuple[float, Aim]]:
    """For each thing at stake, the points that one more of it brings, and how it is played for."""
    rules, others = view.rules, len(view.other_sides)
    if view.unbid:
        return {"tricks": (2 * TRICK_POINTS, "win tricks")}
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
    """What the first option gains or loses on each stake, the greatest gain first."""
    after, instead = forecast.means(action), forecast.means(other)
    saved: dict[str, float] = {}
    if (side := threat(forecast, other)) is not None:
        more, less = (escapes(forecast, each, side) for each in (action, other))
        saved = {stake: REPRIEVE * (more[stake] - less[stake]) for stake in more}
    found = [
        Change(stake, price * (after[stake] - instead[stake]) + saved.get(stake, 0), aim)
        for stake, (price, aim) in _prices(forecast.view).items()
    ]
    return sorted(found, key=lambda each: -each.points)


def may_set(view: View) -> list[int]:
    """The other sides whose contracts are still open."""
    return [side for side in view.other_sides if 0 < view.needs(side) <= view.tricks_left]


def usual_aims(view: View) -> list[Aim]:
    """What a player would be playing for here, without working anything out. The chief first."""
    if view.live_nil(view.seat):
        return ["own nil"]
    wanted = tricks_to_find(view) and view.counts_for_contract(view.seat)
    is_set = view.needs(view.side) > view.tricks_left
    wins = wanted or wants_every_trick(view) or (is_set and may_set(view))
    aims: dict[Aim, object] = {
        "partner's nil": view.live_nil(view.partner),
        "their nil": any(map(view.live_nil, view.opponents)),
        "win tricks": wins,
        "lose tricks": not wins,
    }
    return [aim for aim, holds in aims.items() if holds]


def room_for_bags(view: View, side: Side) -> int:
    """The bags that would now bring a side its penalty."""
    taken = sum([view.taken[seat] for seat in view.rules.sides[side]])
    extra = taken - view.contract(side) + view.needs(side)
    return view.rules.bag_limit - view.standing.bags[side] - extra
