"""Whether the coach ranks players rightly, states true chances, and is quick enough."""

from statistics import fmean
from time import process_time

from spades.bots.levels import LEVELS, strong
from spades.bots.tasks import finish
from spades.coach.hints import contract_chance, forecast, nil_chance
from spades.coach.review import decisions, grade, match_chance
from spades.game.bids import NIL
from spades.game.rules import CLASSIC
from spades.game.scoring import Standing
from spades.lab.arena import dealt, half_interval, in_parallel
from spades.lab.players import at_random

PLAYERS = {"random": at_random, **LEVELS}
RANKED_HANDS, FORECAST_HANDS, MATCHES = 100, 4000, 400


def reviewed(number):
    """Each player's cost on one deal, the seconds of its review, and the Expert's to decide."""
    start, found = dealt(CLASSIC, "ranking", number, Standing()), {}
    for name, player in PLAYERS.items():
        choices = decisions(start.played_out([player, strong, strong, strong]), 0)
        began = process_time()
        cost = sum(finish(grade(each.view, each.action)).points for each in choices)
        found[name] = cost, process_time() - began, len(choices)
    return found


def forecasts(number):
    """South's stated chance for the bid that it made, and for a nil that it may not have."""
    hand = dealt(CLASSIC, "checking", number).played_out([strong] * 4)
    before, bid = next(step for step in hand.history() if step[0].turn == 0)
    search, found = finish(forecast(before.view(0), [*{bid: 0, NIL: 0}])), []
    if bid != NIL:
        found.append(("contract", contract_chance(search.mean(bid)), hand.scored()[0].made))
        hand = before.apply(NIL).played_out([strong] * 4)
    chance = nil_chance(search.mean(NIL))
    clean = not any(hand.taken[seat] for seat in (0, 2) if hand.bids[seat] == NIL)
    return [*found, ("nil", chance, clean)] + [("nil, where bid", chance, clean)] * (bid == NIL)


def match_forecasts(number):
    standings = [Standing()]
    while (winner := standings[-1].winner(CLASSIC)) is None:
        hand = dealt(CLASSIC, f"chances {number}", number + len(standings), standings[-1])
        standings.append(hand.played_out([strong] * 4).totals)
    return [("match", match_chance(CLASSIC, each, 0), winner == 0) for each in standings[1:-1]]


def compare(title, pairs):
    stated, happened = zip(*pairs, strict=True)
    print(
        f"{title}: said {fmean(stated):.1%}, happened {fmean(happened):.1%} "
        f"± {half_interval(happened):.1%} of {len(pairs)}"
    )


def main():
    hands = list(in_parallel(reviewed, range(RANKED_HANDS), 2, "hand"))
    # Reviewing the Expert's own hand is just one Expert decision for each of its choices.
    decision = sum(h["expert"][1] for h in hands) / sum(h["expert"][2] for h in hands)
    for name in PLAYERS:
        costs, seconds, _ = zip(*(hand[name] for hand in hands), strict=True)
        print(
            f"{name}: loses {fmean(costs):.1f} ± {half_interval(costs):.1f} points a hand; "
            f"a review takes {fmean(seconds) / decision:.0f} Expert decisions"
        )
    found = [
        each for part in in_parallel(forecasts, range(FORECAST_HANDS), 2, "hand") for each in part
    ]
    found += [
        each for part in in_parallel(match_forecasts, range(MATCHES), 2, "match") for each in part
    ]
    for kind in ("contract", "nil", "nil, where bid", "match"):
        pairs = [(stated, happened) for name, stated, happened in found if name == kind]
        compare(kind, pairs)
        for band in range(5):
            part = [pair for pair in pairs if min(4, int(5 * pair[0])) == band]
            if len(part) >= 100:
                compare(f"  {20 * band}-{20 * band + 20}%", part)
