"""What a side is playing for, as both partners know."""

from spades.engine import position as at
from spades.engine.kernel.memory import each
from spades.engine.kernel.replay import cards_out
from spades.engine.position import Position
from spades.game.scoring import TRICK_POINTS

#: After this many tricks to one side, everybody plays for or against a Boston.
BOSTON_IN_SIGHT = 6


def contract(p: Position, side: int) -> int:
    tricks = at.tricks_bid(p[at.BID + side]) + at.tricks_bid(at.partners_bid(p, side))
    return 0 if p[at.BIDS_ITSELF] else tricks


def needs(p: Position, side: int) -> int:
    return 0 if p[at.BIDS_ITSELF] else max(0, at.needs(p, side))


def counts_for_contract(p: Position, seat: int) -> bool:
    return not at.nil_bid(p[at.BID + seat]) or p[at.FAILED_NIL] == at.NIL_HELPS


def bags_within(p: Position, side: int, count: int) -> bool:
    return p[at.BAG_RULE] <= at.RESET and p[at.BAGS + side] + count >= p[at.BAG_LIMIT]


def tricks_to_find(p: Position, seat: int) -> int:
    """What the contract needs beyond this seat's sure spades; 0 once it is out of reach."""
    short, held = needs(p, at.side_of(p, seat)), p[at.HELD + seat]
    if short > p[at.LEFT]:
        return 0
    return max(0, short - at.sure_spades(held, cards_out(p) & ~held) * counts_for_contract(p, seat))


def is_pressed(p: Position, seat: int) -> bool:
    """Whether the contract needs about half of the tricks left, or more."""
    short = tricks_to_find(p, seat)
    return short > 0 and short > (p[at.LEFT] - needs(p, at.side_of(p, seat)) + short - 1) // 2


def boston_threat(p: Position) -> int:
    """The side that has taken every trick, and enough of them to think of all thirteen; or -1."""
    for side in range(at.side_count(p)):
        if p[at.BOSTON] and at.side_won(p, side) == at.tricks_done(p) >= BOSTON_IN_SIGHT:
            return side
    return -1


def wants_every_trick(p: Position) -> bool:
    return p[at.BIDS_ITSELF] > 0 or p[at.BAG_RULE] == at.FREE_BAGS or boston_threat(p) >= 0


def unclaimed_tricks(p: Position) -> int:
    """Those that are left over once every contract within reach has been made."""
    spare = p[at.LEFT]
    for side in range(at.side_count(p)):
        spare -= needs(p, side) * (needs(p, side) <= p[at.LEFT])
    return spare


def sides_in_doubt(p: Position, seat: int) -> int:
    """A mask of the other sides that have yet to make their contracts, and still can."""
    found = 0
    for side in range(at.side_count(p)):
        found |= int(side != at.side_of(p, seat) and 0 < needs(p, side) <= p[at.LEFT]) << side
    return found


def plays_for_tricks(p: Position, seat: int) -> bool:
    """Whether the contract still needs finding, or a set is in sight."""
    return tricks_to_find(p, seat) > 0 or (sides_in_doubt(p, seat) > 0 and unclaimed_tricks(p) <= 1)


def _overtricks_could_win(p: Position, side: int) -> bool:
    short = p[at.TARGET] - p[at.SCORE + side] - TRICK_POINTS * contract(p, side)
    return p[at.BAG_RULE] <= at.RESET and 0 < short <= p[at.OVERTRICK] * (13 - contract(p, side))


def can_only_give_bags(p: Position) -> bool:
    """Whether the side to play is set, counting a trick that it cannot win, and the rest safe."""
    seat, ours = at.turn(p), at.side_of(p, at.turn(p))
    has_help = not p[at.SOLO] and (p[at.PLAYED] < 2 or at.partner_leads(p, seat))
    lost = p[at.PLAYED] > 0 and not has_help and not at.legal_cards(p) & at.winners(p)
    if needs(p, ours) <= p[at.LEFT] - lost or wants_every_trick(p):
        return False
    for side in range(at.side_count(p)):
        if side != ours and _overtricks_could_win(p, side):
            return False
    safe = True
    for side in each(sides_in_doubt(p, seat)):
        safe &= lost and side == at.side_of(p, p[at.WINNER]) and needs(p, side) == 1
    return safe
