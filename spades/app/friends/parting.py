"""Leaving a table. The player is free at once, and the others are told when the relay answers."""

from spades.app.commands.panels import friends_form
from spades.app.friends import hosting, visiting
from spades.app.records.history import Stopped
from spades.app.records.profile import MOST_PARTINGS
from spades.app.records.rooms import Hosting, Parting, Room, Visiting
from spades.app.seating import arrive
from spades.app.state import State
from spades.game.errors import IllegalError
from spades.game.seats import SOUTH
from spades.table.game import Game
from spades.table.kinds import FRIENDS, MATCH
from spades.table.letters import MOST_WISHES, HostLetter, Played, Wish


def _count(state: State, played: Played | None, stopped: Stopped | None) -> None:
    state.profile = state.profile._replace(friendly=state.profile.friendly.counted(played, stopped))


def leave(state: State) -> None:
    """It counts as abandoning the match only if somebody was still there to play it with."""
    profile, room, game = state.profile, state.profile.room, state.profile.friends
    if not room:
        raise IllegalError("You are not at a table")
    if isinstance(room, Visiting):
        _count(state, room.played, "unfinished" if room.closed else "abandoned")
    elif game:
        staying = any(not each.bot for seat, each in enumerate(game.players) if seat != SOUTH)
        _count(state, Played(game, 0), "abandoned" if staying else "unfinished")
    partings = (*profile.partings, Parting(room, game))[-MOST_PARTINGS:]
    state.profile = state.profile._replace(room=None, friends=None, partings=partings)
    if profile.open_room:
        state.profile = state.profile.setting(table=MATCH.name)
    arrive(state)


def enter(state: State, room: Room, game: Game | None = None) -> None:
    if state.profile.room:
        raise IllegalError("You are at another table. Leave that one first")
    partings = tuple(each for each in state.profile.partings if each.room.secret != room.secret)
    state.profile = state.profile._replace(room=room, friends=game, partings=partings)
    return_to(state)


def return_to(state: State) -> None:
    """The shared table; or, if there is no game to be seen there yet, its lobby."""
    state.profile = state.profile.setting(table=FRIENDS.name)
    state.lingering = None
    arrive(state, None if state.sight.game.kind == FRIENDS else friends_form(state))


def take_back(state: State, room: Room, game: Game | None) -> None:
    """Undo the leaving."""
    if isinstance(room, Visiting):
        room = room._replace(wishes=(Wish(state.next_serial(), "return"),))
    enter(state, room, game)
    _count(state, room.played if isinstance(room, Visiting) else game and Played(game, 0), None)


def read(state: State, room: Visiting, letter: HostLetter) -> None:
    """A guest who left without looking still hears how the match stood, or ended."""
    parting = Parting(visiting.taken_in(state, room, letter, "abandoned"), None)
    state.profile = state.profile._replace(partings=(parting, *state.profile.partings[1:]))


def write(state: State) -> None:
    (room, game), line = state.profile.partings[0], state.line
    assert line
    if isinstance(room, Hosting):
        hosting.write_last(state, room, game)
    elif not line.has_settled(state.now):
        visiting.write(state, room._replace(wishes=()))
        return
    elif room.closed or line.looks_closed(room.host, state.now):
        _count(state, room.played, "unfinished")
        state.withdraw(room.host)
    else:
        if line.is_away(room.host, state.now):
            _count(state, room.played, "unfinished")
        wishes = (*room.wishes, Wish(state.next_serial(), "leave"))[-MOST_WISHES:]
        state.line = line.with_peer(room.host, owed=True)
        visiting.write(state, room._replace(wishes=wishes))
    state.profile = state.profile._replace(partings=state.profile.partings[1:])
