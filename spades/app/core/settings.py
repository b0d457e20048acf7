"""The player's preferences, the tips already seen, and which game is on the table."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, NamedTuple

from spades.bots.customs import Agreement
from spades.game.cards import SUIT_NAMES
from spades.game.codec import ENCODINGS, Among, Encoding, Within, one_of
from spades.game.rules import CLASSIC, Rules
from spades.table.game import OWN_EMBLEMS, LevelName
from spades.table.kinds import KINDS

#: Each preference's title, and its values with their labels.
PREFERENCES = {
    "pace": ("Pace", {"relaxed": "Relaxed", "normal": "Normal", "quick": "Quick"}),
    "suits": (
        "Suit order",
        {
            order: ", ".join(SUIT_NAMES[suit] for suit in order).capitalize()
            for order in ("DCHS", "SHCD", "CDHS", "SHDC")
        },
    ),
    "ranks": ("Card order", {"rising": "Low to high", "falling": "High to low"}),
    "colours": ("Suit colours", {"two": "Two", "four": "Four"}),
    "scheme": ("Appearance", {"system": "System", "light": "Light", "dark": "Dark"}),
    "motion": ("Motion", {"system": "System", "reduced": "Reduced"}),
    "sound": ("Sound", {"off": "Off", "on": "On"}),
    "coach": ("Coach as you play", {"off": "Off", "on": "On"}),
    "outstanding": ("Show the cards still out", {"off": "Off", "on": "On"}),
    "forced": ("Play a forced card for me", {"ask": "Off", "play": "On"}),
    "words": ("Tricks are called", {"tricks": "Tricks", "books": "Books"}),
    "emblem": ("Your emblem", {name: name.capitalize() for name in OWN_EMBLEMS}),
    "felt": ("Felt", {"green": "Green", "blue": "Blue", "wine": "Wine", "slate": "Slate"}),
    "back": ("Card backs", {"lattice": "Lattice", "waves": "Waves", "rings": "Rings"}),
    "print": ("Deck", {"usual": "Usual", "large": "Large print"}),
    "beside": ("Side panels, on a large screen", {"on": "On", "off": "Off"}),
    "signals": ("High-low signals", {"on": "On", "off": "Off"}),
    "nils": ("Partner's nils", {"usual": "Usual", "careful": "Careful"}),
}
_DEFAULTS = {name: next(iter(values)) for name, (_, values) in PREFERENCES.items()}
_DEFAULTS["pace"] = "normal"


class Preferences(dict[str, str]):
    """One that is newer than a save has its default there."""


ENCODINGS[Preferences] = Encoding(
    Mapping[str, str], dict, lambda saved: Preferences(_DEFAULTS | saved)
)


class Settings(NamedTuple):
    preferences: Preferences = Preferences(_DEFAULTS)
    tips_seen: Annotated[tuple[Annotated[str, Within(0, 20)], ...], Within(0, 1000)] = ()
    table: Annotated[str, Among(tuple(KINDS))] = "match"
    #: Phones reload a tab left idle, as one is while real cards are played.
    scorepad_open: bool = False
    # The last choices on the new-match screen.
    rules: Rules = CLASSIC
    partner: LevelName = "expert"
    opponents: LevelName = "casual"
    #: The last rules chosen that were no preset's, for a match and for the scorepad.
    own_rules: Rules = CLASSIC
    own_pad_rules: Rules = CLASSIC
    #: When the player last exported, or was told that the browser may erase everything.
    warned: date | None = None

    @property
    def customs(self) -> Agreement:
        return Agreement(self.preferences["signals"] == "on", self.preferences["nils"] == "careful")

    def preferring(self, chosen: Mapping[str, object]) -> "Settings":
        preferences = {
            name: one_of(chosen.get(name, self.preferences[name]), title, values)
            for name, (title, values) in PREFERENCES.items()
        }
        return self._replace(preferences=Preferences(preferences))

    def validate(self) -> None:
        self.preferring({})
