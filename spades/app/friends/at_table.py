"""Commands about seats at a shared table: giving, covering and taking them, and what is said."""

from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.state import Fields, State
from spades.app.friends import hosting, seats
from spades.app.friends.connection import as_host, ask_host
from spades.app.friends.granting import HOST, grant
from spades.app.friends.record import HOSTED, Member
from spades.game.codec import one_of
from spades.game.errors import IllegalError
from spades.game.seats import SEATS, SOUTH
from spades.table.messages import PHRASES, GuestRequest

handlers = Handlers(__name__)


def _seated(state: State, fields: Fields) -> Member | None:
    return seats.room(state)[0].seated().get(number(fields, "place", SEATS[-1]))


@handlers.command("cover-seat")
def cover_seat(state: State, fields: Fields) -> None:
    """A bot plays for a guest who is away, until they take the seat back."""
    (room, connection), member = seats.room(state), _seated(state, fields)
    if member and member.seat in hosting.away(room, connection, state.now):
        seats.hand_to_bot(state, member.seat, room.level)


@handlers.command("remove")
def remove(state: State, fields: Fields) -> None:
    if member := _seated(state, fields):
        seats.unseat(state, member, "left" if member.status == "left" else "removed")


@handlers.command("admit")
def admit(state: State, fields: Fields) -> None:
    """Give a latecomer a seat that a bot is playing, or one that is free for the rematch."""
    room, game = seats.room(state)[0], state[HOSTED]
    member, seat = room.member(str(fields.get("guest"))), number(fields, "place", SEATS[-1])
    free = game and seat != SOUTH and (game.players[seat].bot or seat not in room.seated())
    if not (free and member.status == "knocking"):
        raise IllegalError("That seat is not free")
    seats.seat(state, member, seat)


@handlers.command("decline")
def decline(state: State, fields: Fields) -> None:
    member = seats.room(state)[0].member(str(fields.get("guest")))
    if member.status == "knocking":
        seats.keep(state, member._replace(status="declined"))


@handlers.command("relent")
def relent(state: State, fields: Fields) -> None:
    member = seats.room(state)[0].member(str(fields.get("guest")))
    if member.status in seats.BARRED:
        seats.keep(state, member._replace(status="here"))


def _ask(state: State, asked: GuestRequest) -> None:
    game = remote.sight.game if (remote := state.remote) else state.profile.game
    asked = asked._replace(game=game.id, revision=game.revision)
    if as_host(state):
        grant(state, HOST, asked)
    else:
        ask_host(state, asked)


@handlers.command("take-seat-back")
def take_seat_back(state: State, _: Fields) -> None:
    _ask(state, GuestRequest(0, "return"))


@handlers.command("step-away")
def step_away(state: State, _: Fields) -> None:
    _ask(state, GuestRequest(0, "step away"))
    state.show(None)


@handlers.command("nudge")
def nudge(state: State, _: Fields) -> None:
    _ask(state, GuestRequest(0, "nudge"))


@handlers.command("replace-idler")
def replace_idler(state: State, _: Fields) -> None:
    _ask(state, GuestRequest(0, "replace"))


@handlers.command("say")
def say(state: State, fields: Fields) -> None:
    _ask(state, GuestRequest(0, "say", one_of(fields.get("phrase"), "A phrase", PHRASES)))
    state.show(None)
