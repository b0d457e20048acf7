"""Run by thinking.py in a worker of a built site's own Python, which may be an older release's."""

import json
from functools import cache
from time import perf_counter

# First, as in the game's own worker.
from web import browser  # isort: skip

from spades.bots.customs import Customs
from spades.bots.levels import expert
from spades.bots.tasks import finish
from spades.coach.forecast import Seating
from spades.coach.hints import hint
from spades.game.hand import Hand
from spades.game.rules import CLASSIC
from spades.game.scoring import Standing

supply = browser.supply
#: Strangers take the longest to read, and the usual table has three.
SEATING = Seating(customs=Customs(strangers=(0, 1, 2, 3)))


@cache
def views(written):
    dealer, deal, choices = json.loads(written)
    hand, found = Hand.dealt(CLASSIC, dealer, tuple(map(tuple, deal)), Standing()), []
    for choice in choices:
        if len(hand.legal) > 1:
            found.append(hand.view(hand.turn))
        hand = hand.apply(hand.legal[choice])
    return found


def _timed(choose, written):
    found = []
    for view in views(written):
        start = perf_counter()
        choice = view.legal.index(choose(view))
        found.append((1000 * (perf_counter() - start), choice))
    return json.dumps(found)


def decisions(written):
    return _timed(lambda view: expert(view, SEATING.customs), written)


def hints(written):
    return _timed(lambda view: finish(hint(view, SEATING)).action, written)


__export__ = ["decisions", "hints", "supply"]
