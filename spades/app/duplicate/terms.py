"""What everyone in a challenge has in common: the deals, the rules and the bots' levels."""

import re
from datetime import date
from typing import Annotated, NamedTuple

from spades.app.words.names import day_name
from spades.game.codec import Count, Within, decode
from spades.game.deals import numbered_deal
from spades.game.errors import MalformedError
from spades.game.hand import Hand
from spades.game.rules import CLASSIC, PRESETS, Rules
from spades.game.seats import SEATS, SOUTH, left_of
from spades.table.game import Game, LevelName, against_bots, new_game
from spades.table.kinds import DAILY_DEALS, DAILY_SEED, Kind

LENGTHS = (4, 8)
#: A longer range has no `len` in the browser, whose Python is 32-bit.
SEEDS = range(1 << 30)

#: A challenge is called by two of these, so that a link need not carry a title.
_COLOURS = (
    "Amber Autumn Azure Bright Bronze Calm Cedar Cherry Clear Copper Coral Early Emerald Frosty "
    "Golden Green Hazel Indigo Ivory Lilac Maple Misty Olive Quiet Rosy Sandy Scarlet Silver "
    "Summer Sunny Velvet Winter"
)
_PLACES = (
    "Bay Bridge Brook Canyon Castle Cliff Cove Creek Forest Garden Glade Grove Harbour Hill Island "
    "Lagoon Lake Lane Market Meadow Mill Orchard Peak Pier Porch Prairie Ridge River Shore Tower "
    "Trail Valley"
)


def always_bid(rules: Rules) -> Rules:
    """Every deal is played as a first hand, so under that rule none would be bid."""
    return rules.amended({"first_hand": "bid"}) if rules.bids_itself(0) else rules


class Terms(NamedTuple):
    #: The deals are drawn from it, and it tells one challenge from another.
    seed: Annotated[str, Within(1, 20)]
    deals: Count
    rules: Rules
    partner: LevelName
    opponents: LevelName

    @classmethod
    def daily(cls, day: date) -> "Terms":
        return cls(f"{DAILY_SEED}{day}", DAILY_DEALS, CLASSIC, "expert", "strong")

    @classmethod
    def made(cls, seed: int, deals: int, rules: Rules, partner: str, opponents: str) -> "Terms":
        partner = opponents if rules.solo else partner
        return cls(f"{seed:08x}", deals, always_bid(rules), partner, opponents)

    @classmethod
    def of(cls, game: Game) -> "Terms":
        partner, opponents = (str(game.levels[left_of(game.seat, step)]) for step in (2, 1))
        return cls(game.seed, game.kind.deals or 0, game.rules, partner, opponents)

    def validate(self) -> None:
        made = re.fullmatch("[0-3][0-9a-f]{7}", self.seed) and self.deals in LENGTHS
        if not (self == Terms.daily(self.day) if self.day else made):
            raise MalformedError("Those are not the terms of a challenge")

    @property
    def day(self) -> date | None:
        """If it is a daily."""
        return day_of(self.seed)

    @property
    def title(self) -> str:
        if self.day:
            return f"Daily, {day_name(self.day)}"
        first, second = divmod(int(self.seed, 16) % 1024, 32)
        return f"{_COLOURS.split()[first]} {_PLACES.split()[second]}"

    @property
    def rules_name(self) -> str:
        names = (name for name, rules in PRESETS.items() if always_bid(rules) == self.rules)
        return next(names, "house").capitalize()

    def hand(self, number: int) -> Hand:
        deal = numbered_deal(self.rules.cards, self.seed, number)
        return Hand.dealt(self.rules, number % len(SEATS), deal, namers=[SOUTH])

    def game(self, kind: Kind, today: date, number: int = 0) -> Game:
        players = against_bots(self.rules, self.partner, self.opponents, SOUTH)
        kind = kind if self.day else kind.drawn_from(self.seed, self.deals)
        return new_game(kind, self.day or today, players, SOUTH, self.hand(number))


def day_of(seed: str) -> date | None:
    is_daily = seed.startswith(DAILY_SEED)
    return decode(date, seed.removeprefix(DAILY_SEED), "A day") if is_daily else None
