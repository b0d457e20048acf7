"""Putting a challenge on the shelf, and removing one or a rival so that it can be undone."""

from collections.abc import Callable

from spades.app.core.profile import Profile
from spades.app.core.set_aside import Undo
from spades.app.core.state import Fields, Notice, State
from spades.app.core.undo import Aside, Undoable
from spades.app.duplicate.challenge import MOST_RIVALS, Challenge
from spades.app.duplicate.record import CHALLENGES
from spades.app.duplicate.shelf import (
    Shelf,
    challenge_for,
    games_at,
    shelf_of,
    with_challenge,
    with_shelf,
)
from spades.app.duplicate.terms import Terms, day_of
from spades.game.errors import IllegalError


def named(state: State, fields: Fields) -> Challenge:
    """The one whose seed a button gave."""
    seed, shelf = str(fields.get("challenge")), shelf_of(state.profile)
    known = [each.terms for each in shelf.challenges] + [each.terms for each in shelf.claims]
    known += map(Terms.of, games_at(state.profile, seed))
    day = day_of(seed)
    terms = Terms.daily(day) if day else next((each for each in known if each.seed == seed), None)
    if not terms:
        raise IllegalError("That challenge is no longer here. Open its link again")
    return challenge_for(state.profile, terms, state.today)


def keep(state: State, challenge: Challenge) -> None:
    """Old dailies make room without a word, since the calendar has their results."""
    before = shelf_of(state.profile)
    state.profile = with_challenge(state.profile, challenge)
    for old in _only_in(before, shelf_of(state.profile)):
        if not old.terms.day:
            state.tell(
                Notice(f"Your oldest challenge, {old.terms.title}, was removed to make room.")
            )


def _only_in(one: Shelf, other: Shelf) -> list[Challenge]:
    return [each for each in one.challenges if not other.kept(each.terms.seed)]


def _rivals_only_in(one: Shelf, other: Shelf) -> list[Challenge]:
    """Each challenge that has such rivals, with just those."""
    pairs = [(each, other.kept(each.terms.seed)) for each in one.challenges]
    found = [(a, tuple(r for r in a.rivals if r not in b.rivals)) for a, b in pairs if b]
    return [each._replace(rivals=rivals) for each, rivals in found if rivals]


def _put_back(state: State, old: Challenge) -> None:
    """With any rival who has come since, and any deal that has been played."""
    now = shelf_of(state.profile).kept(old.terms.seed) or old
    if (now.terms, now.bots) != (old.terms, old.bots):
        raise IllegalError("You have started those deals again since then")
    rivals = [*{each.tag: each for each in (*now.rivals, *old.rivals)}.values()][:MOST_RIVALS]
    fuller = max(now, old, key=lambda each: len(each.choices))
    keep(state, fuller._replace(rivals=tuple(rivals), seen=max(old.seen, now.seen)))


def remove(state: State, challenge: Challenge) -> None:
    shelf, terms = shelf_of(state.profile), challenge.terms
    challenges = tuple(each for each in shelf.challenges if each.terms != terms)
    claims = tuple(each for each in shelf.claims if each.terms != terms)
    state.profile = with_shelf(state.profile, Shelf(challenges, claims))


def remove_rivals(state: State, challenge: Challenge) -> None:
    """Those that it has, from the one that is kept."""
    if now := shelf_of(state.profile).kept(challenge.terms.seed):
        keep(state, now._replace(rivals=tuple(r for r in now.rivals if r not in challenge.rivals)))


def _removal(
    what: str,
    missing: Callable[[Shelf, Shelf], list[Challenge]],
    again: Callable[[State, Challenge], None],
) -> Undoable:
    def sets_aside(state: State, before: Profile, redo: bool) -> Aside:
        shelves = shelf_of(before), shelf_of(state.profile)
        gone = missing(*reversed(shelves)) if redo else missing(*shelves)
        saved = with_shelf(Profile({}), Shelf(tuple(gone)))[CHALLENGES]
        return Aside({CHALLENGES: saved}, spare=redo)

    def brings_back(state: State, kept: Profile, undo: Undo) -> None:
        for each in shelf_of(kept).challenges:
            (again if undo.redo else _put_back)(state, each)

    words = f"remove {what}", f"the removal of a {what}", f"The {what} was removed."
    return Undoable(*words, sets_aside, brings_back, subject="challenges")


REMOVAL = _removal("challenge", _only_in, remove)
DISMISSAL = _removal("try", _rivals_only_in, remove_rivals)
