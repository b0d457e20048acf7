"""Explains a bid: its count, and then what the score or the other bids have to do with it."""

from collections.abc import Sequence

from spades.bots.counting import SIDE_SUITS, top_spades
from spades.bots.sound_bids import USUAL_BID
from spades.coach.advice import Advice, Reason, optional
from spades.coach.count import HIGH_SPADES, LONE_JACK, LONG_SUIT, Source, sources
from spades.coach.finishing import (
    THEIR_FINISH,
    WITHIN_A_HAND,
    is_ten_for_200,
    match_call,
    own_tricks,
    reaches,
)
from spades.coach.forecast import Forecast
from spades.coach.nil_bids import CROWDED, POOR_NIL, WELL_APART, against_nil, behind, cover, for_nil
from spades.game.actions import Action
from spades.game.bids import BLIND_NIL, NIL, Bid, contract_of, is_nil
from spades.game.cards import SPADES, Holding
from spades.game.seats import SEATS
from spades.game.view import View

ACE = "AS"
#: The reasons for bidding more than can be counted on, which say why less was wrong.
STRETCHES = ("our bags", "covering", "against a nil", "low bids")


def obvious(view: View, action: Action, others: Sequence[Action]) -> list[Action]:
    """Beside the lowest number, a learner would ask about nil."""
    return [NIL] if action == Bid(1) and NIL in view.legal and NIL not in others else []


def explain(forecast: Forecast, action: Action, others: Sequence[Action], played: bool) -> Advice:
    view, other = forecast.view, others[0] if others else None
    if not isinstance(action, Bid):
        idea = "look first" if view.legal_bids else "only look"
        poor = other == BLIND_NIL and (forecast.prospect(other).nil or 0) < POOR_NIL
        uncovered = other == BLIND_NIL and is_nil(view.partners_bid)
        name = "no cover" if uncovered else "poor blind nil" if poor else idea
        return Advice(action, other, idea, (Reason(name),))
    call = match_call(forecast, action, other, played)
    if action.blind:
        idea = "better gamble" if played and isinstance(other, Bid) else "gamble"
        losing = any(each.name in THEIR_FINISH for each in call)
        why = [Reason("last chance")] if losing else call or behind(view) or cover(view)
        return Advice(action, other, idea, (Reason(idea), *why))
    if action.nil:
        return for_nil(forecast, other, call)
    if view.rules.bids_count_spades and not (played and other == NIL):
        return Advice(action, other, "count", (Reason("by the spades"),))
    count = sources(view, forecast.playouts[action])
    adjustment = _adjustment(view, action, count)
    idea, more = "count", call or adjustment
    if adjustment and adjustment[0].name == "by the rules" and "overbid" in more[0].name:
        more = adjustment
    if played and other == NIL:
        idea, more = "risky nil", against_nil(forecast)

    elif view.says_count:
        more = [Reason("partner names")] * played
    elif played and isinstance(other, Bid):
        idea = "overbid" if other.tricks > action.tricks else "underbid"
        stretch = [each for each in more if each.name in STRETCHES and idea == "underbid"]
        more = call or stretch or _against_number(forecast, action, other, count)
        if not call and adjustment and adjustment[0].name == "margin, nearly out":
            more = adjustment
    elif action.tricks == 1 and NIL in others and not (call or _left_out(view, action, count)):
        first, *grounds = against_nil(forecast)
        more = [first, *optional(grounds)]
        more += [Reason("alone")] * (
            view.rules.solo and more[0].name.startswith(("poor", "risky")) and not grounds
        )
    if (
        action.tricks == 1
        and not (_likely(count) or view.rules.by_sides)
        and is_nil(view.partners_bid)
    ):
        more = [Reason("no cover")]
    if (
        own_tricks(view, action) < 0
        and _likely(count) < 3
        and not (call or view.on_last_set(view.side))
    ):
        more = [Reason("partner hopeful")]
    aces = [
        card
        for card in _left_out(view, action, count)
        if card == view.deck.suits[view.deck.suit[card]][-1]
    ]
    if (
        aces
        and idea != "underbid"
        and own_tricks(view, action) >= 0
        and not (call or any(each.cards for each in more))
    ):
        more = [*(each for each in adjustment if each.cards), *more]
    outranked = view.rivals(ACE)[0] if ACE in view.holding else 0
    if outranked and ACE not in [
        each.name for each in count[: own_tricks(view, action) + action.possibles]
    ]:
        more = [Reason("ace outranked", number=outranked, optional=bool(more)), *more]
    return Advice(action, other, idea, (Reason("count"), *more), sources=count)


def _against_number(
    forecast: Forecast, bid: Bid, other: Bid, count: Sequence[Source]
) -> list[Reason]:
    view = forecast.view
    if other.tricks < bid.tricks:
        if is_ten_for_200(view, bid):
            return [Reason("ten for 200")]
        return [Reason("underbid" if view.rules.counts_bags else "underbid, free bags")]
    safer = forecast.means(bid)["contract"] - forecast.means(other)["contract"]
    total, spare = contract_of(view.bids), _left_out(view, bid, count)
    names = {
        "overbid, ten": is_ten_for_200(view, bid),
        "overbid, lowest": _is_lowest(view, bid) and own_tricks(view, bid) > _likely(count),
        "overbid on last set": view.on_last_set(view.side),
        "overbid, crowded": total >= CROWDED - bool(spare) and not view.rules.by_sides,
        "overbid": True,
    }
    name = next(filter(names.get, names))
    if name in ("overbid", "overbid, crowded") and (long := _too_long(view, spare)):
        return long
    if name == "overbid" and spare and not view.deck.of_suit(view.holding, SPADES):
        return [Reason("no trumps")]
    name += ", spare" * bool(spare and name not in ("overbid, lowest", "overbid, ten"))
    return [Reason(name, cards=spare, number=total)] * (safer > 0.01)


def _likely(count: Sequence[Source]) -> int:
    return sum([each.likely for each in count])


def _is_lowest(view: View, bid: Bid) -> bool:
    """Whether the rules set a least number, and this is it."""
    return bid.tricks == min(each.tricks for each in view.legal_bids if not each.nil) > 1


def _left_out(view: View, bid: Bid, count: Sequence[Source]) -> Holding:
    """The aces and guarded kings that a beginner would count, and that the bid does not."""
    named = [each.name for each in count[: max(0, own_tricks(view, bid))]]
    held = [view.deck.of_suit(view.holding, suit) for suit in view.deck.suits]
    tops = [card for cards in held for card in cards if view.rivals(card)[0] < min(2, len(cards))]
    high = [card for card in tops if card in view.deck.suits[view.deck.suit[card]][-2:]]
    spades = top_spades(view.deck, view.holding)[:1] or [
        card
        for card in view.deck.suits[SPADES][-3:]
        if card in view.holding and view.deck.order[card] > view.deck.order[ACE]
    ]
    high += [card for card in spades if card not in (*high, LONE_JACK)]
    return tuple(sorted([card for card in high if card not in named], key=view.rivals)[:2])


def _too_long(view: View, left_out: Holding) -> list[Reason]:
    lengths = [len(view.deck.of_suit(view.holding, suit)) for suit in SIDE_SUITS]
    for card in left_out:
        suit = view.deck.suit[card]
        length = len(view.deck.of_suit(view.holding, suit))
        if (
            suit != SPADES
            and lengths.count(length) == 1
            and length >= LONG_SUIT + (1 if card == view.deck.suits[suit][-1] else -1)
        ):
            cards = tuple([each for each in left_out if view.deck.suit[each] == suit])
            return [Reason("too long", None, cards, suit, length)]
    return []


def _adjustment(view: View, bid: Bid, count: Sequence[Source]) -> list[Reason]:
    """Why a bid is above or below the tricks that can be counted on."""
    own, likely = own_tricks(view, bid), _likely(count)
    others = [view.bids[seat] for seat in view.opponents] if view.names_contract else view.bids
    heard = [each for each in others if each and each.kind == "tricks"]
    total, ahead = contract_of(heard), -view.standing.deficit(view.side)
    crowding, bags = total - USUAL_BID * len(heard), view.standing.bags[view.side]
    nils = [seat for seat in SEATS if is_nil(view.bids[seat])]
    grounds: dict[Reason, object] = {}
    if own > likely:
        grounds = {
            Reason("by the rules"): _is_lowest(view, bid),
            Reason("ten for 200"): is_ten_for_200(view, bid),
            Reason("our bags", number=bags): view.bags_within(2, view.side),
            Reason("covering"): view.partner in nils,
            Reason("against a nil", nils[0] if nils else None): nils,
            Reason("low bids", number=total): crowding < -1
            and len(heard) > 1 - view.names_contract,
            Reason("lowest number"): bid.tricks == 1 and NIL in view.legal,
        } | dict.fromkeys(behind(view), True)
        theirs = max(view.standing.scores[side] for side in view.other_sides)
        grounds[Reason("nearly out", number=theirs)] = (
            ahead < 0 and theirs + WITHIN_A_HAND >= view.rules.target
        )
    elif (spare := _left_out(view, bid, count)) or (
        own < likely and not view.bags_within(1, view.side)
    ):
        next_card = tuple(
            [each.name for each in count[max(own, 0) :][:1] if each.name in HIGH_SPADES]
        )
        spare, ours = spare or next_card, view.standing.scores[view.side]
        unheard = view.partner is not None and view.partners_bid is None
        within_reach = reaches(view, bid, USUAL_BID * unheard)
        grounds = {
            Reason("margin, last set", cards=spare): view.on_last_set(view.side),
            Reason("margin, nearly out", cards=spare, number=ours): within_reach
            and ahead > 0
            and not view.bags_within(2, view.side),
            Reason("margin, bags", cards=spare, number=bags): view.bags_within(1, view.side),
            Reason("margin, alone", cards=spare): view.partner in nils,
            Reason("margin, their nil", nils[0] if nils else None, spare): nils
            and view.partner not in nils,
            Reason("margin, high bids", cards=spare, number=total): (
                crowding > 1 or total >= CROWDED
            )
            and len(heard) > 1,
            Reason("margin, leading", cards=spare, number=ahead): ahead >= WELL_APART
            and not view.bags_within(3, view.side),
            Reason("no trumps"): not view.deck.of_suit(view.holding, SPADES),
            Reason("margin", cards=spare): True,
        }
    if total < CROWDED and (long := _too_long(view, _left_out(view, bid, count))):
        return long
    return [reason for reason, holds in grounds.items() if holds][:1]
