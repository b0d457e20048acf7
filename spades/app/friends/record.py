"""What a device keeps of the shared table that it hosts or visits, so that it can come back."""

from hashlib import sha256
from typing import Annotated, Literal, NamedTuple

from spades.app.core.profile import GAMES, Part, Profile
from spades.game.codec import Count, SeatNumber, Within
from spades.game.errors import MalformedError
from spades.game.rules import Rules
from spades.table.game import Emblem, Game, LevelName, Name
from spades.table.kinds import FRIENDS
from spades.table.messages import (
    MOST_REQUESTS,
    GuestRequest,
    Lobby,
    News,
    Played,
    Stamp,
    Status,
    view_of,
)
from spades.table.table import Sight

MOST_MEMBERS, MOST_PARTINGS = 12, 2
#: The hands that a host keeps for guests who have yet to hear how their match ended.
MOST_HANDS_OWED = 300

#: Both are in hexadecimal.
Secret = Annotated[str, Within(32, 32)]
PublicKey = Annotated[str, Within(64, 64)]


class Identity(NamedTuple):
    """It never leaves the device, even in an export."""

    #: Drawn when it is first needed.
    secret: Annotated[str, Within(0, 32)] = ""
    #: Rises with each connection and each request, so that an old message can be recognised.
    serial: Count = 0
    name: Name = ""

    def key_for(self, table: str) -> PublicKey:
        """The same for the same table, so that an invitation leads back to one's own seat."""
        return sha256(f"{self.secret} {table}".encode()).hexdigest()


class Member(NamedTuple):
    key: PublicKey
    name: Name = ""
    seat: SeatNumber | None = None
    status: Status = "here"
    #: The hand in which they first bid or played, once they have in this match.
    since: Count | None = None
    #: Their part in an earlier match, until they say that they have it.
    owed: Played | None = None
    #: The serial of their last request that has been dealt with.
    done: Count = 0
    emblem: Emblem | None = None


class Hosting(NamedTuple):
    secret: Secret
    rules: Rules
    level: LevelName
    allows_help: bool
    #: Known once the page has opened the connection.
    public: PublicKey | None = None
    members: Annotated[tuple[Member, ...], Within(0, MOST_MEMBERS)] = ()
    kind: Literal["host"] = "host"

    def member(self, key: str) -> Member:
        return next((each for each in self.members if each.key == key), Member(key))

    def seated(self) -> dict[int, Member]:
        return {each.seat: each for each in self.members if each.seat is not None}

    def with_member(self, member: Member) -> "Hosting":
        members = [*(each for each in self.members if each.key != member.key), member]
        if len(members) > MOST_MEMBERS:
            standing = [each for each in members if each.seat is None]
            members.remove(min(standing, key=lambda each: each.owed is not None))
        while sum(len(m.owed.game.notes) for m in members if m.owed) > MOST_HANDS_OWED:
            oldest = next(place for place, each in enumerate(members) if each.owed)
            members[oldest] = members[oldest]._replace(owed=None)
        return self._replace(members=tuple(members))


class Visiting(NamedTuple):
    secret: Secret
    host: PublicKey
    #: The latest news from the host, with its lobby filled in.
    news: News | None = None
    seen: Stamp = (0, 0)
    requests: Annotated[tuple[GuestRequest, ...], Within(0, MOST_REQUESTS)] = ()
    kind: Literal["guest"] = "guest"

    def validate(self) -> None:
        try:
            _ = self.sight
        except LookupError as error:
            raise MalformedError("The table's last news makes no sense") from error

    @property
    def lobby(self) -> Lobby | None:
        return self.news and self.news.lobby

    @property
    def closed(self) -> bool:
        return bool(self.lobby and self.lobby.closed)

    @property
    def game(self) -> Game | None:
        return self.lobby and self.lobby.game

    @property
    def played(self) -> Played | None:
        """This guest's part in the match at the table, once they have bid or played in it."""
        game, since = self.game, self.lobby and self.lobby.since
        return Played(game, since) if game and since is not None else None

    @property
    def sight(self) -> Sight | None:
        news, game = self.news, self.game
        if not (news and news.view and game):
            return None
        standing = game.hand.standing if news.view.phase == "over" else game.match.standing
        view = view_of(news.view, game.rules, standing, game.seat)
        events = tuple(told.event for told in news.events)
        return Sight(game._replace(revision=news.revision), view, events)


#: A device is at one table at a time, as its host or as a guest.
Room = Hosting | Visiting


class Parting(NamedTuple):
    """A table that has been left, until the others have been told."""

    room: Room
    #: The host's match.
    game: Game | None


# A seat at a shared table belongs to one device, so none of this is exported.
_TITLE = FRIENDS.saved_as
ROOM: Part[Room | None] = Part(
    "room",
    _TITLE,
    Room | None,
    None,
    exported=False,
    game_in=lambda room: room.game if isinstance(room, Visiting) else None,
)
PARTINGS: Part[tuple[Parting, ...]] = Part(
    "partings", _TITLE, Annotated[tuple[Parting, ...], Within(0, MOST_PARTINGS)], (), exported=False
)
IDENTITY = Part("identity", _TITLE, Identity, Identity(), exported=False)
#: The match at the table, on its host's device.
HOSTED = GAMES[FRIENDS.name]


def open_room(profile: Profile) -> Room | None:
    """The shared table, while the player is at it."""
    return profile[ROOM] if profile.settings.table == FRIENDS.name else None


def room_in_touch(profile: Profile) -> Room | None:
    """The room that the connection is for. Goodbyes come first."""
    return profile[PARTINGS][0].room if profile[PARTINGS] else open_room(profile)
