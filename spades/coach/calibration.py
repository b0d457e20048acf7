"""Corrects a chance for who is at the table: the search knows only two kinds of player.

`python -m spades.lab.calibration` fits the weights in calibration.json.
"""

import json
from functools import cache
from math import exp, log, sqrt
from pkgutil import get_data

from spades.bots.contracts import partners_count
from spades.bots.counting import likely_tricks
from spades.bots.levels import LEVELS
from spades.game.actions import Action
from spades.game.bids import Bid, is_nil
from spades.game.cards import TRICKS
from spades.game.view import View

#: By seat; None for a person.
Levels = tuple[str | None, ...]

CHANCES = ("contract", "nil", "their_contract", "their_nil")
#: A chance this near to certain is left alone.
SETTLED = 1e-4
#: A bid leans differently the further it is above its count, up to this many tricks.
MOST_STRETCH = 2


@cache
def _weights() -> dict[str, list[float]]:
    found: dict[str, list[float]] = json.loads(get_data(__name__, "calibration.json") or b"")
    return found


def case_of(view: View, action: Action, name: str) -> str:
    """Which weights apply."""
    if view.rules.solo:
        return f"solo bid {name}" if view.phase == "bid" else f"solo {name}"
    if view.rules.by_sides and name.endswith("contract"):
        return f"by sides {name}"
    own = is_nil(action if isinstance(action, Bid) else view.bids[view.seat])
    return "partners_nil" if name == "nil" and not own else name


def log_odds(chance: float) -> float:
    return log(chance / (1 - chance))


def _weakness(level: str | None) -> float:
    """A person is taken to be as the search expects."""
    return LEVELS[level].weakness if level else 0


def is_novice(level: str | None) -> bool:
    return level is not None and LEVELS[level].novice


def features(view: View, levels: Levels, action: Action, chance: float) -> list[float]:
    """Most fade as the hand runs out, and with it the room to play well or badly."""
    theirs = [levels[seat] for seat in view.opponents]
    partner = None if view.partner is None else levels[view.partner]
    weak = sum(_weakness(level) for level in theirs) / len(theirs)
    # Beginner errs in a way of its own. A forced bid leaves no spare tricks to be wasted.
    beginners, forced = sum(map(is_novice, theirs)) / len(theirs), view.rules.bids_count_spades
    helper, bidding = _weakness(partner), float(view.phase != "play")
    tricks = max(0, action.tricks - partners_count(view).tricks) if isinstance(action, Bid) else 0
    stretch = tricks and tricks - likely_tricks(view.deck, view.holding)
    stretch = min(max(stretch, 0), MOST_STRETCH) / MOST_STRETCH
    table = [weak, beginners, helper, float(is_novice(partner))]
    table += [float(forced), weak * forced, bidding, stretch]
    # Weak opponents punish each fault less, and an Expert is not just their opposite.
    table += [weak * helper, weak * bidding, weak * stretch, max(-weak, 0), max(-helper, 0)]
    fade, odds, doubt = sqrt(view.tricks_left / TRICKS), log_odds(chance), 4 * chance * (1 - chance)
    fading = [fade * each * scale for scale in (1, odds) for each in (1, *table)]
    return fading + [each * scale for scale in (1, odds, fade * doubt) for each in (1, weak)]


def calibrated(view: View, levels: Levels, action: Action, name: str, chance: float) -> float:
    unspoken = view.phase == "bid" and name.startswith("their")
    if view.phase == "blind" or unspoken or not SETTLED < chance < 1 - SETTLED:
        return chance
    pairs = zip(
        _weights()[case_of(view, action, name)], features(view, levels, action, chance), strict=True
    )
    return 1 / (1 + exp(-log_odds(chance) - sum(weight * each for weight, each in pairs)))
