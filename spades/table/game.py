"""A game as it is kept: its kind, who sat where, and its hands."""

import secrets
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Annotated, Any, NamedTuple

from spades.bots.customs import Agreement, Customs
from spades.bots.levels import LEVELS, VERSION, strangers_among
from spades.coach.forecast import Seating
from spades.game.cards import parse_card
from spades.game.codec import ENCODINGS, Among, Count, Encoding, Score, SeatNumber, Within
from spades.game.deals import Deal, numbered_deal, shuffled_deal
from spades.game.errors import IllegalError, MalformedError
from spades.game.hand import Hand
from spades.game.match import Match
from spades.game.preamble import Preamble, split_preamble
from spades.game.rules import Rules
from spades.game.scoring import Standing
from spades.game.seats import SEATS, SOUTH, Seat, Side
from spades.table.kinds import DAILY_SEED, MATCH, Kind, read_kind

#: The first release set no last hand, and could open a match of a thousand.
MOST_HANDS = 1100
LONGEST_NAME = 40
#: What a person may choose to be seen as. web/builder/emblems.py draws each.
OWN_EMBLEMS = ("spade", "heart", "cat", "dog", "panda", "tiger", "koala", "pig")

GameId = Annotated[str, Within(1, 32)]
LevelName = Annotated[str, Among(tuple(LEVELS))]
Name = Annotated[str, Within(0, LONGEST_NAME)]
Emblem = Annotated[str, Among(OWN_EMBLEMS)]
Bags = Annotated[int, Within(0, 9)]
#: A number for each side.
Points = Annotated[tuple[Score, ...], Within(2, 4)]


class Player(NamedTuple):
    #: None for a person.
    level: LevelName | None = None
    name: Name = ""
    #: The level that plays for a person who is away.
    stand_in: LevelName | None = None

    @property
    def bot(self) -> str | None:
        return self.level or self.stand_in


class Note(NamedTuple):
    """What is known about a hand besides its cards."""

    #: The version of the bots that played it.
    bots: Count = VERSION
    #: The seats that took a hint or a card back.
    assisted: tuple[SeatNumber, ...] = ()
    #: The number of actions after which the rest was played out at once.
    finished_at: Count | None = None
    #: In an older save's daily, the result with the Expert in the person's seat.
    par: Points | None = None
    #: What a bot had agreed with a person who was its partner.
    customs: Agreement = Agreement()


class Rival(NamedTuple):
    """An earlier result on the same cards."""

    points: Points
    bots: Count
    assisted: bool
    #: Whether the result is the sender's, and whether this player has seen the whole deal.
    senders: bool
    seen: bool
    #: The game and the hand that it was made in, which may since have gone.
    game: GameId | None = None
    hand: Count = 0


class Game(NamedTuple):
    id: str
    kind: Kind
    date: date
    players: tuple[Player, ...]
    #: The seat of the person whose record this is.
    seat: Seat
    match: Match
    notes: tuple[Note, ...] = (Note(),)
    rival: Rival | None = None
    #: Counts its changes. A move made against an older count is dropped.
    revision: int = 0
    #: Whether its host allows hints and take-backs, where its kind does not.
    allows_help: bool = False

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def hand(self) -> Hand:
        return self.match.hand

    @property
    def side(self) -> Side:
        return self.rules.side_of(self.seat)

    @property
    def levels(self) -> tuple[str | None, ...]:
        return tuple(player.level for player in self.players)

    @property
    def seed(self) -> str:
        """What its deals are drawn from, if they are the same for everyone."""
        return f"{DAILY_SEED}{self.date}" if self.kind.dated else self.kind.seed

    @property
    def over(self) -> bool:
        if self.kind.deals is None:
            return self.match.winner is not None
        return len(self.match.finished_hands) >= self.kind.deals

    @property
    def begun(self) -> bool:
        """Whether its person has bid or played. A look at the cards is neither."""
        return self.match.hands[0].view(self.seat).has_acted

    @property
    def under_way(self) -> bool:
        return self.begun and not self.over

    def customs_of(self, seat: Seat, number: int = -1) -> Customs:
        """In one hand. A person shares only the signals."""
        partner, agreed = self.rules.partner_of(seat), self.notes[number].customs
        strangers = strangers_among(self.levels)
        if not self.levels[seat]:
            return Customs(agreed.signals, strangers=strangers)
        if partner is None or self.levels[partner]:
            return Customs(strangers=strangers)
        return Customs(*agreed._replace(beside_person=True), strangers)

    def seating(self, seat: Seat, number: int = -1) -> Seating:
        return Seating(self.levels, self.customs_of(seat, number))

    def known_to(self, seat: Seat) -> "Game":
        """Without the hand in play, whose cards are secret."""
        return self._replace(seat=seat, match=Match(self.rules, self.match.finished_hands))

    def with_hand(self, hand: Hand) -> "Game":
        return self._replace(match=self.match.with_hand(hand))

    def noted(self, number: int, **changes: Any) -> "Game":
        notes = list(self.notes)
        notes[number] = notes[number]._replace(**changes)
        return self._replace(notes=tuple(notes))

    def assisted(self, number: int, seat: Seat) -> "Game":
        return self.noted(number, assisted=tuple(sorted({*self.notes[number].assisted, seat})))

    def next_hand(self, deal: Deal | None = None) -> "Game":
        if self.over:
            raise IllegalError("There is no next hand to deal")
        if self.seed:
            deal = numbered_deal(self.rules.cards, self.seed, len(self.notes))
        deal, people = deal or shuffled_deal(self.rules.cards), people_among(self.players)
        match = self.match.next_hand(deal, not self.kind.deals, people)
        return self._replace(match=match, notes=(*self.notes, Note(customs=self.notes[-1].customs)))

    def earlier(self) -> Iterator["Game"]:
        """The game as it stood before each action of its last hand, latest first."""
        for before, _ in reversed(self.hand.history()):
            yield self.with_hand(before)


def points_of(hand: Hand) -> Points:
    return tuple(score.points for score in hand.scored())


def people_among(players: Sequence[Player]) -> list[Seat]:
    """The seats that no bot plays. By sides, they name the contract."""
    return [seat for seat in SEATS if not players[seat].bot]


def against_bots(rules: Rules, partner: str, opponents: str, seat: Seat) -> tuple[Player, ...]:
    levels = {seat: None, rules.partner_of(seat): partner}
    return tuple(Player(levels.get(each, opponents)) for each in SEATS)


def new_game(kind: Kind, day: date, players: tuple[Player, ...], seat: Seat, hand: Hand) -> Game:
    return Game(secrets.token_hex(6), kind, day, players, seat, Match(hand.rules, (hand,)))


def new_match(rules: Rules, day: date, partner: str, opponents: str) -> Game:
    hand = Hand.dealt(rules, secrets.randbelow(4), shuffled_deal(rules.cards), namers=[SOUTH])
    return new_game(MATCH, day, against_bots(rules, partner, opponents, SOUTH), SOUTH, hand)


class _WrittenHand(NamedTuple):
    deal: tuple[str, ...]
    #: After any preamble.
    actions: str


class _Written(NamedTuple):
    id: GameId
    kind: str
    date: date
    players: Annotated[tuple[Player, ...], Within(4, 4)]
    seat: SeatNumber
    rules: Rules
    # Before the first hand.
    dealer: SeatNumber
    scores: Points
    bags: tuple[Bags, ...]
    hands_before: Count
    hands: Annotated[tuple[_WrittenHand, ...], Within(0, MOST_HANDS)]
    #: One more than the hands, where the hand in play is secret.
    notes: Annotated[tuple[Note, ...], Within(1, MOST_HANDS)]
    rival: Rival | None
    revision: Count
    allows_help: bool


def _written_hand(hand: Hand, first: bool) -> _WrittenHand:
    preamble = Preamble(hand.namers, hand.standing.sets if first else ())
    words = *preamble.words, *map(str, hand.actions)
    return _WrittenHand(tuple(map(" ".join, hand.deal)), " ".join(words))


def _write(game: Game) -> _Written:
    hands = tuple(_written_hand(hand, not number) for number, hand in enumerate(game.match.hands))
    first = game.match.hands[0] if hands else None
    start = (first.dealer, *first.standing[:3]) if first else (SOUTH, *game.match.standing[:3])
    heading = game.id, game.kind.written, game.date, game.players, game.seat, game.rules
    return _Written(
        *heading, *start, hands, game.notes, game.rival, game.revision, game.allows_help
    )


def _read(written: _Written) -> Game:
    """Replays every action through the rules, so only hands that could have happened open."""
    rules, kind, match = written.rules, read_kind(written.kind), Match(written.rules, ())
    for each in written.hands:
        deal = tuple(tuple(map(parse_card, holding.split())) for holding in each.deal)
        (namers, sets), actions = split_preamble(each.actions.split())
        if match.hands:
            match = match.next_hand(deal, not kind.deals, namers)
        else:
            standing = Standing(written.scores, written.bags, written.hands_before)
            standing = standing.with_sets(rules, sets)
            match = Match(rules, (Hand.dealt(rules, written.dealer, deal, standing, namers),))
        match = match.with_hand(match.hand.after(actions))
    notes = written.notes
    if not len(match.hands) <= len(notes) <= len(match.finished_hands) + 1:
        raise MalformedError("Each hand must have its note")
    results = [note.par for note in notes] + [written.rival and written.rival.points]
    if any(points and len(points) != len(rules.sides) for points in results):
        raise MalformedError("A result must have points for each side")
    people = [seat for seat in SEATS if not written.players[seat].level]
    if written.seat not in people or (len(people) > 1 and not (kind.shared or kind.senders)):
        raise MalformedError("The game's seats do not fit its kind")
    if len(notes) > (kind.deals or len(notes)):
        raise MalformedError("The game has more hands than its kind")
    heading = written.id, kind, written.date, written.players, written.seat
    return Game(*heading, match, notes, written.rival, written.revision, written.allows_help)


ENCODINGS[Game] = Encoding(_Written, _write, _read)
