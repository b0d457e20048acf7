"""Corrects a chance for who is at the table: the search knows only keen and plain players.

`python -m spades.lab.calibration` fits the weights in leanings.json.
"""

import json
from functools import cache
from math import exp, log, sqrt
from pkgutil import get_data

from spades.bots.counting import likely_tricks
from spades.game.actions import Action
from spades.game.bids import Bid, is_nil
from spades.game.cards import TRICKS
from spades.game.view import View

#: By seat; None for a person.
Levels = tuple[str | None, ...]

CHANCES = ("contract", "nil", "their_contract", "their_nil")
#: About how far each level's card play falls short of what the search expects of it. A person is
#: taken to be as expected.
WEAKNESS = {"beginner": 1.0, "casual": 1.0, "club": 0.3, "expert": -0.4}
#: A chance this near to certain is left alone.
SETTLED = 1e-4
#: A bid leans differently the further it is above its count, up to this many tricks.
MOST_STRETCH = 2


@cache
def _weights() -> dict[str, list[float]]:
    found: dict[str, list[float]] = json.loads(get_data(__name__, "leanings.json") or b"")
    return found


def case_of(view: View, action: Action, name: str) -> str:
    """Which weights apply."""
    if view.rules.solo:
        return f"solo bid {name}" if view.phase == "bid" else f"solo {name}"
    own = is_nil(action if isinstance(action, Bid) else view.bids[view.seat])
    return "partners_nil" if name == "nil" and not own else name


def log_odds(chance: float) -> float:
    return log(chance / (1 - chance))


def features(view: View, levels: Levels, action: Action, chance: float) -> list[float]:
    """Most fade as the hand runs out, and with it the room to play well or badly."""
    theirs = [levels[seat] for seat in view.opponents]
    partner = None if view.partner is None else levels[view.partner]
    weak = sum(WEAKNESS.get(level or "", 0) for level in theirs) / len(theirs)
    # Beginner errs in a way of its own. A forced bid leaves no spare tricks to be wasted.
    beginners, forced = theirs.count("beginner") / len(theirs), view.rules.bids_count_spades
    helper, bidding = WEAKNESS.get(partner or "", 0), float(view.phase != "play")
    tricks = action.tricks if isinstance(action, Bid) else 0
    stretch = tricks and tricks - likely_tricks(view.deck, view.holding)
    stretch = min(max(stretch, 0), MOST_STRETCH) / MOST_STRETCH
    table = [weak, beginners, helper, float(partner == "beginner")]
    table += [float(forced), weak * forced, bidding, stretch]
    # Weak opponents punish each fault less, and an Expert is not just their opposite.
    table += [weak * helper, weak * bidding, weak * stretch, max(-weak, 0), max(-helper, 0)]
    fade, odds, doubt = sqrt(view.tricks_left / TRICKS), log_odds(chance), 4 * chance * (1 - chance)
    fading = [fade * each * scale for scale in (1, odds) for each in (1, *table)]
    return fading + [each * scale for scale in (1, odds, fade * doubt) for each in (1, weak)]


def at_this_table(view: View, levels: Levels, action: Action, name: str, chance: float) -> float:
    unspoken = view.phase == "bid" and name.startswith("their")
    if view.phase == "blind" or unspoken or not SETTLED < chance < 1 - SETTLED:
        return chance
    pairs = zip(
        _weights()[case_of(view, action, name)], features(view, levels, action, chance), strict=True
    )
    return 1 / (1 + exp(-log_odds(chance) - sum(weight * each for weight, each in pairs)))
