"""Plays two sides against each other on the same cards, each deal from both sides."""

import json
import os
import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from math import inf, sqrt
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple, TypeVar

from tqdm import tqdm

from spades.bots.levels import VERSION, Player, play_out
from spades.game.deals import seeded, shuffled_deal
from spades.game.errors import IllegalError
from spades.game.hand import Hand
from spades.game.rules import Rules
from spades.game.scoring import Standing
from spades.game.seats import SIDES, Side
from spades.lab.players import player_named

T = TypeVar("T")
Z_95 = 1.96
BAG_COST = 10
#: Poor players may never reach the target. After this many hands the leader wins.
LONGEST_MATCH = 200


def dealt(rules: Rules, seed: str, number: int, standing: Standing) -> Hand:
    deal = shuffled_deal(rules.cards, seeded(f"{seed} {number}"))
    return Hand.dealt(rules, number % 4, deal, standing)


class Contest(NamedTuple):
    first: str
    partner: str
    second: str
    rules: Rules
    seed: str
    by_matches: bool

    def seating(self, side: Side) -> list[Player]:
        names = [self.first, self.second, self.partner, self.second]
        return [player_named(name) for name in (names if side == 0 else names[-1:] + names[:-1])]

    def play(self, number: int) -> float:
        return self._match(number) if self.by_matches else self._deal(number)

    def _deal(self, number: int) -> float:
        hand, margins = dealt(self.rules, self.seed, number, Standing()), []
        for side in SIDES:
            scores, bags = play_out(hand, self.seating(side)).totals
            margins.append(
                scores[side] - scores[1 - side] - BAG_COST * (bags[side] - bags[1 - side])
            )
        return fmean(margins)

    def _match(self, number: int) -> float:
        pair, side = divmod(number, 2)
        standing, players = Standing(), self.seating(side)
        for count in range(LONGEST_MATCH):
            hand = dealt(self.rules, f"{self.seed} {pair}", pair + count, standing)
            standing = play_out(hand, players).totals
            if standing.winner(self.rules) is not None:
                break
        deficit = standing.deficit(side)
        return 0.5 if deficit == 0 else float(deficit < 0)

    def report(self, results: Sequence[float]) -> str:
        side = self.first if self.partner == self.first else f"{self.first} with {self.partner}"
        title, count = f"{side} against {self.second}", len(results)
        if self.by_matches:
            low, high = wilson(fmean(results), count)
            won = f"{fmean(results):.1%} of {count:,} matches won"
            return f"{title}: {won} (95% interval {low:.1%} to {high:.1%})"
        margin = f"{fmean(results):+.1f} ± {half_interval(results):.1f} points a hand"
        return f"{title}: {margin} over {count:,} deals (95% interval)"


def half_interval(values: Sequence[float]) -> float:
    return Z_95 * stdev(values) / sqrt(len(values)) if len(values) > 1 else inf


def wilson(share: float, count: int) -> tuple[float, float]:
    extra = Z_95**2 / count
    half = Z_95 * sqrt((share * (1 - share) + extra / 4) / count)
    return max(0, share + extra / 2 - half) / (1 + extra), (share + extra / 2 + half) / (1 + extra)


def in_parallel(task: Callable[[int], T], numbers: range, jobs: int, unit: str) -> Iterator[T]:
    """Results in order, behind a progress bar."""
    # The workers inherit this. Matrices this small only lose by threads of their own.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["VECLIB_MAXIMUM_THREADS"] = "1"
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        results = pool.map(task, numbers)
        yield from tqdm(results, initial=numbers.start, total=numbers.stop, unit=unit, leave=False)
    finally:
        pool.shutdown(cancel_futures=True)


def run(contest: Contest, count: int, jobs: int, checkpoint: Path | None) -> list[float]:
    """`count` results. A checkpoint has a line that names the contest, then a line for each."""
    results: list[float] = []
    with ExitStack() as stack:
        log = None
        if checkpoint:
            heading = json.dumps([*contest, VERSION], default=Rules.changes)
            text = checkpoint.read_text(errors="replace") if checkpoint.exists() else ""
            first, *lines = (text or heading + "\n").split("\n")
            if first != heading or not all(re.fullmatch(r"-?\d+\.\d+", n) for n in lines[:-1]):
                raise IllegalError(f"{checkpoint} is not a checkpoint of this contest")
            # The last piece is empty, or a line that was cut short.
            results = [float(line) for line in lines[:-1]]
            log = stack.enter_context(checkpoint.open("w", buffering=1))
            print(heading, *results, sep="\n", file=log)
        unit = "match" if contest.by_matches else "deal"
        for result in in_parallel(contest.play, range(len(results), count), jobs, unit):
            results.append(result)
            if log:
                print(result, file=log)
    return results[:count]
