"""The host's messages: read each guest's, and tell each only what their seat may know."""

from contextlib import suppress
from zlib import crc32

from spades.app.core.state import State
from spades.app.friends import seats
from spades.app.friends.connection import (
    CONNECTION,
    PHRASE_LASTS,
    Connection,
    Peer,
    Turn,
    send_message,
    set_sign,
    withdraw,
)
from spades.app.friends.granting import grant
from spades.app.friends.record import HOSTED, IDENTITY, ROOM, Hosting, Member
from spades.app.words.names import tidy_name
from spades.game.errors import SpadesError
from spades.game.seats import SEATS, SOUTH, Seat
from spades.table.game import Game
from spades.table.messages import (
    PROTOCOL,
    GuestMessage,
    HostMessage,
    Lobby,
    News,
    WrittenEvent,
    WrittenView,
)
from spades.table.table import Table

#: Those who have only looked in are forgotten, oldest first, beyond this many.
MOST_PEERS = 16


def read(state: State, key: str, message: GuestMessage) -> None:
    hosting, connection = seats.room(state)
    sent = connection.peer(key).sent if message.seen == connection.peer(key).sent_stamp else None
    state[CONNECTION] = connection.with_peer(
        key, digest=message.digest, game=message.game, hands=message.hands, sent=sent
    )

    def member() -> Member:
        return seats.room(state)[0].member(key)

    news = member().owed and _news(state, hosting, state[HOSTED], member())
    if news and news.digest == message.digest:
        seats.keep(state, member()._replace(owed=None))
    if member().status == "left" and not any(asked.kind == "leave" for asked in message.requests):
        seats.keep(state, member()._replace(status="here"))
    for asked in message.requests:
        if asked.serial > member().done:
            seats.keep(state, member()._replace(done=asked.serial))
            # The guest's own game has checked it, so a refusal means that it came too late.
            with suppress(SpadesError):
                grant(state, member(), asked)
    if member().done:
        seats.rename(state, member(), tidy_name(message.name))
        if member().emblem != message.emblem:
            seats.keep(state, member()._replace(emblem=message.emblem))


def lobby_for(state: State, hosting: Hosting, game: Game | None, member: Member) -> Lobby:
    names = {seat: each.name for seat, each in hosting.seated().items()}
    names[SOUTH] = state[IDENTITY].name
    emblems = {seat: each.emblem for seat, each in hosting.seated().items()}
    emblems[SOUTH] = state.profile.settings.preferences["emblem"]
    return Lobby(
        hosting.rules,
        hosting.allows_help,
        tuple(map(names.get, SEATS)),
        member.seat,
        member.status,
        bool(game),
        hosting is not state[ROOM],
        member.since,
        member.owed,
        seats.match_of(member, game),
        emblems=tuple(map(emblems.get, SEATS)),
    )


def away(hosting: Hosting, connection: Connection, now: int) -> tuple[Seat, ...]:
    seated = hosting.seated().items()
    return tuple(
        s for s, each in seated if each.status == "left" or connection.is_away(each.key, now)
    )


def phrases(connection: Connection, now: int) -> tuple[int | None, ...]:
    said = connection.phrases.items()
    fresh = {seat: phrase for seat, (phrase, when) in said if now - when < PHRASE_LASTS}
    return tuple(map(fresh.get, SEATS))


def _news(state: State, hosting: Hosting, game: Game | None, member: Member) -> News:
    lobby, connection, now = lobby_for(state, hosting, game, member), state[CONNECTION], state.now
    assert connection
    known, owed = lobby.game, lobby.owed
    outline = known and (known.id, known.players, known.notes, len(known.match.hands))
    earlier = owed and (owed.game.id, len(owed.game.notes))
    digest = crc32(ascii((lobby._replace(game=None, owed=None), outline, earlier)).encode())
    news = News(member.done, digest, lobby, None, 0, (), (), (None,) * len(SEATS), "none")
    if member.seat is not None:
        news = news._replace(away=away(hosting, connection, now))
    if not (game and known):
        return news
    last = state.last_move
    happened = (
        last.events
        if last and (last.game.id, last.game.revision) == (game.id, game.revision)
        else ()
    )
    _, view, events = Table(game, happened).sight(known.seat)
    return news._replace(
        view=WrittenView.of(view),
        revision=game.revision,
        events=tuple(map(WrittenEvent.of, events)),
        phrases=phrases(connection, now),
        delay=connection.turn.delay(now),
    )


def _brief(news: News, peer: Peer) -> News:
    """Leaves out what its reader already has."""
    if news.digest == peer.digest or not news.lobby:
        return news._replace(lobby=None)
    same = news.lobby.game and news.lobby.game.id == peer.game
    return news._replace(lobby=news.lobby.less(peer.hands)) if same else news


def _timed(connection: Connection, game: Game | None, now: int) -> Connection:
    """The clock starts again with each turn of a person."""
    waiting = game and not game.hand.over and not game.players[game.hand.turn].bot
    name = (game.id, game.revision) if game and waiting else None
    return connection if name == connection.turn.name else connection._replace(turn=Turn(name, now))


def _post(state: State, key: str, news: News | None, keep: bool) -> None:
    connection = state[CONNECTION]
    assert connection
    connection = connection._replace(written=connection.written + 1).with_peer(key, owed=False)
    stamp = connection.serial, connection.written
    send_message(
        state, key, HostMessage(PROTOCOL, stamp, news and _brief(news, connection.peer(key))), keep
    )
    state[CONNECTION] = (
        connection.with_peer(key, sent=news, sent_stamp=stamp) if news else connection
    )


def write(state: State) -> None:
    """Write to everyone whose news has changed, or who waits to hear that the host is there."""
    (hosting, connection), game = seats.room(state), state[HOSTED]
    members = [member.key for member in hosting.members if member.status != "left"]
    onlookers = sorted(
        connection.peers.keys() - members, key=lambda key: connection.peer(key).heard_at or 0
    )
    peers = {key: connection.peer(key) for key in (*members, *onlookers[-MOST_PEERS:])}
    state[CONNECTION] = _timed(connection, game, state.now)._replace(peers=peers)
    for key, peer in peers.items():
        if key in members or peer.owed or not connection.is_away(key, state.now):
            news = _news(state, hosting, game, hosting.member(key))
            fresh = news != peer.sent and peer.protocol in (None, PROTOCOL)
            if fresh or peer.owed:
                _post(state, key, news if fresh else None, keep=fresh and key in members)


def write_last(state: State, hosting: Hosting, game: Game | None) -> None:
    """The relay is left only what a guest needs for their record, which that guest then clears."""
    connection = state[CONNECTION]
    assert connection
    set_sign(state, False)
    for key in dict.fromkeys([*(member.key for member in hosting.members), *connection.peers]):
        member, peer = hosting.member(key), connection.peer(key)
        match = member.since is not None and seats.match_of(member, game)
        behind = match and (peer.game, peer.hands) != (match.id, len(match.match.hands))
        if member.done:
            withdraw(state, key)
        keep = member.status != "left" and bool(behind or member.owed)
        _post(state, key, _news(state, hosting, game, member), keep)
