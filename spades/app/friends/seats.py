"""Who sits where at the host's table, and what becomes of each guest's part in a match."""

from collections.abc import Iterable
from itertools import count

from spades.app.core.state import Notice, State
from spades.app.friends.connection import CONNECTION, Connection, as_host, withdraw
from spades.app.friends.record import HOSTED, IDENTITY, ROOM, Hosting, Member
from spades.app.words.names import LONGEST_SHOWN, shown_name, tidy_name
from spades.game.errors import IllegalError
from spades.game.seats import Seat, with_seat
from spades.table.game import Game, Player
from spades.table.messages import Played, Status

#: These may not sit or ask again, unless the host relents.
BARRED = ("removed", "declined")


def room(state: State) -> tuple[Hosting, Connection]:
    hosting, connection = as_host(state), state[CONNECTION]
    if not (hosting and connection):
        raise IllegalError("Only the host can do that")
    return hosting, connection


def keep(state: State, member: Member) -> None:
    old = room(state)[0]
    new = old.with_member(member)
    state[ROOM] = new
    for key in {each.key for each in old.members} - {each.key for each in new.members}:
        withdraw(state, key)


def told_apart(name: str, others: Iterable[str]) -> str:
    """The second Sam is Sam 2."""
    taken = {other.casefold() for other in (*others, "You")}
    names = (f"{tidy_name(name[: LONGEST_SHOWN - 3])} {n}" if n > 1 else name for n in count(1))
    return next(each for each in names if each.casefold() not in taken)


def match_of(member: Member, game: Game | None) -> Game | None:
    """The match at the table, as one who has a seat in it may know it."""
    if not game or member.seat is None or member.status == "next match":
        return None
    return game.known_to(member.seat)._replace(revision=0)


def _set_player(state: State, seat: Seat, player: Player) -> None:
    """A finished match stays as it was played."""
    if (game := state[HOSTED]) and not game.over:
        players = with_seat(game.players, seat, player)
        state[HOSTED] = game._replace(players=players)


def hand_to_bot(state: State, seat: Seat, level: str | None) -> None:
    """With no level, the seat goes back to its person."""
    if (game := state[HOSTED]) and not game.over and game.players[seat].stand_in != level:
        _set_player(state, seat, game.players[seat]._replace(stand_in=level))
        name = state.me.who(seat)
        state.say(f"A bot is playing for {name}." if level else f"{name} is back.")


def rename(state: State, member: Member, typed: str) -> None:
    hosting, game = room(state)[0], state[HOSTED]
    here = [m for m in hosting.members if m.seat is not None or m.status == "knocking"]
    others = [state[IDENTITY].name, *(m.name for m in here if m.key != member.key)]
    unnamed = "Someone" if member.seat is None else f"Player {member.seat + 1}"
    if (name := told_apart(typed or unnamed, others)) != member.name:
        keep(state, member._replace(name=name))
        if game and (match := match_of(member, game)):
            _set_player(state, match.seat, game.players[match.seat]._replace(name=name))


def with_part_owed(state: State, member: Member) -> Member:
    """Their part in this match is over. It is kept until they have it, however long that is."""
    match, peer = match_of(member, state[HOSTED]), room(state)[1].peer(member.key)
    if match and member.since is not None:
        has_end = match.over and (peer.game, peer.hands) == (match.id, len(match.match.hands))
        member = member._replace(owed=None if has_end else Played(match, member.since))
    return member._replace(since=None)


def unseat(state: State, member: Member, status: Status) -> None:
    """A bot takes over for good."""
    match = match_of(member, state[HOSTED])
    keep(state, with_part_owed(state, member)._replace(seat=None, status=status))
    if match:
        _set_player(state, match.seat, Player(room(state)[0].level))


def seat(state: State, member: Member, place: Seat) -> None:
    hosting, game = room(state)[0], state[HOSTED]
    if old := hosting.seated().get(place):
        unseat(state, old, "left" if old.status == "left" else "here")
    keep(state, member._replace(seat=place, status="next match" if game and game.over else "here"))
    _set_player(state, place, Player(None, member.name))
    if (game := state[HOSTED]) and not game.over and not game.hand.over:
        # What a bot has played of this hand is not theirs to be graded on.
        helped = game.assisted(-1, place) if game.hand.view(place).has_acted else game
        state[HOSTED] = helped


def see_off(state: State, member: Member) -> None:
    """A bot keeps the seat warm while the match lasts, since the invitation leads back to it."""
    hosting, game = room(state)[0], state[HOSTED]
    if game and not game.over and member.seat is not None:
        keep(state, member._replace(status="left"))
        hand_to_bot(state, member.seat, hosting.level)
    elif member.status not in BARRED:
        unseat(state, member, "left")
    if member.seat is not None:
        state.tell(Notice(f"{shown_name(member.name)} has left.", fleeting=True))
    withdraw(state, member.key)


def for_next_match(state: State) -> list[Member]:
    """Settles the last match with everyone, and returns those who stay."""
    for member in room(state)[0].seated().values():
        if member.status == "left":
            unseat(state, member, "left")
        else:
            keep(state, with_part_owed(state, member)._replace(status="here"))
    return [*room(state)[0].seated().values()]
