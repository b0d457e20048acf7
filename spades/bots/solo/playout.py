"""Plays the rest of a Solo hand quickly, with each seat after its own bid and no more.

A holding is four bit masks, one for each suit, in which a higher card is a higher bit.
"""

from typing import NamedTuple

from spades.game.cards import SPADES, SUITS, Card, Deck, Holding

Masks = list[int]

TRUMPS = SUITS.index(SPADES)
SIDE_SUITS = range(TRUMPS)
#: With fewer of a suit in the other holdings, its top card will probably be trumped.
SAFE_TO_CASH = 4
#: With more tricks than this to spare, a seat plays low to catch a nil.
ROOM_TO_ATTACK = 1


class Table(NamedTuple):
    """What everyone can see."""

    leader: int
    #: Each card of the trick so far, as its suit and its bit.
    trick: list[tuple[int, int]]
    taken: tuple[int, ...]
    tricks_left: int
    may_lead_trumps: bool


def packed(deck: Deck, card: Card) -> tuple[int, int]:
    suit = deck.suit[card]
    return SUITS.index(suit), 1 << deck.suits[suit].index(card)


def masks_of(deck: Deck, holding: Holding) -> Masks:
    masks = [0] * len(SUITS)
    for card in holding:
        suit, bit = packed(deck, card)
        masks[suit] |= bit
    return masks


def top(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def play_out(table: Table, deal: list[Masks], goals: list[int], nils: list[int]) -> list[int]:
    """The tricks that each seat ends with, if it tries for its goal and then ducks."""
    deal, taken = [held.copy() for held in deal], list(table.taken)
    out = [a | b | c | d for a, b, c, d in zip(*deal, strict=True)]
    winner, given, free = table.leader, table.trick, table.may_lead_trumps
    for left in range(table.tricks_left, 0, -1):
        nils = nils and [seat for seat in nils if not taken[seat]]
        leader, led, best_suit, best = winner, 0, 0, 0
        for place in range(4):
            seat = (leader + place) & 3
            held = deal[seat]
            if place < len(given):
                suit, card = given[place]
            else:
                short = goals[seat] - taken[seat]
                # Top trumps will take their tricks whenever they are played.
                wants = short > 0 and (
                    short > (held[TRUMPS] >> (out[TRUMPS] ^ held[TRUMPS]).bit_length()).bit_count()
                )
                if nils and left - short > ROOM_TO_ATTACK and (not place or winner in nils):
                    wants = False
                if not place:
                    suit, card = (_lead_to_win if wants else _lead_to_lose)(held, out, free)
                elif cards := held[led]:
                    winners = cards & -best if best_suit == led else 0
                    suit, card = led, _follow(cards, winners, out[led], wants, place)
                else:
                    winners = held[TRUMPS] & -best if best_suit == TRUMPS else held[TRUMPS]
                    suit, card = _discard(held, winners, out, wants)
            held[suit] &= ~card
            out[suit] &= ~card
            if not place:
                led = best_suit = suit
            if card > best if suit == best_suit else suit == TRUMPS:
                winner, best_suit, best = seat, suit, card
        taken[winner] += 1
        given, free = [], free or best_suit == TRUMPS
    return taken


def _follow(cards: int, winners: int, out: int, wants: bool, place: int) -> int:
    if not wants:
        if cards != winners:
            return top(cards ^ winners)
        return top(cards) if place == 3 else cards & -cards
    if winners and place == 3:
        return winners & -winners
    if winners > out ^ cards or (winners and place == 2):
        return top(winners)
    return cards & -cards


def _discard(held: Masks, winners: int, out: Masks, wants: bool) -> tuple[int, int]:
    if wants and winners:
        return TRUMPS, winners & -winners
    if not wants and held[TRUMPS] != winners:
        return TRUMPS, top(held[TRUMPS] ^ winners)
    choice, most = (TRUMPS, held[TRUMPS] & -held[TRUMPS]), -99
    for suit in SIDE_SUITS:
        if cards := held[suit]:
            card = cards & -cards if wants else top(cards)
            beaten = (out[suit] & ~cards & card - 1).bit_count()
            merit = (-beaten if wants else beaten) - cards.bit_count()
            if merit > most:
                choice, most = (suit, card), merit
    return choice


def _lead_to_win(held: Masks, out: Masks, free: bool) -> tuple[int, int]:
    """A top card that should stand up; or else low from the shortest suit, hoping to trump it."""
    trumps = held[TRUMPS]
    their_trumps = out[TRUMPS] ^ trumps
    choice, shortest = (TRUMPS, top(trumps) if trumps > their_trumps else trumps & -trumps), 99
    for suit in SIDE_SUITS:
        if cards := held[suit]:
            theirs = out[suit] ^ cards
            if cards > theirs and (not their_trumps or theirs.bit_count() >= SAFE_TO_CASH):
                return suit, top(cards)
            if cards.bit_count() < shortest:
                choice, shortest = (suit, cards & -cards), cards.bit_count()
    return (TRUMPS, top(trumps)) if free and trumps > their_trumps > 0 else choice


def _lead_to_lose(held: Masks, out: Masks, free: bool) -> tuple[int, int]:
    choice, most = (TRUMPS, held[TRUMPS] & -held[TRUMPS]), -99
    for suit in range(TRUMPS + free):
        if cards := held[suit]:
            card, theirs = cards & -cards, out[suit] ^ cards
            merit = min(2, (theirs & -card).bit_count()) - (theirs & card - 1).bit_count()
            if merit > most:
                choice, most = (suit, card), merit
    return choice
