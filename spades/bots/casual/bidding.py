"""Casual bidding: count the tricks, consider nil, then look at the score."""

from spades.bots.contracts import expected_tricks
from spades.bots.counting import likely_tricks, nil_chance
from spades.bots.customs import Customs
from spades.bots.sound_bids import (
    USUAL_BID,
    adding,
    loses_if_all_make,
    sound_bids,
    winner_if_all_make,
)
from spades.game.actions import LOOK, Action
from spades.game.bids import BLIND_NIL, NIL, Bid, contract_of, is_nil
from spades.game.cards import TRICKS
from spades.game.scoring import BIG_CONTRACT
from spades.game.seats import SEATS
from spades.game.view import View

#: By `nil_chance`. It waits for a holding that looks safe, and so passes up many a good nil.
SAFE_NIL = 0.83
#: How much less will do, by the cards that it may pass; and where the other choice is forced.
EXCHANGE_HELP, WHIZ_NERVE = (0, 0.4, 0.6), 0.2
#: The tricks that a side keeps in hand: always, more where sets lose, and more again on its last.
MARGIN, SET_MARGIN = 0.7, 0.4
#: Ten for 200 is worth a stretch of this many tricks.
STRETCH_FOR_200 = 0.9


def choose_blind(view: View, customs: Customs) -> Action:
    """Blind nil is a last resort, for when even a sighted nil would lose the match."""
    sound = sound_bids(view, customs)
    if (contract := blind_contract(view)) and contract in sound:
        return contract
    lost = all(loses_if_all_make(view, bid) for bid in (NIL, adding(view, 2 * USUAL_BID)))
    saves = BLIND_NIL in sound and not loses_if_all_make(view, BLIND_NIL)
    return BLIND_NIL if lost and saves and not is_nil(view.partners_bid) else LOOK


def blind_contract(view: View) -> Bid | None:
    """One that saves the match; or one that the other side's bid leaves room for."""
    for bid in view.legal_bids:
        theirs = [view.bids[seat] or Bid(USUAL_BID) for seat in view.opponents]
        room = contract_of(theirs) + bid.tricks < TRICKS
        saves = loses_if_all_make(view, Bid(USUAL_BID)) and not loses_if_all_make(view, bid)
        wary = view.rules.blind_set == "double" or view.rules.sets_lose != "never"
        if not bid.nil and (saves or (room and not wary)):
            return bid
    return None


def choose_bid(view: View, customs: Customs) -> Bid:
    sound = sound_bids(view, customs)
    numbers = [bid for bid in view.legal_bids if bid in sound and not bid.nil]
    if not numbers:
        return NIL
    tricks, safety = likely_tricks(view.deck, view.holding), nil_chance(view.deck, view.holding)
    if view.names_contract:
        tricks = expected_tricks(view)
    wanted = (_contract if view.names_contract else _tricks_to_bid)(view, tricks)
    plain = min(numbers, key=lambda bid: abs(bid.tricks - wanted))
    may_nil = NIL in sound

    if winner_if_all_make(view, plain) == view.side and plain.tricks <= tricks + 1:
        return plain
    if loses_if_all_make(view, plain):
        if may_nil and safety > 0.3 and not loses_if_all_make(view, NIL):
            return NIL
        for bid in numbers:
            if 0 < bid.tricks - plain.tricks <= 3 and not loses_if_all_make(view, bid):
                return bid
    return NIL if may_nil and safety > _safety_for_nil(view, plain.tricks - tricks) else plain


def _care(view: View) -> float:
    return SET_MARGIN * ((view.rules.sets_lose != "never") + view.on_last_set(view.side))


def _contract(view: View, tricks: float) -> float:
    wanted = tricks - MARGIN - _care(view) + 0.4 * view.bags_within(3, view.side)
    stretches = view.rules.ten_for_200 == "on" and wanted + STRETCH_FOR_200 >= BIG_CONTRACT - 0.5
    return max(wanted, BIG_CONTRACT) if stretches else wanted


def _tricks_to_bid(view: View, tricks: float) -> float:
    if None not in (view.bids[seat] for seat in SEATS if seat != view.seat):
        unclaimed = TRICKS - contract_of(view.bids)
        tricks = min(tricks + 0.15 * (unclaimed - tricks - 2), unclaimed)
    if view.bags_within(3, view.side):
        tricks += 0.3
    # Alone, there is no partner's spare trick to make up a short one.
    return tricks - (0.4 + _care(view) if view.rules.solo else 0.25 + _care(view) / 2)


def _safety_for_nil(view: View, overbid: float) -> float:
    """How safe a nil must look. Less will do if the rules force a number that is too high."""
    partner = view.partners_bid
    if is_nil(partner):
        return 1
    if view.rules.bidding == "suicide":
        return 0.3 - 0.1 * overbid
    needed = SAFE_NIL + (0 if view.rules.nil_value == 100 else 0.04)
    needed -= EXCHANGE_HELP[view.rules.nil_exchange] + WHIZ_NERVE * view.rules.bids_count_spades
    if partner:
        needed -= 0.03 * (partner.tricks - USUAL_BID)
    # Alone, nobody covers it and three players attack it.
    if view.rules.solo:
        needed += 0.07
    return needed - 0.08 * max(0, overbid - 1)
