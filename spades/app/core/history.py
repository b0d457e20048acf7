"""Recent matches, kept whole so that their hands can be reviewed."""

import json
from datetime import date
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple

from spades.game.codec import ENCODINGS, Among, Count, Encoding, Within, decode, encode
from spades.game.rules import CUSTOM, PRESETS
from spades.game.scoring import LONGEST_MATCH
from spades.game.seats import SEATS, clockwise_from
from spades.table.game import Game, GameId, LevelName, Name, Points

MOST_MATCHES = 20
MOST_HANDS = 400

Preset = Annotated[str, Among((*PRESETS, CUSTOM))]
#: A match is unfinished if it stopped short through no choice of this player's.
Stopped = Literal["abandoned", "unfinished"]
Result = Literal["won", "lost", Stopped]


def result_of(game: Game) -> Result | None:
    winner = game.match.winner
    return None if winner is None else "won" if winner == game.side else "lost"


class Unread(str):
    """JSON that is not checked until it is opened, since that takes time."""


ENCODINGS[Unread] = Encoding(Any, json.loads, lambda data: Unread(json.dumps(data)))


class Entry(NamedTuple):
    id: GameId
    date: date
    preset: Preset
    #: Their level, if they were all bots; and the people, where there were several.
    opponents: LevelName | None
    people: Annotated[tuple[Name, ...], Within(0, 4)]
    result: Result
    #: The player's side first.
    scores: Points
    hands: Count
    game: Unread

    @classmethod
    def of(cls, game: Game, stopped: Stopped = "abandoned") -> "Entry":
        seats = clockwise_from(game.seat)[: len(game.rules.sides)]
        levels = {game.levels[s] for s in SEATS if game.rules.side_of(s) != game.side}
        people = [game.players[s].name for s in clockwise_from(game.seat) if not game.levels[s]]
        return cls(
            game.id,
            game.date,
            game.rules.preset,
            levels.pop() if len(levels) == 1 else None,
            tuple(people) if game.kind.shared else (),
            result_of(game) or stopped,
            tuple(game.match.standing.scores[game.rules.side_of(seat)] for seat in seats),
            len(game.match.finished_hands),
            Unread(json.dumps(encode(game))),
        )


@lru_cache(maxsize=2)
def opened(text: Unread) -> Game:
    game: Game = decode(Game, json.loads(text), "A past match")
    return game


#: Newest first.
History = Annotated[tuple[Entry, ...], Within(0, MOST_MATCHES)]


def with_match(history: History, game: Game, stopped: Stopped = "abandoned") -> History:
    return within_limits([Entry.of(game, stopped), *(e for e in history if e.id != game.id)])


def within_limits(entries: list[Entry]) -> History:
    entries = entries[:MOST_MATCHES]
    # The first release's matches had no last hand, and one of those must not push out the rest.
    while sum(min(entry.hands, LONGEST_MATCH) for entry in entries) > MOST_HANDS:
        entries.pop()
    return tuple(entries)
