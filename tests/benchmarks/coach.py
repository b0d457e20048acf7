"""How often the coach names an idea, and whether its reasons hold."""

from statistics import fmean

from spades.bots.learned.search import Search
from spades.bots.tasks import finish
from spades.coach.forecast import DEALS, Seating
from spades.coach.hints import hint
from spades.coach.review import MISTAKE, decisions, grade
from spades.game.rules import CLASSIC
from spades.lab.arena import dealt, half_interval, in_parallel
from spades.lab.players import seated

HANDS, PLAYOUTS = 105, 480
SEATING = Seating.of((None, "casual", "strong", "casual"))


def borne_out(view, advice):
    """Whether whole hands, played out on other deals and with no critic, move the same way."""
    search, (stake, (after, instead)) = (
        Search(view, SEATING.customs, thorough=True, last_tricks=13),
        advice.reasons[-1],
    )
    search.guesser.guess(DEALS)
    search.try_out([advice.action, advice.other], PLAYOUTS)
    first, second = (getattr(search.mean(each), stake) for each in (advice.action, advice.other))
    return (first - second) * (after - instead) > 0


def explained(number):
    hand = dealt(CLASSIC, "explaining", number).played_out(seated(["casual", *SEATING.levels[1:]]))
    found, stated = [], []
    for _, view, action in decisions(hand, 0):
        advice, graded = finish(hint(view, SEATING)), finish(grade(view, action, SEATING))
        if view.phase == "play":
            for name in ("hints", *(["leads"] * (not view.trick.cards))):
                found.append((f"{name} that name an idea", bool(advice.idea)))
                found.append((f"{name} that state a change", len(advice.reasons) == 2))
            stated += [(view, a) for a in (advice, graded.advice) if a and len(a.reasons) == 2]
        if graded.points >= MISTAKE:
            found.append(("mistakes explained", bool(graded.advice.idea)))
    # Spread over the hand, and two from each.
    picked = {(number + step * len(stated) // 2) % len(stated) for step in range(2) if stated}
    return found + [("changes borne out", borne_out(*stated[place])) for place in picked]


def gathered(task, count):
    found = {}
    for part in in_parallel(task, range(count), 2, "hand"):
        for name, value in part:
            found.setdefault(name, []).append(value)
    return found.items()


def main():
    for name, values in gathered(explained, HANDS):
        print(
            f"{name}: {fmean(values):.1%} ± {half_interval(values):.1%} of {len(values)}",
            flush=True,
        )
