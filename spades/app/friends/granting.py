"""What the host's table does about each request, the host's own among them."""

from spades.app.core import seating
from spades.app.core.state import Notice, State
from spades.app.friends import seats
from spades.app.friends.connection import CONNECTION
from spades.app.friends.record import HOSTED, Member
from spades.game.codec import one_of
from spades.game.seats import SEATS, SOUTH, Seat
from spades.table.game import Game
from spades.table.messages import PHRASES, GuestRequest
from spades.table.table import Ask, Request, read_move

PLACES = {str(seat): seat for seat in SEATS[1:]}
HOST = Member("", seat=SOUTH, since=0)


def grant(state: State, member: Member, asked: GuestRequest) -> None:
    hosting, connection = seats.room(state)
    game, seat = state[HOSTED], member.seat
    if asked.kind == "leave":
        seats.see_off(state, member)
    elif asked.kind == "sit":
        _sit(state, member, PLACES[one_of(asked.text, "A place", PLACES)])
    elif seat is None or not (game and seats.match_of(member, game)):
        return
    elif asked.kind == "say":
        phrase = PHRASES.index(one_of(asked.text, "A phrase", PHRASES))
        state[CONNECTION] = connection._replace(
            phrases={**connection.phrases, seat: (phrase, state.now)}
        )
        state.say(f"{state.me.who(seat)}: {asked.text}")
    elif asked.kind in ("step away", "return"):
        seats.hand_to_bot(state, seat, hosting.level if asked.kind == "step away" else None)
    elif asked.game == game.id and asked.kind == "move":
        _move(state, member, game, Request(seat, read_move(asked.text), asked.revision))
    elif (asked.game, asked.revision) == (game.id, game.revision) and seat != game.hand.turn:
        _hurry(state, game.hand.turn, asked)


def _sit(state: State, member: Member, place: Seat) -> None:
    if member.status in seats.BARRED:
        return
    if state[HOSTED]:
        seats.keep(state, member._replace(status="knocking") if member.seat is None else member)
    elif place not in seats.room(state)[0].seated():
        seats.keep(state, member._replace(seat=place))
        state.say("Somebody has sat down.")


def _move(state: State, member: Member, game: Game, request: Request) -> None:
    if game.players[request.seat].bot and request.move is not Ask.NEXT_HAND:
        return
    seating.hear(state, request)
    acted = not isinstance(request.move, Ask) and request.revision == game.revision
    if acted and member.since is None:
        seats.keep(state, member._replace(since=len(game.notes) - 1))


def _hurry(state: State, seat: Seat, asked: GuestRequest) -> None:
    hosting, connection = seats.room(state)
    delay = connection.turn.delay(state.now)
    if (asked.kind, delay) == ("nudge", "slow"):
        state[CONNECTION] = connection._replace(turn=connection.turn._replace(nudged_at=state.now))
        if seat == SOUTH:
            feel_nudge(state)
    elif (asked.kind, delay) == ("replace", "ignored"):
        seats.hand_to_bot(state, seat, hosting.level)


def feel_nudge(state: State) -> None:
    state.tell(Notice("It is your turn, and the others are waiting.", fleeting=True))
    state.effects.sound = "glad"
