"""The score of a match played with real cards."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from spades.app.core.profile import Part
from spades.game.bids import UNBID, Bid, contract_of, parse_bid, side_objections
from spades.game.cards import SPADES, TRICKS
from spades.game.codec import SeatNumber, Within
from spades.game.errors import MalformedError, SpadesError
from spades.game.rules import Rules
from spades.game.scoring import SideScore, Standing, score_side
from spades.game.seats import SEATS, Seat, Side, clockwise_from, left_of
from spades.game.wording import worded
from spades.table.game import Name

LONGEST_FIELD = 20
MOST_ROWS = 200

#: A form's fields by name: `by` is "side" or "player", and `field` names the others.
Typed = Annotated[Mapping[str, Annotated[str, Within(0, LONGEST_FIELD)]], Within(0, 20)]
#: Messages by the name of the field that they belong beside.
Problems = dict[str, str]


def field(part: str, column: int, columns: int) -> str:
    return f"{'' if columns == len(SEATS) else 'side-'}{part}{column}"


FIELDS = {
    field(part, n, size) for part in ("bid", "tricks") for size in (2, 4) for n in range(size)
}


class Row(NamedTuple):
    """A bid and a count of tricks in each column: one for each player, or one for each side."""

    bids: tuple[Bid, ...]
    tricks: tuple[Annotated[int, Within(0, TRICKS)], ...]

    def typed(self) -> Typed:
        size = len(self.bids)
        typed = {"by": "player" if size == len(SEATS) else "side"}
        for column, (bid, taken) in enumerate(zip(self.bids, self.tricks, strict=True)):
            typed[field("bid", column, size)] = "" if bid == UNBID else str(bid)
            typed[field("tricks", column, size)] = str(taken)
        return typed


class ScoredRow(NamedTuple):
    dealer: Seat
    scores: tuple[SideScore, ...]
    totals: Standing
    #: A bid that a change to the earlier hands has made illegal.
    problems: Problems


class Scorepad(NamedTuple):
    names: Annotated[tuple[Name, ...], Within(4, 4)]
    rules: Rules
    first_dealer: SeatNumber
    rows: Annotated[tuple[Row, ...], Within(0, MOST_ROWS)] = ()
    #: What has been typed for the next hand. Bids wait here while the hand is played.
    draft: Typed = {}

    def validate(self) -> None:
        for bids, tricks in self.rows:
            sizes = (len(SEATS), len(self.rules.sides))
            if len(bids) != len(tricks) or len(bids) not in sizes or sum(tricks) != TRICKS:
                raise MalformedError(worded("A scorepad hand must have its bids, and 13 {tricks}"))

    @property
    def may_go_by_side(self) -> bool:
        """A nil is scored from its own player's tricks, and in Suicide every hand has one."""
        return not self.rules.solo and self.rules.bidding != "suicide"

    def columns(self, typed: Typed) -> int:
        return 2 if typed.get("by") == "side" and self.may_go_by_side else len(SEATS)

    def dealer(self, number: int) -> Seat:
        return left_of(self.first_dealer, number)

    def scored(self) -> list[ScoredRow]:
        """The rows up to the end of the match. A correction can leave others kept but unused."""
        scored: list[ScoredRow] = []
        standing, step = Standing.opening(self.rules), len(self.rules.sides)
        for number, (bids, tricks) in enumerate(self.rows):
            if standing.winner(self.rules) is not None:
                break
            problems = self._objections(bids, standing)
            scores = tuple(
                score_side(self.rules, bids[side::step], tricks[side::step], bags)
                for side, bags in enumerate(standing.bags)
            )
            standing = standing.after(scores)
            scored.append(ScoredRow(self.dealer(number), scores, standing, problems))
        return scored

    def standing(self, before: int | None = None) -> Standing:
        scored = self.scored()[:before]
        return scored[-1].totals if scored else Standing.opening(self.rules)

    @property
    def winner(self) -> Side | None:
        return self.standing().winner(self.rules)

    def _objections(self, bids: Sequence[Bid | None], standing: Standing) -> Problems:
        rules, size = self.rules, len(bids)
        problems: Problems = {}
        if rules.bids_itself(standing.hands):
            return {} if set(bids) == {UNBID} else {"tricks": "The first hand has no bids"}
        order = [n for n in clockwise_from(left_of(self.dealer(standing.hands))) if n < size]
        for side in range(len(rules.sides)):
            columns = [column for column in order if rules.side_of(column) == side]
            found = side_objections(rules, [bids[n] for n in columns], standing.deficit(side))
            if size < len(SEATS) and (bid := bids[side]):
                if bid.nil:
                    found[0] = worded("A nil needs each player's own bid and {tricks}")
                elif bid.tricks < rules.board:
                    found[0] = f"Your side must bid at least {rules.board}"
            problems |= {field("bid", columns[place], size): why for place, why in found.items()}
        # Bids that count spades cannot claim more than the deck has, nor in Mirror fewer.
        total, spades = contract_of(bids), len(rules.cards.suits[SPADES])
        short = rules.bidding == "mirror" and total < spades and None not in bids
        if rules.bids_count_spades and (total > spades or short):
            why = f"These bids count {total} spades, and the deck has {spades}"
            problems[field("bid", size - 1, size)] = why
        return problems

    def bids(self, number: int, typed: Typed) -> tuple[list[Bid | None], Problems]:
        """The bids typed so far for this hand, and what is wrong with those."""
        size, standing, problems = self.columns(typed), self.standing(number), {}
        bids: list[Bid | None] = [UNBID if self.rules.bids_itself(number) else None] * size
        for column in range(size):
            text = typed.get(field("bid", column, size), "").strip()
            try:
                bids[column] = bids[column] or (parse_bid(text, self.rules) if text else None)
            except SpadesError as error:
                problems[field("bid", column, size)] = str(error)
        for column, bid in enumerate(bids):
            partner = self.rules.partner_of(column) if size == len(SEATS) else None
            if bid and bid.kind == "blind contract" and partner is not None:
                bids[partner] = bids[partner] or UNBID
        return bids, self._objections(bids, standing) | problems

    def row(self, number: int, typed: Typed) -> Row | Problems:
        """The whole hand as typed, or what is wrong with it."""
        bids, problems = self.bids(number, typed)
        size, tricks = len(bids), []
        for column, bid in enumerate(bids):
            if not bid:
                problems.setdefault(field("bid", column, size), "Choose a bid")
            taken = typed.get(name := field("tricks", column, size), "").strip()
            if taken.isdecimal() and int(taken) <= TRICKS:
                tricks.append(int(taken))
            else:
                problems[name] = worded("Enter the {tricks} taken, 0 to 13")
        if len(tricks) == size and (n := sum(tricks)) != TRICKS:
            problems["tricks"] = worded("The {tricks} add up to {n}; they must total 13", n=n)
        return problems or Row(tuple(bid for bid in bids if bid), tuple(tricks))


SCOREPAD: Part[Scorepad | None] = Part(
    "scorepad", "scorepad", Scorepad | None, None, scored=lambda pad: pad and pad.rows
)


class Pad(NamedTuple):
    """The scorepad's panel."""

    #: The earlier hand that is being corrected, or that a new one is to go before.
    row: int | None = None
    inserting: bool = False
    typed: Typed = {}
    #: Whether scoring has been tried, so that empty fields are faults too.
    tried: bool = False
    name: str = "scorepad"
