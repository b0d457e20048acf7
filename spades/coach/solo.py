"""In Solo, where the networks know nothing, options are played out by rules of thumb."""

from collections.abc import Iterator, Sequence
from functools import cache

from spades.bots.counting import likely_tricks
from spades.bots.learned.search import Outlook, Trials
from spades.bots.learned.stakes import CERTAIN, POINT
from spades.bots.seeds import view_seed
from spades.bots.solo.guessing import Guesser
from spades.bots.solo.playout import Masks
from spades.bots.solo.search import BAG_COST, OPPONENTS, Judge
from spades.game.actions import Action
from spades.game.bids import Bid
from spades.game.deals import seeded, shuffled_deal
from spades.game.scoring import score_hand
from spades.game.view import View

#: Play-outs are quick but noisy, so each deal that is asked for stands for this many.
REPEATS = 4


class SoloSearch(Trials):
    def __init__(self, view: View) -> None:
        super().__init__()
        self.view, self.judge = view, Judge(view)
        self._guesses = self._face_down() if view.face_down else self._face_up()
        self._outlook = cache(self._appraised)

    def try_out(self, actions: Sequence[Action], deals: int) -> None:
        for _ in range(REPEATS * deals):
            guess = next(self._guesses)
            for action in actions:
                ending = self.judge.played(action, *guess)
                self.outlooks.setdefault(action, []).append(self._outlook(*ending))

    def tricks_taken(self, bid: Action, deals: int) -> list[int]:
        endings = [self.judge.played(bid, *next(self._guesses)) for _ in range(deals)]
        return [taken[self.view.seat] for _, taken in endings]

    def _face_up(self) -> Iterator[tuple[list[Masks], list[int]]]:
        guesser = Guesser(self.view, "coach")
        while True:
            yield guesser.guess()

    def _face_down(self) -> Iterator[tuple[list[Masks], list[int]]]:
        view, draw = self.view, seeded(view_seed(self.view))
        while True:
            holding = view.deck.sorted(shuffled_deal(view.deck, draw)[0])
            deal, likely = Guesser(view._replace(holding=holding)).guess()
            likely[view.seat] = max(1, int(likely_tricks(view.deck, holding)))
            yield deal, likely

    def _appraised(self, bids: tuple[Bid, ...], taken: tuple[int, ...]) -> Outlook:
        """The opponents' figures are means over those that have such a bid."""
        view = self.view
        scored = score_hand(view.rules, bids, taken, view.standing)
        points = [
            score.points - BAG_COST * (score.bags - before)
            for score, before in zip(scored, view.standing.bags, strict=True)
        ]
        margin = (OPPONENTS * points.pop(view.seat) - sum(points)) * POINT // OPPONENTS
        fates = [
            _mean(values)
            for seats in ([view.seat], view.opponents)
            for values in (
                [scored[seat].made for seat in seats if scored[seat].contract],
                [not taken[seat] for seat in seats if bids[seat].nil and not view.taken[seat]],
                [scored[seat].bags_taken for seat in seats],
            )
        ]
        worth = self.judge.ending(bids, taken) * POINT // OPPONENTS
        return Outlook._make((worth, margin, 0, *fates, taken[view.seat] * CERTAIN))


def _mean(values: Sequence[int]) -> int:
    return CERTAIN * sum(values) // max(1, len(values))
