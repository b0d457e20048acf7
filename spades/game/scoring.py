"""What a hand scores, line by line, and when the scores end the match."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from spades.game.bids import BLIND_NIL, UNBID, Bid, contract_of
from spades.game.cards import TRICKS
from spades.game.errors import MalformedError
from spades.game.rules import Rules
from spades.game.seats import Side

TRICK_POINTS = 10
#: What a bag comes to cost, for judging a hand by itself.
BAG_COST = 10
BIG_CONTRACT, BIG_CONTRACT_POINTS = 10, 200
#: The cutoffs. Some rules and players sink every score, so that no side would reach the target.
LONGEST_MATCH, OUT_OF_REACH = 100, -500
#: Programs can stay level for ever. If they still are after this many hands, they share the match.
STALEMATE = 2 * LONGEST_MATCH

Finish = Literal["boston", "sets", "target", "floor", "hands", "sunk", "long"]


class ScoreLine(NamedTuple):
    kind: Literal["nil", "contract", "tricks", "bags", "penalty"]
    points: int
    #: The tricks taken, or the bags.
    number: int
    #: The nil, or the side's whole contract.
    bid: Bid = UNBID


class SideScore(NamedTuple):
    lines: tuple[ScoreLine, ...]
    contract: int
    made: bool
    bags_taken: int
    #: The bags carried on to the next hand.
    bags: int
    #: The times that it has now been set, counted only where sets lose; and whether that is enough.
    sets: int = 0
    out: bool = False
    #: Whether it took all thirteen, where that wins.
    boston: bool = False

    @property
    def points(self) -> int:
        return sum([line.points for line in self.lines])


class Standing(NamedTuple):
    """Each side's score and bags between hands, and how many hands have been played.

    The last three fields keep their defaults unless their rule is on. Sets and a Boston outrank the
    score, so ask `leader`, `place` and `winner` who is ahead, and `finish` why the match ended.
    """

    scores: tuple[int, ...] = (0, 0)
    bags: tuple[int, ...] = (0, 0)
    hands: int = 0
    #: By side, or empty until there is one. Read it with `sets_of`, and give it with `with_sets`.
    sets: tuple[int, ...] = ()
    #: The sides that have been set often enough to lose.
    out: tuple[Side, ...] = ()
    #: The side that has won by taking all thirteen.
    boston: Side | None = None

    @classmethod
    def opening(cls, rules: Rules) -> "Standing":
        return cls((0,) * len(rules.sides), (0,) * len(rules.sides))

    def sets_of(self, side: Side) -> int:
        return self.sets[side] if self.sets else 0

    def with_sets(self, rules: Rules, sets: Sequence[int]) -> "Standing":
        if sets and len(sets) != len(self.scores):
            raise MalformedError("Each side must have one count of sets")
        sets = tuple(sets) if any(sets) and rules.sets_lose != "never" else ()
        out = tuple(side for side, count in enumerate(sets) if _loses(rules, count))
        return self._replace(sets=sets, out=out)

    def seen_from(self, first: Side) -> "Standing":
        """With the table turned, so that this side comes first."""
        count = len(self.scores)
        scores, bags, sets = (by[first:] + by[:first] for by in (self.scores, self.bags, self.sets))
        out = tuple(sorted((side - first) % count for side in self.out))
        boston = None if self.boston is None else (self.boston - first) % count
        return Standing(scores, bags, self.hands, sets, out, boston)

    def deficit(self, side: Side) -> int:
        """How far a side is behind the best of the others."""
        return max(self.scores[:side] + self.scores[side + 1 :]) - self.scores[side]

    def margin(self, side: Side) -> float:
        """A side's lead over the others' mean, with the bags paid for."""
        points = [each - BAG_COST * bags for each, bags in zip(self.scores, self.bags, strict=True)]
        return points.pop(side) - sum(points) / len(points)

    def place(self, side: Side) -> int:
        """From 1. Level sides share a place."""
        ranks = self._ranks()
        return 1 + sum(rank > ranks[side] for rank in ranks)

    def _ranks(self) -> list[tuple[bool, bool, int]]:
        return [(n == self.boston, n not in self.out, score) for n, score in enumerate(self.scores)]

    @property
    def leader(self) -> Side | None:
        highest = max(ranks := self._ranks())
        return ranks.index(highest) if ranks.count(highest) == 1 else None

    def after(self, scored: Sequence[SideScore]) -> "Standing":
        sets = tuple(hand.sets for hand in scored)
        return Standing(
            tuple(score + hand.points for score, hand in zip(self.scores, scored, strict=True)),
            tuple(hand.bags for hand in scored),
            self.hands + 1,
            sets if any(sets) else (),
            tuple(side for side, hand in enumerate(scored) if hand.out),
            next((side for side, hand in enumerate(scored) if hand.boston), None),
        )

    def finish(self, rules: Rules, *, with_cutoffs: bool = False) -> Finish | None:
        """The end that has been reached. It takes a sole leader as well to end the match.

        A match that we deal has cutoffs. The bots and the scorepad know only the rules' own ends.
        """
        if self.boston is not None:
            return "boston"
        if self.out:
            return "sets"
        if max(self.scores) >= rules.target:
            return "target"
        if isinstance(rules.floor, int) and min(self.scores) <= rules.floor:
            return "floor"
        if isinstance(rules.hands, int) and self.hands >= rules.hands:
            return "hands"
        if with_cutoffs and max(self.scores) <= OUT_OF_REACH:
            return "sunk"
        return "long" if with_cutoffs and self.hands >= LONGEST_MATCH else None

    def winner(self, rules: Rules, *, with_cutoffs: bool = False) -> Side | None:
        return self.leader if self.finish(rules, with_cutoffs=with_cutoffs) else None


def score_hand(
    rules: Rules, bids: Sequence[Bid], tricks: Sequence[int], before: Standing
) -> tuple[SideScore, ...]:
    return tuple(
        score_side(
            rules,
            [bids[seat] for seat in seats],
            [tricks[seat] for seat in seats],
            before.bags[side],
            before.sets_of(side),
        )
        for side, seats in enumerate(rules.sides)
    )


def score_side(
    rules: Rules, bids: Sequence[Bid], tricks: Sequence[int], bags: int, sets: int = 0
) -> SideScore:
    """Score the bids and tricks of a side's players, given the bags and sets that it carried in.

    A side is set when its contract is not `made`. Only the sum of its bids matters, so a contract
    that was agreed by sides may be written beside either partner, with UNBID beside the other.
    """
    score = _points(rules, bids, tricks, bags)
    if rules.sets_lose != "never":
        sets += not score.made
        score = score._replace(sets=sets, out=_loses(rules, sets))
    if rules.boston == "wins" and sum(tricks) == TRICKS:
        score = score._replace(boston=True)
    return score


def _loses(rules: Rules, sets: int) -> bool:
    return isinstance(rules.sets_lose, int) and sets >= rules.sets_lose


def _points(rules: Rules, bids: Sequence[Bid], tricks: Sequence[int], bags: int) -> SideScore:
    if all(bid == UNBID for bid in bids):
        return SideScore(
            (ScoreLine("tricks", TRICK_POINTS * sum(tricks), sum(tricks)),), 0, True, 0, bags
        )

    nils = [(bid, taken) for bid, taken in zip(bids, tricks, strict=True) if bid.nil]
    lines = [_nil_line(rules, bid, taken) for bid, taken in nils]

    nil_tricks = sum([taken for _, taken in nils])
    contract = next((bid for bid in bids if bid.kind == "blind contract"), Bid(contract_of(bids)))
    toward_contract = sum(tricks) - (0 if rules.failed_nil == "helps" else nil_tricks)
    made = toward_contract >= contract.tricks
    if len(nils) < len(bids):
        points = _contract_points(rules, contract, made)
        lines.append(ScoreLine("contract", points, toward_contract, contract))

    bags_taken = 0
    if made:
        bags_taken = toward_contract - contract.tricks
        bags_taken += nil_tricks if rules.failed_nil == "bags" else 0
    if bags_taken:
        each = -TRICK_POINTS if rules.bags == "minus" else rules.overtrick
        lines.append(ScoreLine("bags", each * bags_taken, bags_taken))

    bags = bags + bags_taken if rules.counts_bags else 0
    if bags >= rules.bag_limit:
        penalties, bags = divmod(bags, rules.bag_limit) if rules.bags == "carry" else (1, 0)
        lines.append(
            ScoreLine("penalty", -rules.bag_penalty * penalties, rules.bag_limit * penalties)
        )
    return SideScore(tuple(lines), contract.tricks, made, bags_taken, bags)


def nil_stake(rules: Rules, bid: Bid) -> int:
    return 2 * rules.nil_value if bid == BLIND_NIL else rules.nil_value


def _nil_line(rules: Rules, bid: Bid, taken: int) -> ScoreLine:
    return ScoreLine("nil", -nil_stake(rules, bid) if taken else nil_stake(rules, bid), taken, bid)


def _contract_points(rules: Rules, contract: Bid, made: bool) -> int:
    if not made:
        each = TRICK_POINTS * (2 if contract.blind and rules.blind_set == "double" else 1)
        return 0 if rules.set_score == "zero" else -each * contract.tricks
    if rules.ten_for_200 == "on" and contract.tricks >= BIG_CONTRACT:
        return BIG_CONTRACT_POINTS
    return TRICK_POINTS * contract.tricks * (2 if contract.blind else 1)
