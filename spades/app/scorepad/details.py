"""Starting a scorepad, and changing its names and rules."""

from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.forms import Form, chosen_rules, form_values, open_form, rules_form
from spades.app.core.profile import SETTINGS, Profile
from spades.app.core.state import Fields, State, Values
from spades.app.scorepad.editing import change, pad_of, put
from spades.app.scorepad.record import SCOREPAD, Scorepad
from spades.app.scorepad.wording import Wording, unnamed
from spades.app.words.names import listed, plural, shown_name, typeset
from spades.game.codec import decode
from spades.game.errors import IllegalError
from spades.game.rules import CLASSIC, CUSTOM, Rules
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
    names = {f"name{seat}": name * (name != unnamed(seat)) for seat, name in enumerate(pad.names)}
    return Form(
        name,
        rules_form(pad.rules) | names | {"dealer": str(pad.first_dealer)},
        state[SETTINGS].own_pad_rules,
    )


def _filled_in(form: Form, fields: Fields) -> Scorepad:
    fields = {**form.fields, **fields}
    typed = [" ".join(str(fields[f"name{seat}"]).split()) for seat in SEATS]
    names = [decode(Name, name, "A name") or unnamed(seat) for seat, name in enumerate(typed)]
    return Scorepad(tuple(names), chosen_rules(form.fields), number(fields, "dealer", SEATS[-1]))


@handlers.command("new-pad")
def choose(state: State, _: Fields) -> None:
    pad = state[SCOREPAD] or Scorepad(("",) * len(SEATS), CLASSIC, 0)
    state.show(_form(state, "new-pad", pad._replace(first_dealer=0)))


@handlers.command("start-pad")
def start(state: State, fields: Fields) -> None:
    _begin(state, _filled_in(open_form(state, "new-pad"), fields))


def _begin(state: State, pad: Scorepad) -> None:
    _remember_rules(state, pad)
    put(state, pad._replace(draft={"by": "side"}), NEW if state[SCOREPAD] else None)


def _remember_rules(state: State, pad: Scorepad) -> None:
    if pad.rules.preset == CUSTOM:
        state.set(own_pad_rules=pad.rules)


@handlers.command("pad-details")
def choose_details(state: State, _: Fields) -> None:
    state.show(_form(state, "pad-details", pad_of(state)))


@handlers.command("change-pad")
def change_details(state: State, fields: Fields) -> None:
    old, pad = pad_of(state), _filled_in(open_form(state, "pad-details"), fields)
    if pad.rules.solo == old.rules.solo:
        _remember_rules(state, pad)
        put(state, pad._replace(rows=old.rows, draft=old.draft), CHANGE)
    elif old.rows:
        raise IllegalError("To change between partners and Solo, start a new scorepad")
    else:
        _begin(state, pad)


@handlers.panel("new-pad", opens=False)
@handlers.panel("pad-details", opens=False)
def form(state: State, panel: Form) -> Values:
    pad, values = state[SCOREPAD], form_values(panel.fields, panel.own)
    rules, rescored = values["rules"], None
    if pad and panel.name == "pad-details" and isinstance(rules, Rules):
        rescored = Wording(pad._replace(rules=rules)) if rules.solo == pad.rules.solo else None
    return values | {"pad": pad, "rescored": rescored, "longest": LONGEST_NAME}


@handlers.summary()
def summary(profile: Profile) -> dict[str, str]:
    pad = profile[SCOREPAD]
    return {
        "Scorepad": plural(len(pad.hands), "{n} hand", "{n} hands") if pad else "None",
        "Its score": " to ".join(map(typeset, pad.standing().scores)) if pad else "",
        "Its players": listed([*map(shown_name, pad.names)]) if pad else "",
    }
