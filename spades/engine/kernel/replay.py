"""Packs what a seat has seen, and notes the other seats' choices that say most of their cards.

Those are their bids, leads, ruffs and discards. Following suit tells too little more.
"""

from spades.engine import layout, stakes
from spades.engine import position as at
from spades.engine.kernel.memory import each
from spades.engine.position import Position, Words


def cards_out(p: Position) -> int:
    cards = 0
    for suit in range(4):
        cards |= (1 << p[at.OUT + suit]) - 1 << at.RANKS * suit
    return cards


def renumbered(card: int, out: int) -> int:
    """From its number at the deal to its number when only the cards `out` are left."""
    return (card & -at.RANKS) + (out & at.above(card)).bit_count()


def closed_up(cards: int, out: int) -> int:
    """Those of the cards that are still out, renumbered."""
    found = 0
    for card in each(cards & out):
        found |= 1 << renumbered(card, out)
    return found


def copy(source: Position, target: Position) -> None:
    for index in range(at.SIZE):
        target[index] = source[index]


def _note(clue: Words, p: Position, seat: int, choice: int) -> None:
    copy(p, clue)
    clue[layout.CHOOSER], clue[layout.CHOICE] = seat, choice


def _note_bid(clue: Words, p: Position, seat: int, bid: int) -> None:
    """A count tells of the cards alone, so it is read as the first bid of a match."""
    _note(clue, p, seat, bid)
    at.doubt_as_bidder(clue, seat)
    if p[at.BY_SIDES] and at.partners_bid(p, seat) == at.NO_BID and not at.nil_bid(bid):
        for index in range(4):
            clue[at.BID + index], clue[at.SCORE + index], clue[at.BAGS + index] = at.NO_BID, 0, 0


def replay(p: Position, history: Words, clues: Words, noting: bool) -> int:
    """Bring an empty position up to date. With `noting`, gives the number of clues written."""
    count, viewer = 0, history[layout.SEAT]
    for place in range(4):
        seat = history[layout.BIDDERS + place]
        bid = history[layout.BIDS + seat]
        if bid != at.NO_BID:
            if noting and seat != viewer and history[layout.TELLING_BIDS] >> seat & 1:
                clue = clues[count * layout.CLUE_SIZE :]
                _note_bid(clue, p, seat, history[layout.READ_AS + seat])
                count += 1
            at.place_bid(p, seat, bid)
    if at.bidding(p):
        at.doubt_as_bidder(p, viewer)

    for index in range(history[layout.PLAY_COUNT]):
        card = renumbered(history[layout.PLAYS + index], ~p[at.GATHERED])
        seat, leads = at.turn(p), p[at.PLAYED] == 0
        if noting and leads:
            stakes.weigh(p)
        free = (leads or card // at.RANKS != p[at.LED]) and not at.lowest_clubs(p)
        if noting and free and seat != viewer:
            _note(clues[count * layout.CLUE_SIZE :], p, seat, card)
            count += 1
        at.play(p, card)
        if p[at.PLAYED] == 4:
            at.gather(p)
            if p[at.SILENT]:
                at.forget_signals(p)
    if p[at.SILENT]:
        at.forget_signals(p)
    p[at.HELD + viewer] = closed_up(history[layout.HOLDING], ~p[at.GATHERED])
    if not at.bidding(p):
        stakes.weigh(p)
    return count
