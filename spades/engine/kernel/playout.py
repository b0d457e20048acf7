"""Plays guessed deals on, with each seat's level, or else the networks' first instinct."""

from spades.engine import position as at
from spades.engine import stakes
from spades.engine.kernel.levels import levels_card
from spades.engine.kernel.policy import best_bid, best_card
from spades.engine.kernel.replay import copy
from spades.engine.layout import BID, FIRST_PASS, PLAY
from spades.engine.position import Position, Words


def bid_options(p: Position, seat: int, blind: bool) -> int:
    """A mask, which is empty if the seat has nothing to decide."""
    if p[at.BID + seat] != at.NO_BID:
        return 0
    if not blind:
        return at.legal_bids(p, seat)
    bids = at.blind_bids(p, seat)
    return bids | 1 << at.BID_LOOK if bids else 0


def start_play(p: Position) -> None:
    """Once the bids are made."""
    at.exchange(p)
    stakes.weigh(p)
    at.find_leader(p)


def _finish_bidding(networks: Words, p: Position, looked: int) -> None:
    """The seat `looked` has already turned down a blind bid."""
    for place in range(4):
        seat = at.bidder(p, p[at.LEADER], place)
        for blind in (seat != looked, False):
            options = bid_options(p, seat, blind)
            if options:
                at.place_bid(p, seat, best_bid(networks, p, seat, blind, options))


def _fill_trick(networks: Words, p: Position) -> None:
    if p[at.LEVEL]:
        # As a bot at the table does, since a nil or a contract may have been settled.
        stakes.weigh(p)
    while p[at.PLAYED] < 4:
        at.play(
            p, levels_card(networks, p) if p[at.LEVEL] else at.customary(p, best_card(networks, p))
        )


def _make_move(networks: Words, p: Position, seat: int, kind: int, move: int) -> None:
    """And go on until the next trick is about to be led."""
    if kind == PLAY:
        at.play(p, move)
        _fill_trick(networks, p)
        at.close_trick(p)
    elif kind == BID:
        at.place_bid(p, seat, move)
        _finish_bidding(networks, p, seat)
        start_play(p)
    else:
        p[at.HELD + seat] ^= move
        p[at.HELD + (seat ^ 2)] ^= move
        if kind == FIRST_PASS:
            at.pass_cards(p, seat ^ 2, move.bit_count(), False)
        at.find_leader(p)


def try_moves(
    networks: Words, positions: Words, count: int, seat: int, kind: int, moves: Words, ahead: int
) -> int:
    """Make each position's move, and play up to `ahead` more tricks. Gives how many that was."""
    tricks = 0
    for row in range(count):
        p = positions[row * at.SIZE :]
        _make_move(networks, p, seat, kind, moves[row])
        tricks = min(ahead, p[at.LEFT])
        for _ in range(tricks):
            if p[at.LEFT]:
                _fill_trick(networks, p)
                at.close_trick(p)
    return tricks


def play_out(
    networks: Words,
    positions: Words,
    count: int,
    seat: int,
    kind: int,
    move: int,
    ahead: int,
    midway: Words,
    tricks: Words,
) -> None:
    """Make one move in each position, play to the end, and note how each trick was won.

    `midway` gets each position as it stood `ahead` tricks after the move.
    """
    noted = 0
    for row in range(count):
        p = positions[row * at.SIZE :]
        stop = p[at.LEFT] - ahead - int(kind == PLAY)
        if kind == PLAY:
            at.play(p, move)
        else:
            _make_move(networks, p, seat, kind, move)
            copy(p, midway[row * at.SIZE :])
        while p[at.LEFT]:
            _fill_trick(networks, p)
            tricks[noted] = (at.as_dealt(p, p[at.BEST]) * 4 + p[at.LED]) * 4 + p[at.WINNER]
            noted += 1
            at.gather(p)
            if p[at.LEFT] >= stop:
                copy(p, midway[row * at.SIZE :])
