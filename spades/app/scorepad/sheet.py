"""The sheet: scoring a hand, and correcting, inserting or deleting one."""

from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.state import Fields, State, Values
from spades.app.scorepad.editing import change, pad_of, put
from spades.app.scorepad.record import (
    FIELDS,
    LONGEST_FIELD,
    MOST_ROWS,
    SCOREPAD,
    Pad,
    Row,
    Scorepad,
    Typed,
    field,
)
from spades.game.bids import BLIND_BIDS, OPEN_BIDS, bid_objection
from spades.game.codec import decode
from spades.game.errors import IllegalError

handlers = Handlers(__name__)
CORRECT = handlers.undoable(
    change("change hand", "the scorepad's correction", "The hand was corrected.", 0)
)
INSERT = handlers.undoable(
    change("insert hand", "inserting a scorepad hand", "The hand was inserted.", 1)
)
DELETE = handlers.undoable(
    change("delete hand", "deleting a scorepad hand", "The hand was deleted.", -1)
)


def _take_typing(state: State, fields: Fields) -> Pad | None:
    """Typing that arrives after its form has gone belongs to no other."""
    pad, panel = pad_of(state), state.panel
    if not isinstance(panel, Pad) or str(fields.get("row")) != str(row_shown(pad, panel)):
        return None
    given = {name: fields[name] for name in fields if name in ("by", *FIELDS)}
    typed = {**typing(pad, panel), **decode(Typed, given, "A field")}
    if panel.row is None:
        state[SCOREPAD] = pad._replace(draft=typed)
    state.panel = panel._replace(typed=typed)
    return state.panel


@handlers.command("type-row")
def keep_typing(state: State, fields: Fields) -> None:
    if panel := _take_typing(state, fields):
        _, problems = pad_of(state).bids(row_shown(pad_of(state), panel), panel.typed)
        state.say(problems.get(str(fields.get("changed"))))


def row_shown(pad: Scorepad, panel: Pad) -> int:
    return len(pad.scored()) if panel.row is None else panel.row


def typing(pad: Scorepad, panel: Pad) -> Typed:
    return pad.draft if panel.row is None else panel.typed


@handlers.command("score-row")
def score_row(state: State, fields: Fields) -> None:
    if not (panel := _take_typing(state, fields)):
        return
    pad = pad_of(state)
    place, adds = row_shown(pad, panel), panel.row is None or panel.inserting
    if panel.row is None and pad.winner is not None:
        raise IllegalError("This match is over")
    if adds and len(pad.rows) == MOST_ROWS:
        raise IllegalError(f"A scorepad holds at most {MOST_ROWS} hands")
    row = pad.row(place, panel.typed)
    if not isinstance(row, Row):
        state.panel = panel._replace(tried=True)
        state.say(*row.values())
        return
    pad = pad._replace(rows=(*pad.rows[:place], row, *pad.rows[place + (not adds) :]))
    if panel.row is None:
        put(state, pad._replace(draft={"by": row.typed()["by"]}), None)
        state.say(f"Hand {place + 1} scored.")
    else:
        put(state, pad, INSERT if adds else CORRECT)


@handlers.command("correct-row")
def correct_row(state: State, fields: Fields) -> None:
    pad = pad_of(state)
    row = number(fields, "row", len(pad.scored()) - 1)
    state.show(Pad(row, typed=pad.rows[row].typed()))


@handlers.command("insert-row")
def insert_row(state: State, fields: Fields) -> None:
    pad = pad_of(state)
    row = number(fields, "row", len(pad.scored()) - 1)
    state.show(Pad(row, inserting=True, typed={"by": pad.rows[row].typed()["by"]}))


@handlers.command("delete-row")
def delete_row(state: State, fields: Fields) -> None:
    pad = pad_of(state)
    row = number(fields, "row", len(pad.scored()) - 1)
    # Only from that hand's own form, so that a second click cannot delete the next.
    if isinstance(state.panel, Pad) and state.panel.row == row:
        put(state, pad._replace(rows=(*pad.rows[:row], *pad.rows[row + 1 :])), DELETE)


@handlers.panel("scorepad", opens=lambda *_: Pad())
def sheet_values(state: State, panel: Pad) -> Values:
    pad = state[SCOREPAD]
    if not pad:
        return {"pad": None}
    row, typed = row_shown(pad, panel), typing(pad, panel)
    entered = pad.row(row, typed) if panel.tried else pad.bids(row, typed)[1]
    size = pad.columns(typed)
    return {
        "pad": pad,
        "scored": pad.scored(),
        "row": row,
        "typed": typed,
        "columns": [(field("bid", n, size), field("tricks", n, size)) for n in range(size)],
        "problems": {} if isinstance(entered, Row) else entered,
        "bids": [
            bid
            for bid in (*OPEN_BIDS, *BLIND_BIDS)
            if not (bid_objection(pad.rules, bid, None, None, None) or (bid.nil and size == 2))
        ],
        "longest": LONGEST_FIELD,
    }
