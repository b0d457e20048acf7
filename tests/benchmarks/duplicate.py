"""How long a try's link is, and how long any one step of checking it keeps a command waiting."""

from statistics import median
from time import process_time

from spades.app.duplicate.terms import Terms
from spades.bots.levels import LEVELS
from spades.game.rules import CLASSIC, PRESETS
from tests.challenges import first_try
from tests.games import DAY, Page, dealt, profile_of

TRIES = 10


def links(terms):
    return [first_try(terms(seed), "Margaret", LEVELS["club"]) for seed in range(TRIES)]


def main():
    for name, terms in {
        "the daily": lambda seed: Terms.daily(DAY.replace(day=seed + 1)),
        "4 Classic deals": lambda seed: Terms.made(seed, 4, CLASSIC, "club", "club"),
        "8 Cookout deals": lambda seed: Terms.made(seed, 8, PRESETS["cookout"], "club", "club"),
    }.items():
        lengths = [*map(len, links(terms))]
        print(f"{name}: {median(lengths):.0f} characters after the address, at most {max(lengths)}")
    page, steps = Page(profile_of(dealt(1))), []
    page.send("link", link=first_try(Terms.daily(DAY), "Margaret"))
    while page.reply["work"] is not None:
        start = process_time()
        page.post("work")
        steps.append(process_time() - start)
    print(
        f"A daily's try and its field, in CPython: {sum(steps):.1f} s in {len(steps)} steps, "
        f"the longest {1000 * max(steps):.0f} ms"
    )
