"""Whether a sample of the shipped puzzles holds up when whole hands are played out."""

from statistics import median

from spades.app.links.board import read_board
from spades.app.puzzles.puzzles import shipped
from spades.bots.determinization import Determinizer
from spades.bots.levels import strong
from spades.coach.review import match_chance
from spades.engine import position as at
from spades.engine.packing import pack
from spades.engine.stakes import CERTAIN, POINT, worth
from spades.game.actions import read_action
from spades.game.deals import seeded
from spades.game.seats import SEATS
from spades.lab.arena import Sample, in_parallel

SAMPLE, BATCH, MOST_DEALS = 50, 50, 300


def result(hand, p):
    """By the real rules, on the bots' scale of points."""
    (us, them), (our_bags, their_bags), *_ = hand.totals
    (was, theirs), (had, they_had), *_ = hand.standing
    margin = us - was - them + theirs - 10 * (our_bags - had - their_bags + they_had)
    chance = int(CERTAIN * match_chance(hand.rules, hand.totals, 0))
    return worth(p, margin, chance) / POINT


def checked(number):
    """Strong plays every seat to the end, on fresh deals, with no critic and no packed rules."""
    puzzle = sorted(shipped(), key=lambda each: seeded(each.name)(1 << 32))[number]
    hand = read_board(puzzle.position).hand()
    view, gaps = hand.view(0), []
    p, numbers = pack(view)
    determinizer = Determinizer(view, purpose="checking")
    options = [read_action(each) for each in (puzzle.answers[0], puzzle.tempting)]
    while len(gaps) < MOST_DEALS and not (
        gaps and abs((s := Sample.of(gaps)).mean) > 1.5 * s.error
    ):
        for guess in determinizer.guess(BATCH):
            held = [[c for c in numbers if guess[at.HELD + s] >> numbers[c] & 1] for s in SEATS]
            start = hand._replace(holdings=tuple(map(view.deck.sorted, held)))
            best, other = (result(start.apply(a).played_out([strong] * 4), p) for a in options)
            gaps.append(best - other)
    return Sample.of(gaps)


def main():
    found = [*in_parallel(checked, range(SAMPLE), 2, "puzzle")]
    print(
        f"Of {SAMPLE} puzzles, the answer beats the tempting one in "
        f"{sum(each.mean > 0 for each in found)}, and beyond the interval in "
        f"{sum(each.mean > each.error for each in found)}. It is clearly worse in "
        f"{sum(each.mean < -each.error for each in found)}. The median lead is "
        f"{median(each.mean for each in found):.0f} points."
    )
