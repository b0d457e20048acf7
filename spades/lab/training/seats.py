"""How each seat of a training hand plays. Some are unlike the policy, as a person would be."""

from spades.bots.learned import position as at
from spades.bots.manners import CUSTOM, HABIT
from spades.bots.signals import HONOURS
from spades.lab.training.compiled import Array, compiled

#: A learner follows the policy and the customs, and a silent one gives no signals. A careless one
#: follows the policy loosely, and a plain one plays by `plain_card`.
LEARNER, SILENT, CARELESS, PLAIN = range(4)
#: After a position, its row holds each seat's style, and the row of the hand that it branched from.
STYLE = at.SIZE
ORIGIN = STYLE + 4
ROW = ORIGIN + 1
#: A side suit with fewer cards out than this has been led before.
UNLED = 10


@compiled
def any_live_nil(p: Array) -> bool:
    return at.live_nil(p, 0) or at.live_nil(p, 1) or at.live_nil(p, 2) or at.live_nil(p, 3)


@compiled
def signal_card(p: Array) -> int:
    """The higher of a small doubleton, if the seat to follow would start a high-low; or -1."""
    held, led = p[at.HELD + at.turn(p)], p[at.LED]
    if p[STYLE + at.turn(p)] != LEARNER or p[at.SOLO] or any_live_nil(p):
        return -1
    if not (p[at.PLAYED] and led and held & at.SUIT):
        return -1
    cards = at.legal_cards(p) & at.SUIT << at.RANKS * led
    small = cards.bit_count() == 2 and at.highest(cards) % at.RANKS >= HONOURS
    return at.highest(cards) if small and p[at.OUT + led] >= UNLED else -1


@compiled
def loser_price(p: Array, card: int) -> int:
    """About what `manners` charges for losing a trick with this card, and not another of its suit.

    Left free, partners would come to signal with their small cards in ways that no person reads.
    """
    seat, beating = at.turn(p), at.winners(p)
    if p[STYLE + seat] >= CARELESS or not p[at.PLAYED] or beating >> card & 1:
        return 0
    losers = at.choices(p) & ~beating & at.SUIT << card - card % at.RANKS
    if at.live_nil(p, seat):
        return 0 if card == at.highest(losers) else CUSTOM
    if card == at.lowest(losers):
        return 0
    if any_live_nil(p):
        return HABIT if at.covering(p, seat) else 0
    needs = at.needs(p, at.side_of(p, seat))
    short = needs - at.highest(~p[at.HELD + seat])
    return 0 if short <= 0 or needs > p[at.LEFT] else HABIT if short == 1 else CUSTOM


@compiled
def extreme(p: Array, cards: int, high: bool) -> int:
    """The highest or lowest card across suits, sparing spades."""
    pick, best = -1, -99
    for card in range(at.CARD_LIMIT):
        if cards >> card & 1:
            height = 16 * (p[at.OUT + (card >> 4)] - (card & 15)) // (p[at.OUT + (card >> 4)] + 1)
            merit = (height if high else -height) - (20 if card < 16 else 0)
            if merit > best:
                pick, best = card, merit
    return pick


@compiled
def plain_card(p: Array) -> int:
    """A beginner's card: cash top cards, win cheaply, duck for nil, and otherwise play low."""
    seat, options = at.turn(p), at.choices(p)
    winning, losing = options & at.winners(p), options & ~at.winners(p)
    covering, side = at.covering(p, seat), at.side_of(p, seat)
    wants = at.needs(p, side) > 0 or at.others_need(p, side) >= p[at.LEFT] - 1 + p[at.SOLO]
    if p[at.PLAYED] == 0:
        tops = options & 0x0001000100010001
        if covering or (tops and wants and not at.live_nil(p, seat)):
            return extreme(p, tops if tops else options, True)
        return extreme(p, options, False)
    partner_wins = at.partner_leads(p, seat)
    if at.live_nil(p, seat):
        return extreme(p, losing, True) if losing else extreme(p, winning, p[at.PLAYED] == 3)
    if covering and winning and (partner_wins or p[at.PLAYED] == 1):
        return extreme(p, winning, not partner_wins and p[at.LED] > 0 and winning > at.SUIT)
    if losing and (not wants or (at.live_nil(p, p[at.WINNER]) and not partner_wins)):
        return extreme(p, losing, True)
    if winning and not partner_wins:
        top = at.highest(winning)
        if p[at.PLAYED] < 3 and top >> 4 == p[at.LED]:
            return top if top & 15 == 0 or p[at.PLAYED] == 2 else extreme(p, options, False)
        return at.lowest(winning)
    return extreme(p, options, False)
