"""A hand as it is being entered: its boxes, what they say so far, and what is wrong with that."""

from collections.abc import Sequence
from contextlib import suppress

from spades.app.scorepad.record import Scorepad, Typed
from spades.app.scorepad.rows import Renege, Row
from spades.app.words.names import bid_name
from spades.game.bids import UNBID, Bid, contract_of, parse_bid, side_objections
from spades.game.cards import SPADES, TRICKS
from spades.game.errors import SpadesError
from spades.game.rules import Rules
from spades.game.scoring import Standing
from spades.game.seats import SEATS, Seat, clockwise_from, left_of
from spades.game.wording import worded

#: Messages by the box that they are about, or by "tricks" for the counts as a whole.
Problems = dict[str, str]


def box(part: str, column: int, columns: int) -> str:
    return f"{'' if columns == len(SEATS) else 'side-'}{part}{column}"


#: Beside these, `by` is "side" or "player", `next-by` is the next hand's `by` if that differs, and
#: `renege0` is what a renege costs the first side.
BOXES = {box(part, n, size) for part in ("bid", "tricks") for size in (2, 4) for n in range(size)}


def written(bid: Bid) -> str:
    return "" if bid == UNBID else bid_name(bid).capitalize()


def typed_from(row: Row) -> Typed:
    """The last count is left to fill itself in, so that it follows a correction to another."""
    size = len(row.bids)
    return {
        "by": "player" if size == len(SEATS) else "side",
        **{box("bid", n, size): written(bid) for n, bid in enumerate(row.bids)},
        **{box("tricks", n, size): str(taken) for n, taken in enumerate(row.tricks[:-1])},
        **{f"renege{side}": cost for side, cost in row.reneges},
    }


def objections(
    rules: Rules, bids: Sequence[Bid | None], before: Standing, dealer: Seat
) -> Problems:
    """The bids that the rules do not allow. They can still be scored."""
    size = len(bids)
    problems: Problems = {}
    if rules.bids_itself(before.hands):
        bid_anyway = set(bids) - {UNBID, None}
        return {box("bid", 0, size): "The first hand has no bids"} if bid_anyway else {}
    order = [n for n in clockwise_from(left_of(dealer)) if n < size]
    for side in range(len(rules.sides)):
        columns = [column for column in order if rules.side_of(column) == side]
        ours = [bids[n] for n in columns]
        found = side_objections(rules, ours, before.deficit(side))
        if rules.by_sides and None in ours and not any(bid and bid.blind for bid in ours):
            # Partner's bid may yet bring the contract up to the board.
            found = {}
        if set(ours) == {UNBID}:
            found = {0: "Both sides bid in this hand"}
        elif size < len(SEATS) and (bid := bids[side]) and bid.tricks < rules.board:
            found[0] = f"Your side must bid at least {rules.board}"
        problems |= {box("bid", columns[place], size): why for place, why in found.items()}
    # Bids that count spades cannot claim more than the deck has, nor in Mirror fewer.
    total, spades = contract_of(bids), len(rules.cards.suits[SPADES])
    short = rules.bidding == "mirror" and total < spades and None not in bids
    if rules.bids_count_spades and (total > spades or short):
        why = f"These bids count {total} spades, and the deck has {spades}"
        problems[box("bid", size - 1, size)] = why
    return problems


class Entry:
    """The hand that is to stand at a place on the sheet."""

    def __init__(self, pad: Scorepad, place: int, typed: Typed) -> None:
        self.rules, self.typed, self.before = pad.rules, typed, pad.standing(place)
        self.dealer = pad.dealer(self.before.hands)
        self.by_side = typed.get("by") == "side" and pad.may_go_by_side
        self.size = 2 if self.by_side else len(SEATS)
        #: From left to right, with partners together.
        self.columns = sorted(range(self.size), key=pad.rules.side_of)
        self.unbid = pad.rules.bids_itself(self.before.hands)
        #: What cannot be scored at all.
        self.faults: Problems = {}
        self.bids = self._read_bids()
        self.tricks = [self._read_tricks(n) for n in range(self.size)]
        #: The count that has filled itself in.
        self.filled = self._fill_in()
        self.warnings = objections(pad.rules, self.bids, self.before, self.dealer)

    def box(self, part: str, column: int) -> str:
        return box(part, column, self.size)

    def text(self, name: str) -> str:
        return self.typed.get(name, "").strip()

    def _read_bids(self) -> list[Bid | None]:
        if self.unbid:
            return [UNBID] * self.size
        bids = [self._read_bid(self.box("bid", n)) for n in range(self.size)]
        for column, bid in enumerate(bids):
            if bid and bid.kind == "blind contract" and (other := self.partner(column)) is not None:
                bids[other] = bids[other] or UNBID
        return bids

    def _read_bid(self, name: str) -> Bid | None:
        if not self.text(name):
            return None
        with suppress(SpadesError):
            bid = parse_bid(self.text(name), self.rules)
            if bid.nil and self.by_side:
                self.faults[name] = worded("A nil needs each player's own bid and {tricks}")
                return None
            if bid != UNBID and not bid.possibles:
                return bid
        self.faults[name] = "Bid 0 to 13, nil, blind nil, blind six or blind seven"
        return None

    def _read_tricks(self, column: int) -> int | None:
        text = self.text(name := self.box("tricks", column))
        if text.isdecimal() and int(text) <= TRICKS:
            return int(text)
        if text:
            self.faults[name] = worded("Enter the {tricks} won, 0 to 13")
        return None

    def _fill_in(self) -> str | None:
        total, missing = sum(filter(None, self.tricks)), self.tricks.count(None)
        if total > TRICKS or (total < TRICKS and not missing):
            why = worded("The {tricks} add up to {n}; they must total 13", n=total)
            self.faults["tricks"] = why
        elif missing == 1:
            column = self.tricks.index(None)
            if not self.text(name := self.box("tricks", column)):
                self.tricks[column] = TRICKS - total
                return name
        return None

    def partner(self, column: int) -> int | None:
        return None if self.by_side else self.rules.partner_of(column)

    @property
    def boxes(self) -> dict[str, tuple[str, int]]:
        """Each with its part and column, in the order in which they are filled."""
        parts = ("tricks",) if self.unbid else ("bid", "tricks")
        return {self.box(part, n): (part, n) for part in parts for n in self.columns}

    @property
    def missing(self) -> Problems:
        values: dict[str, Sequence[object]] = {"bid": self.bids, "tricks": self.tricks}
        asks = {"bid": "Choose a bid", "tricks": worded("Enter the {tricks} won, 0 to 13")}
        boxes = self.boxes.items()
        return {name: asks[part] for name, (part, n) in boxes if values[part][n] is None}

    def current(self, chosen: str | None) -> str:
        """The box that the keys fill: the one chosen, or the first that is empty."""
        if chosen in self.boxes:
            return chosen
        return next(iter(self.missing), [each for each in self.boxes if each != self.filled][-1])

    @property
    def reneges(self) -> tuple[Renege, ...]:
        costs = [self.text(f"renege{side}") for side in range(len(self.rules.sides))]
        return tuple(
            Renege(side, "set" if cost == "set" else "tricks")
            for side, cost in enumerate(costs)
            if cost
        )

    @property
    def row(self) -> Row | None:
        """None until it is whole."""
        if self.faults or self.missing:
            return None
        tricks = tuple(taken or 0 for taken in self.tricks)
        return Row(tuple(filter(None, self.bids)), tricks, self.reneges)

    def having(self, name: str, text: str) -> Typed:
        """With a box changed. By side, the other count follows from this one."""
        typed = {**self.typed, name: text}
        part, column = self.boxes.get(name, ("", 0))
        if self.by_side and part == "tricks" and text:
            typed[self.box(part, 1 - column)] = ""
        return typed
