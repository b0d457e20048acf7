"""Explains a bid: the count, then what the other bids and the score change."""

from itertools import combinations_with_replacement
from math import sqrt

from spades.bots.contracts import partners_count
from spades.bots.counting import count_of
from spades.bots.customs import on_last_set
from spades.bots.sound_bids import USUAL_BID, bids_with, winner_after
from spades.coach.advice import Advice, Reason
from spades.coach.forecast import Forecast
from spades.coach.stakes import LEAST_CHANCE, LEAST_COUNT
from spades.game.actions import LOOK, Action
from spades.game.bids import NIL, Bid, bid_objection, contract_of, is_nil
from spades.game.cards import SUITS, TRICKS
from spades.game.scoring import BIG_CONTRACT
from spades.game.seats import SEATS, Side
from spades.game.view import View

#: The deals in which a nil is played out, to see where it falls.
PLAYOUTS = 24
#: A nil that is less likely than this does not tempt anyone; and than this, is a gamble.
TEMPTING_NIL, FAIR_NIL = 0.35, 0.5
WELL_APART = 100
CALLS = ("wins match", "loses match", "bags save match", "saves match")
#: Nobody expects the bids still to come to be lower than this.
LEAST_TO_COME = 2
#: The ideas of a bid that risked more than the better one.
_BOLDER = ("overbid", "risky nil")


def explain(forecast: Forecast, action: Action) -> Advice:
    view = forecast.view
    if not isinstance(action, Bid):
        idea = "look first" if view.legal_bids else "only look"
        chances = [_chance(forecast, bid) for bid in view.legal_bids]
        return Advice(LOOK, None, idea, (Reason(idea), *chances))
    if action.blind or action.nil:
        idea = "gamble" if action.blind else _why_nil(forecast)
        danger = [] if action.blind else _danger(forecast)
        reasons = [Reason(idea), *danger, *_for_the_score(view, action, bold=True)]
        return Advice(action, None, idea, (*reasons, _chance(forecast, action)))
    reasons = [Reason("count"), *_adjustment(view, action), _chance(forecast, action)]
    if view.says_count:
        reasons = [Reason("count"), Reason("partner names")]
    if NIL in forecast.search.trials and forecast.prospect(NIL).nil >= TEMPTING_NIL:
        reasons.append(_chance(forecast, NIL))
    return Advice(action, None, "count", tuple(reasons))


def contrast(forecast: Forecast, better: Action, played: Action) -> Advice:
    view = forecast.view
    if isinstance(played, Bid) and isinstance(better, Bid) and played.blind:
        chances = _chance(forecast, better), _chance(forecast, played)
        return Advice(better, played, "better gamble", (Reason("better gamble"), *chances))
    if not isinstance(played, Bid) or played.blind:
        return explain(forecast, better)._replace(other=played)
    assert isinstance(better, Bid)
    after, instead = forecast.prospect(better), forecast.prospect(played)
    if better.nil or played.nil:
        idea = _why_nil(forecast) if better.nil else "risky nil"
        reasons = [Reason(idea), *_danger(forecast), _chance(forecast, NIL)]
    elif view.says_count:
        return Advice(better, played, "count", (Reason("count"), Reason("partner names")))
    elif better.tricks < played.tricks:
        idea = "overbid"
        reasons = [Reason("count"), Reason(idea)]
        if on_last_set(view, view.side):
            reasons.append(Reason("our last set"))
        if after.contract - instead.contract >= LEAST_CHANCE:
            reasons.append(Reason("contract", (after.contract, instead.contract)))
    else:
        idea = "underbid"
        reasons = [Reason("count"), Reason(idea), _chance(forecast, better)]
        if instead.bags - after.bags >= LEAST_COUNT and view.rules.bags != "free":
            reasons[-1] = Reason("bags", (after.bags, instead.bags))
    if not (better.nil or played.nil):
        leanings = [each for each in _adjustment(view, better) if each not in reasons]
        reasons[1:1] = [each for each in leanings if each.name not in CALLS]
    call = _match_call(view, better)
    good = call and call.name in ("wins match", "saves match")
    if call and good and (call != _match_call(view, played) or idea in _BOLDER):
        reasons.insert(-1, call)
    return Advice(better, played, idea, tuple(reasons))


def _why_nil(forecast: Forecast) -> str:
    if forecast.view.legal == (NIL,):
        return "only nil"
    return "nil hand" if forecast.prospect(NIL).nil >= FAIR_NIL else "bold nil"


def _danger(forecast: Forecast) -> list[Reason]:
    """The suit on which the nil falls most often, if luck alone would not put it so far ahead."""
    falls = forecast.search.nil_falls(PLAYOUTS)
    second, first = sorted(SUITS, key=falls.__getitem__)[-2:]
    clear = falls[first] - falls[second] > sqrt(falls[first] + falls[second])
    return [Reason("danger", (SUITS.index(first),))] if clear else []


def _chance(forecast: Forecast, bid: Bid) -> Reason:
    prospect = forecast.prospect(bid)
    if not bid.nil:
        return Reason("if blind contract" if bid.blind else "makes", (prospect.contract,))
    return Reason(
        "if both nil" if is_nil(forecast.view.partners_bid) else "if nil", (prospect.nil,)
    )


def _endings(view: View, bids: tuple[Bid, ...]) -> dict[tuple[Side, ...], Side | None]:
    """The match's winner if all these bids are made, by the side that takes each spare trick."""
    if (spare := TRICKS - contract_of(bids)) < 0:
        return {}
    takers = {view.rules.side_of(seat): seat for seat in SEATS if not bids[seat].nil}
    found = {}
    for sides in combinations_with_replacement(takers, spare):
        seats = [takers[side] for side in sides]
        tricks = tuple(bids[seat].tricks + seats.count(seat) for seat in SEATS)
        found[sides] = winner_after(view, bids, tricks)
    return found


def _bid_to_come(view: View, bid: Bid) -> Bid | None:
    """The usual bid, or a lower one, that the rules and thirteen tricks leave room for."""
    known = bids_with(view, bid, NIL)
    waiting = [s for s in SEATS if s != view.seat and not view.bids[s] and known[s] == NIL]
    for each in map(Bid, range(USUAL_BID, LEAST_TO_COME - 1, -1)):
        bids = bids_with(view, bid, each)
        partners = [None if view.rules.solo else bids[seat ^ 2] for seat in waiting]
        said = Bid(2 * each.tricks) if view.rules.by_sides else each
        allowed = not any(bid_objection(view.rules, said, other, None, None) for other in partners)
        if allowed and contract_of(bids) <= TRICKS:
            return each
    return None


def _match_call(view: View, bid: Bid) -> Reason | None:
    """What making every bid does to the match, wherever the spare tricks fall."""
    # By sides, nothing is settled until partner has named the contract.
    to_come = None if view.says_count and bid.kind != "blind contract" else _bid_to_come(view, bid)
    if not (to_come and (endings := _endings(view, bids_with(view, bid, to_come)))):
        return None
    lost = {sides for sides, winner in endings.items() if winner in view.other_sides}
    if {*endings.values()} == {view.side}:
        return Reason("wins match", (to_come.tricks,))
    if lost == endings.keys():
        return Reason("loses match", (to_come.tricks,))
    for side in view.other_sides if lost and view.rules.counts_bags else ():
        room = view.rules.bag_limit - view.standing.bags[side]
        if lost == {sides for sides in endings if sides.count(side) < room}:
            return Reason("bags save match", (to_come.tricks, side))
    rivals = (_endings(view, bids_with(view, each, to_come)) for each in view.legal_bids)
    if not lost and any(each and {*each.values()} <= {*view.other_sides} for each in rivals):
        return Reason("saves match", (to_come.tricks,))
    return None


def _for_the_score(view: View, bid: Bid, bold: bool) -> list[Reason]:
    deficit = view.standing.deficit(view.side)
    if call := _match_call(view, bid):
        return [call]
    if not bold and on_last_set(view, view.side):
        return [Reason("our last set")]
    # Once a set has been counted, the points alone do not say who is ahead.
    if (deficit if bold else -deficit) >= WELL_APART and not view.standing.sets:
        return [Reason("trailing" if bold else "leading", (abs(deficit),))]
    return []


def _adjustment(view: View, bid: Bid) -> list[Reason]:
    """What leans the same way as the bid does from the holding's plain worth."""
    count = count_of(view.deck, view.holding)
    numbers = [each for each in view.legal_bids if not each.nil]
    partners = partners_count(view)
    more = bid.tricks - count.tricks - partners.tricks - (count.maybes + partners.possibles) / 2
    if view.rules.bids_count_spades:
        return [Reason("by the spades")]
    if more >= 1 and bid == numbers[0] and bid.tricks > 1:
        return [Reason("by the rules")]
    if (call := _match_call(view, bid)) or abs(more) < 1:
        return [call] if call else []
    others = [view.bids[seat] for seat in view.opponents] if view.names_contract else view.bids
    heard = [each for each in others if each and each.kind == "tricks"]
    crowding = contract_of(heard) - USUAL_BID * len(heard)
    bags = view.standing.bags[view.side]
    grounds = (
        {
            Reason("ten for 200"): view.names_contract
            and view.rules.ten_for_200 == "on"
            and bid.tricks == BIG_CONTRACT,
            Reason("covering"): is_nil(view.partners_bid),
            Reason("against a nil"): any(is_nil(view.bids[seat]) for seat in view.opponents),
            Reason("low bids", (contract_of(heard),)): crowding < -1,
            Reason("our bags", (bags,)): view.bags_within(3, view.side),
        }
        if more > 0
        else {Reason("high bids", (contract_of(heard),)): crowding > 1}
    )
    found = [reason for reason, holds in grounds.items() if holds]
    found = found[:1] or _for_the_score(view, bid, bold=more > 0)
    wary = more < 0 and view.rules.sets_lose != "never"
    return found or [Reason("sets lose", (int(view.rules.sets_lose),))] if wary else found
