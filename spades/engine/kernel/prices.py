"""The cards that partners expect of each other, and the price of another card.

A custom forbids nothing. Its price, in points, is the gain that a bot must see before it departs
from it. Left to themselves, the networks duck early to dodge bags that may never come, and risk a
nil on partner's covering it.
"""

from spades.engine import position as at
from spades.engine.kernel import aims
from spades.engine.kernel.memory import each, scratch
from spades.engine.kernel.past import lacks, partners_signal, signal_card
from spades.engine.kernel.turn import (
    Turn,
    among,
    equals,
    follows,
    higher,
    is_last,
    lower,
    partner_lacks,
    partner_wins,
    turn_of,
)
from spades.engine.layout import CUSTOM, DUTY, HABIT, HIGH_LOW, LOW_HIGH
from spades.engine.position import CARD_LIMIT, RANKS, SPADES, SUIT, Position, Words, in_suit
from spades.game.scoring import TRICK_POINTS

#: With about this few tricks to spare, a contract comes before cover for a nil, or dodging bags.
FEW_TO_SPARE = 3
#: In third seat, a card is high if no more than this many unseen cards beat it.
FINESSE = 2
#: A lead is small if more than this many unseen cards beat it.
SMALL_LEAD = 3
#: With no more tricks than this left, a trump that is drawn from partner is seldom made up for.
LAST_FEW = 3


def price_cards(p: Position, signals: bool, prices: Words) -> None:
    """What each legal card pays for the customs that it breaks, beyond the least that any does."""
    turn = turn_of(p, at.legal_cards(p))
    for card in each(turn.cards):
        prices[card] = 0
    _apply_customs(turn, signals, prices)
    least = prices[at.highest(turn.cards)]
    for card in each(turn.cards):
        least = min(least, prices[card])
    for card in each(turn.cards):
        prices[card] -= least


def customary_cards(p: Position, signals: bool, below: int) -> int:
    prices, found = scratch(CARD_LIMIT), 0
    price_cards(p, signals, prices)
    for card in each(at.legal_cards(p)):
        found |= int(prices[card] < below) << card
    return found


def wrong_loser_price(as_nil: bool, short: int, relaxed: bool) -> int:
    """For losing a trick with any but the suit's lowest loser, or as nil its highest.

    Covering a nil, near the bag penalty, or with one trick to find, another card has its point.
    """
    return HABIT if not as_nil and (relaxed or short == 1) else CUSTOM


def _expect(turn: Turn, prices: Words, price: int, cards: int) -> None:
    """Any other card pays. So a custom that no card can keep costs nothing."""
    for card in each(turn.cards & ~cards):
        prices[card] += price


def _lowest(cards: int) -> int:
    """Of each suit."""
    found = 0
    for suit in range(4):
        found |= 1 << at.lowest(in_suit(cards, suit)) if in_suit(cards, suit) else 0
    return found


def _highest(cards: int) -> int:
    found = 0
    for suit in range(4):
        found |= in_suit(cards, suit) & -in_suit(cards, suit)
    return found


def _apply_customs(turn: Turn, signals: bool, prices: Words) -> None:
    p, covering = turn.p, at.covering(turn.p, turn.seat)
    if at.live_nil(p, turn.seat):
        _expect(turn, prices, DUTY if is_last(turn) else CUSTOM, turn.losers)
        _expect(turn, prices, wrong_loser_price(True, 0, False), _highest(turn.losers))
        return
    if at.any_live_nil(p):
        if covering:
            _covering(turn, prices)
        elif p[at.PLAYED]:
            _attacking(turn, prices)
        if is_last(turn):
            _last_beside_a_nil(turn, prices)
        if turn.short and p[at.PLAYED] and p[at.LED] == SPADES:
            _expect(turn, prices, CUSTOM, _lowest(turn.losers) | turn.winners)
    elif aims.can_only_give_bags(p):
        if p[at.PLAYED]:
            _once_set(turn, prices)
    elif p[at.PLAYED]:
        _following(turn, signals, prices)
    else:
        if signals:
            _signalling(turn, prices)
        _saving_partners_trumps(turn, prices)
    if p[at.PLAYED] and not covering:
        _leaving_partners_trick(turn, prices)


def _shelters(turn: Turn, lead: int) -> bool:
    """Partner can discard on it, or will probably have a lower card."""
    return lower(turn, lead) >= higher(turn, lead) or partner_lacks(turn, lead // RANKS)


def _covers(turn: Turn, lead: int) -> bool:
    """No low card from a suit in which a higher one is held, if partner may have to follow."""
    return _shelters(turn, lead) or equals(turn, lead) & _highest(turn.cards) != 0


def _is_cover(turn: Turn, card: int) -> bool:
    return lower(turn, card) > 2 * higher(turn, card) and not partner_lacks(turn, card // RANKS)


def _covering(turn: Turn, prices: Words) -> None:
    p = turn.p
    if not p[at.PLAYED]:
        _expect(turn, prices, CUSTOM, among(turn, _covers))
        _expect(turn, prices, HABIT, among(turn, _shelters))
    elif at.partner_leads(p, turn.seat):
        _expect(turn, prices, DUTY if is_last(turn) else CUSTOM, turn.winners)
    elif turn.short and turn.left - turn.needs <= FEW_TO_SPARE:
        _expect(turn, prices, 2 * HABIT, turn.winners)
    elif p[at.PLAYED] > 1 and not aims.is_pressed(p, turn.seat):
        # In last seat the trick is safe for partner, who will count on that card later.
        _expect(turn, prices, 2 * DUTY if is_last(turn) else HABIT, ~among(turn, _is_cover))
    _expect(turn, prices, wrong_loser_price(False, 0, True), _lowest(turn.losers) | turn.winners)


def _attacking(turn: Turn, prices: Words) -> None:
    """With one trick to spare at most, a top card is not held up from an opponent's winner."""
    tight = turn.short and turn.left - turn.needs <= 1
    theirs = not (at.live_nil(turn.p, turn.p[at.WINNER]) or partner_wins(turn))
    if tight and theirs and follows(turn) and not higher(turn, at.highest(turn.cards)):
        _expect(turn, prices, DUTY, turn.winners)


def _last_beside_a_nil(turn: Turn, prices: Words) -> None:
    p, leading, needs_all = turn.p, turn.p[at.WINNER], turn.needs == turn.left
    if not at.live_nil(p, leading):
        if needs_all and not at.covering(p, turn.seat):
            _expect(turn, prices, CUSTOM, turn.losers if partner_wins(turn) else turn.winners)
    elif p[at.SOLO]:
        # Two other players would share the gain from breaking it, so the contract comes first.
        pressed = aims.is_pressed(p, turn.seat)
        _expect(turn, prices, CUSTOM, turn.winners if pressed else turn.losers)
    elif leading != turn.seat ^ 2:
        contract = TRICK_POINTS * aims.contract(p, turn.seat & 1)
        if not (needs_all and contract >= at.nil_points(p, p[at.BID + leading])):
            _expect(turn, prices, DUTY, turn.losers)


def _leaving_partners_trick(turn: Turn, prices: Words) -> None:
    """No trump on partner's winner while tricks are wanted."""
    p, after = turn.p, (turn.seat + 1) & 3
    if not (partner_wins(turn) and turn.winners) or follows(turn):
        return
    if is_last(turn):
        if 0 < turn.needs <= turn.left or aims.plays_for_tricks(p, turn.seat):
            _expect(turn, prices, 2 * DUTY, turn.losers)
        return
    exposed = lower(turn, p[at.BEST]) <= 1 or lacks(p, after, p[at.LED])
    if higher(turn, p[at.BEST]) or (exposed and not at.live_nil(p, after)) or not turn.short:
        return
    # Late in the hand, the lead against a nil is often worth a trick that can be spared.
    for_the_lead = at.any_live_nil(p) and 2 * turn.left < 13 and not aims.is_pressed(p, turn.seat)
    _expect(turn, prices, HABIT if for_the_lead else 2 * DUTY, turn.losers & ~SUIT)


def _once_set(turn: Turn, prices: Words) -> None:
    """Every trick that the others take is a bag, so the high cards go under theirs."""
    tops, thrown = _highest(turn.losers), 0
    for top in each(tops & SUIT or tops):
        thrown |= equals(turn, top)
    _expect(turn, prices, 2 * CUSTOM, thrown | turn.winners)
    if is_last(turn) and not partner_wins(turn):
        _expect(turn, prices, CUSTOM, turn.losers)


def _partner_may_trump(turn: Turn) -> bool:
    return not turn.p[at.SOLO] and turn.unseen & SUIT != 0 and not partner_lacks(turn, SPADES)


def _partner_trumps(turn: Turn, lead: int) -> bool:
    return lead >= RANKS and partner_lacks(turn, lead // RANKS)


def _saving_partners_trumps(turn: Turn, prices: Words) -> None:
    """No spade is led that would draw only partner's, or one that partner could trump with."""
    p, seat = turn.p, turn.seat
    if not (turn.cards & SUIT and _partner_may_trump(turn) and aims.plays_for_tricks(p, seat)):
        return
    only_partners = lacks(p, seat ^ 1, SPADES) and lacks(p, seat ^ 3, SPADES)
    # The top spade wins whenever it is played.
    can_wait = turn.left <= LAST_FEW and not higher(turn, at.highest(turn.cards))
    if only_partners or (can_wait and among(turn, _partner_trumps)):
        _expect(turn, prices, DUTY, ~SUIT)


def _is_top(turn: Turn, card: int) -> bool:
    return not higher(turn, card)


def _signalling(turn: Turn, prices: Words) -> None:
    """On lead: start a high-low with the right card, and answer partner's."""
    for suit in range(1, 4):
        cards, start = in_suit(turn.cards, suit), signal_card(turn.p, turn.seat, suit)
        if start:
            _expect(turn, prices, HABIT, ~cards | start)
        if turn.short and _partner_may_trump(turn):
            said = partners_signal(turn.p, turn.seat, suit)
            if said == HIGH_LOW:
                _expect(turn, prices, 2 * CUSTOM, cards)
            elif said == LOW_HIGH:
                _expect(turn, prices, CUSTOM, ~cards | among(turn, _is_top))


def _following(turn: Turn, signals: bool, prices: Words) -> None:
    p, start = turn.p, signal_card(turn.p, turn.seat, turn.p[at.LED])
    if signals and start:
        _expect(turn, prices, CUSTOM, start)
    elif aims.counts_for_contract(p, turn.seat):
        if is_last(turn) and not partner_wins(turn):
            _in_last_seat(turn, prices)
        if turn.short or aims.wants_every_trick(p):
            wary = p[at.BAG_RULE] == at.MINUS or aims.bags_within(p, at.side_of(p, turn.seat), 3)
            price = wrong_loser_price(False, turn.short, wary)
            _expect(turn, prices, price, _lowest(turn.losers) | turn.winners)
            _expect(turn, prices, price, _for_the_contract(turn))


def _own_bid(p: Position, seat: int) -> int:
    """A blind contract is all its bidder's, though the position shares it out."""
    if p[at.DOUBLED + at.side_of(p, seat)]:
        return p[at.BLIND_CONTRACT] * (p[at.BLIND_BIDDERS] >> seat & 1)
    return at.tricks_bid(p[at.BID + seat])


def _in_last_seat(turn: Turn, prices: Words) -> None:
    p, needs, left = turn.p, turn.needs, turn.left
    trumping = turn.winners != 0 and not follows(turn)
    theirs = not p[at.SOLO] and p[at.WINNER] != turn.seat ^ 2
    if turn.short and trumping:
        _expect(turn, prices, 2 * DUTY, turn.winners)
    elif needs == left or aims.wants_every_trick(p) or (turn.short and left - needs < FEW_TO_SPARE):
        _expect(turn, prices, DUTY, turn.winners)
    elif theirs and aims.needs(p, p[at.WINNER] & 1) == left:
        # It sets them.
        _expect(turn, prices, CUSTOM if turn.held & SUIT or needs else DUTY, turn.winners)
    elif needs <= left and not turn.short and not aims.sides_in_doubt(p, turn.seat):
        # Only bags are left.
        _expect(turn, prices, CUSTOM if needs else HABIT, turn.losers)
    if turn.short and p[at.WON + turn.seat] < _own_bid(p, turn.seat):
        # Partner has bid on the strength of these tricks.
        _expect(turn, prices, 2 * CUSTOM, turn.winners)
    if turn.winners and 2 <= needs <= left:
        cheapest = equals(turn, at.lowest(turn.winners))
        _expect(turn, prices, DUTY if trumping else HABIT, turn.losers | cheapest)


def _is_high(turn: Turn, card: int) -> bool:
    """A finesse counts as high. A small card that only just covers does not."""
    return higher(turn, card) <= FINESSE


def _for_the_contract(turn: Turn) -> int:
    """Win in last seat, play high in third, ruff their winner and leave partner's."""
    p, partners = turn.p, partner_wins(turn)
    if is_last(turn):
        return turn.losers if partners else turn.winners
    above, third = higher(turn, p[at.BEST]), p[at.PLAYED] == 2
    next_follows = not lacks(p, (turn.seat + 1) & 3, p[at.LED])
    if not follows(turn):
        theirs = not partners and (not above or third)
        if theirs and turn.winners and p[at.BEST] // RANKS == p[at.LED] and next_follows:
            return turn.winners
        holds = partners and not above and lower(turn, p[at.BEST]) > 1 and next_follows
        return ~SUIT if holds else ~SUIT | turn.winners
    # Partner's own card is left to run unless it is a small one.
    if not (third and above > (SMALL_LEAD if partners else 1) and next_follows):
        return turn.cards
    return turn.winners & among(turn, _is_high) or turn.winners
