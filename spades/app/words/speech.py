"""What a screen reader is told, and the line that says whose turn it is."""

from spades.app.words.names import (
    Viewpoint,
    bid_caption,
    bid_name,
    is_count,
    listed,
    ordinal,
    plural,
    spoken_name,
    typeset,
)
from spades.game.actions import Pass, Play
from spades.game.bids import Bid, bidding_order
from spades.game.cards import SUIT_NAMES, card_name
from spades.game.scoring import Standing
from spades.game.view import View
from spades.game.wording import worded
from spades.table.events import Event


def event_text(event: Event, view: View, me: Viewpoint) -> str | None:
    seat = event.seat
    match event.action:
        case Bid() as bid if is_count(view, seat):
            return me.about(seat, "You say {bid}.", "{name} says {bid}.", bid=bid_name(bid))
        case Bid(tricks, "tricks") if view.rules.by_sides:
            return me.about(
                seat, "You bid {n} for your side.", "{name} bids {n} for the side.", n=tricks
            )
        case Bid() as bid:
            return me.about(seat, "You bid {bid}.", "{name} bids {bid}.", bid=bid_name(bid))
        case Play(card):
            played = card_name(card)
            return me.about(seat, "You play the {card}.", "{name} plays the {card}.", card=played)
        case Pass() as given if seat == view.partner and given.cards:
            return f"{me.who(seat)} passes you the {spoken_name(given)}."
        case Pass():
            cards = plural(view.passers[seat], "one card", "{number} cards")
            return me.about(seat, "You pass {cards}.", "{name} passes {cards}.", cards=cards)
    return {
        "dealt": me.about(seat, "New hand. You deal.", "New hand. {name} deals."),
        "broke spades": "Spades are broken.",
        "won trick": me.about(seat, "You win the {trick}.", "{name} wins the {trick}."),
        "sank nil": "That sinks the nil.",
        "took back": "You take your bid back."
        if view.phase == "bid"
        else me.about(seat, "You take a card back.", "{name} takes a card back."),
    }.get(event.kind)


def prompt(view: View, me: Viewpoint) -> str:
    """Whose turn it is, and for what."""
    if view.phase == "over":
        return "The hand is over"
    if view.turn != view.seat:
        waiting = {"play": "{name} to play", "exchange": "{name} to pass"}
        return worded(waiting.get(view.phase, "{name} to bid"), name=me.who(view.turn))
    if view.phase == "blind":
        return "Bid blind, or look?"
    if view.phase == "bid":
        return (
            "Your count"
            if view.says_count
            else "Name the contract"
            if view.names_contract
            else "Your bid"
        )
    if view.phase == "exchange":
        return plural(view.passers[view.seat], "Pass one card", "Pass {number} cards")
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
    for seat in bidding_order(view.dealer, view.namers):
        who = me.who(seat) if seat == me.seat else f"{me.who(seat)}, {me.where(seat)},"
        taken = plural(view.taken[seat], "{n} {trick}", "{n} {tricks}")
        if not (bid := view.bids[seat]):
            said.append(f"{who.rstrip(',')}: no bid yet.")
        elif bid.kind == "none":
            said.append(f"{who} had no bid, and won {taken}.")
        else:
            said.append(f"{who} {bid_caption(view, seat)}, and won {taken}.")
    return " ".join(said)


def score_read_out(standing: Standing, me: Viewpoint) -> str:
    said = []
    for side in me.sides:
        facts = [f"{me.side_name(side)} {typeset(standing.scores[side])}"]
        if me.rules.counts_bags:
            facts.append(plural(standing.bags[side], "with {n} bag", "with {n} bags"))
        if sets := standing.sets_of(side):
            facts.append(plural(sets, "{n} set", "{n} sets"))
        if me.rules.solo:
            facts.append(ordinal(standing.place(side)))
        said.append(f"{', '.join(facts)}.")
    return " ".join(said)
