"""The list of challenges, and making a new one."""

import secrets

from spades.app.core.feature import Handlers
from spades.app.core.forms import Form, chosen_rules, form_values, open_form, rules_form
from spades.app.core.profile import Profile
from spades.app.core.state import Fields, Panel, Plain, State, Values
from spades.app.core.undo import undoable
from spades.app.duplicate.challenge import Challenge
from spades.app.duplicate.keeping import REMOVAL, keep, named, remove
from spades.app.duplicate.matchpoints import row_of, standings
from spades.app.duplicate.panels import Shown
from spades.app.duplicate.record import CHALLENGES
from spades.app.duplicate.shelf import check_shelf, shelf_of
from spades.app.duplicate.terms import LENGTHS, SEEDS, Terms
from spades.app.duplicate.today import status
from spades.bots.levels import LEVELS
from spades.game.codec import one_of
from spades.game.rules import CLASSIC

handlers = Handlers(__name__)
handlers.check(CHALLENGES)(check_shelf)
handlers.undoable(REMOVAL)


def _status(challenge: Challenge) -> str:
    if own := row_of(standings(challenge), challenge.mine):
        return f"You scored {own.percent}%"
    return "Closed" if challenge.closed else "Played" if challenge.finished else status(challenge)


@handlers.panel("challenges")
def challenges_values(state: State, _: Panel) -> Values:
    """A daily is listed only once somebody else is in it. The calendar has the rest."""
    shelf = shelf_of(state.profile)
    listed = [each for each in shelf.challenges if each.rivals or not each.terms.day]
    return {
        "listed": [(each.terms, _status(each), len(each.rivals)) for each in listed],
        "checking": len(shelf.claims),
    }


@handlers.command("new-challenge")
def choose_challenge(state: State, _: Fields) -> None:
    daily = Terms.daily(state.today)
    chosen = {"deals": str(daily.deals), "partner": daily.partner, "opponents": daily.opponents}
    state.show(
        Form("new-challenge", rules_form(CLASSIC) | chosen, state.profile.settings.own_rules)
    )


@handlers.panel("new-challenge", opens=False)
def form(_: State, panel: Form) -> Values:
    return form_values(panel.fields, panel.own) | {"lengths": {str(n): str(n) for n in LENGTHS}}


@handlers.command("make-challenge")
def make_challenge(state: State, _: Fields) -> None:
    typed = open_form(state, "new-challenge").fields
    deals = int(one_of(typed["deals"], "The number of deals", [*map(str, LENGTHS)]))
    partner, opponents = (one_of(typed[name], name, LEVELS) for name in ("partner", "opponents"))
    terms = Terms.made(
        secrets.randbelow(len(SEEDS)), deals, chosen_rules(typed), partner, opponents
    )
    keep(state, Challenge.fresh(terms, state.today))
    state.show(Shown(terms))


@handlers.command("remove-challenge")
def remove_challenge(state: State, fields: Fields) -> None:
    challenge, before = named(state, fields), state.profile
    remove(state, challenge)
    state.show(Plain("challenges"))
    undoable(state, REMOVAL, before)


@handlers.summary()
def summary(profile: Profile) -> dict[str, str]:
    return {"Challenges": str(sum(not each.terms.day for each in shelf_of(profile).challenges))}
