"""The card that each level plays. The bots at the table and in the coach's play-outs share it."""

from spades.engine import position as at
from spades.engine.kernel.casual import casual_card
from spades.engine.kernel.memory import each, scratch
from spades.engine.kernel.policy import score_cards
from spades.engine.kernel.prices import customary_cards, price_cards
from spades.engine.kernel.replay import copy
from spades.engine.kernel.turn import Turn, least, turn_of
from spades.engine.layout import BEGINNER, CASUAL, CLUB, DUTY, UNIT
from spades.engine.position import CARD_LIMIT, RANKS, SIZE, Position, Words, in_suit
from spades.engine.stakes import POINT

#: What a card's log-odds count for beside the search, in sixteenths of a point for each unit.
CARD_TRUST = 5


def _face(turn: Turn, card: int) -> int:
    """A beginner does not remember what has gone. Spades come above the rest."""
    p, suit = turn.p, card // RANKS
    dealt = p[at.OUT + suit] + in_suit(p[at.GATHERED], suit).bit_count()
    return dealt - at.as_dealt(p, card) % RANKS + RANKS * (card < RANKS)


def _low_face(turn: Turn, card: int) -> int:
    return -_face(turn, card)


def _beginners_card(p: Position) -> int:
    # A nil is no place to learn: it plays its own and guards partner's as Casual does.
    if at.live_nil(p, at.turn(p)) or at.covering(p, at.turn(p)):
        return casual_card(p, False)
    turn = turn_of(p, customary_cards(p, False, DUTY))
    if not p[at.PLAYED]:
        return least(turn, turn.cards & ~at.SUIT or turn.cards, _low_face)
    if not turn.winners or at.partner_leads(p, turn.seat):
        return least(turn, turn.cards, _face)
    return at.highest(turn.winners) if p[at.PLAYED] < 3 else at.lowest(turn.winners)


def _signals(p: Position) -> bool:
    return not p[at.SILENT] >> at.turn(p) & 1


def weigh_cards(networks: Words, p: Position, likings: Words, prices: Words) -> int:
    """Gives a mask with the cheapest card of each run of equals, and notes the liking for those."""
    seen, legal, tops, options = scratch(SIZE), at.legal_cards(p), at.choices(p), 0
    copy(p, seen)
    if p[at.LEVEL + at.turn(p)] == CLUB:
        at.forget_who_played(seen)
    if not _signals(p):
        at.forget_signals(seen)
    if tops & tops - 1:
        score_cards(networks, seen, 0, tops, likings)
    else:
        likings[at.highest(tops)] = 0
    price_cards(p, _signals(p), prices)
    for top in each(tops):
        best = at.customary(p, top) if legal != 1 << top else top
        for card in range(top, at.run_bottom(legal, top) + 1):
            best = card if prices[card] < prices[best] else best
        likings[best] = likings[top] * CARD_TRUST // UNIT
        options |= 1 << best
    return options


def _instinct(networks: Words, p: Position) -> int:
    """The network's choice, less the price of customs. A tie goes to the lower card."""
    likings, prices = scratch(CARD_LIMIT), scratch(CARD_LIMIT)
    best, top = -1, 0
    for card in each(weigh_cards(networks, p, likings, prices)):
        merit = likings[card] - prices[card] * POINT
        if best < 0 or merit >= top:
            best, top = card, merit
    return best


def levels_card(networks: Words, p: Position) -> int:
    """Beginner and Casual ask no network."""
    level, legal = p[at.LEVEL + at.turn(p)], at.legal_cards(p)
    if legal & legal - 1 == 0:
        return at.highest(legal)
    if level == BEGINNER:
        return _beginners_card(p)
    early_lead = not p[at.PLAYED] and 2 * p[at.LEFT] > 13 and not at.any_live_nil(p)
    if level == CASUAL or (level == CLUB and early_lead):
        return casual_card(p, _signals(p))
    return _instinct(networks, p)
