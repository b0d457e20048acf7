"""Commands on the scorepad."""

from spades.app.commands.panels import chosen_rules, number, rules_form
from spades.app.records.scorepad import LONGEST_NAME, Scorepad, read_fields
from spades.app.state import Fields, Panel, State
from spades.game.errors import IllegalError
from spades.game.reading import string
from spades.game.rules import CLASSIC
from spades.game.seats import SEATS


def _pad(state: State) -> Scorepad:
    if not state.profile.scorepad:
        raise IllegalError("Start a scorepad first")
    return state.profile.scorepad


def remember_if_open(state: State) -> None:
    settings = state.profile.settings
    is_open = bool(state.profile.scorepad and state.panel and state.panel.name == "scorepad")
    if is_open != settings.scorepad_open:
        state.profile = state.profile._replace(settings=settings._replace(scorepad_open=is_open))


def choose(state: State, _: Fields) -> None:
    pad = state.profile.scorepad or Scorepad(("",) * len(SEATS), CLASSIC, 0)
    names = {f"name{seat}": name for seat, name in enumerate(pad.names)}
    state.panel = Panel("new-pad", rules_form(pad.rules) | names | {"dealer": "0"})


def start(state: State, fields: Fields) -> None:
    typed = [" ".join(str(fields.get(f"name{seat}", "")).split()) for seat in SEATS]
    names = [
        string(name, "A name", LONGEST_NAME) or f"Player {n}" for n, name in enumerate(typed, 1)
    ]
    pad = Scorepad(tuple(names), chosen_rules(state), number(fields, "dealer", SEATS[-1]))
    settings = state.profile.settings.keeping(pad.rules)
    state.profile = state.profile._replace(scorepad=pad, settings=settings)
    state.panel = Panel("scorepad")


def keep_typing(state: State, fields: Fields) -> None:
    pad, typed = _pad(state), read_fields(dict(fields))
    if number(fields, "row", len(pad.rows)) == len(pad.rows):
        state.profile = state.profile._replace(scorepad=pad._replace(draft=typed))
    if state.panel and state.panel.name == "scorepad":
        state.panel = Panel("scorepad", {**state.panel.about, "typed": typed})


def score_row(state: State, fields: Fields) -> None:
    keep_typing(state, fields)
    pad, typed = _pad(state), read_fields(dict(fields))
    row = number(fields, "row", len(pad.scored()) - (pad.winner is not None))
    pad, problems = pad.entered(row, typed)
    state.profile = state.profile._replace(scorepad=pad)
    state.panel = Panel(
        "scorepad", {"row": row, "typed": typed, "problems": problems} if problems else {}
    )
    state.say(*problems.values() or [f"Hand {row + 1} scored."])


def delete_row(state: State, fields: Fields) -> None:
    pad = _pad(state)
    row = number(fields, "row", len(pad.scored()) - 1)
    # Only from that hand's own form, so that a second click cannot delete the next.
    if state.panel and state.panel.about.get("row") == row:
        pad = pad._replace(rows=(*pad.rows[:row], *pad.rows[row + 1 :]))
        state.profile, state.panel = state.profile._replace(scorepad=pad), Panel("scorepad")
        state.say(f"Hand {row + 1} deleted.")


def correct_row(state: State, fields: Fields) -> None:
    pad = _pad(state)
    row = number(fields, "row", len(pad.scored()) - 1)
    state.panel = Panel("scorepad", {"row": row, "typed": pad.rows[row].fields()})
