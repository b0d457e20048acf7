"""What a hand scores, line by line, and when the scores end the match."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from spades.game.bids import BLIND, Bid, contract_of, is_nil
from spades.game.rules import Rules
from spades.game.seats import SIDES, THEM, US, Side

TRICK_POINTS = 10
BAG_LIMIT = 10
BAG_PENALTY = 100
BIG_CONTRACT, BIG_CONTRACT_POINTS = 10, 200


class Line(NamedTuple):
    kind: Literal["nil", "contract", "bags", "penalty"]
    text: str
    points: int


class SideScore(NamedTuple):
    lines: tuple[Line, ...]
    contract: int
    made: bool
    bags_taken: int
    #: The bags carried on to the next hand.
    bags: int

    @property
    def points(self) -> int:
        return sum([line.points for line in self.lines])


class Standing(NamedTuple):
    """Both sides' scores and bags between hands."""

    scores: tuple[int, ...] = (0, 0)
    bags: tuple[int, ...] = (0, 0)

    def deficit(self, side: Side) -> int:
        return self.scores[1 - side] - self.scores[side]

    def after(self, scored: Sequence[SideScore]) -> "Standing":
        return Standing(
            tuple(self.scores[side] + scored[side].points for side in SIDES),
            tuple(scored[side].bags for side in SIDES),
        )

    def winner(self, rules: Rules) -> Side | None:
        reached = max(self.scores) >= rules.target
        sunk = isinstance(rules.floor, int) and min(self.scores) <= rules.floor
        if not (reached or sunk) or self.scores[US] == self.scores[THEM]:
            return None
        return US if self.scores[US] > self.scores[THEM] else THEM


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def score_hand(
    rules: Rules, bids: Sequence[Bid], tricks: Sequence[int], before: Standing
) -> tuple[SideScore, ...]:
    return tuple(
        score_side(rules, bids[side::2], tricks[side::2], before.bags[side]) for side in SIDES
    )


def score_side(rules: Rules, bids: Sequence[Bid], tricks: Sequence[int], bags: int) -> SideScore:
    """Score two partners' bids and tricks, given the bags that they carried in."""
    nils = [(bid, taken) for bid, taken in zip(bids, tricks, strict=True) if is_nil(bid)]
    lines = [_nil_line(rules, bid, taken) for bid, taken in nils]

    nil_tricks = sum([taken for _, taken in nils])
    contract = contract_of(bids)
    toward_contract = sum(tricks) - (0 if rules.failed_nil == "helps" else nil_tricks)
    made = toward_contract >= contract
    if len(nils) < len(bids):
        lines.append(_contract_line(rules, contract, toward_contract))

    bags_taken = 0
    if made:
        bags_taken = toward_contract - contract + (nil_tricks if rules.failed_nil == "bags" else 0)
    if bags_taken:
        each = -TRICK_POINTS if rules.bags == "minus" else 1
        lines.append(Line("bags", counted(bags_taken, "bag"), each * bags_taken))

    bags = bags + bags_taken if rules.counts_bags else 0
    if bags >= BAG_LIMIT:
        penalties, carried = divmod(bags, BAG_LIMIT) if rules.bags == "carry" else (1, 0)
        text = f"Penalty for reaching {penalties * BAG_LIMIT} bags"
        lines.append(Line("penalty", text, -BAG_PENALTY * penalties))
        bags = carried
    return SideScore(tuple(lines), contract, made, bags_taken, bags)


def _nil_line(rules: Rules, bid: Bid, taken: int) -> Line:
    name, value = ("Blind nil", 2 * rules.nil_value) if bid == BLIND else ("Nil", rules.nil_value)
    if taken:
        return Line("nil", f"{name} failed, took {taken}", -value)
    return Line("nil", f"{name} made", value)


def _contract_line(rules: Rules, contract: int, taken: int) -> Line:
    text = f"Bid {contract}, took {taken}"
    if taken < contract:
        return Line("contract", f"{text}: set", -TRICK_POINTS * contract)
    if rules.ten_for_200 == "on" and contract >= BIG_CONTRACT:
        return Line("contract", f"{text}: ten for 200", BIG_CONTRACT_POINTS)
    return Line("contract", f"{text}: made", TRICK_POINTS * contract)
