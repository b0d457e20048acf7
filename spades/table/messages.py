"""What a host and a guest write to each other. The page's scripts seal each message for one reader.

A message says all that its writer has to say, so one that is lost, doubled or late does no harm.
"""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from spades.game.actions import read_action
from spades.game.bids import Bid, bids_from, namers_of
from spades.game.cards import Holding, parse_card
from spades.game.codec import Count, SeatNumber, Within
from spades.game.errors import MalformedError
from spades.game.preamble import Preamble, split_preamble
from spades.game.rules import Rules
from spades.game.scoring import Standing
from spades.game.view import Phase, View
from spades.table.events import Event, Happening
from spades.table.game import Emblem, Game, Name

#: Raise this when an older build could not read a message: a new field, rule, value or level.
PROTOCOL = 3
LONGEST_MESSAGE = 131_072
MOST_REQUESTS = 8
PHRASES = ("Hello!", "Good luck!", "Nice one!", "Oops!", "One moment", "Thanks!", "Good game!")

#: Orders one writer's messages: a number that rises with each visit, then a count within it.
Stamp = Annotated[tuple[Count, ...], Within(2, 2)]
Words = Annotated[str, Within(0, 200)]
#: A guest may be asking for a seat since play began, or be seated for the next match only.
Status = Literal["here", "knocking", "next match", "left", "removed", "declined"]
#: How long the person in turn is taking. Anyone may nudge a slow one, and then let a bot play.
Delay = Literal["none", "slow", "nudged", "ignored"]


class Header(NamedTuple):
    """Every build's messages begin with these fields."""

    protocol: Count
    stamp: Stamp


class GuestRequest(NamedTuple):
    """Something that a guest asks for. It is in every message until the host says it is done."""

    serial: Count
    kind: Literal["sit", "leave", "step away", "return", "say", "nudge", "replace", "move"]
    #: The place, the phrase or the move.
    text: Annotated[str, Within(0, 20)] = ""
    #: The game that the guest was looking at.
    game: Annotated[str, Within(0, 32)] = ""
    revision: Count = 0


class GuestMessage(NamedTuple):
    protocol: Count
    stamp: Stamp
    name: Name
    #: The stamp of the latest news that the guest has, and the digest of its lobby.
    seen: Stamp
    digest: Count
    #: The game that the guest has, and how many of its finished hands.
    game: Annotated[str, Within(0, 32)]
    hands: Count
    requests: Annotated[tuple[GuestRequest, ...], Within(0, MOST_REQUESTS)]
    emblem: Emblem


class Played(NamedTuple):
    """One person's part in a match: its finished hands from their seat, and which they began in."""

    game: Game
    since: Count


class Lobby(NamedTuple):
    """What seldom changes, and so is left out of a message once its reader has it."""

    rules: Rules
    allows_help: bool
    #: By seat. The host sits in the first.
    names: Annotated[tuple[Name | None, ...], Within(4, 4)]
    #: The reader's seat, if they have one.
    seat: SeatNumber | None
    status: Status
    started: bool
    closed: bool
    #: The reader's first hand in this match; and an earlier match whose end they have not had.
    since: Count | None
    owed: Played | None
    #: The finished hands, for a reader with a seat, without the first `omitted`, which they have.
    game: Game | None
    omitted: Count = 0
    #: By seat.
    emblems: Annotated[tuple[Emblem | None, ...], Within(4, 4)] = (None,) * 4

    def less(self, hands: int) -> "Lobby":
        if not (game := self.game):
            return self
        hands = min(hands, len(game.notes) - 1)
        match = game.match._replace(hands=game.match.hands[hands:])
        return self._replace(
            game=game._replace(match=match, notes=game.notes[hands:]), omitted=hands
        )

    def made_whole(self, old: Game | None) -> "Lobby":
        if not (self.game and self.omitted):
            return self
        if not old or old.id != self.game.id or len(old.match.hands) < self.omitted:
            raise MalformedError("The message leaves out hands that have not arrived")
        match = old.match._replace(hands=old.match.hands[: self.omitted] + self.game.match.hands)
        notes = old.notes[: self.omitted] + self.game.notes
        return self._replace(game=self.game._replace(match=match, notes=notes), omitted=0)


class WrittenView(NamedTuple):
    """A View, written so that its length says nothing about the cards."""

    dealer: SeatNumber
    turn: SeatNumber
    leader: SeatNumber
    phase: Phase
    #: As they were said.
    bids: Annotated[tuple[Bid | None, ...], Within(4, 4)]
    holding: Words
    #: After any preamble.
    plays: Words
    passed: Words
    received: Words
    blind_bids: Words

    @classmethod
    def of(cls, view: View) -> "WrittenView":
        leader = (*view.tricks, view.trick)[0].leader
        holding, plays, passed, received = map(
            " ".join,
            (view.holding, Preamble(view.namers).words + view.plays, view.passed, view.received),
        )
        bids = " ".join(map(str, view.legal if view.phase == "blind" else ()))
        said = view.said if any(view.said) else view.bids
        heading = view.dealer, view.turn, leader, view.phase, said
        return cls(*heading, holding, plays, passed, received, bids)


def _cards(words: str) -> Holding:
    return tuple(map(parse_card, words.split()))


@lru_cache(maxsize=2)
def view_of(written: WrittenView, rules: Rules, standing: Standing, seat: int) -> View:
    heading = rules, standing, seat, written.dealer, written.turn, written.phase
    passed, received = _cards(written.passed), _cards(written.received)
    view = View(*heading, rules.cards.sorted(_cards(written.holding)), written.bids)
    view = view._replace(passed=passed, received=received)
    preamble, plays = split_preamble(written.plays.split())
    if namers := namers_of(rules, view.dealer, preamble.namers):
        view = view._replace(namers=namers)
        if not view.unbid:
            view = view._replace(
                said=view.bids, bids=bids_from(rules, view.dealer, namers, view.bids)
            )
    view = view.with_plays(written.leader, tuple(map(parse_card, plays))).with_legal()
    # Which blind bids are open depends on whether partner has looked, which a view does not hold.
    bids = tuple(map(read_action, written.blind_bids.split()))
    return view._replace(legal=bids) if bids else view


class WrittenEvent(NamedTuple):
    """An Event, with its action written."""

    kind: Happening
    seat: SeatNumber
    action: Words | None

    @classmethod
    def of(cls, event: Event) -> "WrittenEvent":
        return cls(event.kind, event.seat, event.action and (str(event.action) or "+"))

    @property
    def event(self) -> Event:
        return Event(self.kind, self.seat, read_action(self.action) if self.action else None)


class News(NamedTuple):
    #: The serial of the reader's last request that has been dealt with.
    done: Count
    digest: Count
    lobby: Lobby | None
    view: WrittenView | None
    revision: Count
    events: Annotated[tuple[WrittenEvent, ...], Within(0, 8)]
    away: Annotated[tuple[SeatNumber, ...], Within(0, 4)]
    #: By seat, what each is saying.
    phrases: Annotated[tuple[Annotated[int, Within(0, len(PHRASES) - 1)] | None, ...], Within(4, 4)]
    delay: Delay


class HostMessage(NamedTuple):
    protocol: Count
    stamp: Stamp
    #: None if there is nothing to say but that the host is there.
    news: News | None
