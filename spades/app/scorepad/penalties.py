"""A renege, which goes with its hand, and points added or taken, which have a row of their own."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.forms import LONGEST_TYPED
from spades.app.core.state import Fields, State, Values
from spades.app.scorepad.editing import change, pad_of, put, with_row, without_row
from spades.app.scorepad.entering import entry_of, keep, open_entry
from spades.app.scorepad.record import Pad
from spades.app.scorepad.rows import LONGEST_NOTE, MOST_POINTS, Adjustment
from spades.app.scorepad.wording import Wording
from spades.game.codec import one_of
from spades.game.wording import worded

RENEGES, ADJUSTMENTS = ("tricks", "set"), ("take", "add")
BLANK = {"side": "", "points": "", "note": ""}

handlers = Handlers(__name__)
ADD = handlers.undoable(
    change("add adjustment", "the scorepad's adjustment", "The score was adjusted.", 1)
)
CHANGE = handlers.undoable(
    change("change adjustment", "changing an adjustment", "The adjustment was changed.", 0)
)
DELETE = handlers.undoable(
    change("delete adjustment", "deleting an adjustment", "The adjustment was deleted.", -1)
)


class Penalty(NamedTuple):
    #: The sheet as it was left.
    sheet: Pad
    fields: Mapping[str, str] = {}
    #: The adjustment that is being changed.
    row: int | None = None
    #: The field at fault, and why.
    fault: tuple[str, str] = ("", "")
    name: str = "pad-penalty"


def _offered(state: State, panel: Penalty) -> tuple[str, ...]:
    if panel.row is not None:
        return ADJUSTMENTS
    if panel.sheet.row is not None:
        return RENEGES
    return RENEGES + ADJUSTMENTS if pad_of(state).winner is None else ADJUSTMENTS


@handlers.command("pad-penalty")
def choose(state: State, _: Fields) -> None:
    if isinstance(state.panel, Pad):
        state.show(Penalty(state.panel))


@handlers.command("correct-adjustment")
def correct(state: State, fields: Fields) -> None:
    pad = pad_of(state)
    place = number(fields, "row", len(pad.scored()) - 1)
    if isinstance(state.panel, Pad) and isinstance(row := pad.rows[place], Adjustment):
        what = "add" if row.points > 0 else "take"
        typed = {"side": str(row.side), "what": what, "points": str(abs(row.points))}
        state.show(Penalty(state.panel, typed | {"note": row.note}, place))


@handlers.command("leave-penalty")
def leave(state: State, _: Fields) -> None:
    if isinstance(state.panel, Penalty):
        state.show(state.panel.sheet)


def _typed(state: State, panel: Penalty, fields: Fields) -> dict[str, str]:
    sent = {name: str(fields[name])[:LONGEST_TYPED] for name in BLANK if name in fields}
    what = one_of(fields.get("what"), "A penalty", _offered(state, panel))
    return {**BLANK, **panel.fields, **sent, "what": what}


@handlers.command("type-penalty")
def keep_typing(state: State, fields: Fields) -> None:
    if isinstance(panel := state.panel, Penalty):
        state.panel = panel._replace(fields=_typed(state, panel, fields), fault=("", ""))


def _points(text: str, what: str) -> int:
    """A sign may be typed, if it agrees with the choice. 0 if it cannot be read."""
    sign = r"\+" if what == "add" else "[-\N{MINUS SIGN}\N{EN DASH}]"
    found = re.fullmatch(rf"\s*{sign}?\s*(\d{{1,4}})\s*", text)
    points = int(found[1]) if found and int(found[1]) <= MOST_POINTS else 0
    return points if what == "add" else -points


@handlers.command("give-penalty")
def give(state: State, fields: Fields) -> None:
    if not isinstance(panel := state.panel, Penalty):
        return
    pad, typed = pad_of(state), _typed(state, panel, fields)
    what = typed["what"]
    points, note = _points(typed["points"], what), " ".join(typed["note"].split())
    fault = None
    if not typed["side"]:
        fault = "side", "Choose whose it is"
    elif what in ADJUSTMENTS and not points:
        fault = "points", f"Enter the points, from 1 to {MOST_POINTS}"
    elif what in ADJUSTMENTS and len(note) > LONGEST_NOTE:
        fault = "note", f"A note has at most {LONGEST_NOTE} characters"
    if fault:
        state.panel = panel._replace(fields=typed, fault=fault)
        state.say(fault[1])
        return
    side = number(typed, "side", len(pad.rules.sides) - 1)
    if what in RENEGES:
        keep(state, panel.sheet, {**entry_of(pad, panel.sheet).typed, f"renege{side}": what})
        state.say("The renege will count when the hand is scored.")
    else:
        place, adds = len(pad.scored()) if panel.row is None else panel.row, panel.row is None
        pad = with_row(pad, place, Adjustment(side, points, note), adds=adds)
        put(state, pad, ADD if adds else CHANGE)


@handlers.command("delete-adjustment")
def delete(state: State, _: Fields) -> None:
    if isinstance(state.panel, Penalty) and state.panel.row is not None:
        put(state, without_row(pad_of(state), state.panel.row), DELETE)


@handlers.command("drop-renege")
def drop_renege(state: State, fields: Fields) -> None:
    if found := open_entry(state, fields):
        panel, entry = found
        side = number(fields, "side", len(entry.rules.sides) - 1)
        keep(state, panel, {**entry.typed, f"renege{side}": ""})


@handlers.panel("pad-penalty", opens=False)
def form(state: State, panel: Penalty) -> Values:
    pad = pad_of(state)
    moved = "The player loses them." if pad.rules.solo else "They go to the other side."
    labels = {
        "tricks": (worded("Renege: three {tricks}"), moved),
        "set": ("Renege: set", "The bid fails, whatever was won."),
        "take": ("Take points", ""),
        "add": ("Add points", ""),
    }
    offered = _offered(state, panel)
    return {
        "pad": pad,
        "words": Wording(pad),
        "offered": {name: labels[name] for name in offered},
        "fields": {**BLANK, "what": offered[0], **panel.fields},
        "longest": LONGEST_NOTE,
    }
