"""The rungs. Each is a little harder than the last, as `python3 build.py bench ladder` shows."""

from typing import NamedTuple

from spades.bots.levels import LEVELS
from spades.game.rules import PRESETS, Rules
from spades.table.game import Game, Player


class Rung(NamedTuple):
    number: int
    #: On the left, across the table and on the right.
    levels: tuple[str, str, str]
    rules: Rules
    #: What is new in those rules, in a few words and in a sentence.
    title: str
    about: str

    @property
    def players(self) -> tuple[Player, ...]:
        return Player(), *(Player(level) for level in self.levels)

    @property
    def animals(self) -> list[str]:
        return [LEVELS[level].animals[place] for place, level in enumerate(self.levels)]

    @property
    def opponents(self) -> str:
        return " and ".join(self.animals[::2])


def _short(preset: str = "classic", **changes: int | str) -> Rules:
    return PRESETS[preset].amended({"target": 200} | changes)


RUNGS = (
    Rung(1, ("beginner", "expert", "beginner"), _short(),
         "The plain game", "Bid what you can win, and leave the bags to them."),
    Rung(2, ("beginner", "strong", "casual"), _short(spades_lead="any"),
         "Spades at once", "A spade may be led at any time, broken or not."),
    Rung(3, ("casual", "strong", "casual"), _short(bag_limit=5),
         "Five bags", "The penalty comes sooner: five bags cost 50."),
    Rung(4, ("casual", "strong", "club"), _short("jokers"),
         "Jokers", "Two jokers and two deuces are the top spades. A side bids at least 4."),
    Rung(5, ("club", "club", "casual"), _short("whiz"),
         "Whiz", "Count your spades and bid exactly that, or nil."),
    Rung(6, ("club", "club", "club"), _short("cookout"),
         "Cookout", "Jokers are in, you bid for both, and a second set loses."),
    Rung(7, ("club", "club", "strong"), _short(bags="minus"),
         "Exact bids", "Every extra {trick} costs 10 at once."),
    Rung(8, ("strong", "casual", "club"), _short(first_trick="lowest_club"),
         "Lowest clubs", "Everyone plays their lowest club to the first {trick}."),
    Rung(9, ("strong", "club", "strong"), _short(nil_exchange=2),
         "Passing", "Whoever bids nil swaps two cards with partner."),
    Rung(10, ("expert", "club", "expert"), _short(target=250),
         "The final", "The plain game again, against the two best players."),
)  # fmt: skip


def rung_of(game: Game) -> Rung | None:
    """Known by its players and rules, so a match is still known when an undo brings it back."""
    return next((r for r in RUNGS if (r.players, r.rules) == (game.players, game.rules)), None)
