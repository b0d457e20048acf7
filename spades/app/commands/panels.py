"""Commands that open, fill in and close panels."""

from collections.abc import Mapping

from spades.app.commands.fields import finished_hand, number
from spades.app.commands.moves import retire_tip
from spades.app.late import Late
from spades.app.panels import PLAIN, Figures, Form, Pad, Plain, Review, Share
from spades.app.records.statistics import ALL
from spades.app.state import Fields, State
from spades.game.cards import TRICKS
from spades.game.codec import one_of
from spades.game.errors import IllegalError
from spades.game.rules import CLASSIC, CUSTOM, PRESETS, RULES, Rules
from spades.game.seats import SEATS

LONGEST_TYPED = 1000


def open_panel(state: State, fields: Fields) -> None:
    name = one_of(
        fields.get("panel"),
        "A panel",
        (*PLAIN, "share", "statistics", "scorepad", "friends", "analysis"),
    )
    if name == "share":
        game, index = finished_hand(state, fields)
        state.show(Share(game.id, index))
    elif name == "friends":
        state.show(friends_form(state))
    elif name == "analysis":
        Late("study.analysing.open_board")(state, fields)
    elif name == "statistics":
        state.show(
            Figures(
                one_of(fields.get("preset", ALL), "A preset", (ALL, *PRESETS, CUSTOM, "friends"))
            )
        )
    else:
        state.show(Pad() if name == "scorepad" else Plain(name))


def review(state: State, fields: Fields) -> None:
    game, index = finished_hand(state, fields)
    trick = number(fields, "trick", TRICKS) if "trick" in fields else 0
    last = len(game.match.hands[index].actions) - 1
    ask = number(fields, "ask", last) if "ask" in fields else None
    state.show(Review(game.id, index, trick, ask, game.seat))


def close(state: State, _: Fields) -> None:
    state.show(None)


def dismiss(state: State, fields: Fields) -> None:
    if fields.get("note") == "tip":
        retire_tip(state)
    else:
        state.notices = state.notices[1:]


def rules_form(rules: Rules) -> dict[str, str]:
    return {"preset": rules.preset} | {name: str(value) for name, value in rules.named().items()}


def friends_form(state: State, name: str = "friends") -> Form:
    profile = state.profile
    typed = {
        "name": profile.identity.name,
        "pasted": "",
        "invitation": "",
        "level": "strong",
        "help": "off",
    }
    names = {f"name{seat}": "" if seat else profile.identity.name for seat in SEATS}
    return Form(name, rules_form(profile.settings.rules) | typed | names)


def open_form(state: State, *names: str) -> Form:
    if not (isinstance(state.panel, Form) and state.panel.name in names):
        raise IllegalError("That form is not open")
    return state.panel


def chosen_rules(typed: Mapping[str, str]) -> Rules:
    return CLASSIC.amended({name: typed[name] for name in RULES})


def own_rules(state: State, form: Form) -> Rules:
    settings = state.profile.settings
    return settings.own_pad_rules if "pad" in form.name else settings.own_rules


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
    form = open_form(state, "new-match", "new-pad", "pad-details", "friends", "around")
    name = one_of(fields.get("changed"), "A field", form.fields)
    text = str(fields.get(name))[:LONGEST_TYPED]
    state.panel = Form(form.name, edited(state, form.fields, name, text, own_rules(state, form)))


def prefer(state: State, fields: Fields) -> None:
    state.profile = state.profile._replace(settings=state.profile.settings.preferring(fields))


def show_tips(state: State, _: Fields) -> None:
    state.profile = state.profile.setting(tips_seen=())
    state.show(None)
