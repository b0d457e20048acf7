"""Opening, joining, starting and leaving a table with friends."""

import secrets
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from spades.app.core.feature import Handlers
from spades.app.core.forms import Form, edit_form, open_form
from spades.app.core.profile import UNDOS, Profile
from spades.app.core.set_aside import Undo
from spades.app.core.state import Fields, State, Values
from spades.app.core.undo import Aside, Undoable, undoable
from spades.app.friends import hosting, parting, seats
from spades.app.friends.choices import choices_values, chosen, deal, friends_form
from spades.app.friends.connection import CONNECTION, as_guest, as_host, ask_host
from spades.app.friends.granting import PLACES
from spades.app.friends.record import HOSTED, IDENTITY, ROOM, Hosting, Visiting
from spades.app.links import find_link
from spades.app.links.invitation import invitation, read_invitation
from spades.app.words.names import tidy_name
from spades.game.codec import one_of
from spades.game.errors import IllegalError, MalformedError
from spades.game.seats import SEATS, SOUTH
from spades.table.game import Player
from spades.table.kinds import FRIENDS, PASS_AND_PLAY
from spades.table.messages import PHRASES, GuestRequest

NO_RELAY = "This site has no relay for online play, so friends must share one device."

handlers = Handlers(__name__)


def _take_name(state: State, otherwise: str) -> None:
    name = tidy_name(open_form(state, "friends").fields["name"]) or otherwise
    state[IDENTITY] = state[IDENTITY]._replace(name=name)


@handlers.command("host")
def host(state: State, _: Fields) -> None:
    if not state.device.relay:
        raise IllegalError(NO_RELAY)
    if state[ROOM]:
        return
    choices = chosen(state, open_form(state, "friends"))
    _take_name(state, "Host")
    parting.enter(state, Hosting(secrets.token_hex(16), *choices))


@handlers.command("come-back")
def come_back(state: State, _: Fields) -> None:
    parting.return_to(state)


@handlers.link("table")
def follow_invitation(state: State, code: str) -> None:
    secret, key = read_invitation(code)
    if not state.device.relay:
        raise IllegalError(NO_RELAY)
    if not (room := state[ROOM]):
        parting.enter(state, Visiting(secret, key))
        # The invitation has done what undoing the leaving would have.
        undos = state[UNDOS]
        left = [u for u in undos if u.act == LEAVE.name and secret in str(u.parts)]
        state[UNDOS] = tuple(u for u in undos if u not in left)
    elif room.secret == secret:
        parting.return_to(state)
    else:
        # Another table takes this one's place only when the player says so.
        state.show(friends_form(state, invitation=f"#table={code}"))


@handlers.command("join")
def join(state: State, fields: Fields) -> None:
    """Join by an invitation that was pasted, with whatever words came with it."""
    text = str(fields.get("pasted") or fields.get("invitation"))
    link = find_link(text[max(0, text.find("#")) :])
    if not link or link.purpose != "table":
        raise MalformedError("That is not an invitation. Paste the whole link.")
    typed = state.panel.fields["name"] if isinstance(state.panel, Form) else ""
    follow_invitation(state, link.code)
    if isinstance(state.panel, Form) and typed:
        state.panel = state.panel._replace(fields={**state.panel.fields, "name": typed})


@handlers.command("rename")
def rename(state: State, fields: Fields) -> None:
    """A guest's name goes to the host as it is typed, before sitting or after."""
    edit_form(state, fields)
    _take_name(state, "")
    if (connection := state[CONNECTION]) and (room := as_guest(state)):
        state[CONNECTION] = connection.with_peer(room.host, owed=True)


@handlers.command("sit")
def sit(state: State, fields: Fields) -> None:
    _take_name(state, "")
    ask_host(state, GuestRequest(0, "sit", one_of(fields.get("place", "1"), "A place", PLACES)))


@handlers.command("start")
def start(state: State, _: Fields) -> None:
    """The first match, or a rematch. Bots fill the empty places."""
    game = state.profile.game
    if game.kind == PASS_AND_PLAY and game.over:
        deal(state, PASS_AND_PLAY, game.rules, game.players, game.allows_help)
        return
    (room, connection), last = seats.room(state), state[HOSTED]
    if last and not last.over:
        return
    away = hosting.away(room, connection, state.now)
    guests = {member.seat: member.name for member in seats.for_next_match(state)}
    names = guests | {SOUTH: state[IDENTITY].name}
    players = [
        # A bot goes on playing for somebody who is still away.
        Player(None, names[seat], last.players[seat].stand_in if last and seat in away else None)
        if seat in names
        else Player(room.level)
        for seat in SEATS
    ]
    deal(state, FRIENDS, room.rules, players, room.allows_help)


@handlers.command("leave")
def leave(state: State, fields: Fields) -> None:
    before, guest = state.profile, as_guest(state)
    game = (None if guest.closed else guest.game) if guest else state[HOSTED]
    if state[ROOM]:
        parting.leave(state)
    if game and not game.over:
        undoable(state, LEAVE, before)
    if fields.get("invitation"):
        join(state, fields)


def _table(_: State, before: Profile, redo: bool) -> Aside:
    return Aside({ROOM: before[ROOM], HOSTED: before[HOSTED]}, spare=redo)


def _sit_down_again(state: State, kept: Profile, _: Undo) -> None:
    if room := kept[ROOM]:
        parting.take_back(state, room, kept[HOSTED])
    else:
        parting.leave(state)


LEAVE = handlers.undoable(
    Undoable(
        "leave table", "leaving the table", "You have left the table.", _table, _sit_down_again
    )
)


def _reach(address: str) -> str:
    """Who can open a link to this address: those on this "computer" or "network", or "anyone"."""
    name = urlsplit(address).hostname or ""
    with suppress(ValueError):
        number = ip_address(name)
        return "computer" if number.is_loopback else "anyone" if number.is_global else "network"
    return {"localhost": "computer", "local": "network"}.get(name.rpartition(".")[2], "anyone")


@handlers.panel("friends", opens=lambda state, _: friends_form(state))
def friends_values(state: State, form: Form) -> Values:
    room = as_host(state)
    link = room and room.public and invitation(room.secret, room.public)
    return choices_values(state, form) | {
        "no_relay": None if state.device.relay else NO_RELAY,
        "has_room": "host" if room else "guest" if as_guest(state) else None,
        "invitation": link and state.device.invite + link,
        "reach": _reach(state.device.invite),
        "phrases": PHRASES,
    }
