"""What a command works on: a copy of the profile and of what is showing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from spades.app.desk import Desk
from spades.app.records.game import Game
from spades.app.records.profile import Profile
from spades.game.seats import SOUTH
from spades.game.view import Action

#: A command's fields, as the page sent them.
Fields = Mapping[str, Any]


class Panel(NamedTuple):
    name: str
    #: What it is showing, such as which hand, or what has been typed.
    about: Mapping[str, Any] = {}
    #: Why the last thing tried in it was refused.
    problem: str = ""


class Showing(NamedTuple):
    """The passing state of the table. It is not saved, and a move clears it."""

    #: A bid, or cards to pass, not yet confirmed.
    picked: tuple[Action, ...] = ()
    #: A full trick is lying on the table.
    resting: bool = False
    hint: bool = False
    problem: str = ""


@dataclass
class State:
    profile: Profile
    desk: Desk
    today: str
    #: The site's own address, for links.
    address: str
    #: Counts changes at the table. A move made against an older one is dropped.
    revision: int = 0
    showing: Showing = field(default_factory=Showing)
    panel: Panel | None = None
    notices: tuple[str, ...] = ()
    #: False while storage holds a save from a newer version.
    may_save: bool = True
    #: What this command adds to the reply: `say`, `sound`, `download`, `persist`.
    effects: dict[str, Any] = field(default_factory=dict)

    @property
    def game(self) -> Game:
        return self.profile.game

    @property
    def phase(self) -> str:
        """The input that the table accepts now."""
        hand = self.game.hand
        if self.showing.resting:
            return "wait"
        if hand.over:
            return "match-over" if self.game.over else "hand-over"
        return hand.phase if hand.turn == SOUTH else "wait"

    @property
    def may_assist(self) -> bool:
        """A daily challenge that counts is played without hints or take-backs."""
        return self.game.kind != "daily" or not self.profile.dailies.counts(self.game)

    @property
    def unfinished_daily(self) -> Game | None:
        """Today's, or one begun yesterday that a streak may hang on."""
        daily = self.profile.daily
        if not daily or daily.over:
            return None
        age = (date.fromisoformat(self.today) - date.fromisoformat(daily.date)).days
        return (
            daily
            if age == 0
            or (age == 1 and daily.under_way and not self.profile.dailies.on(daily.date))
            else None
        )

    def move(self, profile: Profile) -> None:
        self.profile, self.showing = profile, Showing()
        self.revision += 1

    def say(self, *sentences: str) -> None:
        self.effects.setdefault("say", []).extend(sentences)
