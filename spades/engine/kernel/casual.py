"""Casual card play: look after the nils, then the contract, then sets and bags."""

from spades.engine import position as at
from spades.engine.kernel import aims
from spades.engine.kernel.memory import each
from spades.engine.kernel.past import lacks
from spades.engine.kernel.prices import customary_cards
from spades.engine.kernel.turn import (
    Turn,
    among,
    follows,
    higher,
    is_last,
    least,
    most,
    partner_lacks,
    partner_wins,
    turn_of,
)
from spades.engine.layout import HABIT
from spades.engine.position import RANKS, SPADES, SUIT, Position, in_suit

#: A set that would end the match is played for with up to this many tricks unclaimed.
WORTH_THE_BAGS = 3


def casual_card(p: Position, signals: bool) -> int:
    turn = turn_of(p, customary_cards(p, signals, HABIT))
    if at.live_nil(p, turn.seat):
        return _duck(turn)
    if at.covering(p, turn.seat):
        return _cover(turn)
    # A nil is worth more than most contracts, and top cards can be cashed later.
    if at.any_live_nil(p) and (not turn.short or turn.left - turn.needs > 1):
        attack = _attack(turn)
        if attack >= 0:
            return attack
    if not _wants_tricks(turn):
        return _duck(turn)
    return _take(turn) if p[at.PLAYED] else most(turn, turn.cards, _as_a_lead)


def _height(turn: Turn, card: int) -> float:
    """From 0, lower than every unseen card of its suit, to 1."""
    out = in_suit(turn.unseen, card // RANKS).bit_count()
    return 1 - higher(turn, card) / out if out else 1.0


def _length(turn: Turn, card: int) -> int:
    return in_suit(turn.held, card // RANKS).bit_count()


def _value(turn: Turn, card: int) -> float:
    """Any spade is worth more than any other card."""
    return 2 * (card < RANKS) + _height(turn, card)


def _cheapest(turn: Turn, cards: int) -> int:
    return least(turn, cards, _value)


def _dearest(turn: Turn, cards: int) -> int:
    return most(turn, cards, _value)


def _is_to_play(turn: Turn, seat: int) -> bool:
    """After this one, in this trick."""
    return 0 < (seat - turn.seat) & 3 < 4 - turn.p[at.PLAYED]


def _may_be_trumped(turn: Turn, led: int) -> bool:
    p, scarce = turn.p, in_suit(turn.unseen, led).bit_count() < 3
    if led != SPADES and turn.unseen & SUIT:
        for seat in each(0b1111 & ~at.seats_of(p, at.side_of(p, turn.seat))):
            has_trumps = not (at.live_nil(p, seat) or lacks(p, seat, SPADES))
            if _is_to_play(turn, seat) and has_trumps and (scarce or lacks(p, seat, led)):
                return True
    return False


def _wants_tricks(turn: Turn) -> bool:
    p = turn.p
    if aims.can_only_give_bags(p):
        return False
    if aims.wants_every_trick(p) or turn.needs > turn.left:
        return True
    if turn.short and aims.counts_for_contract(p, turn.seat):
        return True
    spare, in_doubt = aims.unclaimed_tricks(p), aims.sides_in_doubt(p, turn.seat)
    for side in each(in_doubt):
        if p[at.SETS + side] + 1 == p[at.SETS_LOSE]:
            return spare <= WORTH_THE_BAGS
    return in_doubt > 0 and spare <= (0 if aims.bags_within(p, at.side_of(p, turn.seat), 2) else 1)


def _danger(turn: Turn, card: int) -> float:
    """To a nil: a high card is safe enough while there are low ones to play in its place."""
    if not in_suit(turn.unseen, card // RANKS):
        return 0.0
    low, exposed = in_suit(turn.held, card // RANKS) & ~at.above(card), 0.0
    for guards in range(min(3, low.bit_count())):
        exposed = max(exposed, _height(turn, at.lowest(low)) - guards / 5)
        low ^= 1 << at.lowest(low)
    return exposed + _height(turn, card) / 4 + (card < RANKS)


def _height_then_length(turn: Turn, card: int) -> float:
    return 10_000 * _height(turn, card) + _length(turn, card)


def _duck(turn: Turn) -> int:
    """Lose the trick with the card that is most likely to win a later one."""
    if not turn.p[at.PLAYED]:
        return least(turn, turn.cards, _height_then_length)
    if turn.losers and at.live_nil(turn.p, turn.seat):
        return most(turn, turn.losers, _danger)
    if turn.losers:
        return _dearest(turn, turn.losers)
    return _dearest(turn, turn.cards) if is_last(turn) else _cheapest(turn, turn.cards)


def _as_cover(turn: Turn, lead: int) -> float:
    discards = lead >= RANKS and partner_lacks(turn, lead // RANKS)
    return _height(turn, lead) + discards / 2 + _length(turn, lead) / 20


def _cover(turn: Turn) -> int:
    p = turn.p
    if not p[at.PLAYED]:
        return most(turn, turn.cards, _as_cover)
    if not turn.winners:
        return _cheapest(turn, turn.cards)
    if at.partner_leads(p, turn.seat):
        return _cheapest(turn, turn.winners)
    if _is_to_play(turn, turn.seat ^ 2) and _height(turn, p[at.BEST]) < 0.75:
        return _dearest(turn, turn.winners) if follows(turn) else _cheapest(turn, turn.winners)
    return _take(turn) if turn.short else _cheapest(turn, turn.cards)


def _their_nil(p: Position) -> int:
    seat = 0
    while not at.live_nil(p, seat):
        seat += 1
    return seat


def _nil_may_follow(turn: Turn, lead: int) -> bool:
    return not lacks(turn.p, _their_nil(turn.p), lead // RANKS)


def _attack(turn: Turn) -> int:
    """Leave the nil bidder as little to hide under as possible. -1 if no card does."""
    p, nil = turn.p, _their_nil(turn.p)
    if not p[at.PLAYED]:
        return least(turn, among(turn, _nil_may_follow), _height)
    if p[at.WINNER] == nil:
        return _cheapest(turn, turn.losers) if turn.needs else _dearest(turn, turn.losers)
    exposed = _is_to_play(turn, nil) and _height(turn, p[at.BEST]) < 0.5
    return _cheapest(turn, turn.losers) if exposed else -1


def _as_a_lead(turn: Turn, card: int) -> float:
    p, suit, top = turn.p, card // RANKS, not higher(turn, card)
    height, length = _height(turn, card), _length(turn, card)
    if suit == SPADES:
        return 5 if top and (length > 2 or turn.left < 5) else -height
    partner_trumps = partner_lacks(turn, suit) and not partner_lacks(turn, SPADES)
    if _may_be_trumped(turn, suit):
        last = (turn.seat - 1) & 3
        overtrumped = lacks(p, last, suit) and not lacks(p, last, SPADES)
        return (6 if partner_trumps and not overtrumped else -2) - height
    if length == 1 and turn.left > 10 and turn.held & SUIT:
        return 11
    if top:
        return 10 - length / 10
    if partner_trumps:
        return 6 - height
    guarded = False
    for held in each(in_suit(turn.held, suit)):
        guarded |= higher(turn, held) == 1
    return 3 - height - guarded - length / 4


def _take(turn: Turn) -> int:
    """Follow to a trick that the side would like to win."""
    p, best = turn.p, turn.p[at.BEST]
    low, above = _cheapest(turn, turn.losers or turn.cards), higher(turn, best)
    holds = is_last(turn) or not above or best // RANKS != p[at.LED]
    if not turn.winners or (partner_wins(turn) and (holds or (above == 1 and follows(turn)))):
        return low
    if is_last(turn) or not follows(turn):
        return _cheapest(turn, turn.winners)
    if _may_be_trumped(turn, p[at.LED]):
        return _cheapest(turn, turn.winners) if p[at.PLAYED] == 2 else low
    strongest = least(turn, turn.winners, higher)
    # Second hand plays low unless it has the top card; third hand plays high.
    partner_helps = not p[at.SOLO] and aims.counts_for_contract(p, turn.seat ^ 2)
    if partner_helps and p[at.PLAYED] == 1 and higher(turn, strongest):
        return _cheapest(turn, turn.cards)
    no_better = higher(turn, strongest) == above
    return low if at.partner_leads(p, turn.seat) and no_better else strongest
