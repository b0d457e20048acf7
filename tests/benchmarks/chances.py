"""python3 build.py bench chances[=LEVEL:HANDS]: the stated chances against what happened."""

from collections import Counter
from functools import partial
from math import hypot
from statistics import fmean

from spades.bots.counting import nil_chance
from spades.bots.tasks import finish
from spades.coach.forecast import Seating, forecast
from spades.game.bids import NIL, Bid
from spades.game.deals import seeded
from spades.game.rules import PRESETS
from spades.game.scoring import Standing
from spades.lab.arena import Z_95, dealt
from spades.lab.players import seated
from tests.benchmarks.coach import gathered

#: Hands for each game, by the opponents' level. South plays as Strong, and so does partner.
HANDS = {"casual": 800, "expert": 500}
SEED = "fifth chances"
GAMES = ("classic", "solo", "cookout")
#: The review also quotes the chances of bids that no bot would make.
MISBIDS, TEMPTING_NIL = (-1, 0, 0, 0, 1, 1, 2), 0.4
BANDS, LEAST_CASES, ALLOWED = (0, 20, 50, 80, 95), 20, 0.05


def standing_for(rules, draw):
    """Any score, level or lopsided, from which one hand seldom ends the match."""
    scores = tuple(draw(rules.target * 7 // 10) for _ in rules.sides)
    return Standing(scores, tuple(draw(10) for _ in scores), 2)


def outcomes(view, hand):
    """From 0 to 1. In Solo, theirs is the share of the opponents who made it."""
    ours, *theirs = hand.scored()
    nils = [seat for seat, bid in enumerate(hand.bids) if bid.nil and not view.taken[seat]]
    made = {
        "contract": [ours.made],
        "their_contract": [side.made for side in theirs if side.contract],
        "nil": [not hand.taken[seat] for seat in nils if seat not in view.opponents],
        "their_nil": [not hand.taken[seat] for seat in nils if seat in view.opponents],
    }
    return {name: (fmean if view.rules.solo else all)(each) for name, each in made.items() if each}


def checked(game, opponents, number):
    """At South's bid, and at one of its cards."""
    rules, draw = PRESETS[game], seeded(f"{SEED} {game} {opponents} {number}")
    levels = (None, opponents, opponents if rules.solo else "strong", opponents)
    players, steps = seated([level or "strong" for level in levels]), []
    hand = dealt(rules, f"{SEED} {opponents}", number, standing_for(rules, draw)).named_by([0])
    while not hand.over:
        view = hand.view(hand.turn)
        action = players[hand.turn](view)
        if hand.turn == 0 and view.phase == "bid" and not action.nil:
            tempted = NIL in view.legal and nil_chance(view.deck, view.holding) > TEMPTING_NIL
            other = NIL if tempted else Bid(action.tricks + MISBIDS[draw(len(MISBIDS))])
            action = other if other in view.legal else action
        steps += [(view, action)] * (hand.turn == 0 and view.phase != "blind")
        hand = hand.apply(action)
    found = []
    for view, action in steps[0], steps[1 + draw(10)]:
        prospect = finish(forecast(view, [action], Seating.of(levels))).prospect(action)
        for name, outcome in outcomes(view, hand).items():
            if (said := getattr(prospect, name)) is not None:
                band = f"from {max(each for each in BANDS if 100 * said >= each):2}%"
                found += [(title, (number, said, outcome)) for title in ("all", name, band)]
    return found


def error(cases):
    """Of the mean miss, were the stated chances true. One hand's cases stand or fall together.

    The misses themselves would give no error at all for a band in which nothing happened.
    """
    by_hand = Counter()
    for number, said, outcome in cases:
        by_hand[number] += outcome - said
    miss = fmean(by_hand.values())
    observed = hypot(*[each - miss for each in by_hand.values()])
    expected = sum(said * (1 - said) for _, said, _ in cases) ** 0.5
    whole = all(outcome in (0, 1) for _, _, outcome in cases)
    return Z_95 * max(observed, expected * whole) / len(cases)


def main(only=None):
    for opponents, hands in [only.split(":")] if only else HANDS.items():
        for game in GAMES:
            for title, cases in sorted(gathered(partial(checked, game, opponents), int(hands))):
                _, said, happened = map(fmean, zip(*cases, strict=True))
                off = abs(said - happened) > max(error(cases), ALLOWED)
                if len(cases) >= LEAST_CASES:
                    print(
                        f"{game}, {opponents}, {title}: said {said:.1%}, happened {happened:.1%} "
                        f"± {error(cases):.1%} of {len(cases)}{' OFF' * off}",
                        flush=True,
                    )
