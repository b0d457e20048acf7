"""The challenges on this device, and the tries that have yet to be checked."""

import json
from datetime import date
from functools import lru_cache
from typing import Annotated, NamedTuple

from spades.app.core.history import Unread, opened
from spades.app.core.profile import Outcome, Profile
from spades.app.duplicate.challenge import MOST_RIVALS, Challenge, Claim
from spades.app.duplicate.matchpoints import row_of, standings
from spades.app.duplicate.record import (
    CHALLENGES,
    DAILIES,
    DAILY_TRY,
    OTHER_TRY,
    PRACTICE,
    Challenges,
)
from spades.app.duplicate.terms import Terms
from spades.game.codec import Within, decode, encode
from spades.game.errors import MalformedError
from spades.table.game import Game
from spades.table.kinds import DAILY

MOST_DAILIES, MOST_MADE = 14, 12
#: Rivals in all the challenges together, and links waiting to be checked.
MOST_TRIES, MOST_CLAIMS = 160, MOST_RIVALS


class Shelf(NamedTuple):
    #: The latest to come is first.
    challenges: Annotated[tuple[Challenge, ...], Within(0, MOST_DAILIES + MOST_MADE)] = ()
    claims: Annotated[tuple[Claim, ...], Within(0, MOST_CLAIMS)] = ()

    def kept(self, seed: str) -> Challenge | None:
        return next((each for each in self.challenges if each.terms.seed == seed), None)

    def having(self, challenge: Challenge) -> "Shelf":
        if not (old := self.kept(challenge.terms.seed)):
            return self._replace(challenges=(challenge, *self.challenges))
        return self._replace(
            challenges=tuple(challenge if c is old else c for c in self.challenges)
        )

    def without(self, *gone: Challenge) -> "Shelf":
        return self._replace(challenges=tuple(each for each in self.challenges if each not in gone))

    def crowded_out(self, seed: str) -> list[Challenge]:
        """What must go to make room for this one: the oldest, and old dailies before the rest."""
        dailies = sorted((c for c in self.challenges if c.terms.day), key=lambda c: c.terms.seed)
        made = [each for each in reversed(self.challenges) if not each.terms.day]
        if len(dailies) > MOST_DAILIES:
            crowd = dailies
        elif len(made) > MOST_MADE:
            crowd = made
        elif sum(len(each.rivals) for each in self.challenges) > MOST_TRIES:
            crowd = [each for each in (*dailies[:-2], *made) if each.rivals]
        else:
            return []
        first = next(each for each in crowd if each.terms.seed != seed)
        return [first, *self.without(first).crowded_out(seed)]


@lru_cache(maxsize=2)
def _read(text: Unread | None) -> Shelf:
    found: Shelf = decode(Shelf, json.loads(text), "challenges") if text else Shelf()
    return found


def shelf_of(profile: Profile) -> Shelf:
    return _read(profile[CHALLENGES].shelf)


def with_shelf(profile: Profile, shelf: Shelf) -> Profile:
    text = Unread(json.dumps(encode(shelf))) if any(shelf) else None
    waiting = bool(shelf.claims) or any(each.behind for each in shelf.challenges)
    return profile.having(CHALLENGES, profile[CHALLENGES]._replace(waiting=waiting, shelf=text))


def check_shelf(saved: Challenges) -> None:
    """Raises unless every challenge can be shown and played."""
    for each in _read(saved.shelf).challenges:
        if each.paused and Terms.of(opened(each.paused)) != each.terms:
            raise MalformedError("A paused try is not of its challenge")


def games_at(profile: Profile, seed: str) -> list[Game]:
    games = (profile[part] for part in (DAILY_TRY, OTHER_TRY, PRACTICE))
    return [game for game in games if game and game.seed == seed]


def challenge_for(profile: Profile, terms: Terms, today: date) -> Challenge:
    """The one that is kept, or else a new one with whatever the player has played of it."""
    kept = shelf_of(profile).kept(terms.seed)
    # A daily that was never begun can start again with today's bots.
    if kept and not (kept.closed and terms.day and not kept.mine):
        return kept
    seen = terms.deals if profile[DAILIES].on(terms.day) else kept.seen if kept else 0
    challenge = Challenge.fresh(terms, today)._replace(seen=seen)
    for game in games_at(profile, terms.seed):
        challenge = challenge.with_game(game)
    return challenge


def with_challenge(profile: Profile, challenge: Challenge) -> Profile:
    shelf, seed = shelf_of(profile), challenge.terms.seed
    if challenge != shelf.kept(seed):
        shelf = shelf.having(challenge)
        profile = with_shelf(profile, shelf.without(*shelf.crowded_out(seed)))
    day = challenge.terms.day
    if day and challenge.finished and (own := row_of(standings(challenge), challenge.mine)):
        return profile.having(DAILIES, profile[DAILIES].scored(day, own.percent))
    return profile


def counted(profile: Profile, outcome: Outcome) -> Profile:
    game, _, stopped = outcome
    if game.kind == DAILY:
        profile = profile.having(DAILIES, profile[DAILIES].counted(game))
    # One that was removed stays so. A daily may have been begun before challenges were kept.
    if not (shelf_of(profile).kept(game.seed) or (game.kind == DAILY and not stopped)):
        return profile
    challenge = challenge_for(profile, Terms.of(game), game.date)
    displaced = bool(stopped) and game.kind != DAILY
    return with_challenge(profile, challenge.with_game(game, displaced))
