"""A guest's side: take in the host's news, and keep asking for what is wanted."""

from spades.app.core import seating
from spades.app.core.history import Stopped
from spades.app.core.profile import Outcome
from spades.app.core.state import Notice, State
from spades.app.friends.connection import CONNECTION, HEARTBEAT, send_message, withdraw
from spades.app.friends.granting import feel_nudge
from spades.app.friends.record import IDENTITY, ROOM, Visiting
from spades.table.messages import PHRASES, PROTOCOL, GuestMessage, HostMessage, Played

#: A request that has had no answer is repeated after this many milliseconds.
PATIENCE = 1_500

TURNED_AWAY = {
    "removed": "The host has removed you from the table.",
    "declined": "The host has no seat for you.",
}


def record(state: State, played: Played | None, stopped: Stopped | None) -> None:
    if played:
        state.record(Outcome(*played, stopped))


def taken_in(
    state: State, old: Visiting, message: HostMessage, stopped: Stopped | None = None
) -> Visiting:
    """Take in the message's news, which also goes into this player's record."""
    news, connection = message.news, state[CONNECTION]
    assert connection
    if not news or message.stamp <= old.seen:
        return old
    # The host goes on sending the lobby until it hears that it has arrived.
    state[CONNECTION] = connection.with_peer(
        old.host, owed=not old.news or news.digest != old.news.digest
    )
    lobby = old.lobby if old.news and news.digest == old.news.digest else news.lobby
    if not lobby:
        return old
    lobby = lobby.made_whole(old.game)
    requests = tuple(
        asked for asked in old.requests if asked.serial > news.done and not lobby.closed
    )
    new = old._replace(news=news._replace(lobby=lobby), seen=message.stamp, requests=requests)
    if lobby is not old.lobby:
        record(state, lobby.owed, "unfinished")
        record(state, new.played, "unfinished" if lobby.closed else stopped)
    if lobby.closed:
        withdraw(state, old.host)
    return new


def read(state: State, old: Visiting, message: HostMessage) -> None:
    before, was = state.sight, old.sight
    if (new := taken_in(state, old, message)) is old:
        return
    state[ROOM] = new
    news, lobby, sight = new.news, new.lobby, new.sight
    assert news
    assert lobby
    if not sight:
        _unseated(state, old, new)
    elif not was or was.game.id != sight.game.id:
        seating.arrive(
            state, None if state.panel and state.panel.name == "friends" else state.panel
        )
    elif sight.game.revision != was.game.revision:
        missed = sight.game.revision != was.game.revision + 1
        seating.see(state, before, sight._replace(events=()) if missed else sight)
    nudged = news.delay == "nudged" and not (old.news and old.news.delay == "nudged")
    if sight and nudged and sight.view.turn == sight.view.seat:
        feel_nudge(state)
    for seat, phrase in enumerate(news.phrases):
        if sight and phrase is not None and not (old.news and old.news.phrases[seat] == phrase):
            state.say(f"{state.me.who(seat)}: {PHRASES[phrase]}")


def _unseated(state: State, old: Visiting, new: Visiting) -> None:
    lobby = new.lobby
    assert lobby
    answered = any(asked.kind == "sit" for asked in old.requests) and not new.requests
    why = TURNED_AWAY.get(lobby.status)
    if old.sight:
        state.lingering = None
        state.moved()
        state.tell(Notice(why or "The host has given your seat to someone else.", fleeting=True))
    elif why and old.lobby and old.lobby.status != lobby.status:
        state.say(why)
    elif answered and lobby.seat is None and lobby.status == "here" and not lobby.closed:
        state.problem = "Somebody has just taken that seat."


def write(state: State, visiting: Visiting) -> None:
    connection = state[CONNECTION]
    assert connection
    eager = visiting.requests or not visiting.news
    if connection.peer(visiting.host).owed or state.now - connection.wrote_at > (
        PATIENCE if eager else HEARTBEAT
    ):
        connection = connection._replace(written=connection.written + 1, wrote_at=state.now)
        state[CONNECTION] = connection.with_peer(visiting.host, owed=False)
        digest = visiting.news.digest if visiting.news else 0
        heading = PROTOCOL, (connection.serial, connection.written), state[IDENTITY].name
        has = (game.id, len(game.match.hands)) if (game := visiting.game) else ("", 0)
        emblem = state.profile.settings.preferences["emblem"]
        message = GuestMessage(*heading, visiting.seen, digest, *has, visiting.requests, emblem)
        send_message(state, visiting.host, message, keep=bool(visiting.requests))
