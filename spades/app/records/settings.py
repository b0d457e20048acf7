"""The player's preferences, the tips already seen, and which game is on the table."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from spades.bots.levels import LEVELS
from spades.game.reading import flag, listed, one_of, record, string
from spades.game.rules import CLASSIC, CUSTOM, Rules

TABLES = ("match", "daily", "practice")

#: Each preference's title, and its values with their labels.
PREFERENCES = {
    "pace": ("Pace", {"relaxed": "Relaxed", "normal": "Normal", "quick": "Quick"}),
    "suits": (
        "Suit order",
        {"DCHS": "♦ ♣ ♥ ♠", "SHCD": "♠ ♥ ♣ ♦", "CDHS": "♣ ♦ ♥ ♠", "SHDC": "♠ ♥ ♦ ♣"},
    ),
    "ranks": ("Card order", {"rising": "Low to high", "falling": "High to low"}),
    "colours": ("Suit colours", {"two": "Two", "four": "Four"}),
    "scheme": ("Appearance", {"system": "System", "light": "Light", "dark": "Dark"}),
    "motion": ("Motion", {"system": "System", "reduced": "Reduced"}),
    "sound": ("Sound", {"off": "Off", "on": "On"}),
}
_DEFAULTS = {name: next(iter(values)) for name, (_, values) in PREFERENCES.items()}
_DEFAULTS["pace"] = "normal"


class Settings(NamedTuple):
    preferences: Mapping[str, str] = _DEFAULTS
    tips_seen: tuple[str, ...] = ()
    table: str = "match"
    #: Phones reload a tab left idle, as one is while real cards are played.
    scorepad_open: bool = False
    # The last choices on the new-match screen.
    rules: Rules = CLASSIC
    partner: str = "expert"
    opponents: str = "casual"
    #: The last rules chosen that were no preset's.
    own_rules: Rules = CLASSIC

    def keeping(self, rules: Rules) -> "Settings":
        return self._replace(own_rules=rules) if rules.preset == CUSTOM else self

    def preferring(self, chosen: Mapping[str, object]) -> "Settings":
        preferences = {
            name: one_of(chosen.get(name, self.preferences[name]), title, values)
            for name, (title, values) in PREFERENCES.items()
        }
        return self._replace(preferences=preferences)

    def saved(self) -> dict[str, Any]:
        return self._asdict() | {
            "rules": self.rules.changes(),
            "own_rules": self.own_rules.changes(),
        }


def read_settings(value: object) -> Settings:
    saved = record(value, "The settings")
    return Settings(
        tips_seen=tuple(string(tip, "A tip", 20) for tip in listed(saved.get("tips_seen"), "Tips")),
        table=one_of(saved.get("table"), "The table", TABLES),
        scorepad_open=flag(saved.get("scorepad_open"), "scorepad_open"),
        rules=CLASSIC.amended(saved.get("rules")),
        own_rules=CLASSIC.amended(saved.get("own_rules")),
        partner=one_of(saved.get("partner"), "Partner's level", LEVELS),
        opponents=one_of(saved.get("opponents"), "The opponents' level", LEVELS),
    ).preferring(record(saved.get("preferences"), "The preferences"))
