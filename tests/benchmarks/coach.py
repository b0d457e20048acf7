"""How often the coach names an idea, and whether its reasons and its costs hold."""

from collections import Counter
from itertools import count
from statistics import fmean

from spades.bots.counting import nil_chance
from spades.bots.search import Search
from spades.bots.tasks import finish
from spades.coach.forecast import DEALS, Seating
from spades.coach.hints import best_choice, hint, why
from spades.coach.review import MISTAKE, compared, decisions, grade
from spades.game.bids import NIL, Bid
from spades.game.cards import SUITS
from spades.game.rules import CLASSIC, Rules
from spades.game.scoring import Standing
from spades.lab.arena import Sample, dealt, in_parallel
from spades.lab.players import seated
from tests.play_outs import bots, falls_on, fitting_hands, lead

HANDS, PLAYOUTS = 20, 480
SEATING = Seating.of((None, "casual", "strong", "casual"))
#: The positions of each kind, and the whole hands that the real bots play from each.
BIDS, NILS, EXCHANGES, REAL_HANDS = 24, 24, 100, 60
SCORES = ((400, 200), (0, 0), (330, 120))


def borne_out(view, advice):
    """Whether whole hands, played out on other deals and with no critic, move the same way."""
    search, (stake, (after, instead)) = (
        Search(view, SEATING.customs, thorough=True, last_tricks=13),
        advice.reasons[-1],
    )
    search.determinizer.guess(DEALS)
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


def first_view(name, number, players, standing=None):
    """South bids second or third, so that there are bids both heard and still to come."""
    hand = dealt(CLASSIC, name, 4 * number + 1 + number % 2, standing)
    while hand.turn or hand.phase == "blind":
        hand = hand.apply(players[hand.turn](hand.view(hand.turn)))
    return hand.view(0)


def priced(number):
    """A bid that is one or two off: its stated cost, and its cost with the real bots."""
    opponents = ("casual", "strong")[number // 6 % 2]
    seating = Seating.of((None, opponents, "strong", opponents))
    players = bots(seating.levels)
    view = first_view("pricing", number, players, Standing(SCORES[number % 3]))
    best = finish(best_choice(view, seating))
    bid = Bid(best.tricks + (-1 if best.tricks > 1 and number % 5 < 3 else 2))
    real = Sample.of(
        lead(hand.apply(best).played_out(players), 0) - lead(hand.apply(bid).played_out(players), 0)
        for hand in fitting_hands(view, players, REAL_HANDS)
    )
    found = finish(compared(view, best, bid, seating))
    if not found.points:
        return []
    return [
        ("stated cost of a bid", found.points),
        ("its cost with the real bots", real.mean),
        (
            "costs within half, or the interval",
            abs(found.points - real.mean) <= max(found.points / 2, real.error),
        ),
    ]


def endangered(number):
    """The first holding from here on that a nil might tempt: the suit named, and where it falls."""
    players = bots(SEATING.levels)
    views = (first_view(f"danger {number}", each, players) for each in count())
    view = next(each for each in views if players[0](each) == NIL)
    named = dict(finish(why(view, NIL, SEATING)).reasons).get("danger")
    if not named:
        return [("nils with a danger named", False)]
    hands = fitting_hands(view, players, REAL_HANDS)
    falls = Counter(filter(None, (falls_on(h.apply(NIL).played_out(players), 0) for h in hands)))
    right = falls[SUITS[named[0]]] == max(falls.values(), default=0)
    return [("nils with a danger named", True), ("dangers where the nil falls most", right)]


def exchanged(number):
    """North and South are nil, and South passes back: the hint's gain over its lowest cards."""
    players, rules = bots(SEATING.levels), Rules(nil_exchange=2)
    for each in count():
        hand = dealt(rules, f"both nil {number}", 4 * each + 1)
        if all(nil_chance(rules.cards, hand.deal[seat]) > 0.2 for seat in (0, 2)):
            break
    while (hand.phase, hand.turn) != ("exchange", 0):
        bids_nil = hand.phase == "bid" and hand.turn in (0, 2)
        hand = hand.apply(NIL if bids_nil else players[hand.turn](hand.view(hand.turn)))
    passes = finish(best_choice(hand.view(0), SEATING)), players[0](hand.view(0))
    advised, lowest = (lead(hand.apply(each).played_out(players), 0) for each in passes)
    return [("gain from the hinted pass when both are nil", advised - lowest)]


def gathered(task, hands):
    found = {}
    for part in in_parallel(task, range(hands), 2, "hand"):
        for name, value in part:
            found.setdefault(name, []).append(value)
    return found.items()


def report(task, hands):
    for name, values in gathered(task, hands):
        form = ".1%" if isinstance(values[0], bool) else ".1f"
        print(
            f"{name}: {fmean(values):{form}} ± {Sample.of(values).error:{form}} of {len(values)}",
            flush=True,
        )


def main():
    for part in (explained, HANDS), (priced, BIDS), (endangered, NILS), (exchanged, EXCHANGES):
        report(*part)
