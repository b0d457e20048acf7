"""How each seat of a training hand plays. Some are unlike the policy, as a person would be."""

from spades.bots.learned import position as at
from spades.bots.manners import CUSTOM, HABIT
from spades.bots.signals import HONOURS
from spades.lab.training.compiled import Array, compiled

#: A learner follows the policy and the customs, and a silent one gives no signals. A plain seat
#: follows the plain networks, and a careless one follows those loosely.
LEARNER, SILENT, PLAIN, CARELESS = range(4)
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
    if p[STYLE + seat] >= PLAIN or not p[at.PLAYED] or beating >> card & 1:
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
