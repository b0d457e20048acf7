"""Advice on the decision in hand, from the seat's view alone."""

import math
from typing import NamedTuple

from spades.bots.learned.players import BATCH, Weighed, deliberate, instincts
from spades.bots.learned.search import Outlook, Search
from spades.bots.learned.stakes import CERTAIN, POINT
from spades.bots.sound_bids import loses_if_all_make, winner_if_all_make
from spades.bots.tasks import Task
from spades.coach.reasons import Option, Reason, reason_for
from spades.game.actions import Action, Play
from spades.game.bids import BLIND_NIL, NIL, Bid, is_nil
from spades.game.rules import Rules
from spades.game.view import View

DEALS = 4 * BATCH
PLAYOUTS = 40


class Hint(NamedTuple):
    action: Action
    reasons: tuple[Reason, ...]


def coaches(rules: Rules) -> bool:
    """The coach thinks with the Expert's networks, which know only partnerships."""
    return not rules.solo


def forecast(view: View, actions: list[Action], deals: int = DEALS) -> Task[Search]:
    search = Search(view, thorough=True)
    for _ in range(deals // BATCH):
        search.try_out(actions, BATCH)
        yield
    return search


def hint(view: View) -> Task[Hint]:
    weighed = yield from deliberate(view)
    action = weighed[0].action
    if view.phase in ("bid", "blind"):
        return Hint(action, (yield from _on_a_bid(view, action)))
    if isinstance(action, Play) and (reason := reason_for(view, action.card)):
        return Hint(action, (reason,))
    return (yield from _by_the_figures(view, weighed))


def _by_the_figures(view: View, weighed: list[Weighed]) -> Task[Hint]:
    """The best two, tried on fresh deals. If those clearly prefer the second, so does the hint."""
    options = [each.action for each in weighed[:2]]
    search = yield from forecast(view, options)
    gap, error = search.gap(options[0], options[-1])
    if is_clear(-gap, error):
        options.reverse()
    means = [(option, search.mean(option)) for option in options]
    found = tuple(Option(each, mean.margin / POINT, mean.match / CERTAIN) for each, mean in means)
    if len(options) > 1 and not is_clear(abs(gap), error):
        close = Reason("too close", options=found[1:])
        return Hint(options[0], (close, Reason("outlook", options=found[:1])))
    return Hint(options[0], (Reason("outlook", options=found),))


def is_clear(gap: int, error: int) -> bool:
    """Whether a lead is beyond its 95% sampling error, and at least half a point."""
    return gap > max(1.96 * error, POINT / 2)


def _on_a_bid(view: View, action: Action) -> Task[tuple[Reason, ...]]:
    nil = BLIND_NIL if view.phase == "blind" else NIL
    options = list(dict.fromkeys([action, *([nil] if nil in view.legal else [])]))
    search = yield from forecast(view, options)
    reasons = []
    if view.phase == "bid" and view.legal != (NIL,):
        number = next(each for each in (action, *instincts(view)) if each != NIL)
        taken = sorted(search.tricks_taken(number, PLAYOUTS))
        spread = taken[PLAYOUTS // 10], taken[-1 - PLAYOUTS // 10]
        reasons.append(Reason("tricks instead" if action == NIL else "tricks", counts=spread))
    if isinstance(action, Bid) and not action.nil:
        reasons.append(Reason("contract", chance=contract_chance(search.mean(action))))
    if nil in options:
        chance = nil_chance(search.mean(nil))
        reasons.append(Reason("both nils" if is_nil(view.partners_bid) else "nil", chance=chance))
    if isinstance(action, Bid):
        reasons.append(_score_call(view, action))
    return tuple(reasons)


def _corrected(chance: int, factor: float, power: float) -> float:
    """Before a card is played, the search's chances lean one way, so their odds are adjusted.

    The constants were fitted on 4,000 hands of Strong's play, and checked on others.
    """
    made, failed = factor * math.pow(chance, power), math.pow(CERTAIN - chance, power)
    return made / (made + failed)


def contract_chance(outlook: Outlook) -> float:
    return _corrected(outlook.contract, 1.65, 1)


def nil_chance(outlook: Outlook) -> float:
    return _corrected(outlook.nil, 0.76, 1.1)


def _score_call(view: View, bid: Bid) -> Reason:
    if winner_if_all_make(view, bid) == view.side:
        return Reason("wins match")
    if loses_if_all_make(view, bid):
        return Reason("loses match")
    if any(loses_if_all_make(view, each) for each in view.legal_bids):
        return Reason("saves match")
    bags, [them] = view.standing.bags, view.other_sides
    if view.bags_within(3, view.side) and bags[view.side] >= bags[them]:
        return Reason("our bags", counts=(bags[view.side],))
    if view.bags_within(3, them):
        return Reason("their bags", counts=(bags[them],))
    deficit = view.standing.deficit(view.side)
    if abs(deficit) >= 100:
        return Reason("trailing" if deficit > 0 else "leading", counts=(abs(deficit),))
    return Reason("level")
