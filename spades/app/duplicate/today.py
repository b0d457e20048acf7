"""The lines of Today for the daily, and for a challenge that is waiting to be played."""

from spades.app.core.state import Offer, State
from spades.app.duplicate.challenge import Challenge
from spades.app.duplicate.record import DAILIES, DAILY_TRY
from spades.app.duplicate.shelf import shelf_of

#: After so many days, Today stops mentioning a challenge.
FRESH = 14


def to_play(state: State) -> list[Challenge]:
    made = [each for each in shelf_of(state.profile).challenges if not each.terms.day]
    fresh = [each for each in made if (state.today - each.since).days <= FRESH]
    waiting = [each for each in fresh if not (each.finished or each.closed)]
    return [each for each in waiting if each.terms.seed != state.sight.game.seed]


def status(challenge: Challenge) -> str:
    """Of the player's own try, before it is finished."""
    if challenge.mine:
        return f"Deal {len(challenge.choices) + 1} of {challenge.terms.deals}"
    return f"{challenge.terms.deals} deals to play"


def _daily(state: State) -> str:
    dailies, game = state[DAILIES], state[DAILY_TRY]
    if game and game.under_way:
        now = f"Deal {len(game.notes)} of {game.kind.deals}"
    elif result := dailies.on(state.today):
        now = "Done" if result.percent is None else f"{result.percent}% today"
    else:
        now = "Four new deals"
    streak = dailies.streak(state.today)
    return f"{now} · {streak}-day streak" if streak else now


def offers(state: State) -> list[Offer]:
    waiting = [Offer(15, "flag", c.terms.title, status(c), "challenge") for c in to_play(state)]
    return [Offer(10, "calendar", "Daily challenge", _daily(state), "daily"), *waiting[:1]]
