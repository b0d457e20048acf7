"""The host's side: grant what guests may ask for, and tell each only what their seat may know."""

from contextlib import suppress
from zlib import crc32

from spades.app import seating
from spades.app.line import PHRASE_LASTS, Line, Peer
from spades.app.records.rooms import Hosting, Member
from spades.app.state import State
from spades.app.words.books import verbatim
from spades.app.words.names import tidy_name
from spades.game.codec import one_of
from spades.game.errors import IllegalError, SpadesError
from spades.game.seats import SEATS, SOUTH, Seat, with_seat
from spades.table.game import Player
from spades.table.letters import (
    PHRASES,
    PROTOCOL,
    Glance,
    GuestLetter,
    HostLetter,
    Lobby,
    News,
    Told,
    Wish,
)
from spades.table.table import Request, Table, read_move

PLACES = {str(seat): seat for seat in SEATS[1:]}
#: Those who have only looked in are forgotten, oldest first, beyond this many.
MOST_PEERS = 16


def room(state: State) -> tuple[Hosting, Line]:
    if not (state.profile.hosting and state.line):
        raise IllegalError("Only the host can do that")
    return state.profile.hosting, state.line


def keep(state: State, member: Member) -> None:
    state.profile = state.profile._replace(hosting=room(state)[0].with_member(member))


def seat_player(state: State, seat: Seat, player: Player) -> None:
    if game := state.profile.friends:
        players = with_seat(game.players, seat, player)
        state.profile = state.profile._replace(friends=game._replace(players=players))


def hand_to_bot(state: State, seat: Seat, level: str | None) -> None:
    """Or, with no level, back to its person."""
    if game := state.profile.friends:
        seat_player(state, seat, game.players[seat]._replace(stand_in=level))
        state.say(f"{state.me.who(seat)} {'is played by a bot for now' if level else 'is back'}.")


def say_phrase(state: State, seat: Seat, text: str) -> None:
    _, line = room(state)
    phrase = PHRASES.index(one_of(text, "A phrase", PHRASES))
    state.line = line._replace(phrases={**line.phrases, seat: (phrase, state.now)})
    state.say(f"{state.me.who(seat)}: {text}")


def read(state: State, key: str, letter: GuestLetter) -> None:
    hosting, line = room(state)
    sent = line.peer(key).sent if letter.seen == line.peer(key).sent_stamp else None
    state.line = line.with_peer(
        key, digest=letter.digest, game=letter.game, hands=letter.hands, sent=sent
    )
    for wish in letter.wishes:
        if wish.serial > (member := hosting.member(key)).done:
            keep(state, member := member._replace(done=wish.serial))
            # The guest's own game has checked it, so a refusal means that it came too late.
            with suppress(SpadesError):
                _grant(state, member, wish, tidy_name(letter.name))
            hosting, _ = room(state)


def _grant(state: State, member: Member, wish: Wish, name: str) -> None:
    hosting, game, seat = room(state)[0], state.profile.friends, member.seat
    if wish.kind == "sit" and not game:
        place = PLACES[one_of(wish.text, "A place", PLACES)]
        if place not in hosting.seated():
            keep(state, member._replace(seat=place, name=name or f"Player {place + 1}"))
            state.say(f"{verbatim(name) or 'Someone'} has sat down.")
    elif seat is None:
        keep(state, member._replace(knocking=wish.kind == "sit", name=name or "Someone"))
    elif not game:
        keep(state, member._replace(seat=None if wish.kind == "leave" else seat))
    elif wish.kind == "say":
        say_phrase(state, seat, wish.text)
    elif wish.kind in ("leave", "return"):
        hand_to_bot(state, seat, hosting.level if wish.kind == "leave" else None)
    elif wish.kind == "move" and wish.game == game.id and not game.players[seat].bot:
        seating.hear(state, Request(seat, read_move(wish.text), wish.revision))


def lobby_for(state: State, member: Member, closed: bool = False) -> Lobby:
    hosting, game, seat = state.profile.hosting, state.profile.friends, member.seat
    assert hosting
    names = {each: member.name for each, member in hosting.seated().items()}
    names[SOUTH] = state.profile.identity.name
    return Lobby(
        hosting.rules,
        hosting.allows_help,
        tuple(map(names.get, SEATS)),
        seat,
        member.knocking,
        bool(game),
        closed,
        game.known_to(seat)._replace(revision=0) if game and seat is not None else None,
    )


def away(state: State) -> tuple[Seat, ...]:
    hosting, line = room(state)
    return tuple(s for s, each in hosting.seated().items() if line.is_away(each.key, state.now))


def phrases(state: State) -> tuple[int | None, ...]:
    said = room(state)[1].phrases.items()
    fresh = {seat: phrase for seat, (phrase, when) in said if state.now - when < PHRASE_LASTS}
    return tuple(map(fresh.get, SEATS))


def _news(state: State, member: Member, closed: bool) -> News:
    lobby, game = lobby_for(state, member, closed), state.profile.friends
    known = lobby.game
    outline = known and (known.id, known.players, known.notes, len(known.match.hands))
    digest = crc32(ascii((lobby._replace(game=None), outline)).encode())
    news = News(member.done, digest, lobby, None, 0, (), away(state), phrases(state))
    if not (game and known):
        return news
    _, view, events = Table(game, room(state)[1].events).sight(known.seat)
    return news._replace(
        glance=Glance.of(view), revision=game.revision, events=tuple(map(Told.of, events))
    )


def _brief(news: News, peer: Peer) -> News:
    """Without what its reader already has."""
    if news.digest == peer.digest or not news.lobby:
        return news._replace(lobby=None)
    same = news.lobby.game and news.lobby.game.id == peer.game
    return news._replace(lobby=news.lobby.less(peer.hands)) if same else news


def write(state: State, closed: bool = False) -> None:
    """To everyone whose news has changed, or who is waiting to hear that the host is there."""
    hosting, line = room(state)
    seated = [member.key for member in hosting.seated().values()]
    onlookers = sorted(line.peers.keys() - seated, key=lambda key: line.peer(key).heard_at or 0)
    line = line._replace(peers={key: line.peer(key) for key in (*seated, *onlookers[-MOST_PEERS:])})
    for key, peer in line.peers.items():
        news = _news(state, hosting.member(key), closed)
        fresh = news != peer.sent and peer.protocol in (None, PROTOCOL)
        if fresh or peer.owed:
            line = line._replace(written=line.written + 1).with_peer(key, owed=False)
            stamp = line.serial, line.written
            state.post(
                key, HostLetter(PROTOCOL, stamp, _brief(news, peer) if fresh else None), keep=fresh
            )
            if fresh:
                line = line.with_peer(key, sent=news, sent_stamp=stamp)
    state.line = line
