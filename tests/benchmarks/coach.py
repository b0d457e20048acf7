"""Whether hints and reviews agree, a hint's length, and whether the real deal bears it out."""

from statistics import quantiles

from spades.app.words.coach import advice_text
from spades.app.words.names import Viewpoint, instruction
from spades.bots.tasks import finish
from spades.coach import hints
from spades.coach.choice import Choice, differing
from spades.coach.forecast import _kept, forecast
from spades.coach.ideas import ideas
from spades.coach.review import decisions, grade
from spades.game.seats import SEAT_NAMES
from spades.lab.arena import Sample, in_parallel
from tests.benchmarks.reading import hand_for
from tests.coach.idea_checks import Real, verdicts
from tests.play_outs import as_playout, bots

HANDS = 100


def judged(number):
    _, seating, hand = hand_for("judging", number, special=number % 2 == 1)
    found, players, history = [], bots(seating.levels), hand.history()
    for place, view, action in decisions(hand, 0):
        advice = finish(hints.hint(view, seating))
        me = Viewpoint(0, view.rules, SEAT_NAMES)
        text = advice_text(advice, view, me)
        found.append(("words", len(f"{instruction(advice.action)}. {text}".split())))
        if view.phase == "play":
            found.append(("card hints with an idea", bool(advice.idea)))
        if view.phase == "play" and advice.aim and advice.idea:
            two, before = (advice.action, advice.other), history[place][0]
            reason = next(each for each in advice.reasons if each.name == advice.idea)
            alone = advice_text(advice._replace(reasons=(reason,)), view, me)
            facts = [holds for _, holds in verdicts(alone, Real(before, *differing(*two)))]
            found.append(("ideas whose facts are so in the real deal", all(facts)))
            choice = Choice(finish(forecast(view, two, seating)), *two)
            named = (i for i in ideas(choice, advice.aim) if i.reason.name == advice.idea)
            idea = next(i for i in named if i.fits and choice.bears_out(i))
            ends = [as_playout(before.apply(a).played_out(players), len(view.tricks)) for a in two]
            gain = float(idea.claim(ends[0]) - idea.claim(ends[1]))
            found += [
                ("gain claimed, with the real deal and bots", gain),
                (f"  {advice.idea}", gain),
            ]
        if place % 3 == 0:
            # Afresh, as in a review on another day.
            _kept.cache_clear()
            hints._ranked.clear()
        agree = finish(grade(view, action, seating)).expert == advice.action
        found.append(("reviews that name the hint's choice", agree))
    return found


def gathered(task, hands):
    found = {}
    for part in in_parallel(task, range(hands), 1, "hand"):
        for name, value in part:
            found.setdefault(name, []).append(value)
    return found.items()


def main(hands=HANDS):
    for name, values in sorted(gathered(judged, int(hands))):
        form = ".1%" if isinstance(values[0], bool) else ".2f"
        if name == "words":
            print(
                f"95% of {len(values)} hints have {quantiles(values, n=20)[-1]:.0f} words or fewer"
            )
        elif values[1:]:
            _, mean, error = Sample.of(values)
            print(f"{name}: {mean:{form}} ± {error:{form}} of {len(values)}")
