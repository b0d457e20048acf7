"""How each seat of a training hand plays. Some are unlike the policy, as a person would be."""

from spades.engine import position as at
from spades.engine.kernel import past
from spades.engine.kernel.prices import wrong_loser_price
from spades.lab.training.compiled import Array, compiled

#: A learner follows the policy and the customs, and a silent one gives no signals. A plain seat
#: follows the plain networks, and a careless one follows those loosely.
LEARNER, SILENT, PLAIN, CARELESS = range(4)
#: After a position, its row holds each seat's style, and the row of the hand that it branched from.
STYLE = at.SIZE
ORIGIN = STYLE + 4
ROW = ORIGIN + 1


@compiled
def signal_card(p: Array) -> int:
    """The card with which the seat to follow would start a high-low; or -1."""
    if p[STYLE + at.turn(p)] != LEARNER or not p[at.PLAYED]:
        return -1
    return at.highest(past.signal_card(p, at.turn(p), p[at.LED]) & at.legal_cards(p))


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
    in_doubt = short > 0 and needs <= p[at.LEFT] and not at.any_live_nil(p)
    return wrong_loser_price(as_nil, short, covering) if as_nil or covering or in_doubt else 0
