"""The sheet: what it shows, and opening a hand to read, correct, insert before or delete."""

from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.state import Fields, Plain, State, Values
from spades.app.scorepad.editing import change, pad_of, put, without_row
from spades.app.scorepad.entering import entry_of, keys, place_of
from spades.app.scorepad.entry import typed_from
from spades.app.scorepad.record import LONGEST_FIELD, SCOREPAD, Pad
from spades.app.scorepad.rows import Row
from spades.app.scorepad.wording import Wording
from spades.game.errors import IllegalError

#: Every tap draws the rows that show, so a long sheet folds the rest away.
ROWS_SHOWN = 16

handlers = Handlers(__name__)
DELETE = handlers.undoable(
    change("delete hand", "deleting a scorepad hand", "The hand was deleted.", -1)
)


def _hand_named(state: State, fields: Fields) -> tuple[int, Row]:
    pad = pad_of(state)
    place = number(fields, "row", len(pad.scored()) - 1)
    if not isinstance(row := pad.rows[place], Row):
        raise IllegalError("That row is not a hand")
    return place, row


@handlers.command("show-row")
def show_arithmetic(state: State, fields: Fields) -> None:
    """Or put it away again. A correction that is under way waits behind it."""
    if isinstance(panel := state.panel, Pad):
        place, _ = _hand_named(state, fields)
        state.show(panel._replace(opened=None if place == panel.opened else place))


@handlers.command("whole-sheet")
def show_earlier_rows(state: State, _: Fields) -> None:
    if isinstance(state.panel, Pad):
        state.show(state.panel._replace(whole=True))


@handlers.command("correct-row")
def correct_row(state: State, fields: Fields) -> None:
    place, row = _hand_named(state, fields)
    typed = typed_from(row)
    state.show(Pad(place, typed=typed, box=next(name for name in typed if "tricks" in name)))


@handlers.command("insert-row")
def insert_row(state: State, fields: Fields) -> None:
    place, row = _hand_named(state, fields)
    state.show(Pad(place, inserting=True, typed={"by": typed_from(row)["by"]}))


@handlers.command("delete-row")
def delete_row(state: State, fields: Fields) -> None:
    # Only while that hand is open, so that a second click cannot delete the next.
    panel = state.panel
    if isinstance(panel, Pad) and str(fields.get("row")) in (str(panel.opened), str(panel.row)):
        put(state, without_row(pad_of(state), _hand_named(state, fields)[0]), DELETE)


@handlers.panel("scorepad", opens=lambda *_: Pad())
def sheet_values(state: State, panel: Pad) -> Values:
    if not (pad := state[SCOREPAD]):
        return {"pad": None}
    scored, entry = pad.scored(), entry_of(pad, panel)
    current = entry.current(panel.box)
    return {
        "pad": pad,
        "words": Wording(pad),
        "scored": scored,
        "folded": 0 if panel.whole else max(0, len(scored) - ROWS_SHOWN),
        "place": place_of(pad, panel),
        "entry": entry,
        "current": current,
        "keys": [*keys(entry, current)],
        "faults": (entry.missing if panel.tried else {}) | entry.faults,
        "longest": LONGEST_FIELD,
    }


@handlers.panel("pad-rules", opens=False)
@handlers.panel("pad-text", opens=False)
def described(state: State, _: object) -> Values:
    return {"pad": pad_of(state), "words": Wording(pad_of(state))}


@handlers.command("pad-rules")
@handlers.command("pad-text")
def describe(state: State, fields: Fields) -> None:
    state.show(Plain(str(fields["do"])))
