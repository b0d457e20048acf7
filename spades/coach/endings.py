"""What the play-outs of a hand do to the match."""

from functools import lru_cache
from typing import NamedTuple

from spades.coach.playouts import Playout, Playouts
from spades.game.bids import Bid
from spades.game.rules import Rules
from spades.game.scoring import TRICK_POINTS, Standing, nil_stake, score_hand
from spades.game.seats import SEATS, Side
from spades.game.view import View

#: The shares of the play-outs that these words stand for.
SHOULD, PROBABLY, WORTH_A_WORD = 0.9, 0.55, 0.15


class Ending(NamedTuple):
    winner: Side | None
    #: The sides that were set, that lost a nil, and that paid for their bags.
    set: tuple[Side, ...]
    broken: tuple[Side, ...]
    penalised: tuple[Side, ...]


@lru_cache(maxsize=1024)
def _ending(
    rules: Rules, standing: Standing, bids: tuple[Bid, ...], taken: tuple[int, ...]
) -> Ending:
    scored = score_hand(rules, bids, taken, standing)
    lost = [{line.kind for line in side.lines if line.points < 0} for side in scored]
    return Ending(
        standing.after(scored).winner(rules),
        tuple(n for n, side in enumerate(scored) if not side.made),
        tuple(n for n, kinds in enumerate(lost) if "nil" in kinds),
        tuple(n for n, kinds in enumerate(lost) if "penalty" in kinds),
    )


class Endings(dict[Ending, float]):
    """Each with its chance."""

    @classmethod
    def of(cls, view: View, playouts: Playouts) -> "Endings":
        def ending(hand: Playout) -> Ending:
            winners = [won.seat for won in hand.tricks]
            taken = tuple([view.taken[seat] + winners.count(seat) for seat in SEATS])
            return _ending(view.rules, view.standing, hand.bids, taken)

        return cls(playouts.chances(ending))

    def won_by(self, *sides: Side) -> float:
        return sum([share for each, share in self.items() if each.winner in sides])

    def made_by(self, side: Side) -> "Endings":
        """Those in which a side makes all that it bid."""
        return Endings({e: share for e, share in self.items() if side not in e.set + e.broken})

    def should_win(self, side: Side) -> bool:
        total = sum(self.values())
        return total >= WORTH_A_WORD and self.won_by(side) >= SHOULD * total

    def should_lose(self, side: Side) -> bool:
        lost = sum([share for each, share in self.items() if each.winner not in (side, None)])
        return lost >= max(WORTH_A_WORD, PROBABLY * sum(self.values()))


def score_if_made(view: View, side: Side) -> int:
    nils = [view.bids[seat] for seat in view.rules.sides[side] if view.live_nil(seat)]
    bonus = sum([nil_stake(view.rules, bid) for bid in nils if bid])
    return view.standing.scores[side] + TRICK_POINTS * view.contract(side) + bonus
