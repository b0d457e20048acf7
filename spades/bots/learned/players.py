"""Strong trusts the policy's first instinct. Expert checks its best few by search."""

from spades.bots.blunders import sound_cards
from spades.bots.casual.passing import passes
from spades.bots.learned import policy
from spades.bots.learned import position as at
from spades.bots.learned.network import UNIT
from spades.bots.learned.packing import BIDS, pack
from spades.bots.learned.search import Search
from spades.bots.learned.stakes import POINT
from spades.game.view import Action, View

#: What a card's log-odds count for beside the search, in sixteenths of a point for each unit.
CARD_TRUST = 7
#: Options further than this behind the first instinct are not searched.
CARD_REACH, BID_REACH = 4 * POINT, 10 * POINT
MOST_OPTIONS = 4
BATCH, BATCHES = 24, 8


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
            scores[usual if usual in sound else cards[top]] = score * CARD_TRUST // UNIT
    else:
        [values] = policy.score_bids([p], view.seat, view.phase == "blind")
        scores = {
            bid: values[BIDS.index(bid)] * policy.BID_SCALE * POINT // UNIT for bid in view.legal
        }
    top = max(scores.values())
    return {action: scores[action] - top for action in sorted(scores, key=lambda a: -scores[a])}


def strong(view: View) -> Action:
    return view.legal[0] if len(view.legal) == 1 else next(iter(instincts(view)))


def expert(view: View) -> Action:
    if len(view.legal) == 1 or view.phase == "blind":
        return strong(view)
    prior = instincts(view)
    reach = CARD_REACH if view.phase == "play" else BID_REACH
    options = [action for action in prior if prior[action] >= -reach][:MOST_OPTIONS]
    if len(options) == 1:
        return options[0]
    search = Search(view)
    for _ in range(BATCHES):
        search.try_out(options, BATCH)
        best = max(options, key=lambda action: search.worth(action) + prior[action])
        options = [a for a in options if a == best or _in_doubt(search, best, a, prior[best] - prior[a])]
        if len(options) == 1:
            break
    return best


def _in_doubt(search: Search, best: Action, other: Action, head_start: int) -> bool:
    """Whether more deals could still put the other option ahead by enough to matter."""
    gap, error = search.gap(best, other)
    return gap + head_start < 2 * error - POINT // 8
