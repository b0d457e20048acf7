"""Forms in which rules are chosen. Their fields are kept as they were typed."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from spades.app.core.state import Fields, State, Values
from spades.bots.levels import LEVELS
from spades.game.codec import one_of
from spades.game.errors import IllegalError, SpadesError
from spades.game.rules import CLASSIC, CUSTOM, PRESETS, RULES, Rules

LONGEST_TYPED = 1000


class Form(NamedTuple):
    """The choices for a match, a scorepad or a table, as far as they have been made."""

    name: str
    fields: Mapping[str, str]
    #: The house rules that are offered beside the presets.
    own: Rules


def rules_form(rules: Rules) -> dict[str, str]:
    return {"preset": rules.preset} | {name: str(value) for name, value in rules.named().items()}


def open_form(state: State, name: str | None = None) -> Form:
    if not (isinstance(state.panel, Form) and name in (None, state.panel.name)):
        raise IllegalError("That form is not open")
    return state.panel


def chosen_rules(typed: Mapping[str, str]) -> Rules:
    return CLASSIC.amended({name: typed[name] for name in RULES})


def edited(
    state: State, old: Mapping[str, str], name: str, text: str, own: Rules
) -> dict[str, str]:
    """With the one field that changed. A preset sets every rule; a rule may leave the preset."""
    typed = {**old, name: text}
    if name == "preset":
        typed |= rules_form(PRESETS.get(text, own))
    try:
        preset = chosen_rules(typed).preset
    except IllegalError as contradiction:
        preset, state.problem = CUSTOM, str(contradiction)
    return typed | ({"preset": preset} if name in RULES else {})


def edit_form(state: State, fields: Fields) -> None:
    form = open_form(state)
    name = one_of(fields.get("changed"), "A field", form.fields)
    text = str(fields.get(name))[:LONGEST_TYPED]
    state.panel = form._replace(fields=edited(state, form.fields, name, text, form.own))


def form_values(typed: Mapping[str, str], own: Rules) -> Values:
    """What rules-form.html needs. The rules are None while they contradict each other."""
    rules = None
    with suppress(SpadesError):
        rules = chosen_rules(typed)
    return {"fields": typed, "rules": rules, "has_own": own.preset == CUSTOM, "levels": LEVELS}
