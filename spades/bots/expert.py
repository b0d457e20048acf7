"""The Expert checks the networks' best few instincts by search."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

from spades.bots.customs import USUAL, Customs
from spades.bots.instinct import Instinct, instincts
from spades.bots.search import Search
from spades.bots.tasks import Task
from spades.engine.stakes import POINT
from spades.game.actions import Action
from spades.game.bids import NIL
from spades.game.cards import TRICKS
from spades.game.view import View

#: Beside the search, which knows nearly all that it does, the bidder counts for one part in this.
BID_PARTS = 4
#: Instinct and customs hardly count in Solo, where less is at stake and no partner reads the cards.
SOLO_PARTS = 12
#: Bids further than this behind the first instinct are not searched. Cards are, because late in
#: a hand the policy can be sure, and wrong.
BID_REACH = 12 * POINT
MOST_OPTIONS = 5
BATCH, MOST_DEALS = 24, 480
#: After one batch, an option must trail by this much more to be dropped.
FIRST_DOUBT = 2 * POINT
#: No batch is begun after this much of `Search.work`, so that a choice fits in the usual pause.
MOST_WORK = 24_000
#: A bid gains little from more, and the first is made while the page is starting.
MOST_BID_DEALS = 240
#: With no more tricks than this left, each guessed deal is played to its end.
PLAYED_OUT = 7
#: Before that, this many more tricks are played before the critic is asked.
CARD_AHEAD, BID_AHEAD, SOLO_AHEAD = 3, 2, 4
#: Whole hands are slow to play out, so they come in smaller batches.
PLAYOUT_BATCH, LEAST_PLAYOUTS, MOST_PLAYOUTS = 8, 16, 48


class Weighed(NamedTuple):
    action: Action
    #: How far it trailed the best, in sixteenths of a point, counting the price of customs.
    behind: int
    #: The guessed deals that it was tried on.
    deals: int


def deliberate(
    view: View,
    customs: Customs = USUAL,
    searching: Callable[..., Search] = Search,
    prior: dict[Action, Instinct] | None = None,
) -> Task[list[Weighed]]:
    """The options that the Expert weighs, its choice first. The coach brings its own search."""
    if len(view.legal) == 1:
        return [Weighed(view.legal[0], 0, 0)]
    new_search = partial(searching, view, customs)
    weighed = yield from _searched(view, new_search, prior or instincts(view, customs))
    rival = next((each for each in weighed if each.action != NIL), None)
    if rival and weighed[0].action == NIL and (yield from _refuted(new_search, rival.action)):
        return [rival._replace(behind=0), *(each for each in weighed if each != rival)]
    return weighed


def _worth_a_look(view: View, prior: dict[Action, Instinct]) -> list[Action]:
    """The first instinct, and whatever else the network does not rule out, customary or not."""
    first, *others = prior
    reach = {"play": inf, "blind": 0}.get(view.phase, BID_REACH)
    close = [each for each in others if prior[each].liking >= prior[first].liking - reach]
    return [first, *close][:MOST_OPTIONS]


def _searched(
    view: View, new_search: Callable[..., Search], prior: dict[Action, Instinct]
) -> Task[list[Weighed]]:
    options = _worth_a_look(view, prior)
    first = best = options[0]
    weighed = {each: Weighed(each, prior[best].merit - prior[each].merit, 0) for each in prior}
    bidding = view.phase == "bid"
    ahead, parts = (BID_AHEAD, BID_PARTS) if bidding else (CARD_AHEAD, 1)
    if view.rules.solo:
        ahead, parts = SOLO_AHEAD, SOLO_PARTS
    search = new_search(last_tricks=PLAYED_OUT, ahead=ahead) if len(options) > 1 else None
    most = MOST_BID_DEALS if bidding else MOST_DEALS
    odd = [each for each in options if prior[each].price > prior[first].price]
    while search and len(options) > 1 and weighed[best].deals < most and search.work < MOST_WORK:
        search.try_out(options, BATCH)
        merit = {each: search.mean(each).worth + prior[each].merit // parts for each in options}
        # A custom is broken only for a gain that is clear, after all the work that is allowed.
        for each in options:
            if each in odd and first in options:
                merit[each] -= search.gap(each, first)[1] // parts
        best, deals = max(options, key=merit.__getitem__), weighed[best].deals + BATCH
        weighed |= {each: Weighed(each, merit[best] - merit[each], deals) for each in options}
        kept = (best, first) if best in odd else (best,)
        options = [a for a in options if a in kept or _in_doubt(search, best, weighed[a])]
        yield
    return sorted(
        weighed.values(), key=lambda each: (each.action != best, -each.deals, each.behind)
    )


def _in_doubt(search: Search, best: Action, other: Weighed) -> bool:
    """Whether more deals could still put the other option ahead by enough to matter."""
    _, error = search.gap(best, other.action)
    # A few deals can miss the rare disaster that decides a choice, and look certain.
    return other.behind < 3 * error // 2 + (FIRST_DOUBT if other.deals == BATCH else -POINT // 8)


def _refuted(new_search: Callable[..., Search], number: Action) -> Task[bool]:
    """Whether whole hands, played out, clearly prefer a number: the critic misjudges rare nils."""
    search = new_search(last_tricks=TRICKS)
    for deals in range(PLAYOUT_BATCH, MOST_PLAYOUTS + 1, PLAYOUT_BATCH):
        search.try_out([number, NIL], PLAYOUT_BATCH)
        gap, error = search.gap(number, NIL)
        if deals >= LEAST_PLAYOUTS and not 0 < gap <= 2 * error:
            return gap > 0
        yield
    return False
