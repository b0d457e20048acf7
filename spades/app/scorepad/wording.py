"""What a scorepad says: its sides, its rows, how it ended, and the whole sheet as text."""

from spades.app.scorepad.entry import Entry, objections
from spades.app.scorepad.record import Scorepad
from spades.app.scorepad.rows import Adjustment, Renege, Row, ScoredRow, forfeited
from spades.app.words.names import bid_name, listed, plural, shown_name, signed, typeset
from spades.app.words.scores import line_text
from spades.game.bids import UNBID, Bid, contract_of
from spades.game.rules import RULES
from spades.game.seats import Seat, Side
from spades.game.wording import worded


def unnamed(seat: Seat) -> str:
    return f"Player {seat + 1}"


class Wording:
    def __init__(self, pad: Scorepad) -> None:
        self.pad, self.rules, self.standing = pad, pad.rules, pad.standing()
        self.sides = range(len(pad.rules.sides))

    def player(self, seat: Seat) -> str:
        return shown_name(self.pad.names[seat])

    def side(self, side: Side) -> str:
        return self.player(side) if self.rules.solo else ("Us", "Them")[side]

    def is_named(self, side: Side) -> bool:
        return any(self.pad.names[seat] != unnamed(seat) for seat in self.rules.sides[side])

    def who(self, side: Side) -> str:
        """To begin a sentence."""
        if self.rules.solo or self.is_named(side):
            return " & ".join(map(self.player, self.rules.sides[side]))
        return ("We", "They")[side]

    def column(self, entry: Entry, column: int) -> str:
        return self.side(column) if entry.by_side else self.player(column)

    def box(self, entry: Entry, name: str) -> str:
        part, column = entry.boxes[name]
        message = "{name}: bid" if part == "bid" else "{name}: {tricks}"
        return worded(message, name=self.column(entry, column))

    @property
    def game(self) -> str:
        preset = self.rules.preset
        name = "House" if preset == "custom" else preset.capitalize()
        return f"{name} rules, to {self.rules.target}"

    def carried(self, side: Side) -> str:
        """The bags and sets that count against a side."""
        counts = [plural(self.standing.bags[side], "{n} bag", "{n} bags")] * self.rules.counts_bags
        if self.rules.sets_lose != "never":
            counts.append(plural(self.standing.sets_of(side), "{n} set", "{n} sets"))
        return ", ".join(counts)

    @property
    def totals(self) -> str:
        scores = self.standing.scores
        return ", ".join(f"{self.side(n)} {typeset(scores[n])}" for n in self.sides) + "."

    @property
    def result(self) -> str:
        if (winner := self.pad.winner) is None:
            return ""
        return f"{self.who(winner)} wins." if self.rules.solo else f"{self.who(winner)} win."

    @property
    def why(self) -> str:
        """Why the match has ended, or goes on when it might have."""
        rules, standing, winner = self.rules, self.standing, self.pad.winner
        if not (finish := standing.finish(rules)):
            return ""
        if winner is None:
            return "The top scores are level, so another hand decides it."
        times, name = "twice" if rules.sets_lose == 2 else "three times", self.who(winner)
        if finish == "boston":
            return worded("{name} won all thirteen {tricks}: a Boston.", name=name)
        if finish == "sets" and len(standing.out) == len(self.sides):
            return f"Every side was set {times}, so the score decides."
        if finish == "sets":
            out = listed([self.who(side) for side in standing.out])
            alone = rules.solo and len(standing.out) == 1
            return f"{out} was set {times}." if alone else f"{out} were set {times}."
        if finish == "floor":
            floor = typeset(int(rules.floor))
            return f"A score sank to {floor}, so the highest wins."
        if finish == "hands":
            return f"All {rules.hands} hands have been played, so the highest score wins."
        if sum(score >= rules.target for score in standing.scores) > 1:
            return f"More than one side reached {rules.target}, so the highest score wins."
        return f"{name} reached {rules.target}."

    def brief(self, row: Row, side: Side) -> tuple[str, str]:
        """What a side bid, and what it won."""
        step = len(self.sides)
        bids, won = row.bids[side::step], f"won {sum(row.tricks[side::step])}"
        said = [bid_name(bid) for bid in bids if bid.nil or bid.blind]
        if any(bid.kind == "tricks" for bid in bids):
            said.insert(0, bid_name(Bid(contract_of(b for b in bids if not b.blind))))
        return f"bid {' + '.join(said)}," if said else "", won

    def marks(self, scored: ScoredRow, side: Side) -> list[str]:
        """What a glance at the numbers would miss."""
        score, reneges = (
            scored.scores[side],
            scored.row.reneges if scored.row.kind == "hand" else (),
        )
        found = {
            "renege": any(each.side == side for each in reneges),
            "set": not score.made,
            "nil failed": any(line.kind == "nil" and line.points < 0 for line in score.lines),
            "bag penalty": any(line.kind == "penalty" for line in score.lines),
        }
        return [mark for mark, applies in found.items() if applies]

    def renege(self, renege: Renege, row: Row | None = None) -> str:
        name = self.side(renege.side)
        if renege.cost == "set":
            return f"Renege by {name}: set."
        count = forfeited(self.rules, row, renege.side) if row else 3
        if self.rules.solo:
            one, many = (
                "Renege by {name}: {n} {trick} lost.",
                "Renege by {name}: {n} {tricks} lost.",
            )
            return plural(count, one, many, name=name)
        one = "Renege by {name}: {n} {trick} to {other}."
        many = "Renege by {name}: {n} {tricks} to {other}."
        return plural(count, one, many, name=name, other=self.side(1 - renege.side))

    def arithmetic(self, scored: ScoredRow, row: Row, side: Side) -> list[tuple[str, int]]:
        lines, found = scored.scores[side].lines, []
        only_nils = all(line.kind == "nil" for line in lines)
        for line in lines:
            if (side, "set") in row.reneges and (line.kind != "nil" or only_nils):
                bid = "No bids" if line.bid == UNBID else f"Bid {bid_name(line.bid)}"
                found.append((f"{bid}: set for the renege", line.points))
            else:
                found.append((line_text(line), line.points))
        return found

    def broken_rules(self, scored: ScoredRow, row: Row) -> list[str]:
        found = objections(self.rules, row.bids, scored.before, scored.dealer)
        return [*dict.fromkeys(found.values())]

    @property
    def text(self) -> str:
        """For a message, where columns would not line up."""
        heading = [f"Spades: {self.game}"]
        if self.rules.preset == "custom":
            heading += [
                f"{worded(RULES[name].title)}: {worded(RULES[name].choices[value])}"
                for name, value in self.rules.changes().items()
                if name != "target" and not self.rules.why_idle(name)
            ]
        if not self.rules.solo:
            heading += [f"{self.side(n)}: {self.who(n)}" for n in self.sides if self.is_named(n)]
        rows = [self._row_text(each) for each in self.pad.scored()]
        ending = " ".join(filter(None, (self.totals, self.result, self.why)))
        return "\n\n".join(["\n".join(heading), *rows, ending])

    def _row_text(self, scored: ScoredRow) -> str:
        def sums(side: Side) -> str:
            return f"{signed(scored.points(side))}, total {typeset(scored.totals.scores[side])}"

        if isinstance(row := scored.row, Adjustment):
            title = f"Adjustment: {shown_name(row.note)}" if row.note else "Adjustment"
            return f"{title}\n{self.side(row.side)}: {sums(row.side)}"
        lines = [f"Hand {scored.totals.hands}"]
        for side in self.sides:
            marks = self.marks(scored, side)
            played = " ".join(self.brief(row, side)).strip() + f" ({', '.join(marks)})" * bool(
                marks
            )
            lines.append(f"{self.side(side)}: {played}: {sums(side)}")
        lines += [self.renege(each, row) for each in row.reneges]
        lines += [f"Outside the rules: {why}." for why in self.broken_rules(scored, row)]
        return "\n".join(lines)
