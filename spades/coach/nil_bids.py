"""Why a hand should be bid nil, or should not."""

from collections import Counter
from math import sqrt

from spades.bots.counting import SIDE_SUITS, sure_tricks
from spades.coach.advice import Advice, Reason, optional
from spades.coach.forecast import Forecast
from spades.engine.layout import HONOURS
from spades.game.actions import Action
from spades.game.bids import NIL, contract_of, is_nil
from spades.game.cards import SPADES, Holding, Suit
from spades.game.view import View

#: A nil that holds this often is sound, and one that holds less often than that is poor.
SOUND_NIL, POOR_NIL = 0.65, 0.45
WELL_APART = 100
#: A nil is glad of having no spade above this.
LOW_SPADE = "9S"
#: A card with this many unseen ones below it is no way out for a nil.
NOT_LOW = 5
#: With this many bid by the others, few tricks are left over.
CROWDED = 10
#: A partner who bids this many has cards with which to cover a nil.
GOOD_COVER = 4


def behind(view: View) -> list[Reason]:
    """Early on there is time to catch up. Once a set counts, points do not say who is ahead."""
    standing, deficit = view.standing, view.standing.deficit(view.side)
    late = 2 * max(standing.scores) > view.rules.target
    return [Reason("trailing", number=deficit)] * (
        deficit >= WELL_APART and late and not standing.sets
    )


def cover(view: View) -> list[Reason]:
    """Why others should hold the high cards."""
    partners, total = contract_of([view.partners_bid]), contract_of(view.bids)
    if partners >= GOOD_COVER:
        return [Reason("good cover", number=partners)]
    return [Reason("others have them", number=total)] * (total >= CROWDED)


def for_nil(forecast: Forecast, other: Action | None, call: list[Reason]) -> Advice:
    view, sound = forecast.view, _own_nil(forecast) >= SOUND_NIL
    if view.legal == (NIL,):
        return Advice(NIL, other, "only nil", (Reason("only nil"), *_danger(forecast)))
    idea, spades = "nil hand" if sound else "bold nil", view.deck.of_suit(view.holding, SPADES)
    reason = Reason(f"{idea}, low spades", cards=spades[-1:], number=len(spades))
    if spades and view.deck.beats(spades[-1], LOW_SPADE):
        reason = Reason(f"{idea}, high spade", cards=spades[-1:])
    worried = not sound or reason.name.endswith("high spade")
    tops = [card for each in _guarded(view) for card in each.cards]
    # An ace, or two kings, is the first thing that a learner would ask about.
    glaring = bool(tops[1:]) or not all(view.rivals(card)[0] for card in tops)
    aces = _guarded(view) * (worried or glaring)
    risks = [each for each in _main_risk(forecast) if not {*each.cards} & {*reason.cards}]
    more = [
        *call * (not sound),
        *aces * glaring,
        *call * sound,
        *cover(view) * worried,
        *aces * (not glaring),
        *behind(view) * (not sound),
        *_no_tops(view) * worried,
        *risks,
        *_guards(view),
    ]
    return Advice(NIL, other, idea, (reason, *more[:1], *optional(more[1:2])))


def _no_tops(view: View) -> list[Reason]:
    tops = [card for cards in view.deck.suits.values() for card in cards[-2:]]
    return [Reason("no tops")] * (not {*tops} & {*view.holding})


def _guards(view: View) -> list[Reason]:
    suits = filter(None, (view.deck.of_suit(view.holding, suit) for suit in view.deck.suits))
    return [Reason("low everywhere")] * all(view.rivals(held[0])[1] < NOT_LOW for held in suits)


def _main_risk(forecast: Forecast) -> list[Reason]:
    """A small card is a risk only for want of a smaller one."""
    view, cards = forecast.view, _fatal_cards(forecast)
    suits = [view.deck.suit[card] for card in cards]
    if (
        len(cards) == 1
        and cards[0] not in view.deck.suits[suits[0]][-HONOURS - 1 :]
        and suits != [SPADES]
    ):
        lowest = view.deck.of_suit(view.holding, suits[0])[:1]
        return [Reason("thin risk", cards=lowest, suit=suits[0])] * (view.rivals(lowest[0])[1] > 3)
    return [Reason("main risks", cards=cards)] if cards else _danger(forecast)


def _guarded(view: View) -> list[Reason]:
    """The aces and kings that look fatal to a nil, where each has two lower cards beside it."""
    deck, found = view.deck, list[str]()
    for suit in SIDE_SUITS:
        held = deck.of_suit(view.holding, suit)
        tops = [card for card in held if card in deck.suits[suit][-2:]]
        tops = list(held[-3:]) if held[-3:] == deck.suits[suit][-3:] else tops
        low = [card for card in held if card not in deck.suits[suit][-HONOURS - 1 :]]
        found += tops[::-1] * (len(held) - len(tops) > 1 and len(low) > (len(held) > 3))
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


def against_nil(forecast: Forecast) -> list[Reason]:
    view = forecast.view
    if sure_tricks(view.deck, view.holding, view.unseen) and not view.rules.nil_exchange:
        return [Reason("sure to fall")]
    if is_nil(view.partners_bid):
        return [Reason("no cover")]
    name, danger = "poor nil" if _own_nil(forecast) < POOR_NIL else "risky nil", _danger(forecast)
    spades = tuple([c for c in view.deck.suits[SPADES][: -HONOURS - 1 : -1] if c in view.holding])
    length = len(view.deck.of_suit(view.holding, SPADES))
    if not view.rules.nil_exchange:
        if length > HONOURS or (
            length == HONOURS and not spades and Reason("danger", suit=SPADES) in danger
        ):
            return [Reason(f"{name}, long spades", number=length)]
        if spades[1:] or (spades and view.rivals(spades[0])[0] < 3):
            return [
                Reason(name),
                Reason("high spades" if spades[1:] else "high spade", cards=spades),
            ]
    if not (danger and (suit := danger[0].suit)):
        worst = _fatal_cards(forecast)
        winners = tuple([card for card in view.holding if view.rivals(card)[0] < 2])
        tops = tuple(sorted(winners, key=view.rivals)[:2]) * (len(winners) > 1)
        return [Reason(name), *[Reason("high cards", cards=tops or worst)] * bool(tops or worst)]
    held = view.deck.of_suit(view.holding, suit)
    low, high = [c for c in held if view.rivals(c)[1] < NOT_LOW], held[-1:]
    honour = any(card in view.deck.suits[suit][-HONOURS:] for card in high)
    grounds = {
        Reason("high spade", cards=high): honour and suit == SPADES,
        Reason("no low card", cards=held[:1]): held and not low,
        Reason("few guards", cards=high): honour and len(low) < 3 and len(held) < 4,
    }
    return [Reason(f"{name} in", suit=suit), *[each for each in grounds if grounds[each]][:1]]
