"""The table takes a seat's requests, and gives each seat its own sight of the game.

A Request and a Sight are all that pass between a table and a person's client.
"""

from enum import Enum
from typing import NamedTuple

from spades.bots.casual import casual
from spades.bots.customs import Customs
from spades.bots.tasks import finish
from spades.coach.claims import is_settled
from spades.game.actions import Action, read_action
from spades.game.errors import IllegalError
from spades.game.seats import SEATS, Seat
from spades.game.view import View
from spades.table.events import Event, events_of
from spades.table.game import Game


class Ask(Enum):
    NEXT_HAND = "next hand"
    HINT = "hint"
    TAKE_BACK = "take back"
    FINISH = "finish"

    def __str__(self) -> str:
        return self.value


Move = Action | Ask


def read_move(text: str) -> Move:
    return next((ask for ask in Ask if str(ask) == text), None) or read_action(text)


class Request(NamedTuple):
    seat: Seat
    move: Move
    #: That of the game which the seat was looking at.
    revision: int


class Sight(NamedTuple):
    """All that one seat may know."""

    #: Its finished hands only.
    game: Game
    view: View
    #: What led here from the sight before.
    events: tuple[Event, ...]

    @property
    def may_assist(self) -> bool:
        return self.game.kind.allows_help or self.game.allows_help

    @property
    def may_take_back(self) -> bool:
        """Only if no other person has played since. A learner may take back even a bid."""
        if self.game.kind.coached and self.view.has_acted and not self.view.has_played:
            return True
        seats = [seat for trick in (*self.view.tricks, self.view.trick) for seat, _ in trick.plays]
        people = [seat for seat in seats if not self.game.players[seat].bot]
        return self.view.phase == "play" and people[-1:] == [self.view.seat]

    def covered(self) -> "Sight":
        """With nobody's cards in it."""
        return self._replace(view=self.view._replace(holding=(), legal=(), passed=(), received=()))


class Table(NamedTuple):
    game: Game
    events: tuple[Event, ...] = ()

    @property
    def bot_in_turn(self) -> tuple[str, View, Customs] | None:
        """Its level, what it is shown, and what it has agreed."""
        game, seat = self.game, self.game.hand.turn
        if game.hand.over or not (level := game.players[seat].bot):
            return None
        return level, game.hand.view(seat), game.customs_of(seat)

    def sight(self, seat: Seat) -> Sight:
        events = tuple(event.known_to(seat, self.game.rules) for event in self.events)
        return Sight(self.game.known_to(seat), self.game.hand.view(seat), events)

    def after(self, request: Request) -> "Table":
        """The table once this is granted. A stale request changes nothing; a wrong one raises."""
        if request.revision != self.game.revision:
            return Table(self.game)
        game, *events = self._granted(request.seat, request.move)
        # A hint changes nothing that anyone is looking at.
        return Table(game._replace(revision=game.revision + bool(events)), tuple(events))

    def _granted(self, seat: Seat, move: Move) -> tuple[Game, *tuple[Event, ...]]:
        game, hand = self.game, self.game.hand
        if move is Ask.NEXT_HAND:
            game = game.next_hand()
            return game, Event("dealt", game.hand.dealer)
        if move is Ask.TAKE_BACK:
            if not self.sight(seat).may_take_back:
                raise IllegalError("There is no card to take back, and a bid is final")
            before = next(each for each, _ in reversed(hand.history()) if each.turn == seat)
            return self._assisted(seat).with_hand(before), Event("took back", seat)
        if hand.turn != seat or hand.over:
            raise IllegalError("Wait for your turn")
        if move is Ask.HINT:
            return (self._assisted(seat),)
        if move is Ask.FINISH:
            if hand.phase != "play" or not finish(is_settled(hand.view(seat))):
                raise IllegalError("The rest of this hand still depends on the play")
            noted = game.noted(-1, finished_at=len(hand.actions))
            return noted.with_hand(hand.played_out([casual] * len(SEATS))), Event("finished", seat)
        after = hand.apply(move)
        game = game.assisted(-1, seat) if game.players[seat].stand_in else game
        return game.with_hand(after), *events_of(hand, after)

    def _assisted(self, seat: Seat) -> Game:
        if not self.sight(seat).may_assist:
            raise IllegalError("This game is played without help")
        return self.game.assisted(-1, seat)
