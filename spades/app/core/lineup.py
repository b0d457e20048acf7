"""Who sat where when a hand was played. The coach's figures depend on both."""

from typing import Annotated, NamedTuple

from spades.coach.forecast import Seating
from spades.game.board import Board
from spades.game.codec import SeatNumber, Within
from spades.game.seats import SEATS
from spades.game.view import View
from spades.table.game import Game, LevelName


class Lineup(NamedTuple):
    #: The person's seat, which a board turns to be South.
    seat: SeatNumber
    levels: Annotated[tuple[LevelName | None, ...], Within(4, 4)]
    signals: bool

    @classmethod
    def of(cls, game: Game, number: int) -> "Lineup":
        seating = game.seating(game.seat, number)
        return cls(game.seat, seating.levels, seating.customs.signals)

    @property
    def seating(self) -> Seating:
        seating = Seating.of(self.levels)
        return seating._replace(customs=seating.customs._replace(signals=self.signals))

    def view(self, board: Board) -> View:
        """That of the seat in turn, with the table turned back."""
        hand = board.hand()
        hand = Board.of(hand, -self.seat % len(SEATS)).hand() if self.seat else hand
        return hand.view(hand.turn)
