"""Recent matches, kept whole so that their hands can be reviewed."""

import json
from datetime import date
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple

from spades.game.codec import FORMS, Among, Count, Form, Within, decode, encode
from spades.game.match import LONGEST_MATCH
from spades.game.rules import CUSTOM, PRESETS
from spades.game.seats import clockwise_from, left_of
from spades.table.game import Game, GameId, Level, Points

MOST_MATCHES = 20
MOST_HANDS = 400

Preset = Annotated[str, Among((*PRESETS, CUSTOM))]
Result = Literal["won", "lost", "abandoned"]


def result_of(game: Game) -> Result:
    winner = game.match.winner
    return "abandoned" if winner is None else "won" if winner == game.side else "lost"


class Unread(str):
    """JSON that is not checked until it is opened, since that takes time."""


FORMS[Unread] = Form(Any, json.loads, lambda data: Unread(json.dumps(data)))


class Entry(NamedTuple):
    id: GameId
    date: date
    preset: Preset
    opponents: Level | None
    result: Result
    #: The player's side first.
    scores: Points
    hands: Count
    game: Unread

    @classmethod
    def of(cls, game: Game) -> "Entry":
        seats = clockwise_from(game.seat)[: len(game.rules.sides)]
        return cls(
            game.id,
            game.date,
            game.rules.preset,
            game.levels[left_of(game.seat)],
            result_of(game),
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


def with_match(history: History, game: Game) -> History:
    entries = [Entry.of(game), *(entry for entry in history if entry.id != game.id)][:MOST_MATCHES]
    # The first release's matches had no last hand, and one of those must not push out the rest.
    while sum(min(entry.hands, LONGEST_MATCH) for entry in entries) > MOST_HANDS:
        entries.pop()
    return tuple(entries)
