"""Commands on the scorepad."""

from spades.app.commands.fields import number
from spades.app.commands.panels import chosen_rules, open_form, rules_form
from spades.app.commands.undo import undoable
from spades.app.panels import Form, Pad
from spades.app.records.scorepad import FIELDS, MOST_ROWS, Row, Scorepad, Typed
from spades.app.records.undo import Act
from spades.app.state import Fields, State
from spades.game.codec import decode
from spades.game.errors import IllegalError
from spades.game.rules import CLASSIC, CUSTOM
from spades.game.seats import SEATS
from spades.table.game import Name


def _pad(state: State) -> Scorepad:
    if not state.profile.scorepad:
        raise IllegalError("Start a scorepad first")
    return state.profile.scorepad


def _put(state: State, pad: Scorepad, act: Act | None) -> None:
    before = state.profile
    state.profile = before._replace(scorepad=pad)
    state.show(Pad())
    if act and pad != before.scorepad:
        undoable(state, act, before)


def _form(name: str, pad: Scorepad) -> Form:
    names = {f"name{seat}": name for seat, name in enumerate(pad.names)}
    return Form(name, rules_form(pad.rules) | names | {"dealer": str(pad.first_dealer)})


def _filled_in(form: Form, fields: Fields) -> Scorepad:
    fields = {**form.fields, **fields}
    typed = [" ".join(str(fields[f"name{seat}"]).split()) for seat in SEATS]
    names = [decode(Name, name, "A name") or f"Player {n}" for n, name in enumerate(typed, 1)]
    return Scorepad(tuple(names), chosen_rules(form.fields), number(fields, "dealer", SEATS[-1]))


def choose(state: State, _: Fields) -> None:
    pad = state.profile.scorepad or Scorepad(("",) * len(SEATS), CLASSIC, 0)
    state.show(_form("new-pad", pad._replace(first_dealer=0)))


def start(state: State, fields: Fields) -> None:
    pad, old = _filled_in(open_form(state, "new-pad"), fields), state.profile.scorepad
    if pad.rules.preset == CUSTOM:
        state.profile = state.profile.setting(own_pad_rules=pad.rules)
    _put(state, pad, "new scorepad" if old else None)


def choose_details(state: State, _: Fields) -> None:
    state.show(_form("pad-details", _pad(state)))


def change_details(state: State, fields: Fields) -> None:
    old, pad = _pad(state), _filled_in(open_form(state, "pad-details"), fields)
    _put(state, pad._replace(rows=old.rows, draft=old.draft), "change scorepad")


def _take_typing(state: State, fields: Fields) -> Pad | None:
    """Typing that arrives after its form has gone belongs to no other."""
    pad, panel = _pad(state), state.panel
    if not isinstance(panel, Pad) or str(fields.get("row")) != str(row_shown(pad, panel)):
        return None
    given = {name: fields[name] for name in fields if name in ("by", *FIELDS)}
    typed = {**typing(pad, panel), **decode(Typed, given, "A field")}
    if panel.row is None:
        state.profile = state.profile._replace(scorepad=pad._replace(draft=typed))
    state.panel = panel._replace(typed=typed)
    return state.panel


def keep_typing(state: State, fields: Fields) -> None:
    if panel := _take_typing(state, fields):
        _, problems = _pad(state).bids(row_shown(_pad(state), panel), panel.typed)
        state.say(problems.get(str(fields.get("changed"))))


def row_shown(pad: Scorepad, panel: Pad) -> int:
    return len(pad.scored()) if panel.row is None else panel.row


def typing(pad: Scorepad, panel: Pad) -> Typed:
    return pad.draft if panel.row is None else panel.typed


def score_row(state: State, fields: Fields) -> None:
    if not (panel := _take_typing(state, fields)):
        return
    pad = _pad(state)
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
        _put(state, pad._replace(draft={"by": row.typed()["by"]}), None)
        state.say(f"Hand {place + 1} scored.")
    else:
        _put(state, pad, "insert hand" if adds else "change hand")


def correct_row(state: State, fields: Fields) -> None:
    pad = _pad(state)
    row = number(fields, "row", len(pad.scored()) - 1)
    state.show(Pad(row, typed=pad.rows[row].typed()))


def insert_row(state: State, fields: Fields) -> None:
    pad = _pad(state)
    row = number(fields, "row", len(pad.scored()) - 1)
    state.show(Pad(row, inserting=True, typed={"by": pad.rows[row].typed()["by"]}))


def delete_row(state: State, fields: Fields) -> None:
    pad = _pad(state)
    row = number(fields, "row", len(pad.scored()) - 1)
    # Only from that hand's own form, so that a second click cannot delete the next.
    if isinstance(state.panel, Pad) and state.panel.row == row:
        _put(state, pad._replace(rows=(*pad.rows[:row], *pad.rows[row + 1 :])), "delete hand")
