"""Plays one player against another on the same cards, each deal once from every side."""

import json
import os
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice
from math import inf, sqrt
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, TypeVar

from tqdm import tqdm

from spades.bots.levels import VERSION, Bot
from spades.game.deals import numbered_deal
from spades.game.errors import IllegalError
from spades.game.hand import Hand
from spades.game.rules import Rules
from spades.game.scoring import LONGEST_MATCH, OUT_OF_REACH, STALEMATE, Standing
from spades.game.seats import SEATS, Side
from spades.lab.players import Launcher, seated

T = TypeVar("T")
Z_95 = 1.96
HANDS_A_MATCH = 7
#: Tasks handed out ahead for each process.
AHEAD = 16


def dealt(rules: Rules, seed: str, number: int, standing: Standing | None = None) -> Hand:
    deal = numbered_deal(rules.cards, seed, number)
    return Hand.dealt(rules, number % 4, deal, standing)


class Sample(NamedTuple):
    size: int
    mean: float
    #: Half the width of the mean's 95% interval.
    error: float

    @classmethod
    def of(cls, values: Iterable[float]) -> "Sample":
        size, total, squares = 0, 0.0, 0.0
        for value in values:
            size, total, squares = size + 1, total + value, squares + value * value
        spread = max(0, squares - total * total / size)
        return cls(
            size, total / size, Z_95 * sqrt(spread / (size * (size - 1))) if size > 1 else inf
        )


class Contest(NamedTuple):
    first: str
    partner: str
    second: str
    rules: Rules
    seed: str
    by_matches: bool
    launch: Launcher | None = None

    def seating(self, side: Side) -> list[Bot]:
        names = dict(zip(self.rules.sides[side], (self.first, self.partner), strict=False))
        by_seat = [names.get(seat, self.second) for seat in SEATS]
        return seated(by_seat, self.launch)

    def play(self, number: int) -> float:
        return self._match(number) if self.by_matches else self._deal(number)

    def _deal(self, number: int) -> float:
        # Where the first hand bids itself, most deals must stand for the later ones.
        later = self.rules.bids_itself(0) and number % HANDS_A_MATCH > 0
        standing = Standing.opening(self.rules)._replace(hands=int(later))
        hand, margins = dealt(self.rules, self.seed, number, standing), []
        for side in range(len(self.rules.sides)):
            margins.append(hand.played_out(self.seating(side)).totals.margin(side))
        return fmean(margins)

    def _match(self, number: int) -> float:
        group, side = divmod(number, len(self.rules.sides))
        standing, players = Standing.opening(self.rules), self.seating(side)
        while standing.winner(self.rules, with_cutoffs=True) is None and standing.hands < STALEMATE:
            hand = dealt(self.rules, f"{self.seed} {group}", group + standing.hands, standing)
            standing = hand.played_out(players).totals
        firsts = [standing.place(each) == 1 for each in range(len(self.rules.sides))]
        return firsts[side] / sum(firsts)

    def report(self, results: Iterable[float]) -> str:
        side = self.first if self.partner == self.first else f"{self.first} with {self.partner}"
        title = f"{side} against {'three of ' * self.rules.solo}{self.second}"
        count, mean, error = Sample.of(results)
        if self.by_matches:
            low, high = wilson(mean, count)
            won = f"{mean:.1%} of {count:,} matches won"
            return f"{title}: {won} (95% interval {low:.1%} to {high:.1%})"
        return (
            f"{title}: {mean:+.1f} ± {error:.1f} points a hand over {count:,} deals (95% interval)"
        )


def wilson(share: float, count: int) -> tuple[float, float]:
    extra = Z_95**2 / count
    half = Z_95 * sqrt((share * (1 - share) + extra / 4) / count)
    return max(0, share + extra / 2 - half) / (1 + extra), (share + extra / 2 + half) / (1 + extra)


def in_parallel(task: Callable[[int], T], numbers: range, jobs: int, unit: str) -> Iterator[T]:
    """Results in order, behind a progress bar."""
    # The workers inherit this. Matrices this small only lose by threads of their own.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["VECLIB_MAXIMUM_THREADS"] = "1"
    pool, waiting = ProcessPoolExecutor(jobs, get_context("spawn")), iter(numbers)
    running: deque[Future[T]] = deque()
    try:
        for _ in tqdm(numbers, initial=numbers.start, total=numbers.stop, unit=unit, leave=False):
            running += (pool.submit(task, n) for n in islice(waiting, AHEAD * jobs - len(running)))
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def run(contest: Contest, count: int, jobs: int, checkpoint: Path | None) -> Iterator[float]:
    """`count` results. A checkpoint has a line that names the contest, then a line for each."""
    unit = "match" if contest.by_matches else "deal"
    if not checkpoint:
        yield from in_parallel(contest.play, range(count), jobs, unit)
        return
    ends = [LONGEST_MATCH, OUT_OF_REACH] if contest.by_matches else []
    heading = json.dumps([*contest[:-1], VERSION, *ends], default=Rules.changes).encode() + b"\n"
    done, wrong = 0, IllegalError(f"{checkpoint} is not a checkpoint of this contest")
    with checkpoint.open("a+b") as log:
        log.seek(0)
        if (first := log.readline(len(heading))) not in (heading, b""):
            raise wrong
        end = len(first)
        # A last line with no end was cut short, and is played again.
        while done < count and (line := log.readline(100)).endswith(b"\n"):
            if not re.fullmatch(rb"-?\d+\.\d+\r?\n", line):
                raise wrong
            done, end = done + 1, end + len(line)
            yield float(line)
        if done < count:
            log.truncate(end)
            log.write(b"" if first else heading)
        for result in in_parallel(contest.play, range(done, count), jobs, unit):
            log.write(f"{result}\n".encode())
            log.flush()
            yield result
