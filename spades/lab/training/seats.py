"""How each seat of a training hand plays. Some are unlike the policy, as a person would be.

The customs are those of bots/customs.py. This reads the facts that they turn on from a position.
"""

from spades.bots.customs import HONOURS, starts_high_low, wrong_loser_price
from spades.engine import position as at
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

compiled(starts_high_low)
compiled(wrong_loser_price)


@compiled
def any_live_nil(p: Array) -> bool:
    return at.live_nil(p, 0) or at.live_nil(p, 1) or at.live_nil(p, 2) or at.live_nil(p, 3)


@compiled
def signal_card(p: Array) -> int:
    """The card with which the seat to follow would start a high-low; or -1."""
    held, led = p[at.HELD + at.turn(p)], p[at.LED]
    cards = at.legal_cards(p) & at.SUIT << at.RANKS * led
    signals = p[STYLE + at.turn(p)] == LEARNER and not (p[at.SOLO] or any_live_nil(p))
    if not (signals and p[at.PLAYED] and led and cards):
        return -1
    small, first_round = at.highest(cards) % at.RANKS >= HONOURS, p[at.OUT + led] >= UNLED
    starts = starts_high_low(cards.bit_count(), small, held & at.SUIT != 0, first_round)
    return at.highest(cards) if starts else -1


@compiled
def loser_price(p: Array, card: int) -> int:
    """What the customs charge for losing a trick with this card, and not another of its suit.

    Left free, partners would come to signal with their small cards in ways that no person reads.
    """
    seat, beating = at.turn(p), at.winners(p)
    if p[STYLE + seat] >= PLAIN or not p[at.PLAYED] or beating >> card & 1:
        return 0
    losers = at.choices(p) & ~beating & at.SUIT << card - card % at.RANKS
    as_nil, covering = at.live_nil(p, seat), at.covering(p, seat)
    if card == (at.highest(losers) if as_nil else at.lowest(losers)):
        return 0
    needs = at.needs(p, at.side_of(p, seat))
    short = needs - at.highest(~p[at.HELD + seat])
    in_doubt = short > 0 and needs <= p[at.LEFT] and not any_live_nil(p)
    return wrong_loser_price(as_nil, short, covering) if as_nil or covering or in_doubt else 0
