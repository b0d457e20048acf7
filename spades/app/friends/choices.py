"""What is chosen before people sit down together, on one device or several."""

from collections.abc import Sequence

from spades.app.core.forms import Form, chosen_rules, form_values, rules_form
from spades.app.core.games import begin, score_of
from spades.app.core.profile import GAMES
from spades.app.core.state import State, Values
from spades.app.friends.record import IDENTITY
from spades.bots.levels import LEVELS
from spades.game.codec import one_of
from spades.game.rules import CUSTOM, Rules
from spades.game.seats import SEATS
from spades.table.game import LONGEST_NAME, Player, new_match, people_among
from spades.table.kinds import PASS_AND_PLAY, Kind


def friends_form(state: State, name: str = "friends", **typed: str) -> Form:
    settings, own = state.profile.settings, state[IDENTITY].name
    fields = {"name": own, "pasted": "", "invitation": "", "level": "strong", "help": "off"}
    names = {f"name{seat}": "" if seat else own for seat in SEATS}
    return Form(name, rules_form(settings.rules) | fields | names | typed, settings.own_rules)


def chosen(state: State, form: Form) -> tuple[Rules, str, bool]:
    """The rules, the bots' level, and whether help is allowed."""
    rules, level = chosen_rules(form.fields), one_of(form.fields["level"], "A level", LEVELS)
    if rules.preset == CUSTOM:
        state.set(own_rules=rules)
    return rules, level, form.fields["help"] == "on"


def choices_values(state: State, form: Form) -> Values:
    passed = state[GAMES[PASS_AND_PLAY.name]]
    passing = passed and not passed.over and score_of(passed)
    return form_values(form.fields, form.own) | {"passing": passing, "longest_name": LONGEST_NAME}


def deal(state: State, kind: Kind, rules: Rules, players: Sequence[Player], helped: bool) -> None:
    game = new_match(rules, state.today, "casual", "casual")
    game = game.with_hand(game.hand.named_by(people_among(players)))
    state.say("New match.")
    begin(state, game._replace(kind=kind, players=tuple(players), allows_help=helped))
