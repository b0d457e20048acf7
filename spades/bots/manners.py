"""Clever plays that a human partner would wince at, and that the bots therefore leave out.

Left to themselves, the networks duck tricks early to dodge bags that may never come, and risk a
nil on partner's covering it.
"""

from spades.bots.blunders import equals, without_blunders
from spades.game.bids import is_nil
from spades.game.cards import SPADES, Holding
from spades.game.view import View


def sound_cards(view: View) -> Holding:
    """The cards that a bot may choose among."""
    cards = without_blunders(view)
    if view.live_nil(view.seat):
        wanted = tuple(card for card in cards if not view.would_win(card))
    elif view.live_nil(view.partner) and not view.trick.cards:
        wanted = _covering_leads(view, cards)
    elif view.trick.cards and _contract_comes_first(view):
        wanted = _straightforward(view, cards)
    else:
        return cards
    return wanted or cards


def _covering_leads(view: View, cards: Holding) -> Holding:
    """No low card from a suit in which a higher one is held, if partner may have to follow."""
    voids, deck = view.voids(view.partner), view.deck

    def covers(card: str) -> bool:
        higher, lower = view.rivals(card)
        highest = deck.of_suit(cards, deck.suit[card])[-1]
        return deck.suit[card] in voids or lower >= higher or highest in equals(view, card)

    return tuple(filter(covers, cards))


def _contract_comes_first(view: View) -> bool:
    """Nobody bid nil, no bag penalty is near, and the side needs more than its top spades."""
    needs = view.needs(view.side)
    wary = view.rules.bags == "minus" or view.bags_within(3, view.side)
    if wary or any(map(is_nil, view.bids)) or not 2 <= needs <= view.tricks_left:
        return False
    return needs > sum(not view.rivals(card)[0] for card in view.deck.of_suit(view.holding, SPADES))


def _straightforward(view: View, cards: Holding) -> Holding:
    deck, trick = view.deck, view.trick
    led, best, place = deck.suit[trick.cards[0]], trick.best or "", len(trick.cards)
    winners = tuple(card for card in cards if view.would_win(card))
    losers = tuple(card for card in cards if card not in winners)
    higher, lower = view.rivals(best)
    next_may_follow = led not in view.voids((view.seat + 1) % 4)

    if deck.suit[cards[0]] != led:
        discards = tuple(card for card in cards if deck.suit[card] != SPADES)
        partner_has_it = (
            trick.winner == view.partner and not higher and lower > 1 and next_may_follow
        )
        return discards if partner_has_it else deck.sorted(discards + winners)
    lowest = tuple(card for card in losers if card in equals(view, losers[0]))
    if place == 3:
        return lowest if trick.winner == view.partner else winners or lowest
    third_hand = place == 2 and trick.winner != view.partner and higher > 1 and next_may_follow
    return winners if third_hand and winners else deck.sorted(lowest + winners)
