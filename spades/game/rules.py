"""The house rules. Forms, options, validation and saves all read this one declaration."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from spades.game.cards import DECKS, Deck
from spades.game.errors import IllegalError, MalformedError, quoted

Value = int | str


@dataclass(frozen=True)
class Rule:
    title: str
    about: str
    #: Each value with its label, the default first.
    choices: Mapping[Value, str]

    @property
    def default(self) -> Value:
        return next(iter(self.choices))


def _rule(title: str, about: str, choices: Mapping[Value, str]) -> Any:
    rule = Rule(title, about, choices)
    return field(default=rule.default, metadata={"rule": rule})


@dataclass(frozen=True)
class Rules:
    target: int = _rule(
        "Play to",
        "The first side to finish a hand at or above this score wins.",
        {points: str(points) for points in (500, *range(100, 1001, 50))},
    )
    floor: int | str = _rule(
        "Losing floor",
        "A side that sinks to the floor loses at once.",
        {"none": "No floor", -200: "Lose at \N{MINUS SIGN}200"},
    )
    failed_nil: str = _rule(
        "A failed nil's tricks",
        "Tricks that a nil bidder takes can be bags, help partner's contract, or be ignored.",
        {"bags": "Are bags", "helps": "Help the contract", "ignored": "Are ignored"},
    )
    nil_value: int = _rule(
        "Nil is worth",
        "A nil wins or loses this much, and a blind nil double.",
        {100: "100 points", 50: "50 points"},
    )
    zero_bid: str = _rule(
        "A bid of zero",
        "A plain zero promises no tricks, with none of nil's bonus or risk.",
        {"nil": "Is nil", "both": "Nil or a plain zero", "plain": "Plain zero, no nil at all"},
    )
    blind_nil: str = _rule(
        "Blind nil",
        "Who may bid nil before looking at their cards.",
        {"trailing": "When 100 behind", "always": "Always", "never": "Never"},
    )
    blind_exchange: int = _rule(
        "Blind nil exchange",
        "After the bids, the blind bidder passes two cards and partner passes two back.",
        {0: "No exchange", 2: "Pass two cards"},
    )
    bags: str = _rule(
        "Bags",
        "What happens to the tricks that a side takes beyond its contract.",
        {
            "carry": "Ten cost 100, the rest carry",
            "reset": "Ten cost 100, then start at 0",
            "free": "1 point each, no penalty",
            "minus": "Each costs 10 at once",
        },
    )
    board: int = _rule(
        "Board",
        "The least that a side's two bids may add up to.",
        {0: "No minimum", 4: "At least 4"},
    )
    ten_for_200: str = _rule(
        "Ten for 200",
        "A contract of ten or more scores 200 when it is made.",
        {"off": "Off", "on": "On"},
    )
    spades_lead: str = _rule(
        "Leading spades",
        "Whether a spade must have been played before one may be led.",
        {"broken": "Once broken", "any": "At any time"},
    )
    deck: str = _rule(
        "Deck",
        "Jokers, and then the twos of diamonds and spades, can rank above the ace of spades.",
        {"standard": "Standard", "jokers": "Two jokers", "jjdd": "Joker, joker, deuce, deuce"},
    )
    bidding: str = _rule(
        "Bidding",
        "Whiz bids its count of spades or nil, Mirror exactly its count, "
        "and in Suicide one partner bids nil and the other 4 or more.",
        {"free": "Free", "whiz": "Whiz", "mirror": "Mirror", "suicide": "Suicide"},
    )

    def __post_init__(self) -> None:
        for name, rule in RULES.items():
            value = getattr(self, name)
            if type(value) not in (int, str) or value not in rule.choices:
                raise _not_a_choice(name, value)
        style = RULES["bidding"].choices[self.bidding]
        if self.bids_count_spades and self.board:
            raise IllegalError(
                f"{style} cannot have a board: a side short of spades would have no legal bid"
            )
        if self.bidding == "mirror" and self.blind_nil != "never":
            raise IllegalError(
                "Mirror cannot have blind nil: its bid must be the count of spades, "
                "so set blind nil to never"
            )
        if self.bidding != "free" and self.zero_bid == "plain":
            raise IllegalError(f"{style} needs nil, so a bid of zero cannot be only a plain zero")

    @property
    def cards(self) -> Deck:
        return DECKS[self.deck]

    @property
    def bids_count_spades(self) -> bool:
        return self.bidding in ("whiz", "mirror")

    @property
    def counts_bags(self) -> bool:
        return self.bags in ("carry", "reset")

    @property
    def preset(self) -> str:
        return next((name for name, rules in PRESETS.items() if rules == self), CUSTOM)

    def changes(self) -> dict[str, Value]:
        """The saved form: every rule that differs from the default game."""
        chosen = {name: getattr(self, name) for name in RULES}
        return {name: value for name, value in chosen.items() if value != RULES[name].default}

    def amended(self, changes: object) -> "Rules":
        """These rules with some changed, by names and values as typed or saved."""
        if not isinstance(changes, Mapping):
            raise MalformedError("The rules must be an object of names and values")
        chosen: dict[str, Any] = self.changes()
        for typed, value in changes.items():
            name = str(typed).strip().lower().replace("-", "_")
            if name not in RULES:
                raise MalformedError(f"There is no rule {quoted(typed)}; try {', '.join(RULES)}")
            spelled = {str(choice): choice for choice in RULES[name].choices}
            text = str(value).strip().lower()
            if text not in spelled:
                raise _not_a_choice(name, value)
            chosen[name] = spelled[text]
        return Rules(**chosen)


def _not_a_choice(name: str, value: object) -> MalformedError:
    choices = ", ".join(map(str, RULES[name].choices))
    return MalformedError(f"The rule {name} cannot be {quoted(value)}; choose from {choices}")


RULES: dict[str, Rule] = {each.name: each.metadata["rule"] for each in fields(Rules)}

CLASSIC = Rules()
CUSTOM = "custom"
PRESETS = {
    "classic": CLASSIC,
    "quick": Rules(target=250),
    "jokers": Rules(deck="jjdd", board=4, ten_for_200="on"),
    "whiz": Rules(bidding="whiz", blind_nil="never"),
    "mirror": Rules(bidding="mirror", blind_nil="never"),
    "suicide": Rules(bidding="suicide", blind_nil="never"),
}
PRESET_SUMMARIES = {
    "classic": "The usual game, to 500.",
    "quick": "The usual game, to 250.",
    "jokers": "Jokers and deuces rank top. Sides bid 4 or more; ten scores 200.",
    "whiz": "Bid your count of spades, or nil.",
    "mirror": "Bid exactly your count of spades.",
    "suicide": "One partner bids nil, the other 4 or more.",
}
