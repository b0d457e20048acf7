"""The house rules. Forms, Learn, options, validation, saves and links all read this declaration."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from spades.game.cards import DECKS, Deck
from spades.game.errors import IllegalError, MalformedError, quoted
from spades.game.seats import SIDES, Seat, Side
from spades.game.wording import worded

Value = int | str
#: Says why, under these rules, something has no effect; or gives None.
Idle = Callable[["Rules"], str | None]

GROUPS = MATCH, BIDDING, NILS, SCORING, PLAY = (
    "The match",
    "Bidding",
    "Nil",
    "Scoring",
    "Cards and play",
)


class Rule(NamedTuple):
    group: str
    title: str
    about: str
    #: Each value with its label, the default first.
    choices: Mapping[Value, str]
    idle: Idle
    #: Whether Solo can have only its default.
    needs_partner: bool

    @property
    def default(self) -> Value:
        return next(iter(self.choices))


def _rule(
    group: str,
    title: str,
    about: str,
    choices: Mapping[Value, str],
    idle: Idle = lambda _: None,
    needs_partner: bool = False,
) -> Any:
    rule = Rule(group, title, about, choices, idle, needs_partner)
    return field(default=rule.default, metadata={"rule": rule})


def _no_nil(rules: "Rules") -> str | None:
    return "there is no nil" if rules.zero_bid == "plain" else None


def _no_blind_nil(rules: "Rules") -> str | None:
    return "there is no blind nil" if rules.blind_nil == "never" else _no_nil(rules)


def _no_blind_set(rules: "Rules") -> str | None:
    if rules.blind_contract == "never":
        return "there is no blind contract"
    return "a set scores nothing" if rules.set_score == "zero" else None


@dataclass(frozen=True, repr=False)
class Rules:
    players: str = _rule(
        MATCH,
        "Players",
        "In Solo there are no partners: each player bids, scores and carries bags alone.",
        {"partners": "Two pairs of partners", "solo": "Solo, each for themselves"},
    )
    target: int = _rule(
        MATCH,
        "Play to",
        "The match ends when a side reaches this score after a hand. The highest wins.",
        {points: str(points) for points in (500, *range(100, 1001, 50))},
    )
    floor: int | str = _rule(
        MATCH,
        "Losing floor",
        "The match also ends when a side sinks this low. The highest score wins.",
        {"none": "No floor", -200: "Lose at \N{MINUS SIGN}200", -500: "Lose at \N{MINUS SIGN}500"},
    )
    hands: int | str = _rule(
        MATCH,
        "Number of hands",
        "The leader wins after this many, if nobody has won sooner. A tie plays on.",
        {"none": "No set number", **{count: f"{count} hands" for count in (4, 8, 12, 20)}},
    )
    sets_lose: int | str = _rule(
        MATCH,
        "Sets that lose",
        "A side that is set this many times loses, whatever the score. "
        "If every side gets there at once, the score decides. A failed nil is not a set.",
        {"never": "Sets never lose", 2: "Two sets lose", 3: "Three sets lose"},
    )
    boston: str = _rule(
        SCORING,
        "A Boston",
        "A side that wins all thirteen {tricks} has run a Boston.",
        {"off": "Scores as usual", "wins": "Wins the match"},
    )
    bidding: str = _rule(
        BIDDING,
        "Bidding",
        "In Whiz you bid your count of spades, or nil. In Mirror you must bid that count. "
        "In Suicide one partner bids nil and the other 4 or more.",
        {"free": "Free", "whiz": "Whiz", "mirror": "Mirror", "suicide": "Suicide"},
    )
    bid_order: str = _rule(
        BIDDING,
        "Who bids",
        "To agree a bid, one partner says a count, with any possibles, and the other names the "
        "contract, higher or lower. With a bot, you name it. The dealer's side bids last.",
        {"clockwise": "Each player in turn", "sides": "Partners agree one bid"},
        needs_partner=True,
    )
    board: int = _rule(
        BIDDING,
        "Board",
        "The least a side may bid.",
        {0: "No minimum", 4: "At least 4"},
        idle=lambda rules: "a side always bids 4 or more" if rules.bidding == "suicide" else None,
        needs_partner=True,
    )
    zero_bid: str = _rule(
        BIDDING,
        "A bid of zero",
        "A plain zero promises no {tricks}, with none of nil's bonus or risk.",
        {"nil": "Is nil", "both": "Nil or a plain zero", "plain": "Plain zero, no nil at all"},
        idle=lambda rules: None if rules.bidding == "free" else "this bidding has no plain zero",
    )
    blind_contract: int | str = _rule(
        BIDDING,
        "Blind contract",
        "A side 100 behind may bid this many before either partner looks, for 20 a {trick}. "
        "Its first bidder decides, or whoever names its contract, and partner does not bid.",
        {"never": "Never", 6: "Blind six", 7: "Blind seven"},
        needs_partner=True,
    )
    blind_set: str = _rule(
        BIDDING,
        "A blind contract that is set",
        "What a blind contract loses when it falls short.",
        {"single": "Loses 10 a {trick}", "double": "Loses 20 a {trick}"},
        idle=_no_blind_set,
    )
    first_hand: str = _rule(
        BIDDING,
        "The first hand",
        "A first hand that bids itself has no bids: each {trick} scores 10, and none is a bag.",
        {"bid": "Is bid as usual", "bids_itself": "Bids itself"},
    )
    nil_value: int = _rule(
        NILS,
        "Nil is worth",
        "A nil wins or loses this much, and a blind nil double.",
        {100: "100 points", 50: "50 points"},
        idle=_no_nil,
    )
    failed_nil: str = _rule(
        NILS,
        "A failed nil's {tricks}",
        "{Tricks} that a nil bidder wins can be bags, help partner's contract, or be ignored.",
        {"bags": "Are bags", "helps": "Help the contract", "ignored": "Are ignored"},
        idle=_no_nil,
    )
    nil_exchange: int = _rule(
        NILS,
        "Nil exchange",
        "After the bids, a nil passes cards to partner, who passes as many back. "
        "A side exchanges once in a hand.",
        {0: "No exchange", 1: "Pass one card", 2: "Pass two cards"},
        idle=_no_nil,
        needs_partner=True,
    )
    blind_nil: str = _rule(
        NILS,
        "Blind nil",
        "Who may bid nil before looking at their cards.",
        {"trailing": "When 100 behind", "always": "Always", "never": "Never"},
        idle=_no_nil,
    )
    blind_exchange: int = _rule(
        NILS,
        "Blind nil exchange",
        "After the bids, the blind bidder passes two cards and partner passes two back.",
        {0: "No exchange", 2: "Pass two cards"},
        idle=_no_blind_nil,
        needs_partner=True,
    )
    bags: str = _rule(
        SCORING,
        "Bags",
        "What happens to the {tricks} a side wins beyond its contract.",
        {
            "carry": "A penalty, the rest carry",
            "reset": "A penalty, then start at 0",
            "free": "No penalty",
            "minus": "Each costs 10 at once",
        },
    )
    bag_limit: int = _rule(
        SCORING,
        "Bag penalty",
        "How many bags bring the penalty, and what it costs.",
        {10: "Ten cost 100", 5: "Five cost 50"},
        idle=lambda rules: None if rules.counts_bags else "bags are not counted",
    )
    overtrick: int = _rule(
        SCORING,
        "An extra {trick}",
        "What each {trick} beyond the contract scores. Where bags are counted, it is still a bag.",
        {1: "Scores 1", 0: "Scores nothing"},
        idle=lambda rules: "each bag costs 10" if rules.bags == "minus" else None,
    )
    set_score: str = _rule(
        SCORING,
        "A set",
        "What a contract scores when it falls short. Nils score as usual.",
        {"minus": "Loses 10 a {trick} bid", "zero": "Scores nothing"},
    )
    ten_for_200: str = _rule(
        SCORING,
        "Ten for 200",
        "A contract of ten or more scores 200 when it is made.",
        {"off": "Off", "on": "On"},
    )
    deck: str = _rule(
        PLAY,
        "Deck",
        "Jokers can rank above the ace of spades, and so can deuces: "
        "the two of diamonds and then of spades, or the two of spades alone.",
        {
            "standard": "Standard",
            "jokers": "Two jokers",
            "jjdd": "Joker, joker, deuce, deuce",
            "jjda": "Joker, joker, deuce, ace",
        },
    )
    spades_lead: str = _rule(
        PLAY,
        "Leading spades",
        "Whether a spade must have been played before one may be led.",
        {"broken": "Once broken", "any": "At any time"},
    )
    first_trick: str = _rule(
        PLAY,
        "The first {trick}",
        "With lowest clubs, the deck's lowest club leads and everyone plays their own lowest. "
        "A player with none plays a heart or a diamond.",
        {"lead": "Dealer's left leads", "lowest_club": "Lowest clubs"},
    )

    def __post_init__(self) -> None:
        for name, value in self.named().items():
            if type(value) not in (int, str) or value not in RULES[name].choices:
                raise _not_a_choice(name, value)
        for contradiction in self._contradictions():
            raise IllegalError(contradiction)

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in self.changes().items())})"

    def _contradictions(self) -> Iterator[str]:
        style = RULES["bidding"].choices[self.bidding]
        if self.solo:
            if self.by_sides:
                yield "Solo cannot have bidding by sides: that needs a partner"
            for name in self.changes():
                if RULES[name].needs_partner:
                    yield f"Solo cannot have a {RULES[name].title.lower()}: that needs a partner"
            if self.bidding == "suicide":
                yield "Solo cannot have Suicide bidding: that needs a partner"
            if self.failed_nil == "helps":
                yield worded("In Solo a failed nil's {tricks} cannot help: that needs a partner")
        if self.bidding != "free" and self.by_sides:
            yield f"{style} cannot be bid by sides: it says what each partner must bid"
        if self.bids_count_spades and self.board:
            yield f"{style} cannot have a board: a side short of spades would have no legal bid"
        if self.bidding == "mirror" and self.blind_nil != "never":
            yield (
                "Mirror cannot have blind nil: its bid must be the count of spades, "
                "so set blind nil to never"
            )
        if self.bidding != "free" and self.zero_bid == "plain":
            yield f"{style} needs nil, so a bid of zero cannot be only a plain zero"
        if self.bidding != "free" and self.blind_contract != "never":
            yield f"{style} cannot have a blind contract: it says what each partner must bid"

    @property
    def solo(self) -> bool:
        return self.players == "solo"

    @property
    def sides(self) -> tuple[tuple[Seat, ...], ...]:
        """Each side's seats."""
        return SIDES[self.players]

    def side_of(self, seat: Seat) -> Side:
        return seat % len(self.sides)

    def partner_of(self, seat: Seat) -> Seat | None:
        return next((other for other in self.sides[self.side_of(seat)] if other != seat), None)

    @property
    def cards(self) -> Deck:
        return DECKS[self.deck]

    @property
    def bids_count_spades(self) -> bool:
        return self.bidding in ("whiz", "mirror")

    @property
    def by_sides(self) -> bool:
        """Whether partners agree one bid. `bids.py` says how."""
        return self.bid_order == "sides"

    @property
    def counts_bags(self) -> bool:
        return self.bags in ("carry", "reset")

    @property
    def bag_penalty(self) -> int:
        return 10 * self.bag_limit

    def bids_itself(self, hands_played: int) -> bool:
        return self.first_hand == "bids_itself" and not hands_played

    def why_idle(self, name: str) -> str | None:
        """Why a rule can have no effect beside the others, or None if it is in force."""
        if self.solo and RULES[name].needs_partner:
            return "Solo has no partners"
        return RULES[name].idle(self)

    @property
    def preset(self) -> str:
        return next((name for name, rules in PRESETS.items() if rules == self), CUSTOM)

    def named(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name in RULES}

    def changes(self) -> dict[str, Value]:
        """Every rule that differs from the default game."""
        return {name: value for name, value in self.named().items() if value != RULES[name].default}

    def amended(self, changes: object) -> "Rules":
        """These rules with some changed, by names and values as typed or saved."""
        if not isinstance(changes, Mapping):
            raise MalformedError("The rules must be an object of names and values")
        chosen: dict[str, Any] = self.named()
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


def stored_rules(named: Mapping[str, object]) -> Rules:
    return CLASSIC.amended({**WHEN_OMITTED, **named})


def _not_a_choice(name: str, value: object) -> MalformedError:
    choices = ", ".join(map(str, RULES[name].choices))
    return MalformedError(f"The rule {name} cannot be {quoted(value)}; choose from {choices}")


RULES: dict[str, Rule] = {each.name: each.metadata["rule"] for each in fields(Rules)}

#: What a save or a link means by each rule that it does not name: the game before that rule
#: existed. Defaults may change, and this may only grow.
WHEN_OMITTED: dict[str, Value] = {
    "players": "partners", "target": 500, "floor": "none", "hands": "none", "bidding": "free",
    "board": 0, "zero_bid": "nil", "blind_contract": "never", "first_hand": "bid",
    "nil_value": 100, "failed_nil": "bags", "nil_exchange": 0, "blind_nil": "trailing",
    "blind_exchange": 0, "bags": "carry", "bag_limit": 10, "set_score": "minus",
    "ten_for_200": "off", "deck": "standard", "spades_lead": "broken", "first_trick": "lead",
    "sets_lose": "never", "boston": "off", "bid_order": "clockwise", "blind_set": "single",
    "overtrick": 1,
}  # fmt: skip

CLASSIC = Rules()
CUSTOM = "custom"
PRESETS = {
    "classic": CLASSIC,
    "quick": Rules(target=250),
    "solo": Rules(players="solo", target=300, nil_value=50, blind_nil="never"),
    "jokers": Rules(deck="jjdd", board=4, ten_for_200="on"),
    "cookout": Rules(
        deck="jjda",
        bid_order="sides",
        board=4,
        zero_bid="plain",
        first_hand="bids_itself",
        ten_for_200="on",
        sets_lose=2,
        target=350,
    ),
    "whiz": Rules(bidding="whiz", blind_nil="never"),
    "mirror": Rules(bidding="mirror", blind_nil="never"),
    "suicide": Rules(bidding="suicide", blind_nil="never"),
}
PRESET_SUMMARIES = {
    "classic": "The usual game, to 500.",
    "quick": "The usual game, to 250.",
    "solo": "No partners: each for themselves, to 300.",
    "jokers": "Jokers and deuces rank top. Sides bid 4 or more; ten scores 200.",
    "cookout": "Jokers, and partners agree one bid. Two sets lose. To 350.",
    "whiz": "Bid your count of spades, or nil.",
    "mirror": "Bid exactly your count of spades.",
    "suicide": "One partner bids nil, the other 4 or more.",
}
