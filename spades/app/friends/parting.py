"""Leaving a table. The player is free at once, and the others are told when the relay answers."""

from spades.app.core.seating import arrive
from spades.app.core.state import State
from spades.app.friends import hosting, visiting
from spades.app.friends.choices import friends_form
from spades.app.friends.connection import CONNECTION, next_serial, withdraw
from spades.app.friends.record import (
    HOSTED,
    MOST_PARTINGS,
    PARTINGS,
    ROOM,
    Hosting,
    Parting,
    Room,
    Visiting,
    open_room,
)
from spades.game.errors import IllegalError
from spades.game.seats import SOUTH
from spades.table.game import Game
from spades.table.kinds import FRIENDS, MATCH
from spades.table.messages import MOST_REQUESTS, GuestRequest, HostMessage, Played


def leave(state: State) -> None:
    """It counts as abandoning the match only if somebody was still there to play it with."""
    profile, room, game = state.profile, state[ROOM], state[HOSTED]
    if not room:
        raise IllegalError("You are not at a table")
    if isinstance(room, Visiting):
        visiting.record(state, room.played, "unfinished" if room.closed else "abandoned")
    elif game:
        staying = any(not each.bot for seat, each in enumerate(game.players) if seat != SOUTH)
        visiting.record(state, Played(game, 0), "abandoned" if staying else "unfinished")
    partings = (*profile[PARTINGS], Parting(room, game))[-MOST_PARTINGS:]
    state[ROOM], state[HOSTED], state[PARTINGS] = None, None, partings
    if open_room(profile):
        state.set(table=MATCH.name)
    arrive(state)


def enter(state: State, room: Room, game: Game | None = None) -> None:
    if state[ROOM]:
        raise IllegalError("You are at another table. Leave that one first")
    partings = tuple(each for each in state[PARTINGS] if each.room.secret != room.secret)
    state[ROOM], state[HOSTED], state[PARTINGS] = room, game, partings
    return_to(state)


def return_to(state: State) -> None:
    """Show the shared table; or, if there is no game to be seen there yet, its lobby."""
    state.set(table=FRIENDS.name)
    state.lingering = None
    arrive(state, None if state.sight.game.kind == FRIENDS else friends_form(state))


def take_back(state: State, room: Room, game: Game | None) -> None:
    """Undo the leaving."""
    if isinstance(room, Visiting):
        room = room._replace(requests=(GuestRequest(next_serial(state), "return"),))
    enter(state, room, game)
    visiting.record(
        state, room.played if isinstance(room, Visiting) else game and Played(game, 0), None
    )


def read(state: State, room: Visiting, message: HostMessage) -> None:
    """A guest who left without looking still hears how the match stood, or ended."""
    parting = Parting(visiting.taken_in(state, room, message, "abandoned"), None)
    state[PARTINGS] = (parting, *state[PARTINGS][1:])


def write(state: State) -> None:
    (room, game), connection = state[PARTINGS][0], state[CONNECTION]
    assert connection
    if isinstance(room, Hosting):
        hosting.write_last(state, room, game)
    elif not connection.has_settled(state.now):
        visiting.write(state, room._replace(requests=()))
        return
    elif room.closed or connection.looks_closed(room.host, state.now):
        visiting.record(state, room.played, "unfinished")
        withdraw(state, room.host)
    else:
        if connection.is_away(room.host, state.now):
            visiting.record(state, room.played, "unfinished")
        requests = (*room.requests, GuestRequest(next_serial(state), "leave"))[-MOST_REQUESTS:]
        state[CONNECTION] = connection.with_peer(room.host, owed=True)
        visiting.write(state, room._replace(requests=requests))
    state[PARTINGS] = state[PARTINGS][1:]
