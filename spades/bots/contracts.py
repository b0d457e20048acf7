"""What a side can expect to take, and what a set would cost it beyond what the networks learned."""

from functools import lru_cache

from spades.bots.counting import count_of, sure_tricks
from spades.engine.counts import BID_SLOPE, MEAN_BID, above_usual, as_bid
from spades.engine.packing import empty_position
from spades.engine.stakes import set_cost
from spades.game.actions import Action
from spades.game.bids import Bid
from spades.game.cards import TRICKS
from spades.game.rules import Rules
from spades.game.scoring import TRICK_POINTS, Standing
from spades.game.seats import Seat, Side
from spades.game.view import View

#: The share of a count's maybes that come in.
MAYBE = 0.35
#: The scale of the logistic curve of a side's tricks: with its cards seen, and face down.
SPREAD, BLIND_SPREAD = 0.62, 1.1
#: The chance of a set where the contract is still open, or is left to partner.
USUAL_RISK = 0.12


def honest_count(view: View) -> Bid:
    """The count that every level says, by sides. Two long shots make only one possible."""
    count = count_of(view.deck, view.holding)
    tricks = max(count.tricks, sure_tricks(view.deck, view.holding, view.unseen))
    possibles = min(2, (count.tricks + count.maybes - tricks + 1) // 2, TRICKS - tricks)
    said = Bid(tricks, possibles=max(0, possibles))
    # Where a bare zero would mean nil, it is the least that can be said.
    return said if said in view.legal else Bid(0, possibles=1)


def partners_count(view: View) -> Bid:
    """What this seat builds the contract on, if it names it. A nil counts for nothing."""
    said = view.said[view.seat ^ 2] if view.names_contract else None
    return said if said and not said.nil else Bid(0)


def _strength(view: View, seat: Seat) -> float | None:
    """How far a seat's bid is above the usual, if it says anything of its cards."""
    bid, said = view.bids[seat], view.said[seat]
    if not bid or bid.blind or bid.kind == "none":
        return None
    counted = said and not said.nil and view.bids[seat ^ 2] is None
    return (as_bid(view.deck, said) if said and counted else bid.tricks) - MEAN_BID


def expected_tricks(view: View) -> float:
    """This side's, from this holding and the bids so far. Each that is heard weighs on the rest."""
    count = count_of(view.deck, view.holding)
    ours = above_usual(view.deck, count.tricks + MAYBE * count.maybes - 0.1)
    theirs = [each for seat in view.opponents if (each := _strength(view, seat)) is not None]
    if view.partner is None:
        return TRICKS / 4 + (0.85 - 0.06 * len(theirs)) * ours - 0.2 * sum(theirs)
    ours += (_strength(view, view.partner) or 0) / BID_SLOPE
    return TRICKS / 2 + (0.9 - 0.15 * len(theirs)) * ours - 0.25 * len(theirs) * sum(theirs)


def _logistic(log_odds: float) -> float:
    """By four terms of exp, which come out the same on every device."""
    size = abs(log_odds)
    odds = 1 + size + size * size / 2 + size * size * size / 6 + size * size * size * size / 24
    return (odds if log_odds > 0 else 1) / (1 + odds)


def set_chance(view: View, bid: Action, expected: float) -> float:
    if not isinstance(bid, Bid) or bid.nil:
        return 0 if view.rules.solo and isinstance(bid, Bid) else USUAL_RISK
    if bid.blind:
        return _logistic((bid.tricks - 0.5 - TRICKS / 2) / BLIND_SPREAD)
    contract: float = bid.tricks
    if view.partner is not None and not view.names_contract:
        contract += view.partners_bid.tricks if view.partners_bid else MEAN_BID
    return _logistic((contract - 0.5 - expected) / SPREAD)


@lru_cache(maxsize=16)
def cost_of_a_set(rules: Rules, standing: Standing, side: Side) -> int:
    """In points, for being one nearer to losing by sets."""
    return set_cost(empty_position(rules, standing), side)


def untaught_risks(view: View, bids: list[Action]) -> dict[Action, float]:
    """For each bid, the points that sets are expected to cost under rules that training lacked."""
    rules = view.rules
    if rules.sets_lose == "never" and rules.blind_set == "single":
        return dict.fromkeys(bids, 0)
    cost, expected = cost_of_a_set(rules, view.standing, view.side), expected_tricks(view)
    doubles = rules.blind_set == "double" and rules.set_score != "zero"
    return {
        bid: set_chance(view, bid, expected)
        * (cost + (TRICK_POINTS * bid.tricks * bid.blind * doubles if isinstance(bid, Bid) else 0))
        for bid in bids
    }
