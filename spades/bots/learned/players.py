"""Strong trusts the policy's first instinct. Expert checks its best few by search."""

from typing import NamedTuple

from spades.bots.casual import casual
from spades.bots.casual.bidding import blind_contract
from spades.bots.casual.passing import passes
from spades.bots.customs import USUAL, Customs
from spades.bots.learned import policy
from spades.bots.learned import position as at
from spades.bots.learned.network import UNIT
from spades.bots.learned.packing import BIDS, pack
from spades.bots.learned.search import Search
from spades.bots.learned.stakes import POINT
from spades.bots.manners import sound_cards
from spades.bots.tasks import Task, finish
from spades.game.actions import Action, Play
from spades.game.view import View

#: What a card's log-odds count for beside the search, in sixteenths of a point for each unit.
CARD_TRUST = 7
#: Options further than this behind the first instinct are not searched.
CARD_REACH, BID_REACH = 4 * POINT, 10 * POINT
MOST_OPTIONS = 4
BATCH, LEAST_DEALS, MOST_DEALS = 24, 48, 240


class Weighed(NamedTuple):
    action: Action
    #: How far it trailed the best, in sixteenths of a point.
    behind: int
    #: The guessed deals that it was tried on.
    deals: int


def instincts(view: View) -> dict[Action, int]:
    """Each distinct sound option, best first, by how far it trails in sixteenths of a point."""
    if view.phase == "exchange":
        return {cards: -place for place, cards in enumerate(passes(view))}
    p, numbers = pack(view)
    scores: dict[Action, int]
    if view.phase == "play":
        cards = {number: card for card, number in numbers.items()}
        sound = sound_cards(view)
        scores = {}
        for top, score in policy.score_cards(p, sum(1 << numbers[card] for card in sound)).items():
            usual = cards[at.customary(p, top)]
            scores[Play(usual if usual in sound else cards[top])] = score * CARD_TRUST // UNIT
    else:
        [values] = policy.score_bids([p], view.seat, view.phase == "blind")
        scores = {
            bid: values[BIDS.index(bid)] * policy.BID_SCALE * POINT // UNIT
            for bid in view.legal
            if bid in BIDS
        }
        # The bidder has no output for a blind contract, which goes by rule of thumb.
        if view.phase == "blind" and (contract := blind_contract(view)):
            scores[contract] = max(scores.values()) + 1
    top = max(scores.values())
    return {action: scores[action] - top for action in sorted(scores, key=lambda a: -scores[a])}


def first_instincts(view: View, customs: Customs = USUAL) -> list[Weighed]:
    return [Weighed(action, -score, 0) for action, score in instincts(view).items()]


def strong(view: View, customs: Customs = USUAL) -> Action:
    if view.rules.solo:
        return casual(view)
    return view.legal[0] if len(view.legal) == 1 else next(iter(instincts(view)))


def expert(view: View, customs: Customs = USUAL) -> Action:
    return casual(view) if view.rules.solo else finish(deliberate(view))[0].action


def deliberate(view: View, customs: Customs = USUAL) -> Task[list[Weighed]]:
    """The options that the Expert weighs, its choice first."""
    if len(view.legal) == 1:
        return [Weighed(view.legal[0], 0, 0)]
    prior = instincts(view)
    reach = {"play": CARD_REACH, "blind": 0}.get(view.phase, BID_REACH)
    options = [action for action in prior if prior[action] >= -reach][:MOST_OPTIONS]
    weighed = {action: Weighed(action, -score, 0) for action, score in prior.items()}
    best = options[0]
    search = Search(view) if len(options) > 1 else None
    while search and len(options) > 1 and weighed[best].deals < MOST_DEALS:
        search.try_out(options, BATCH)
        merit = {action: search.worth(action) + prior[action] for action in options}
        best, deals = max(options, key=merit.__getitem__), weighed[best].deals + BATCH
        weighed |= {
            action: Weighed(action, merit[best] - merit[action], deals) for action in options
        }
        # A few deals can miss the rare disaster that decides a choice, and look certain.
        if deals >= LEAST_DEALS:
            options = [a for a in options if a == best or _in_doubt(search, best, weighed[a])]
        yield
    return sorted(
        weighed.values(), key=lambda each: (each.action != best, -each.deals, each.behind)
    )


def _in_doubt(search: Search, best: Action, other: Weighed) -> bool:
    """Whether more deals could still put the other option ahead by enough to matter."""
    _, error = search.gap(best, other.action)
    return other.behind < 2 * error - POINT // 8
