"""Explains a bid: the count, then what the other bids and the score change."""

from spades.bots.sound_bids import USUAL_BID, loses_if_all_make, winner_if_all_make
from spades.coach.advice import Advice, Reason
from spades.coach.count import count_of
from spades.coach.forecast import Forecast
from spades.coach.stakes import LEAST_CHANCE, LEAST_COUNT
from spades.game.actions import LOOK, Action
from spades.game.bids import NIL, Bid, contract_of, is_nil
from spades.game.view import View

PLAYOUTS = 40
#: A nil that is less likely than this does not tempt anyone; and than this, is a gamble.
TEMPTING_NIL, FAIR_NIL = 0.35, 0.5
WELL_APART = 100
CALLS = (Reason("wins match"), Reason("loses match"), Reason("saves match"))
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
        reasons = [Reason(idea), *_for_the_score(view, action, bold=True)]
        return Advice(action, None, idea, (*reasons, _chance(forecast, action)))
    reasons = [Reason("count"), *_adjustment(forecast, action), _chance(forecast, action)]
    if NIL in view.legal and forecast.prospect(NIL).nil >= TEMPTING_NIL:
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
        reasons = [Reason(idea), _chance(forecast, NIL)]
    elif better.tricks < played.tricks:
        idea = "overbid"
        reasons = [Reason("count"), Reason(idea)]
        if after.contract - instead.contract >= LEAST_CHANCE:
            reasons.append(Reason("contract", (after.contract, instead.contract)))
    else:
        idea = "underbid"
        reasons = [Reason("count"), Reason(idea), _chance(forecast, better)]
        if instead.bags - after.bags >= LEAST_COUNT and view.rules.bags != "free":
            reasons[-1] = Reason("bags", (after.bags, instead.bags))
    if not (better.nil or played.nil):
        # A count that points elsewhere would only confuse, without what changes it.
        reasons[1:1] = [each for each in _adjustment(forecast, better) if each not in CALLS]
    call = _match_call(view, better)
    if (
        call
        and call.name != "loses match"
        and (call != _match_call(view, played) or idea in _BOLDER)
    ):
        reasons.insert(-1, call)
    return Advice(better, played, idea, tuple(reasons))


def _why_nil(forecast: Forecast) -> str:
    if forecast.view.legal == (NIL,):
        return "only nil"
    return "nil hand" if forecast.prospect(NIL).nil >= FAIR_NIL else "bold nil"


def _chance(forecast: Forecast, bid: Bid) -> Reason:
    prospect = forecast.prospect(bid)
    if not bid.nil:
        return Reason("if blind contract" if bid.blind else "makes", (prospect.contract,))
    return Reason(
        "if both nil" if is_nil(forecast.view.partners_bid) else "if nil", (prospect.nil,)
    )


def _match_call(view: View, bid: Bid) -> Reason | None:
    if winner_if_all_make(view, bid) == view.side:
        return Reason("wins match")
    if loses_if_all_make(view, bid):
        return Reason("loses match")
    saves = any(loses_if_all_make(view, each) for each in view.legal_bids)
    return Reason("saves match") if saves else None


def _for_the_score(view: View, bid: Bid, bold: bool) -> list[Reason]:
    deficit = view.standing.deficit(view.side)
    if call := _match_call(view, bid):
        return [call]
    if (deficit if bold else -deficit) >= WELL_APART:
        return [Reason("trailing" if bold else "leading", (abs(deficit),))]
    return []


def _adjustment(forecast: Forecast, bid: Bid) -> list[Reason]:
    """What leans the same way as the bid does from the count."""
    view = forecast.view
    count = count_of(view.deck, view.holding)
    numbers = [each for each in view.legal_bids if not each.nil]
    more = bid.tricks - count.tricks - count.maybes / 2
    if view.rules.bids_count_spades:
        return [Reason("by the spades")]
    if more >= 1 and bid == numbers[0] and bid.tricks > 1:
        return [Reason("by the rules")]
    if (call := _match_call(view, bid)) or abs(more) < 1:
        return [call] if call else []
    heard = [each for each in view.bids if each and each.kind == "tricks"]
    crowding = contract_of(heard) - USUAL_BID * len(heard)
    bags = view.standing.bags[view.side]
    leanings = (
        {
            Reason("covering"): is_nil(view.partners_bid),
            Reason("against a nil"): any(is_nil(view.bids[seat]) for seat in view.opponents),
            Reason("low bids", (contract_of(heard),)): crowding < -1,
            Reason("our bags", (bags,)): view.bags_within(3, view.side),
        }
        if more > 0
        else {Reason("high bids", (contract_of(heard),)): crowding > 1}
    )
    found = [reason for reason, holds in leanings.items() if holds]
    if found := found or _for_the_score(view, bid, bold=more > 0):
        return found[:1]
    taken = sorted(forecast.search.tricks_taken(bid, PLAYOUTS))
    return [Reason("spread", (taken[PLAYOUTS // 10], taken[-1 - PLAYOUTS // 10]))]
