"""Stepping through an example, and the words for how each line ends."""

from typing import NamedTuple

from spades.app.core.comparison import Comparison
from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.state import Fields, State, Values
from spades.app.words.names import Viewpoint, plural
from spades.coach.example import Example, Stake, example
from spades.game.actions import Action
from spades.game.bids import is_nil
from spades.game.cards import TRICKS
from spades.game.errors import IllegalError
from spades.game.hand import Hand
from spades.game.tricks import Trick
from spades.game.wording import worded

#: Milliseconds at the normal pace: for the deal, for the first trick, and for each one after.
PAUSES = (2600, 2400, 1500)

handlers = Handlers(__name__)


class Lane(NamedTuple):
    """One choice's line of play, as far as it is shown."""

    choice: Action
    #: Before the trick, whose cards are still held; and with it counted.
    before: Hand
    after: Hand
    trick: Trick | None
    end: Hand
    ending: str


@handlers.command("step-example")
def step(state: State, fields: Fields) -> None:
    """A step by hand stops it playing."""
    if not isinstance(state.panel, Comparison):
        raise IllegalError("No example is open")
    to = number(fields, "step", TRICKS)
    state.panel = state.panel._replace(step=to, playing="playing" in fields)


def _ending(end: Hand, stake: Stake, me: Viewpoint) -> str:
    seat, side = stake.seats[0] if stake.kind == "nil" else None, stake.side
    if seat is not None and is_nil(end.bids[seat]):
        if end.taken[seat]:
            return me.about(seat, "Your nil failed.", "{name}'s nil failed.")
        return me.about(seat, "Your nil was made.", "{name}'s nil was made.")
    view, who = end.view(me.seat), me.side_name(side)
    who = {"Us": "We", "Them": "They"}[who] if me.direct and not end.rules.solo else who
    seats = filter(view.counts_for_contract, end.rules.sides[side])
    won, contract = sum(end.taken[each] for each in seats), view.contract(side)
    if not contract:
        return plural(won, "{who} won {n} {trick}.", "{who} won {n} {tricks}.", who=who)
    message = "{who} bid {n}, won {won}: set." if view.needs(side) else "{who} bid {n}, won {won}."
    return worded(message, who=who, n=contract, won=won)


def _lane(found: Example, choice: Action, end: Hand, step: int, me: Viewpoint) -> Lane:
    start, ending = found.typical.start, _ending(end, found.typical.stake, me)
    if not found.tricks:
        return Lane(choice, end, end, None, end, ending)
    place, hands = found.tricks[step - 1], [start]
    for action in end.actions:
        hands.append(hands[-1].apply(action))
    before = next(each for each in hands if each.phase == "play" and len(each.tricks) == place)
    after = next(each for each in hands if len(each.tricks) > place)
    return Lane(choice, before, after, end.tricks[place], end, ending)


@handlers.panel("example", opens=False)
def example_values(state: State, panel: Comparison) -> Values:
    view, choices = panel.view, (panel.verdict.expert, panel.worse)
    found = state.thinker.ask(example, view, panel.worse, panel.verdict, panel.seating)
    values: Values = {"view": view, "me": panel.me, "found": found}
    if not found:
        return values | {"step": 0, "last": 0, "playing": False}
    last = len(found.tricks) or 1
    step = min(panel.step, last)
    lines = zip(choices, found.typical.lines, strict=True) if step else ()
    return values | {
        "step": step,
        "last": last,
        "playing": panel.playing and step < last,
        "pause": PAUSES[min(step, len(PAUSES) - 1)],
        "lanes": [_lane(found, choice, end, step, panel.me) for choice, end in lines],
    }
