"""What a screen reader is told, and the line that says whose turn it is."""

from spades.app.words.names import (
    Viewpoint,
    bid_name,
    cards_in_words,
    listed,
    ordinal,
    plural,
    spoken_name,
    typeset,
)
from spades.game.actions import Pass, Play
from spades.game.bids import Bid
from spades.game.cards import SUIT_NAMES, card_name
from spades.game.scoring import Standing
from spades.game.seats import clockwise_from, left_of
from spades.game.view import View
from spades.table.events import Event


def event_text(event: Event, view: View, me: Viewpoint) -> str | None:
    seat = event.seat
    match event.action:
        case Bid() as bid:
            return f"{me.does(seat, 'bid')} {bid_name(bid)}."
        case Play(card):
            return f"{me.does(seat, 'play')} the {card_name(card)}."
        case Pass() as given if seat == view.partner and given.cards:
            return f"{me.who(seat)} passes you the {spoken_name(given)}."
        case Pass():
            return f"{me.does(seat, 'pass')} {cards_in_words(view.passers[seat])}."
    return {
        "dealt": f"New hand. {me.does(seat, 'deal')}.",
        "broke spades": "Spades are broken.",
        "won trick": f"{me.does(seat, 'win')} the trick.",
        "sank nil": "That sinks the nil.",
        "took back": f"{me.does(seat, 'take')} a card back.",
    }.get(event.kind)


def prompt(view: View, me: Viewpoint) -> str:
    """Whose turn it is, and for what."""
    if view.phase == "over":
        return "The hand is over"
    if view.turn != view.seat:
        verb = {"play": "play", "exchange": "pass"}.get(view.phase, "bid")
        return f"{me.who(view.turn)} to {verb}"
    if view.phase == "blind":
        return "Bid blind, or look?"
    if view.phase == "bid":
        return "Your bid"
    if view.phase == "exchange":
        return f"Pass {cards_in_words(view.passers[view.seat])}"
    suits = {view.deck.suit[card] for card in view.legal_cards}
    if not view.tricks and view.rules.first_trick == "lowest_club":
        return "Play your lowest club" if suits == {"C"} else "No clubs: discard"
    if not view.trick.cards:
        return "Your lead"
    led = view.deck.suit[view.trick.cards[0]]
    return f"Your turn: follow {SUIT_NAMES[led]}" if led in suits else "Your turn: any card"


def introductions(me: Viewpoint) -> str:
    return f"{listed([f'{me.who(seat)} is {me.where(seat)}' for seat in me.seats[1:]])}."


def trick_read_out(view: View, me: Viewpoint) -> str:
    if not view.trick.best:
        return "No card has been led."
    plays = ", ".join(f"{me.who(seat)}: {card_name(card)}" for seat, card in view.trick.plays)
    return f"{plays}. The {card_name(view.trick.best)} is winning."


def bids_read_out(view: View, me: Viewpoint) -> str:
    said = []
    for seat in clockwise_from(left_of(view.dealer)):
        who = me.who(seat) if seat == me.seat else f"{me.who(seat)}, {me.where(seat)},"
        if bid := view.bids[seat]:
            made = "had no bid" if bid.kind == "none" else f"bid {bid_name(bid)}"
            said.append(f"{who} {made}, with {plural(view.taken[seat], 'trick')} taken.")
        else:
            said.append(f"{who.rstrip(',')}: no bid yet.")
    return " ".join(said)


def score_read_out(standing: Standing, me: Viewpoint) -> str:
    said = []
    for side in me.sides:
        bags = f", with {plural(standing.bags[side], 'bag')}" if me.rules.counts_bags else ""
        place = f", {ordinal(standing.place(side))}" if me.rules.solo else ""
        said.append(f"{me.side_name(side)} {typeset(standing.scores[side])}{bags}{place}.")
    return " ".join(said)
