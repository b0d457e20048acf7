"""Kinds of card that a partner would wince at, told from the table and not by the bots' customs."""

from collections import defaultdict

from spades.bots.levels import casual
from spades.game.rules import CLASSIC
from spades.lab.arena import dealt

KEEPS_HIGH = "keeps a high spade once set"
DRAWS = "draws partner's last spades"
TRUMPS = "trumps partner's winner"
TRUMPS_BESIDE_NIL = "trumps partner's winner beside a nil"


def winces(view):
    """The kind that this position could show, and the cards that would show it."""
    if view.phase != "play" or view.live_nil(view.seat) or view.live_nil(view.partner):
        return None
    deck, trick, cards, left = view.deck, view.trick, view.legal_cards, view.tricks_left
    spades, nil = deck.of_suit(cards, "S"), any(map(view.live_nil, view.opponents))
    others = [card for card in cards if card not in spades]
    ours, theirs = view.needs(view.side), view.needs(1 - view.side)
    short = len(deck.of_suit(view.holding, "S")) < ours <= left
    if not trick.cards:
        in_sight = short or (0 < theirs <= left and ours + theirs == left)
        may_trump = deck.of_suit(view.unseen, "S") and "S" not in view.voids(view.partner)
        if nil or not (spades and others and in_sight and may_trump):
            return None
        only_partners = all("S" in view.voids(seat) for seat in view.opponents)
        could_ruff = any(deck.suit[card] in view.voids(view.partner) for card in others)
        can_wait = left <= 3 and not view.rivals(spades[-1])[0]
        return (DRAWS, spades[::-1]) if only_partners or (could_ruff and can_wait) else None
    if trick.winner == view.partner and view.counts_for_contract(view.partner):
        trumps = [card for card in spades if view.would_win(card)]
        led = deck.suit[trick.cards[0]]
        early_ace = left > 7 and trick.best[0] == "A" and view.rivals(trick.best)[1] > 3
        holds = len(trick.cards) == 3 or (early_ace and led not in view.voids((view.seat + 1) % 4))
        if trumps and others and holds and short:
            return TRUMPS_BESIDE_NIL if nil else TRUMPS, trumps
    elif len(trick.cards) > 1 and not (nil or theirs or any(map(view.would_win, cards))):
        low = [card for card in spades if card not in view.equals(spades[-1])]
        if ours >= left and low:
            return KEEPS_HIGH, low
    return None


def positions(seed, hands):
    """By kind: each hand as it stood at such a choice between Casual players, and the cards."""
    found = defaultdict(list)
    for number in range(hands):
        hand = dealt(CLASSIC, seed, number)
        while not hand.over:
            view = hand.view(hand.turn)
            if wince := winces(view):
                found[wince[0]].append((hand, wince[1]))
            hand = hand.apply(casual(view))
    return found
