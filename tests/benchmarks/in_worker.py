"""Run by thinking.py in a worker of the built site's own Python."""

import json
from time import perf_counter

# First, as in the game's own worker.
from web import browser  # isort: skip

from spades.bots.customs import Customs
from spades.bots.learned import network
from spades.bots.levels import expert
from spades.bots.tasks import finish
from spades.coach.forecast import Seating
from spades.coach.hints import hint
from spades.game.codec import decode
from spades.table.game import Game

supply = browser.supply
#: Strangers take the longest to read, and the usual table has three.
SEATING = Seating(customs=Customs(strangers=(0, 1, 2, 3)))


def decisions(saved):
    found = []
    for hand, action in decode(Game, json.loads(saved), "game").hand.history():
        if len(hand.legal) > 1:
            start = perf_counter()
            same = expert(hand.view(hand.turn), SEATING.customs) == action
            found.append((1000 * (perf_counter() - start), same))
    return json.dumps(found)


def hints(saved):
    found = []
    for hand, _ in decode(Game, json.loads(saved), "game").hand.history():
        if len(hand.legal) > 1:
            start = perf_counter()
            finish(hint(hand.view(hand.turn), SEATING))
            found.append(1000 * (perf_counter() - start))
    return json.dumps(found)


def calls_a_second(name, batch):
    rows = [[0x0421_0842_1084] * (network.networks(0)[name][0].inputs // 64)] * batch
    start = perf_counter()
    for _ in range(20_000 // batch):
        network.ask(name, 0, rows)
    return 20_000 // batch * batch / (perf_counter() - start)


__export__ = ["decisions", "hints", "calls_a_second", "supply"]
