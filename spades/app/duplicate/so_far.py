"""How one game of the player's stands against the field, for the end of each deal."""

from typing import NamedTuple

from spades.app.core.profile import Profile
from spades.app.duplicate.challenge import Challenge, Try
from spades.app.duplicate.matchpoints import Verdict, ranked, row_of, verdict
from spades.app.duplicate.shelf import shelf_of
from spades.table.game import Game


class SoFar(NamedTuple):
    #: Whether it can be compared with the field at all.
    ranked: bool
    #: These are None while the levels are playing.
    last_deal: int | None = None
    verdict: Verdict | None = None


def so_far(challenge: Challenge, game: Game) -> SoFar:
    if not challenge.ranks(game):
        return SoFar(False)
    mine = Try.of(game)
    deals = range(len(mine.scores))
    own = row_of(rows := ranked(challenge, mine, deals), mine)
    last = row_of(ranked(challenge, mine, deals[-1:]), mine)
    if own and last:
        return SoFar(True, last.percent, verdict(rows, own))
    return SoFar(not challenge.closed)


def at_table(profile: Profile, game: Game) -> SoFar | None:
    challenge = shelf_of(profile).kept(game.seed)
    return so_far(challenge, game) if challenge else None
