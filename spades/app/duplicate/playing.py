"""Sitting down to a challenge. The first try counts, and any other is practice."""

from spades.app.core.feature import Handlers
from spades.app.core.games import begin
from spades.app.core.history import opened
from spades.app.core.profile import Outcome
from spades.app.core.seating import sit_down
from spades.app.core.state import Fields, State
from spades.app.duplicate.challenge import Challenge
from spades.app.duplicate.keeping import keep, named
from spades.app.duplicate.record import DAILIES, DAILY_TRY, OTHER_TRY, PRACTICE
from spades.app.duplicate.shelf import challenge_for
from spades.app.duplicate.terms import Terms
from spades.game.errors import IllegalError
from spades.table.game import Game
from spades.table.kinds import CHALLENGE, DAILY, REHEARSAL, Kind

handlers = Handlers(__name__)


def next_kind(state: State, challenge: Challenge) -> Kind | None:
    """What a new try would be. None, for a daily whose day has yet to come."""
    if not (day := challenge.terms.day):
        return REHEARSAL if challenge.mine or challenge.closed else CHALLENGE
    if day > state.today:
        return None
    return DAILY if day == state.today and not state[DAILIES].on(day) else REHEARSAL


def unfinished(state: State, challenge: Challenge) -> Game | None:
    """The try to go on with. Last night's daily comes before today's."""
    terms, practice = challenge.terms, state[PRACTICE]
    first = state[DAILY_TRY if terms.day else OTHER_TRY]
    wanted = first and (first.seed == terms.seed or (first.begun and terms.day == state.today))
    # A daily still makes the streak, though the bots have changed since it was begun.
    if first and wanted and not first.over and (terms.day or not challenge.closed):
        return first
    if challenge.paused and not challenge.closed:
        return opened(challenge.paused)
    practising = practice and practice.seed == terms.seed and practice.under_way
    return practice if practising and next_kind(state, challenge) == REHEARSAL else None


def _play(state: State, challenge: Challenge) -> None:
    if game := unfinished(state, challenge):
        sit_down(state, game)
    elif kind := next_kind(state, challenge):
        if kind == CHALLENGE and (other := state[OTHER_TRY]):
            # It waits on the shelf, so there is nothing to undo.
            state.record(Outcome(other, stopped="unfinished"))
            state[OTHER_TRY] = None
        begin(state, challenge.terms.game(kind, state.today))
    else:
        raise IllegalError("That daily has not opened yet")
    keep(state, challenge_for(state.profile, Terms.of(state.profile.game), state.today))


@handlers.command("start-daily")
def start_daily(state: State, _: Fields) -> None:
    _play(state, challenge_for(state.profile, Terms.daily(state.today), state.today))


@handlers.command("play-challenge")
def play_challenge(state: State, fields: Fields) -> None:
    _play(state, named(state, fields))
