"""Whether the deal that Show me plays is like the verdict that it stands for."""

from itertools import count, islice
from statistics import fmean, median

from spades.bots.tasks import finish
from spades.coach.example import example
from spades.coach.forecast import Seating
from spades.coach.hints import MISTAKE
from spades.coach.review import decisions, grade
from spades.game.rules import CLASSIC
from spades.lab.arena import Sample, dealt
from tests.play_outs import bots

CASES = 100
SEATING = Seating.of((None, "casual", "strong", "casual"))


def examples():
    """Of the mistakes that Casual makes in the person's seat."""
    players = bots(("casual", *SEATING.levels[1:]))
    for number in count():
        for _, view, action in decisions(dealt(CLASSIC, "examples", number).played_out(players), 0):
            if (found := finish(grade(view, action, SEATING))).points >= MISTAKE:
                yield found, finish(example(view, action, found, SEATING))


def main():
    cases = [*islice(examples(), CASES)]
    gaining = [(found.points, shown) for found, shown in cases if shown.typical.edge > 0]
    print(f"Of {CASES} mistakes, the better choice gains in {len(gaining)} examples.")
    for kind in ("tricks", "contract", "nil"):
        some = [(cost, shown) for cost, shown in gaining if shown.typical.stake.kind == kind]
        net = Sample.of(s.typical.gap * (s.alike - s.reversed) / s.deals for _, s in some)
        print(
            f"{kind}: {len(some)}. Mean stated cost {fmean(cost for cost, _ in some):.1f}; mean "
            f"gap shown {fmean(shown.typical.gap for _, shown in some):.1f}; that gap, times how "
            f"often it is said to happen, {net.mean:.1f} ± {net.error:.1f}"
        )
    lengths = [len(shown.tricks) for _, shown in cases if shown.typical.start.phase == "play"]
    print(f"After a card, the median example runs to {median(lengths)} tricks.")
