"""What a table pauses over: a nil made or sunk, a set, and the bag that brings the penalty."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from spades.app.words.names import Viewpoint, bid_name
from spades.game.scoring import score_hand
from spades.game.seats import Seat, with_seat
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
            nil = f"{me.whose(seat)} {bid_name(bids[seat])}"
            if view.taken[seat]:
                yield Occasion("sunk", (seat,), f"{nil} is sunk", not ours)
            elif not view.tricks_left:
                yield Occasion("nil", (seat,), f"{nil} is made", ours)
        if view.needs(side) > view.tricks_left:
            yield Occasion("set", seats, f"{me.side_is(side)} set", not ours)
        for line in (line for line in score.lines if line.kind == "penalty"):
            bag = {5: "fifth", 10: "tenth"}[rules.bag_limit]
            name = me.side_name(side)
            whom = name.lower() if me.direct and (ours or not rules.solo) else name
            text = f"The {bag} bag costs {whom} {-line.points}"
            yield Occasion("bags", seats, text, not ours)


def just_now(view: View, me: Viewpoint) -> list[Occasion]:
    """Those that the last trick brought about."""
    winner = view.tricks[-1].winner
    taken = with_seat(view.taken, winner, view.taken[winner] - 1)
    before = list(occasions(view._replace(tricks=view.tricks[:-1], taken=taken), me))
    return [each for each in occasions(view, me) if each not in before]
