"""The host's letters: read each guest's, and tell each only what their seat may know."""

from contextlib import suppress
from zlib import crc32

from spades.app.friends import seats
from spades.app.friends.granting import grant
from spades.app.line import PHRASE_LASTS, Line, Peer, Turn
from spades.app.records.rooms import Hosting, Member
from spades.app.state import State
from spades.app.words.names import tidy_name
from spades.game.errors import SpadesError
from spades.game.seats import SEATS, SOUTH, Seat
from spades.table.game import Game
from spades.table.letters import PROTOCOL, Glance, GuestLetter, HostLetter, Lobby, News, Told
from spades.table.table import Table

#: Those who have only looked in are forgotten, oldest first, beyond this many.
MOST_PEERS = 16


def read(state: State, key: str, letter: GuestLetter) -> None:
    hosting, line = seats.room(state)
    sent = line.peer(key).sent if letter.seen == line.peer(key).sent_stamp else None
    state.line = line.with_peer(
        key, digest=letter.digest, game=letter.game, hands=letter.hands, sent=sent
    )

    def member() -> Member:
        return seats.room(state)[0].member(key)

    news = member().owed and _news(state, hosting, state.profile.friends, member())
    if news and news.digest == letter.digest:
        seats.keep(state, member()._replace(owed=None))
    if member().status == "left" and not any(wish.kind == "leave" for wish in letter.wishes):
        seats.keep(state, member()._replace(status="here"))
    for wish in letter.wishes:
        if wish.serial > member().done:
            seats.keep(state, member()._replace(done=wish.serial))
            # The guest's own game has checked it, so a refusal means that it came too late.
            with suppress(SpadesError):
                grant(state, member(), wish)
    if member().done:
        seats.rename(state, member(), tidy_name(letter.name))


def lobby_for(state: State, hosting: Hosting, game: Game | None, member: Member) -> Lobby:
    names = {seat: each.name for seat, each in hosting.seated().items()}
    names[SOUTH] = state.profile.identity.name
    return Lobby(
        hosting.rules,
        hosting.allows_help,
        tuple(map(names.get, SEATS)),
        member.seat,
        member.status,
        bool(game),
        hosting is not state.profile.room,
        member.since,
        member.owed,
        seats.match_of(member, game),
    )


def away(hosting: Hosting, line: Line, now: int) -> tuple[Seat, ...]:
    seated = hosting.seated().items()
    return tuple(s for s, each in seated if each.status == "left" or line.is_away(each.key, now))


def phrases(line: Line, now: int) -> tuple[int | None, ...]:
    said = line.phrases.items()
    fresh = {seat: phrase for seat, (phrase, when) in said if now - when < PHRASE_LASTS}
    return tuple(map(fresh.get, SEATS))


def _news(state: State, hosting: Hosting, game: Game | None, member: Member) -> News:
    lobby, line, now = lobby_for(state, hosting, game, member), state.line, state.now
    assert line
    known, owed = lobby.game, lobby.owed
    outline = known and (known.id, known.players, known.notes, len(known.match.hands))
    earlier = owed and (owed.game.id, len(owed.game.notes))
    digest = crc32(ascii((lobby._replace(game=None, owed=None), outline, earlier)).encode())
    news = News(member.done, digest, lobby, None, 0, (), (), (None,) * len(SEATS), "none")
    if member.seat is not None:
        news = news._replace(away=away(hosting, line, now))
    if not (game and known):
        return news
    _, view, events = Table(game, line.events).sight(known.seat)
    return news._replace(
        glance=Glance.of(view),
        revision=game.revision,
        events=tuple(map(Told.of, events)),
        phrases=phrases(line, now),
        delay=line.turn.delay(now),
    )


def _brief(news: News, peer: Peer) -> News:
    """Without what its reader already has."""
    if news.digest == peer.digest or not news.lobby:
        return news._replace(lobby=None)
    same = news.lobby.game and news.lobby.game.id == peer.game
    return news._replace(lobby=news.lobby.less(peer.hands)) if same else news


def _timed(line: Line, game: Game | None, now: int) -> Line:
    """The clock starts again with each turn of a person."""
    waiting = game and not game.hand.over and not game.players[game.hand.turn].bot
    name = (game.id, game.revision) if game and waiting else None
    return line if name == line.turn.name else line._replace(turn=Turn(name, now))


def _post(state: State, key: str, news: News | None, keep: bool) -> None:
    assert state.line
    line = state.line._replace(written=state.line.written + 1).with_peer(key, owed=False)
    stamp = line.serial, line.written
    state.post(key, HostLetter(PROTOCOL, stamp, news and _brief(news, line.peer(key))), keep)
    state.line = line.with_peer(key, sent=news, sent_stamp=stamp) if news else line


def write(state: State) -> None:
    """To everyone whose news has changed, or who is waiting to hear that the host is there."""
    (hosting, line), game = seats.room(state), state.profile.friends
    members = [member.key for member in hosting.members if member.status != "left"]
    onlookers = sorted(line.peers.keys() - members, key=lambda key: line.peer(key).heard_at or 0)
    peers = {key: line.peer(key) for key in (*members, *onlookers[-MOST_PEERS:])}
    state.line = _timed(line, game, state.now)._replace(peers=peers)
    for key, peer in peers.items():
        if key in members or peer.owed or not line.is_away(key, state.now):
            news = _news(state, hosting, game, hosting.member(key))
            fresh = news != peer.sent and peer.protocol in (None, PROTOCOL)
            if fresh or peer.owed:
                _post(state, key, news if fresh else None, keep=fresh and key in members)


def write_last(state: State, hosting: Hosting, game: Game | None) -> None:
    """The relay is left only what a guest needs for their record, which that guest then clears."""
    assert state.line
    state.effects.letters.append({"to": "", "text": None, "keep": True})
    for key in dict.fromkeys([*(member.key for member in hosting.members), *state.line.peers]):
        member, peer = hosting.member(key), state.line.peer(key)
        match = member.since is not None and seats.match_of(member, game)
        behind = match and (peer.game, peer.hands) != (match.id, len(match.match.hands))
        if member.done:
            state.withdraw(key)
        keep = member.status != "left" and bool(behind or member.owed)
        _post(state, key, _news(state, hosting, game, member), keep)
