"""The worked examples of the scoring guide. Their figures come from the scoring itself."""

from typing import NamedTuple

from spades.app.words.names import bid_name, plural
from spades.game.bids import read_bid
from spades.game.rules import CLASSIC, Rules
from spades.game.scoring import SideScore, score_side


class Example(NamedTuple):
    title: str
    bids: tuple[int | str, int | str]
    tricks: tuple[int, int]
    moral: str
    bags: int = 0
    rules: Rules = CLASSIC

    @property
    def setting(self) -> str:
        mine, partners = (bid_name(read_bid(bid)) for bid in self.bids)
        carried = plural(
            self.bags, "Your side has 1 bag already.", "Your side has {n} bags already."
        )
        taken = f"You win {self.tricks[0]} and partner {self.tricks[1]}."
        said = f"You bid {mine} and partner {partners}. {taken}"
        return f"{said} {carried}" if self.bags else said

    @property
    def score(self) -> SideScore:
        return score_side(self.rules, [*map(read_bid, self.bids)], self.tricks, self.bags)


EXAMPLES = (
    Example("A contract made exactly", (4, 3), (4, 3), "Each {trick} bid is worth ten."),
    Example("Two {tricks} over", (4, 3), (5, 4), "Each extra {trick} is a bag, worth one."),
    Example("A set", (3, 3), (2, 2), "Falling short costs the whole bid."),
    Example("A made nil", ("nil", 5), (0, 5), "The nil scores on top of partner's contract."),
    Example(
        "A failed nil", ("nil", 5), (1, 5), "Its {trick} is a bag, and the contract still scores."
    ),
    Example(
        "Bags run on: first hand", (2, 2), (4, 3), "The bags are counted apart from the score."
    ),
    Example("Bags run on: second hand", (2, 2), (4, 3), "They add up from hand to hand.", 3),
    Example("Bags run on: third hand", (2, 2), (3, 3), "Now they are a danger.", 6),
    Example(
        "The tenth bag",
        (2, 2),
        (4, 3),
        "The tenth brings the penalty, and the eleventh carries over.",
        8,
    ),
    Example("A made blind nil", ("blind", 4), (0, 4), "Bidding before you look doubles the prize."),
    Example("A failed blind nil", ("blind", 4), (1, 4), "It doubles the loss too."),
    Example(
        "A plain zero",
        (0, 4),
        (0, 4),
        "Where the house rules allow one, it adds nothing and risks nothing.",
        rules=Rules(zero_bid="both"),
    ),
    Example("Five {tricks}, bid as five", (3, 2), (3, 2), "Compare this with the next."),
    Example(
        "Five {tricks}, bid as three", (2, 1), (3, 2), "A timid bid scores less and gathers bags."
    ),
)
