"""python3 build.py bench costs[=CASES]: whether the real bots bear out a cost of 20 or more."""

from functools import cache, partial
from itertools import count, repeat
from math import hypot
from statistics import fmean

from spades.bots.tasks import finish
from spades.coach.forecast import Seating
from spades.coach.hints import options
from spades.coach.review import grade
from spades.game.deals import seeded
from spades.game.rules import PRESETS
from spades.game.scoring import Standing
from spades.lab.arena import Z_95, Sample, dealt, in_parallel, wilson
from tests.benchmarks.reading import GAMES
from tests.play_outs import bots, fitting_hands, guessed_hands, lead

CASES, LEAST_COST = 200, 20
#: Shares of the target: ours, and theirs.
SCORES = ((0, 0), (0.8, 0.4), (0.5, 0.5), (0.25, 0.65), (0.65, 0.2))
#: Hands are played a batch at a time, until the verdict is this many intervals from the line.
#: A small batch would often lack the rare deal that loses a nil or a contract, and look certain.
BATCH, CLEAR = 96, 1.2
#: Deals that fit a bid are slow to find.
MOST_HANDS = {"bid": 384, "play": 1344}
#: A bid is left out unless some of this many fair deals fit the bids before it.
TRIES, LEAST_FITTING = 1500, 3
#: A card is tried only if the networks like it this much less than their first, to save time.
DISLIKE = 24


def mistakes(seed, number):
    """Half are bids, up to two off or nil; and half are cards that the networks dislike."""
    rules, draw = PRESETS[GAMES[number // 2 % len(GAMES)]], seeded(f"{seed} {number}")
    opponents, (ours, theirs) = ("casual", "strong")[draw(2)], SCORES[draw(len(SCORES))]
    levels = (None, opponents, opponents if rules.solo else "strong", opponents)
    scores = tuple(
        int(rules.target * (theirs if side else ours)) for side in range(len(rules.sides))
    )
    seating, standing = Seating.of(levels), Standing(scores, (0,) * len(scores), 2)
    for attempt in count(draw(4)):
        hand = dealt(rules, f"{seed} {number}", attempt, standing).named_by([0])
        steps = [step for step in hand.played_out(bots(levels)).history() if step[0].turn == 0]
        for before, action in sorted(steps, key=lambda _: draw(1 << 16)):
            view = before.view(0)
            if number % 2 and view.phase == "bid":
                if len([*fitting_hands(view, bots(levels), LEAST_FITTING, TRIES)]) < LEAST_FITTING:
                    continue
                near = [b for b in view.legal if b.nil or 0 < abs(b.tricks - action.tricks) < 3]
                yield before, near[draw(len(near))], seating
            elif not number % 2 and view.phase == "play":
                (_, first), *_, (worst, last) = 2 * [*options(view, seating).items()]
                if first.liking - last.liking > DISLIKE:
                    yield before, worst, seating


def checked(seed, number):
    for hand, played, seating in mistakes(seed, number):  # the first that is dear
        if (found := finish(grade(hand.view(0), played, seating))).points >= LEAST_COST:
            break
    players, gaps, size = bots(seating.levels), [], 0

    @cache
    def gap(start):
        best, worse = (lead(start.apply(a).played_out(players), 0) for a in (found.expert, played))
        return best - worse

    others = (
        zip(fitting_hands(hand.view(0), players), repeat(1))
        if hand.phase == "bid"
        else guessed_hands(hand, seating.customs, BATCH)
    )
    for start, share in others:
        gaps, size = [*gaps, (gap(start), share)], size + share
        if size % BATCH == 0:
            # A guess that counts several times is still one deal.
            mean = fmean(*zip(*gaps, strict=True))
            error = Z_95 * hypot(*[(each - mean) * times for each, times in gaps]) / size
            from_line = abs(abs(mean - found.points) - found.points / 2)
            if from_line > CLEAR * error or size >= MOST_HANDS[hand.phase]:
                break
    return hand.phase, found.points, Sample(size, mean, error), gap(hand)


def main(size=CASES, seed="eighth"):
    found = [*in_parallel(partial(checked, seed), range(int(size)), 1, "cost")]
    for title in ("bid", "play", "all"):
        cases = [case[1:] for case in found if title in (case[0], "all")]
        right = fmean(abs(real.mean - said) <= said / 2 for said, real, _ in cases)
        refuted = sum(abs(real.mean - said) > said / 2 + real.error for said, real, _ in cases)
        low, high = wilson(right, len(cases))
        dealt_so = Sample.of(case[2] for case in cases)
        print(
            f"{title}: {right:.1%} ({low:.1%} to {high:.1%}) of {len(cases)} within half, "
            f"and {refuted} clearly not. Mean stated {fmean(case[0] for case in cases):.1f}; "
            f"played out {fmean(case[1].mean for case in cases):.1f}; "
            f"on the real deal {dealt_so.mean:.1f} ± {dealt_so.error:.1f}"
        )
    for number, (phase, said, real, _) in enumerate(found):
        if abs(real.mean - said) > said / 2:
            print(
                f"  {number}, {phase}: stated {said:.0f}, real {real.mean:.0f} ± {real.error:.0f}"
            )
