"""The score of a match played with real cards."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from spades.game.bids import Bid, bid_objection, check_bid, contract_of, parse_bid
from spades.game.cards import SPADES, TRICKS
from spades.game.errors import MalformedError, SpadesError
from spades.game.reading import integer, listed, record, string
from spades.game.rules import CLASSIC, Rules
from spades.game.scoring import SideScore, Standing, score_hand
from spades.game.seats import SEATS, Seat, Side, clockwise_from, left_of, partner_of, side_of

LONGEST_NAME = 40
LONGEST_FIELD = 20
MOST_ROWS = 200
FIELDS = tuple(f"{part}{seat}" for part in ("bid", "tricks") for seat in SEATS)

#: Messages by the name of the field that they belong beside.
Problems = dict[str, str]


class Row(NamedTuple):
    bids: tuple[Bid, ...]
    tricks: tuple[int, ...]

    def fields(self) -> dict[str, str]:
        return dict(zip(FIELDS, map(str, (*self.bids, *self.tricks)), strict=True))


class ScoredRow(NamedTuple):
    dealer: Seat
    bids: tuple[Bid, ...]
    tricks: tuple[int, ...]
    scores: tuple[SideScore, ...]
    totals: Standing
    #: A bid that a correction to an earlier hand has made illegal.
    problems: Problems


class Scorepad(NamedTuple):
    names: tuple[str, ...]
    rules: Rules
    first_dealer: Seat
    rows: tuple[Row, ...] = ()
    #: What has been typed for the next hand. Bids wait here while the hand is played.
    draft: Mapping[str, str] = {}

    def dealer(self, number: int) -> Seat:
        return left_of(self.first_dealer, number)

    def scored(self) -> list[ScoredRow]:
        """The rows up to the end of the match. A correction can leave others kept but unused."""
        scored: list[ScoredRow] = []
        standing = Standing()
        for number, row in enumerate(self.rows):
            if standing.winner(self.rules) is not None:
                break
            problems = self._objections(dict(enumerate(row.bids)), number, standing)
            scores = score_hand(self.rules, row.bids, row.tricks, standing)
            standing = standing.after(scores)
            scored.append(ScoredRow(self.dealer(number), *row, scores, standing, problems))
        return scored

    def standing(self, before: int | None = None) -> Standing:
        scored = self.scored()[:before]
        return scored[-1].totals if scored else Standing()

    @property
    def winner(self) -> Side | None:
        return self.standing().winner(self.rules)

    def _objections(self, bids: Mapping[Seat, Bid], number: int, standing: Standing) -> Problems:
        problems = {}
        for place, seat in enumerate(clockwise_from(left_of(self.dealer(number)))):
            partner = bids.get(partner_of(seat)) if place >= 2 else None
            deficit = standing.deficit(side_of(seat))
            if seat in bids and (
                why := bid_objection(self.rules, bids[seat], partner, None, deficit)
            ):
                problems[f"bid{seat}"] = why
        return problems

    def _miscount(self, bids: list[Bid]) -> str | None:
        """Bids that count spades cannot claim more than the deck has, nor in Mirror fewer."""
        total, spades = contract_of(bids), len(self.rules.cards.suits[SPADES])
        short = self.rules.bidding == "mirror" and total < spades
        if self.rules.bids_count_spades and (total > spades or short):
            return f"These bids count {total} spades, and the deck has {spades}"
        return None

    def entered(self, number: int, typed: Mapping[str, str]) -> tuple["Scorepad", Problems]:
        """With this hand added or corrected; or unchanged, with what is wrong."""
        bids, tricks, problems = {}, [], {}
        for seat in SEATS:
            bid, taken = typed.get(f"bid{seat}", "").strip(), typed.get(f"tricks{seat}", "").strip()
            try:
                bids[seat] = parse_bid(bid, self.rules)
            except SpadesError as error:
                problems[f"bid{seat}"] = str(error) if bid else "Choose a bid"
            if taken.isdecimal() and int(taken) <= TRICKS:
                tricks.append(int(taken))
            else:
                problems[f"tricks{seat}"] = f"Enter the tricks taken, 0 to {TRICKS}"
        problems |= self._objections(bids, number, self.standing(number))
        if len(tricks) == len(SEATS) and sum(tricks) != TRICKS:
            problems["tricks"] = f"The tricks add up to {sum(tricks)}; they must total {TRICKS}"
        if len(bids) == len(SEATS) and (why := self._miscount(list(bids.values()))):
            problems[f"bid{SEATS[-1]}"] = why
        if number >= MOST_ROWS:
            problems["tricks"] = f"A scorepad holds at most {MOST_ROWS} hands"
        if problems:
            return self, problems
        row = Row(tuple(bids.values()), tuple(tricks))
        rows = (*self.rows[:number], row, *self.rows[number + 1 :])
        return self._replace(rows=rows, draft=self.draft if number < len(self.rows) else {}), {}

    def saved(self) -> dict[str, Any]:
        rows = [row._asdict() for row in self.rows]
        return self._asdict() | {"rules": self.rules.changes(), "rows": rows}


def read_fields(value: object) -> dict[str, str]:
    typed = record(value, "A hand's fields")
    return {name: string(typed[name], "A field", LONGEST_FIELD) for name in FIELDS if name in typed}


def _read_row(value: object) -> Row:
    saved = record(value, "A scorepad hand")
    tricks = [integer(n, "Tricks", 0, TRICKS) for n in listed(saved.get("tricks"), "tricks", 4)]
    if sum(tricks) != TRICKS:
        raise MalformedError(f"A scorepad hand's tricks must total {TRICKS}")
    return Row(tuple(map(check_bid, listed(saved.get("bids"), "bids", 4))), tuple(tricks))


def read_scorepad(value: object) -> Scorepad:
    saved = record(value, "The scorepad")
    return Scorepad(
        tuple(
            string(name, "A name", LONGEST_NAME) for name in listed(saved.get("names"), "names", 4)
        ),
        CLASSIC.amended(saved.get("rules")),
        integer(saved.get("first_dealer"), "The dealer", 0, 3),
        tuple(map(_read_row, listed(saved.get("rows"), "The scorepad", most=MOST_ROWS))),
        read_fields(saved.get("draft")),
    )
