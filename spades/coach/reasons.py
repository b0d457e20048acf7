"""Plain reasons for a card. Each is given only where it is true of the position."""

from spades.bots.blunders import equals
from spades.coach.words import number_word
from spades.game.bids import is_nil
from spades.game.cards import SPADES, SUIT_NAMES, Card, card_name
from spades.game.seats import SEAT_NAMES
from spades.game.view import View


def reason_for(view: View, card: Card) -> str | None:
    if len(view.legal) == 1:
        return "It is your only legal card."
    if set(view.legal_cards) <= set(equals(view, card)):
        return "Your legal cards are equals: no card that is still out lies between them."
    return _for_a_nil(view, card) or _for_the_contract(view, card) or _for_a_loser(view, card)


def _for_a_nil(view: View, card: Card) -> str | None:
    best, leading = view.trick.best, view.trick.winner
    higher, lower = view.rivals(card)
    may_follow = lower and view.deck.suit[card] not in view.voids(view.partner)
    if view.live_nil(view.seat):
        if best and not view.would_win(card):
            return f"It cannot beat the {card_name(best)}, so your nil is safe on this trick."
        if not best and higher and not lower:
            return "Every other card of that suit still out is higher, which suits your nil."
    elif best and view.live_nil(leading):
        if leading == view.partner and view.would_win(card):
            return "Partner's nil is winning this trick, and this card overtakes it."
        if leading != view.partner and not view.would_win(card):
            return (
                f"{SEAT_NAMES[leading]}'s nil is winning this trick, and this card leaves it there."
            )
    elif not best and view.live_nil(view.partner) and may_follow and not higher:
        return "Nothing still out in that suit is higher, so partner's nil can play under it."
    return None


def _for_the_contract(view: View, card: Card) -> str | None:
    needs, trick = view.needs(view.side), view.trick
    if not 0 < needs <= view.tricks_left or not view.would_win(card):
        return None
    if view.live_nil(view.seat) or not view.counts_for_contract(view.seat):
        return None
    opening, suit = f"Your side needs {number_word(needs)} more, and", view.deck.suit[card]
    if trick.cards and trick.winner == view.partner:
        return None
    if len(trick.cards) == 3:
        return f"{opening} this card takes the trick."
    if trick.cards and (led := view.deck.suit[trick.cards[0]]) != suit == SPADES:
        return f"{opening} with no {SUIT_NAMES[led]} you can trump."
    if not view.rivals(card)[0] and view.deck.of_suit(view.holding, suit)[-1] == card:
        name = card_name(card).removesuffix(f" of {SUIT_NAMES[suit]}")
        return f"{opening} the {name} is now the top {SUIT_NAMES[suit][:-1]}."
    return None


def _for_a_loser(view: View, card: Card) -> str | None:
    best = view.trick.best
    if not best or view.would_win(card):
        return None
    could_win = any(map(view.would_win, view.legal_cards))
    partner_leads, needs = view.trick.winner == view.partner, view.needs(view.side)
    if partner_leads and len(view.trick.cards) == 3 and needs:
        return "Partner has won this trick already."
    ignored = is_nil(view.bids[view.seat]) and view.rules.failed_nil == "ignored"
    if could_win and not (partner_leads or needs or ignored) and view.rules.bags != "free":
        return "Your side needs no more tricks, and taking this one would be a bag."
    following = view.deck.suit[card] == view.deck.suit[view.trick.cards[0]]
    if not could_win and following and card == view.legal_cards[0] and needs:
        return f"You cannot beat the {card_name(best)}, so keep your higher cards."
    return None
