"""Explains a bid: its count, and then what the score or the other bids have to do with it."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from spades.bots.counting import SIDE_SUITS, sure_tricks, top_spades
from spades.bots.sound_bids import USUAL_BID
from spades.coach.advice import Advice, Reason
from spades.coach.count import HIGH_SPADES, LONE_JACK, LONG_SUIT, Source, sources
from spades.coach.finishing import WITHIN_A_HAND, is_ten_for_200, match_call, own_tricks
from spades.coach.forecast import Forecast
from spades.engine.layout import HONOURS
from spades.game.actions import Action
from spades.game.bids import BLIND_NIL, NIL, Bid, contract_of, is_nil
from spades.game.cards import SPADES, Holding, Suit
from spades.game.seats import SEATS
from spades.game.view import View

#: A nil that holds this often is sound, and one that holds less often than that is poor.
SOUND_NIL, POOR_NIL = 0.65, 0.45
WELL_APART = 100
#: The reasons for bidding more than can be counted on, which say why less was wrong.
STRETCHES = ("our bags", "covering", "against a nil", "low bids")
#: A nil is glad of having no spade above this.
LOW_SPADE = "9S"
#: A card with this many unseen ones below it is no way out for a nil.
NOT_LOW = 5
#: With this many bid by the others, few tricks are left over.
CROWDED = 10
#: A partner who bids this many has cards with which to cover a nil.
GOOD_COVER = 4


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
        return Advice(action, other, idea, (Reason(idea), *(call or _behind(view))))
    if action.nil:
        return _for_nil(forecast, other, call)
    if view.rules.bids_count_spades and not (played and other == NIL):
        return Advice(action, other, "count", (Reason("by the spades"),))
    count = sources(view, forecast.playouts[action])
    idea, more = "count", call or _adjustment(view, action, count)
    if played and other == NIL:
        idea, more = "risky nil", _against_nil(forecast)
    elif view.says_count:
        more = [Reason("partner names")] * played
    elif played and isinstance(other, Bid):
        idea = "overbid" if other.tricks > action.tricks else "underbid"
        stretch = [each for each in more if each.name in STRETCHES and idea == "underbid"]
        more = call or stretch or _against_number(forecast, action, other, count)
    elif action.tricks == 1 and NIL in others and not (call or _left_out(view, action, count)):
        more = _against_nil(forecast)[:1]
        more += [Reason("alone")] * (view.rules.solo and more[0].name in ("poor nil", "risky nil"))
    if action.tricks == 1 and not (count or view.rules.by_sides) and is_nil(view.partners_bid):
        more = [Reason("no cover")]
    return Advice(action, other, idea, (Reason("count"), *more), sources=count)


def _behind(view: View) -> list[Reason]:
    """Early on there is time to catch up. Once a set counts, points do not say who is ahead."""
    standing, deficit = view.standing, view.standing.deficit(view.side)
    late = 2 * max(standing.scores) > view.rules.target
    return [Reason("trailing", number=deficit)] * (
        deficit >= WELL_APART and late and not standing.sets
    )


def _for_nil(forecast: Forecast, other: Action | None, call: list[Reason]) -> Advice:
    view, sound = forecast.view, _own_nil(forecast) >= SOUND_NIL
    if view.legal == (NIL,):
        return Advice(NIL, other, "only nil", (Reason("only nil"), *_danger(forecast)))
    idea, spades = "nil hand" if sound else "bold nil", view.deck.of_suit(view.holding, SPADES)
    reason = Reason(f"{idea}, low spades", cards=spades[-1:], number=len(spades))
    if spades and view.deck.beats(spades[-1], LOW_SPADE):
        reason = Reason(f"{idea}, high spade", cards=spades[-1:])
    cover = contract_of([view.partners_bid])
    covered = [Reason("good cover", number=cover)] * (cover >= GOOD_COVER and not sound)
    guarded = _guarded(view)
    if guarded and not sound and reason.name.endswith("high spade"):
        risks = spades[2:][-1:] + guarded[0].cards
        reason, guarded = Reason("bold nil, guarded", cards=risks), []
    aces = [e for e in guarded if not sound or any(not view.rivals(card)[0] for card in e.cards)]
    fatal = [Reason("main risks", cards=cards) for cards in [_fatal_cards(forecast)] if cards]
    named = reason.name.endswith(("guarded", "high spade"))
    more = aces or call or covered or _behind(view) * (not sound)
    if not (more or named):
        more = fatal or _danger(forecast)
    return Advice(NIL, other, idea, (reason, *more))


def _guarded(view: View) -> list[Reason]:
    """The aces and kings that look fatal to a nil, if each has two lower cards beside it."""
    deck, found = view.deck, list[str]()
    for suit in SIDE_SUITS:
        held = deck.of_suit(view.holding, suit)
        tops = [card for card in held if card in deck.suits[suit][-2:]]
        if tops and len(held) - len(tops) < 2:
            return []
        found += tops[::-1]
    return [Reason("guarded", cards=(*found,))] * (0 < len(found) < 4)


def _own_nil(forecast: Forecast) -> float:
    """Its chance, whatever becomes of partner's."""
    if is_nil(forecast.view.partners_bid):
        return forecast.playouts[NIL].mean(lambda hand: not hand.first_win(forecast.view.seat))
    return forecast.prospect(NIL).nil or 0


def _falls(forecast: Forecast) -> Counter[Suit]:
    """How often a nil falls in each suit."""
    falls = Counter[Suit]()
    for hand, share in forecast.playouts[NIL]:
        if won := hand.first_win(forecast.view.seat):
            falls[won.suit] += share
    return falls


def _danger(forecast: Forecast) -> list[Reason]:
    """The suit in which the nil falls most often, if luck alone would not put it so far ahead."""
    falls = _falls(forecast)
    (suit, most), (_, second), *_ = *falls.most_common(), ("", 0), ("", 0)
    return [Reason("danger", suit=suit)] * (most - second > sqrt(most + second))


def _fatal_cards(forecast: Forecast) -> Holding:
    """The top cards of the one or two short suits in which a nil mostly falls, spades first."""
    view, falls = forecast.view, _falls(forecast)
    suits = [suit for suit, count in falls.most_common(3) if 5 * count >= falls.total()]
    held = [view.deck.of_suit(view.holding, suit) for suit in sorted(suits, key=SPADES.__ne__)]
    return tuple([cards[-1] for cards in held if 0 < len(cards) <= HONOURS][:2])


def _against_nil(forecast: Forecast) -> list[Reason]:
    view = forecast.view
    if sure_tricks(view.deck, view.holding, view.unseen) and not view.rules.nil_exchange:
        return [Reason("sure to fall")]
    if is_nil(view.partners_bid):
        return [Reason("no cover")]
    name, danger = "poor nil" if _own_nil(forecast) < POOR_NIL else "risky nil", _danger(forecast)
    spades = tuple([c for c in view.deck.suits[SPADES][: -HONOURS - 1 : -1] if c in view.holding])
    length = len(view.deck.of_suit(view.holding, SPADES))
    if not view.rules.nil_exchange:
        if length > HONOURS:
            return [Reason(f"{name}, long spades", number=length)]
        if spades[1:] or (spades and view.rivals(spades[0])[0] < 3):
            return [
                Reason(name),
                Reason("high spades" if spades[1:] else "high spade", cards=spades),
            ]
    if not (danger and (suit := danger[0].suit)):
        worst = _fatal_cards(forecast)
        return [Reason(name), *[Reason("high cards", cards=worst)] * bool(worst)]
    held = view.deck.of_suit(view.holding, suit)
    low, high = [c for c in held if view.rivals(c)[1] < NOT_LOW], held[-1:]
    honour = any(card in view.deck.suits[suit][-HONOURS:] for card in high)
    grounds = {
        Reason("high spade", cards=high): honour and suit == SPADES,
        Reason("no low card", cards=held[:1]): held and not low,
        Reason("few guards", cards=high): honour and len(low) < 3,
    }
    return [Reason(f"{name} in", suit=suit), *[each for each in grounds if grounds[each]][:1]]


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
    if name == "overbid" and (long := _too_long(view, spare)):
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
    high += [
        card for card in top_spades(view.deck, view.holding)[:1] if card not in (*high, LONE_JACK)
    ]
    return tuple(sorted([card for card in high if card not in named], key=view.rivals)[:2])


def _too_long(view: View, left_out: Holding) -> list[Reason]:
    for card in left_out:
        suit = view.deck.suit[card]
        length = len(view.deck.of_suit(view.holding, suit))
        if suit != SPADES and length >= LONG_SUIT - (card != view.deck.suits[suit][-1]):
            return [Reason("too long", None, (card,), suit, length)]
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
            Reason("covering"): view.partner in nils,
            Reason("against a nil", nils[0] if nils else None): nils,
            Reason("low bids", number=total): crowding < -1
            and len(heard) > 1 - view.names_contract,
            Reason("our bags", number=bags): view.bags_within(3, view.side),
            Reason("lowest number"): bid.tricks == 1 and NIL in view.legal,
        } | dict.fromkeys(_behind(view), True)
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
        spare = spare or next_card
        grounds = {
            Reason("margin, last set", cards=spare): view.on_last_set(view.side),
            Reason("margin, sets lose", cards=spare): view.rules.sets_lose == 2,
            Reason("margin, high bids", cards=spare, number=total): crowding > 1 and len(heard) > 1,
            Reason("margin, leading", cards=spare, number=ahead): ahead >= WELL_APART
            and not view.bags_within(3, view.side),
            Reason("margin", cards=spare): True,
        }
    if long := _too_long(view, _left_out(view, bid, count)):
        return long
    return [reason for reason, holds in grounds.items() if holds][:1]
