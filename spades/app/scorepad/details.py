"""Starting a scorepad, and changing its names and target."""

from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.forms import Form, chosen_rules, form_values, open_form, rules_form
from spades.app.core.profile import SETTINGS, Profile
from spades.app.core.state import Fields, State, Values
from spades.app.scorepad.editing import change, pad_of, put
from spades.app.scorepad.record import SCOREPAD, Scorepad
from spades.app.words.names import listed, plural, shown_name, typeset
from spades.game.codec import decode
from spades.game.rules import CLASSIC, CUSTOM
from spades.game.seats import SEATS
from spades.table.game import LONGEST_NAME, Name

handlers = Handlers(__name__)
NEW = handlers.undoable(
    change("new scorepad", "the new scorepad", "The last scorepad was replaced.", None)
)
CHANGE = handlers.undoable(
    change("change scorepad", "the scorepad's new details", "The scorepad was changed.", 0)
)


def _form(state: State, name: str, pad: Scorepad) -> Form:
    names = {f"name{seat}": name for seat, name in enumerate(pad.names)}
    return Form(
        name,
        rules_form(pad.rules) | names | {"dealer": str(pad.first_dealer)},
        state[SETTINGS].own_pad_rules,
    )


def _filled_in(form: Form, fields: Fields) -> Scorepad:
    fields = {**form.fields, **fields}
    typed = [" ".join(str(fields[f"name{seat}"]).split()) for seat in SEATS]
    names = [decode(Name, name, "A name") or f"Player {n}" for n, name in enumerate(typed, 1)]
    return Scorepad(tuple(names), chosen_rules(form.fields), number(fields, "dealer", SEATS[-1]))


@handlers.command("new-pad")
def choose(state: State, _: Fields) -> None:
    pad = state[SCOREPAD] or Scorepad(("",) * len(SEATS), CLASSIC, 0)
    state.show(_form(state, "new-pad", pad._replace(first_dealer=0)))


@handlers.command("start-pad")
def start(state: State, fields: Fields) -> None:
    pad, old = _filled_in(open_form(state, "new-pad"), fields), state[SCOREPAD]
    if pad.rules.preset == CUSTOM:
        state.set(own_pad_rules=pad.rules)
    put(state, pad, NEW if old else None)


@handlers.command("pad-details")
def choose_details(state: State, _: Fields) -> None:
    state.show(_form(state, "pad-details", pad_of(state)))


@handlers.command("change-pad")
def change_details(state: State, fields: Fields) -> None:
    old, pad = pad_of(state), _filled_in(open_form(state, "pad-details"), fields)
    put(state, pad._replace(rows=old.rows, draft=old.draft), CHANGE)


@handlers.panel("new-pad", opens=False)
@handlers.panel("pad-details", opens=False)
def form(state: State, panel: Form) -> Values:
    rows = len(pad.rows) if (pad := state[SCOREPAD]) else 0
    return form_values(panel.fields, panel.own) | {"pad_rows": rows, "longest": LONGEST_NAME}


@handlers.summary()
def summary(profile: Profile) -> dict[str, str]:
    pad = profile[SCOREPAD]
    return {
        "Scorepad": plural(len(pad.rows), "{n} hand", "{n} hands") if pad else "None",
        "Its score": " to ".join(map(typeset, pad.standing().scores)) if pad else "",
        "Its players": listed([*map(shown_name, pad.names)]) if pad else "",
    }
