"""Cards that no level plays, because anyone at the table would see the mistake."""

from spades.game.bids import is_nil
from spades.game.cards import SPADES, Card, Holding
from spades.game.view import View


def equals(view: View, card: Card) -> Holding:
    """The cards held that do the same job as this one: no unseen card lies between."""
    order, suit = view.deck.order, view.deck.suit[card]
    rivals = [order[other] for other in view.deck.of_suit((*view.unseen, *view.trick.cards), suit)]
    return tuple(
        held
        for held in view.deck.of_suit(view.holding, suit)
        if all((rival < order[held]) == (rival < order[card]) for rival in rivals)
    )


def without_blunders(view: View) -> Holding:
    """The legal cards, less the plain blunders of the last seat to play."""
    legal = view.legal_cards
    if len(view.trick.cards) < 3:
        return legal
    return _last_seat(view, legal) or legal


def _last_seat(view: View, legal: Holding) -> Holding:
    winners = tuple(card for card in legal if view.would_win(card))
    losers = tuple(card for card in legal if card not in winners)
    leading, left = view.trick.winner, view.tricks_left
    ours, theirs = view.needs(view.side), view.needs(view.rules.side_of(leading))
    if view.live_nil(view.seat):
        return losers
    if view.live_nil(leading):
        return winners if leading == view.partner else legal if ours else losers
    if any(map(is_nil, view.bids)):
        return legal

    deck, led = view.deck, view.deck.suit[view.trick.cards[0]]
    if leading == view.partner:
        trumps = deck.of_suit(legal, SPADES) if led != SPADES and 0 < ours <= left else ()
        return tuple(card for card in legal if card not in trumps)
    if not winners:
        return legal
    if 2 <= ours <= left:
        winners = tuple(card for card in winners if card in equals(view, winners[0]))
    no_later_chance = deck.suit[winners[0]] == led and not deck.of_suit(view.holding, SPADES)
    sets_them = theirs == left and not ours and no_later_chance
    if ours == left or sets_them or view.every_trick_pays:
        return winners
    return deck.sorted(losers + winners)
