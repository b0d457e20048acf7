"""The score of a match played with real cards."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from spades.app.core.profile import Part
from spades.app.scorepad.rows import Adjustment, Row, ScoredRow, scored
from spades.game.cards import TRICKS
from spades.game.codec import SeatNumber, Within
from spades.game.errors import MalformedError
from spades.game.rules import Rules
from spades.game.scoring import Standing
from spades.game.seats import SEATS, Seat, Side, left_of
from spades.game.wording import worded
from spades.table.game import Name

LONGEST_FIELD = 20
MOST_ROWS = 200

#: A hand as far as it has been entered, by the names in entry.py.
Typed = Annotated[Mapping[str, Annotated[str, Within(0, LONGEST_FIELD)]], Within(0, 20)]


class Scorepad(NamedTuple):
    names: Annotated[tuple[Name, ...], Within(4, 4)]
    rules: Rules
    first_dealer: SeatNumber
    rows: Annotated[tuple[Row | Adjustment, ...], Within(0, MOST_ROWS)] = ()
    #: What has been entered for the next hand. Bids wait here while the hand is played.
    draft: Typed = {}

    def validate(self) -> None:
        sides = len(self.rules.sides)
        for row in self.rows:
            if any(each.side >= sides for each in (row.reneges if row.kind == "hand" else [row])):
                raise MalformedError("A scorepad's penalty must be on one of its sides")
        for bids, tricks, *_ in self.hands:
            sizes = (len(SEATS), sides)
            if len(bids) != len(tricks) or len(bids) not in sizes or sum(tricks) != TRICKS:
                raise MalformedError(worded("A scorepad hand must have its bids, and 13 {tricks}"))

    @property
    def hands(self) -> list[Row]:
        return [row for row in self.rows if row.kind == "hand"]

    @property
    def may_go_by_side(self) -> bool:
        """A nil is scored from its own player's tricks, and in Suicide every hand has one."""
        return not self.rules.solo and self.rules.bidding != "suicide"

    def dealer(self, hands_played: int) -> Seat:
        return left_of(self.first_dealer, hands_played)

    def scored(self) -> tuple[ScoredRow, ...]:
        """A correction that ends the match early leaves later rows kept but not scored."""
        return scored(self.rules, self.first_dealer, self.rows)

    def standing(self, before: int | None = None) -> Standing:
        rows = self.scored()[:before]
        return rows[-1].totals if rows else Standing.opening(self.rules)

    @property
    def winner(self) -> Side | None:
        return self.standing().winner(self.rules)


SCOREPAD: Part[Scorepad | None] = Part(
    "scorepad", "scorepad", Scorepad | None, None, scored=lambda pad: pad and pad.rows
)


class Pad(NamedTuple):
    """The scorepad's panel."""

    #: The earlier hand that is being corrected, or that a new one is to go before.
    row: int | None = None
    inserting: bool = False
    typed: Typed = {}
    #: The box that the keys fill, if one has been chosen.
    box: str | None = None
    #: Whether scoring has been tried, so that empty boxes are faults too.
    tried: bool = False
    #: The hand whose arithmetic is showing, in place of the keys.
    opened: int | None = None
    #: Whether a long sheet shows its earliest rows too.
    whole: bool = False
    name: str = "scorepad"
