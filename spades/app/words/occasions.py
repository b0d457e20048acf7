"""What a table pauses over: a nil made or sunk, a set, and the bag that brings the penalty."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from spades.app.words.names import Viewpoint, bid_name, number_word
from spades.game.scoring import score_hand
from spades.game.seats import Seat, Side, with_seat
from spades.game.view import View


class Occasion(NamedTuple):
    kind: Literal["nil", "sunk", "set", "bags"]
    #: Whom it befell.
    seats: tuple[Seat, ...]
    text: str
    #: Whether it is good news for the seat that is looking.
    glad: bool


def occasions(view: View, me: Viewpoint) -> Iterator[Occasion]:
    """All that are certain by now, however the rest is played."""
    rules, bids = view.rules, [bid for bid in view.bids if bid]
    if len(bids) < len(view.bids):
        return
    for side, score in enumerate(score_hand(rules, bids, view.taken, view.standing)):
        seats, ours = rules.sides[side], side == view.side
        for seat in (seat for seat in seats if bids[seat].nil):
            nil = bid_name(bids[seat])
            if view.taken[seat]:
                text = me.about(seat, "Your {nil} is sunk", "{name}'s {nil} is sunk", nil=nil)
                yield Occasion("sunk", (seat,), text, not ours)
            elif not view.tricks_left:
                text = me.about(seat, "Your {nil} is made", "{name}'s {nil} is made", nil=nil)
                yield Occasion("nil", (seat,), text, ours)
        if view.needs(side) > view.tricks_left:
            again = {2: " a second time", 3: " a third time"}.get(score.sets, "")
            yield Occasion("set", seats, _set(side, me) + again, not ours)
        for line in (line for line in score.lines if line.kind == "penalty"):
            yield Occasion("bags", seats, _penalty(side, -line.points, me), not ours)


def _set(side: Side, me: Viewpoint) -> str:
    if me.rules.solo:
        return me.about(side, "You are set", "{name} is set")
    if me.direct:
        return "We are set" if side == me.sides[0] else "They are set"
    return f"{me.side_name(side)} are set"


def _penalty(side: Side, points: int, me: Viewpoint) -> str:
    name, ours = me.side_name(side), side == me.sides[0]
    if me.direct and not me.rules.solo:
        name = "us" if ours else "them"
    elif me.direct and ours:
        name = "you"
    return f"{number_word(me.rules.bag_limit).capitalize()} bags cost {name} {points}"


def just_now(view: View, me: Viewpoint) -> list[Occasion]:
    """Those that the last trick brought about."""
    winner = view.tricks[-1].winner
    taken = with_seat(view.taken, winner, view.taken[winner] - 1)
    before = list(occasions(view._replace(tricks=view.tricks[:-1], taken=taken), me))
    return [each for each in occasions(view, me) if each not in before]
