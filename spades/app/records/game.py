"""A game at the table: the match, a daily challenge, or one hand for practice."""

import re
import secrets
from typing import Any, NamedTuple

from spades.bots.levels import LEVELS, VERSION
from spades.coach.duplicate import DAILY_DEALS, DAILY_OPPONENTS, DAILY_PARTNER, daily_hand
from spades.game.cards import parse_card
from spades.game.deals import Deal, shuffled_deal
from spades.game.errors import IllegalError, MalformedError
from spades.game.hand import Hand
from spades.game.match import Match
from spades.game.reading import (
    flag,
    integer,
    listed,
    one_of,
    read_date,
    read_standing,
    record,
    string,
)
from spades.game.rules import CLASSIC, Rules
from spades.game.seats import SIDES, SOUTH
from spades.game.view import Action

KINDS = ("match", "daily", "link", "retry")

#: Each side's points for one hand.
Points = tuple[int, ...]


class Note(NamedTuple):
    """What is known about a hand besides its cards."""

    #: The version of the bots that played it.
    bots: int = VERSION
    assisted: bool = False
    #: Whether the coach's grades are in the statistics.
    graded: bool = False
    #: The number of actions after which the rest was played out at once.
    finished_at: int | None = None
    #: In a daily challenge, the result with the Expert in South's seat.
    par: Points | None = None


class Rival(NamedTuple):
    """An earlier result on the same cards."""

    points: Points
    bots: int
    assisted: bool


class Game(NamedTuple):
    id: str
    kind: str
    date: str
    partner: str
    opponents: str
    match: Match
    notes: tuple[Note, ...] = (Note(),)
    #: For a link or a retry.
    rival: Rival | None = None

    @property
    def hand(self) -> Hand:
        return self.match.hand

    @property
    def over(self) -> bool:
        if self.kind == "match":
            return self.match.winner is not None
        return self.hand.over and (self.kind != "daily" or len(self.notes) == DAILY_DEALS)

    @property
    def begun(self) -> bool:
        first = self.match.hands[0]
        return first.bids[SOUTH] is not None or first.looked[SOUTH]

    @property
    def under_way(self) -> bool:
        return self.begun and not self.over

    @property
    def ungraded(self) -> list[int]:
        """The finished hands that the skill figures still lack."""
        notes = self.notes[: len(self.match.finished_hands)]
        return [number for number, note in enumerate(notes) if not (note.graded or note.assisted)]

    @property
    def is_the_senders(self) -> bool:
        """A finished hand that came in a link, where South was somebody else."""
        return self.kind == "link" and not self.rival

    def with_hand(self, hand: Hand) -> "Game":
        return self._replace(match=self.match.with_hand(hand))

    def noted(self, number: int, **changes: Any) -> "Game":
        notes = list(self.notes)
        notes[number] = notes[number]._replace(**changes)
        return self._replace(notes=tuple(notes))

    def next_hand(self, deal: Deal | None = None) -> "Game":
        if self.over or not self.hand.over:
            raise IllegalError("There is no next hand to deal now")
        if self.kind == "daily":
            match = Match((*self.match.hands, daily_hand(self.date, len(self.notes))))
        else:
            match = self.match.next_hand(deal or shuffled_deal(self.match.rules.cards))
        return self._replace(match=match, notes=(*self.notes, Note()))

    def saved(self) -> dict[str, Any]:
        first = self.match.hands[0]
        return self._asdict() | {
            "match": {
                "rules": first.rules.changes(),
                "dealer": first.dealer,
                **first.standing._asdict(),
                "hands": [_saved_hand(hand) for hand in self.match.hands],
            },
            "notes": [note._asdict() for note in self.notes],
        }


def points_of(hand: Hand) -> Points:
    return tuple(score.points for score in hand.scored())


def new_game(kind: str, date: str, partner: str, opponents: str, hand: Hand) -> Game:
    return Game(secrets.token_hex(6), kind, date, partner, opponents, Match((hand,)))


def new_match(rules: Rules, date: str, partner: str, opponents: str) -> Game:
    hand = Hand.dealt(rules, secrets.randbelow(4), shuffled_deal(rules.cards))
    return new_game("match", date, partner, opponents, hand)


def new_daily(date: str) -> Game:
    return new_game("daily", date, DAILY_PARTNER, DAILY_OPPONENTS, daily_hand(date, 0))


def _saved_hand(hand: Hand) -> dict[str, Any]:
    words = ["+".join(each) if isinstance(each, tuple) else str(each) for each in hand.actions]
    return {"deal": [" ".join(holding) for holding in hand.deal], "actions": " ".join(words)}


def _action(word: str) -> Action:
    if re.fullmatch("[0-9]{1,2}", word):
        return int(word)
    return tuple(word.split("+")) if "+" in word else word


def _read_points(value: object) -> Points:
    return tuple(
        integer(n, "A hand's points", -2000, 2000) for n in listed(value, "Points", len(SIDES))
    )


def _read_note(value: object) -> Note:
    saved = record(value, "A note")
    finished_at = saved.get("finished_at")
    return Note(
        integer(saved.get("bots"), "The bots' version"),
        flag(saved.get("assisted"), "assisted"),
        flag(saved.get("graded"), "graded"),
        None if finished_at is None else integer(finished_at, "finished_at"),
        None if saved.get("par") is None else _read_points(saved["par"]),
    )


def _read_rival(value: object) -> Rival:
    points, bots, assisted = listed(value, "A rival result", len(Rival._fields))
    return Rival(
        _read_points(points), integer(bots, "The bots' version"), flag(assisted, "assisted")
    )


def read_game(value: object, kinds: tuple[str, ...] = KINDS) -> Game:
    """Replays every action through the rules, so only a game that could have happened opens."""
    saved = record(value, "A game")
    match = record(saved.get("match"), "A match")
    hands = listed(match.get("hands"), "A match's hands")
    game = None
    for each in hands:
        holdings = listed(record(each, "A hand").get("deal"), "A deal", 4)
        deal = tuple(tuple(map(parse_card, string(h, "A holding", 60).split())) for h in holdings)
        if game is None:
            standing = read_standing(match.get("scores"), match.get("bags"))
            dealer = integer(match.get("dealer"), "The dealer", 0, 3)
            game = Game(
                string(saved.get("id"), "A game's id", 32),
                one_of(saved.get("kind"), "A game's kind", kinds),
                read_date(saved.get("date")),
                one_of(saved.get("partner"), "Partner's level", LEVELS),
                one_of(saved.get("opponents"), "The opponents' level", LEVELS),
                Match((Hand.dealt(CLASSIC.amended(match.get("rules")), dealer, deal, standing),)),
                rival=None if saved.get("rival") is None else _read_rival(saved["rival"]),
            )
        else:
            game = game.next_hand(deal)
        actions = string(each.get("actions"), "A hand's actions", 400).split()
        game = game.with_hand(game.hand.after(map(_action, actions)))
    if game is None:
        raise MalformedError("A match must have a hand")
    return game._replace(
        notes=tuple(map(_read_note, listed(saved.get("notes"), "notes", len(hands))))
    )
