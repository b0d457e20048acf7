"""Casual bidding: count the tricks, consider nil, then look at the score."""

from spades.bots.casual.counting import likely_tricks, nil_chance
from spades.game.bids import BLIND, NIL, Bid, contract_of, is_nil
from spades.game.cards import TRICKS
from spades.game.scoring import BAG_LIMIT, score_hand
from spades.game.seats import SEATS, Side
from spades.game.view import LOOK, Action, View

USUAL_BID = 3


def winner_if_all_make(view: View, bid: Bid) -> Side | None:
    """Who would have won the match if this seat bid so and everyone took exactly their bid."""
    known = [bid if seat == view.seat else view.bids[seat] for seat in SEATS]
    bids = [USUAL_BID if each is None else each for each in known]
    scored = score_hand(view.rules, bids, [contract_of([each]) for each in bids], view.standing)
    return view.standing.after(scored).winner(view.rules)


def choose_blind(view: View) -> Action:
    """Blind nil is a last resort, for when even a sighted nil would lose the match."""
    them = 1 - view.side
    lost = all(winner_if_all_make(view, bid) == them for bid in (NIL, 2 * USUAL_BID))
    saved = winner_if_all_make(view, BLIND) != them
    return BLIND if lost and saved and not is_nil(view.bids[view.partner]) else LOOK


def choose_bid(view: View) -> Action:
    numbers = [bid for bid in view.legal if isinstance(bid, int)]
    if not numbers:
        return NIL
    tricks, safety = likely_tricks(view.deck, view.holding), nil_chance(view.deck, view.holding)
    wanted = _tricks_to_bid(view, tricks)
    plain = min(numbers, key=lambda bid: abs(bid - wanted))
    may_nil = NIL in view.legal

    outcome = winner_if_all_make(view, plain)
    if outcome == view.side and plain <= tricks + 1:
        return plain
    if outcome == 1 - view.side:
        if may_nil and safety > 0.3 and winner_if_all_make(view, NIL) != outcome:
            return NIL
        for bid in numbers:
            if plain < bid <= plain + 3 and winner_if_all_make(view, bid) != outcome:
                return bid
    return NIL if may_nil and safety > _safety_for_nil(view, plain - tricks) else plain


def _tricks_to_bid(view: View, tricks: float) -> float:
    if None not in (view.bids[seat] for seat in SEATS if seat != view.seat):
        unclaimed = TRICKS - contract_of(view.bids)
        tricks = min(tricks + 0.15 * (unclaimed - tricks - 2), unclaimed)
    if any(map(is_nil, view.bids)):
        tricks += 0.3
    if view.rules.counts_bags and view.standing.bags[view.side] >= BAG_LIMIT - 3:
        tricks += 0.3
    return tricks - 0.1


def _safety_for_nil(view: View, overbid: float) -> float:
    """How safe a nil must look. Less will do if the rules force a number that is too high."""
    partner = view.bids[view.partner]
    if is_nil(partner):
        return 1
    if view.rules.bidding == "suicide":
        return 0.3 - 0.1 * overbid
    needed = 0.62 if view.rules.nil_value == 100 else 0.7
    if isinstance(partner, int):
        needed -= 0.03 * (partner - USUAL_BID)
    return needed - 0.08 * max(0, overbid - 1)
