"""The new-match form, and stepping up a level after a win."""

from spades.app.core.feature import Handlers
from spades.app.core.forms import Form, chosen_rules, form_values, open_form, rules_form
from spades.app.core.games import NEW_GAME, NEW_MATCH, begin, next_level, score_of
from spades.app.core.state import Fields, State, Values
from spades.bots.levels import LEVELS
from spades.game.codec import one_of
from spades.game.errors import IllegalError
from spades.game.rules import CUSTOM, Rules
from spades.game.seats import left_of
from spades.table.game import new_match

handlers = Handlers(__name__)
handlers.undoable(NEW_MATCH)
handlers.undoable(NEW_GAME)


@handlers.command("new-match")
def choose_match(state: State, _: Fields) -> None:
    settings = state.profile.settings
    levels = {"partner": settings.partner, "opponents": settings.opponents}
    state.show(Form("new-match", rules_form(settings.rules) | levels, settings.own_rules))


def _begin_match(state: State, rules: Rules, partner: str, opponents: str) -> None:
    own = {"own_rules": rules} if rules.preset == CUSTOM else {}
    state.set(rules=rules, partner=partner, opponents=opponents, **own)
    state.say("New match.")
    begin(state, new_match(rules, state.today, partner, opponents))


@handlers.command("start-match")
def start_match(state: State, fields: Fields) -> None:
    form = open_form(state, "new-match")
    partner, opponents = (
        one_of(fields.get(name, form.fields[name]), name, LEVELS)
        for name in ("partner", "opponents")
    )
    _begin_match(state, chosen_rules(form.fields), partner, opponents)


@handlers.command("step-up", move=True)
def step_up(state: State, _: Fields) -> None:
    game = state.sight.game
    if not (opponents := next_level(game)):
        raise IllegalError("There is no next level to step up to")
    partner = None if game.rules.solo else game.levels[left_of(game.seat, 2)]
    _begin_match(state, game.rules, partner or state.profile.settings.partner, opponents)


@handlers.panel("new-match", opens=False)
def form(state: State, panel: Form) -> Values:
    match = state.profile.match
    return form_values(panel.fields, panel.own) | {"under_way": match.under_way and score_of(match)}
