"""Advice on the decision in hand, from the seat's view alone."""

import math
from typing import NamedTuple

from spades.bots.casual.bidding import winner_if_all_make
from spades.bots.learned.players import BATCH, Weighed, deliberate, instincts
from spades.bots.learned.search import Outlook, Search
from spades.bots.learned.stakes import CERTAIN, POINT
from spades.bots.tasks import Task
from spades.coach.reasons import reason_for
from spades.coach.words import advice, bag_note, percent, short_name, signed
from spades.game.bids import BLIND, NIL, Bid, check_bid, is_nil
from spades.game.scoring import BAG_LIMIT
from spades.game.view import LOOK, Action, View

DEALS = 4 * BATCH
PLAYOUTS = 40


class Hint(NamedTuple):
    action: Action
    lines: tuple[str, ...]

    @property
    def advice(self) -> str:
        return advice(self.action)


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
    if isinstance(action, str) and (reason := reason_for(view, action)):
        return Hint(action, (reason,))
    return (yield from _by_the_figures(view, weighed))


def _by_the_figures(view: View, weighed: list[Weighed]) -> Task[Hint]:
    """The best two, tried on fresh deals. If those clearly prefer the second, so does the hint."""
    options = [each.action for each in weighed[:2]]
    search = yield from forecast(view, options)
    gap, error = search.gap(options[0], options[-1])
    if is_clear(-gap, error):
        options.reverse()
    if len(options) > 1 and not is_clear(abs(gap), error):
        return Hint(
            options[0],
            (
                f"It is too close to call between that and {short_name(options[1])}.",
                _outlook(view, search, options[:1]),
            ),
        )
    return Hint(options[0], (_outlook(view, search, options),))


def _outlook(view: View, search: Search, options: list[Action]) -> str:
    means = {short_name(option): search.mean(option) for option in options}
    figures = [
        f"{name} {signed(mean.margin / POINT, 1)} ({mean.match / CERTAIN:.1%} to win the match)"
        for name, mean in means.items()
    ]
    return f"Expected lead this hand{bag_note(view.rules)}: {', '.join(figures)}."


def is_clear(gap: int, error: int) -> bool:
    """Whether a lead is beyond its 95% sampling error, and at least half a point."""
    return gap > max(1.96 * error, POINT / 2)


def _on_a_bid(view: View, action: Action) -> Task[tuple[str, ...]]:
    nil = BLIND if view.phase == "blind" else NIL
    options = list(dict.fromkeys([action, *([nil] if nil in view.legal else [])]))
    search = yield from forecast(view, options)
    lines = []
    if view.phase == "bid":
        if view.legal != (NIL,):
            number = next(each for each in (action, *instincts(view)) if each != NIL)
            taken = sorted(search.tricks_taken(number, PLAYOUTS))
            low, high = taken[PLAYOUTS // 10], taken[-1 - PLAYOUTS // 10]
            spread = f"{low} to {high} tricks" if low < high else f"{low}"
            lines.append(
                f"{'Bidding a number, you' if action == NIL else 'You'} would likely take {spread}."
            )
        if isinstance(action, int):
            made = percent(contract_chance(search.mean(action)))
            lines.append(f"Your side makes its contract {made} of the time.")
    if nil in options:
        chance = nil_chance(search.mean(nil))
        both = is_nil(view.bids[view.partner])
        subject = "Both nils survive" if both else f"{short_name(nil).capitalize()} survives"
        lines.append(f"{subject} {percent(chance)} of the time.")
    if action != LOOK:
        lines.append(_score_call(view, check_bid(action)))
    return tuple(lines)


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


def _score_call(view: View, bid: Bid) -> str:
    waiting = view.bids.count(None) > 1
    premise = (
        "If the others bid about 3 and all make" if waiting else "If every bid is made exactly"
    )
    winner = winner_if_all_make(view, bid)
    if winner == view.side:
        return f"{premise}, you win the match."
    if winner is not None:
        return f"{premise}, they win the match, so this bid needs something to go wrong for them."
    rivals = [check_bid(each) for each in view.legal if each != LOOK]
    if any(winner_if_all_make(view, each) == 1 - view.side for each in rivals):
        return f"{premise}, this keeps the match alive, and some other bids would not."
    ours, theirs = view.standing.bags[view.side], view.standing.bags[1 - view.side]
    if view.rules.counts_bags and max(ours, theirs) >= BAG_LIMIT - 3:
        if ours >= theirs:
            return f"You have {ours} bags, so underbidding is costly."
        return f"They have {theirs} bags, so spare tricks hurt them."
    deficit = view.standing.deficit(view.side)
    if abs(deficit) >= 100:
        return (
            f"You trail by {deficit}, so risk pays more."
            if deficit > 0
            else f"You lead by {-deficit}, so safety pays more."
        )
    return "At this score, just bid your cards."
