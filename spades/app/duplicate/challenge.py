"""A challenge as it is kept: its terms, and everybody's try at it."""

import json
import re
from datetime import date
from typing import Annotated, NamedTuple
from zlib import crc32

from spades.app.core.history import Unread
from spades.app.duplicate.plays import choices_of, play_of, score_of
from spades.app.duplicate.terms import LENGTHS, Terms
from spades.bots.levels import LEVELS, VERSION
from spades.game.codec import Count, Score, Within, encode
from spades.game.errors import MalformedError
from spades.game.hand import Hand
from spades.table.game import Game, Name

MOST_RIVALS = 40
TAGS = range(1 << 25)


class _Hex:
    def check(self, text: str, name: str) -> None:
        if not re.fullmatch("[0-9a-f]{1,64}", text):
            raise MalformedError(f"{name} must be hexadecimal numbers")


#: A number for each deal. See plays.py.
Plays = Annotated[tuple[Annotated[str, _Hex()], ...], Within(0, max(LENGTHS))]


class Try(NamedTuple):
    #: Tells it from other tries, on every device.
    tag: Count
    #: A rival's or a level's. The player's own has none.
    name: Name = ""
    plays: Plays = ()
    scores: tuple[Score, ...] = ()

    @classmethod
    def of(cls, game: Game) -> "Try":
        tag = crc32(game.id.encode(errors="surrogatepass")) % len(TAGS)
        return cls(tag).after(*game.match.finished_hands)

    def after(self, *hands: Hand) -> "Try":
        plays, scores = (*self.plays, *map(play_of, hands)), (*self.scores, *map(score_of, hands))
        return self._replace(plays=plays, scores=scores)

    def validate(self) -> None:
        if len(self.plays) != len(self.scores):
            raise MalformedError("Each deal of a try must have its score")


class Claim(NamedTuple):
    """A try as its link tells it, until its cards have been replayed."""

    terms: Terms
    bots: Count
    tag: Count
    name: Name
    choices: Plays
    total: Score

    def validate(self) -> None:
        if len(self.choices) != self.terms.deals:
            raise MalformedError("A try must have every deal")


class Challenge(NamedTuple):
    terms: Terms
    #: The version of the bots, and the day on which it came to this device.
    bots: Count
    since: date
    levels: Annotated[tuple[Try, ...], Within(0, len(LEVELS))] = ()
    rivals: Annotated[tuple[Try, ...], Within(0, MOST_RIVALS)] = ()
    #: The player's first try, from its first bid; and their own choices in it, for its link.
    mine: Try | None = None
    choices: Plays = ()
    #: How many deals the player has finished, if only in practice. The rest are secret.
    seen: Count = 0
    #: The game of that first try, while another challenge has its place at the table.
    paused: Unread | None = None

    @classmethod
    def fresh(cls, terms: Terms, today: date) -> "Challenge":
        levels = tuple(Try(len(TAGS) + place, name) for place, name in enumerate(LEVELS))
        return cls(terms, VERSION, today, levels)

    def validate(self) -> None:
        mine, deals = self.mine or Try(0), self.terms.deals
        fit = all(len(each.plays) == deals for each in self.rivals)
        fit &= all(len(each.plays) <= deals and each.name in LEVELS for each in self.levels)
        if not (fit and len(self.choices) == len(mine.plays) <= self.seen <= deals):
            raise MalformedError("The tries do not fit their challenge")

    @property
    def closed(self) -> bool:
        """Other bots would answer the same cards otherwise, so nothing new can be compared."""
        return self.bots != VERSION

    @property
    def finished(self) -> bool:
        return len(self.choices) == self.terms.deals

    @property
    def behind(self) -> Try | None:
        """The level that is next to play a deal."""
        waiting = [each for each in self.levels if len(each.plays) < self.terms.deals]
        return None if self.closed else min(waiting, key=lambda t: len(t.plays), default=None)

    def with_level(self, played: Try) -> "Challenge":
        return self._replace(
            levels=tuple(played if t.tag == played.tag else t for t in self.levels)
        )

    def ranks(self, game: Game) -> bool:
        """Whether its finished hands were played with the same bots as everyone's."""
        return all(note.bots == self.bots for note in game.notes) and not (
            self.closed and len(game.match.finished_hands) > len(self.choices)
        )

    def with_game(self, game: Game, displaced: bool = False) -> "Challenge":
        hands, mine = game.match.finished_hands, Try.of(game)
        after = self._replace(seen=max(self.seen, len(hands)))
        first = game.begun and not game.kind.allows_help and (self.mine or mine).tag == mine.tag
        if not (first and self.ranks(game)) or len(hands) < len(self.choices):
            return after
        new = range(len(self.choices), len(hands))
        choices = *self.choices, *(choices_of(hands[n], game.notes[n].finished_at) for n in new)
        paused = Unread(json.dumps(encode(game))) if displaced and not game.over else None
        return after._replace(mine=mine, choices=choices, paused=paused)

    def claim(self, name: str) -> Claim:
        assert self.mine
        tag, total = self.mine.tag, sum(self.mine.scores)
        return Claim(self.terms, self.bots, tag, name, self.choices, total)
