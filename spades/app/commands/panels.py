"""Commands that open, fill in and close panels."""

from spades.app.records.game import Game
from spades.app.records.statistics import ALL
from spades.app.state import Fields, Panel, State
from spades.app.tips import retire_tip
from spades.game.cards import TRICKS
from spades.game.errors import IllegalError, MalformedError
from spades.game.reading import one_of, string
from spades.game.rules import CLASSIC, CUSTOM, PRESETS, RULES, Rules

SIMPLE_PANELS = (
    "menu",
    "rules",
    "sheet",
    "last-trick",
    "settings",
    "statistics",
    "reset",
    "history",
    "daily",
    "scorepad",
    "backup",
    "keys",
)
LONGEST_TYPED = 200


def number(fields: Fields, name: str, most: int) -> int:
    text = str(fields.get(name))
    if not (text.isdecimal() and len(text) < 6 and int(text) <= most):
        raise MalformedError(f"{name} must be a number from 0 to {most}")
    return int(text)


def finished_hand(state: State, fields: Fields) -> tuple[Game, int]:
    """The hand that the fields name; by default, the last one finished at the table."""
    game = state.profile.find(fields.get("game", state.game.id))
    last = len(game.match.finished_hands) - 1
    if last < 0:
        raise IllegalError("A hand can be reviewed once it is over")
    return game, number(fields, "hand", last) if "hand" in fields else last


def open_panel(state: State, fields: Fields) -> None:
    name = one_of(fields.get("panel"), "A panel", (*SIMPLE_PANELS, "share"))
    about: dict[str, object] = {}
    if name == "share":
        game, index = finished_hand(state, fields)
        about = {"game": game.id, "hand": index}
    elif name == "statistics":
        about = {"preset": one_of(fields.get("preset", ALL), "A preset", (ALL, *PRESETS, CUSTOM))}
    state.panel = Panel(name, about)


def review(state: State, fields: Fields) -> None:
    game, index = finished_hand(state, fields)
    limits = {"trick": TRICKS, "ask": len(game.match.hands[index].actions) - 1}
    about = {name: number(fields, name, most) for name, most in limits.items() if name in fields}
    state.panel = Panel("review", {"game": game.id, "hand": index, **about})


def close(state: State, _: Fields) -> None:
    state.panel = None


def dismiss(state: State, fields: Fields) -> None:
    if fields.get("note") == "tip":
        retire_tip(state)
    else:
        state.notices = state.notices[1:]


def rules_form(rules: Rules) -> dict[str, str]:
    return {"preset": rules.preset} | {name: str(getattr(rules, name)) for name in RULES}


def _rules_panel(state: State) -> Panel:
    if not (state.panel and state.panel.name in ("new-match", "new-pad")):
        raise IllegalError("Open the new-match screen first")
    return state.panel


def chosen_rules(state: State) -> Rules:
    form = _rules_panel(state).about
    return CLASSIC.amended({name: form[name] for name in RULES})


def edit_rules(state: State, fields: Fields) -> None:
    """Take in the one field that changed. A preset sets every rule; a rule may leave the preset."""
    panel = _rules_panel(state)
    name = one_of(fields.get("changed"), "A field", panel.about)
    form = {**panel.about, name: string(fields.get(name), "A field", LONGEST_TYPED)}
    if name == "preset":
        form |= rules_form(PRESETS.get(form[name], state.profile.settings.own_rules))
    state.panel = Panel(panel.name, form)
    try:
        preset, problem = chosen_rules(state).preset, ""
    except IllegalError as contradiction:
        preset, problem = CUSTOM, str(contradiction)
    state.panel = Panel(panel.name, form | ({"preset": preset} if name in RULES else {}), problem)


def prefer(state: State, fields: Fields) -> None:
    state.profile = state.profile._replace(settings=state.profile.settings.preferring(fields))


def show_tips(state: State, _: Fields) -> None:
    state.profile = state.profile._replace(settings=state.profile.settings._replace(tips_seen=()))
    state.panel = None
