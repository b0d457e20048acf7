"""What a screen reader is told."""

from spades.app.records.game import Game
from spades.coach.words import who
from spades.game.bids import bid_name, check_bid
from spades.game.cards import SUIT_NAMES, card_name
from spades.game.hand import Hand
from spades.game.scoring import counted
from spades.game.seats import NORTH, SOUTH, THEM, US, Seat, clockwise_from, left_of
from spades.game.view import LOOK, Action


def does(seat: Seat, verb: str) -> str:
    return (
        f"You {verb}" if seat == SOUTH else f"{who(seat)} {verb}{'es' if verb[-1] == 's' else 's'}"
    )


def action_taken(before: Hand, action: Action, after: Hand) -> list[str]:
    seat = before.turn
    if action == LOOK:
        return []
    if isinstance(action, tuple):
        if seat == NORTH:
            return [f"North passes you the {' and the '.join(map(card_name, action))}."]
        return [f"{does(seat, 'pass')} two cards."]
    if before.phase != "play":
        return [f"{does(seat, 'bid')} {bid_name(check_bid(action))}."]
    said = [f"{does(seat, 'play')} the {card_name(str(action))}."]
    if after.broken and not before.broken and before.rules.spades_lead == "broken":
        said.append("Spades are broken.")
    if len(after.tricks) > len(before.tricks):
        winner = after.tricks[-1].winner
        said.append(f"{does(winner, 'win')} the trick.")
        if before.view(winner).live_nil(winner):
            said.append("That sinks the nil.")
    return said


def prompt(hand: Hand) -> str:
    """Whose turn it is, and for what."""
    if hand.over:
        return "The hand is over"
    if hand.turn != SOUTH:
        return (
            f"{who(hand.turn)} to { {'play': 'play', 'exchange': 'pass'}.get(hand.phase, 'bid') }"
        )
    if hand.phase != "play":
        asks = {"blind": "Blind nil, or look?", "bid": "Your bid", "exchange": "Pass two cards"}
        return asks[hand.phase]
    if not hand.trick.cards:
        return "Your lead"
    deck = hand.rules.cards
    led = deck.suit[hand.trick.cards[0]]
    return (
        f"Your turn: follow {SUIT_NAMES[led]}"
        if deck.of_suit(hand.holdings[SOUTH], led)
        else "Your turn: any card"
    )


def trick_read_out(hand: Hand) -> str:
    if not hand.trick.cards:
        return "No card has been led."
    plays = ", ".join(f"{who(seat)}: {card_name(card)}" for seat, card in hand.trick.plays)
    return f"{plays}. The {card_name(hand.trick.best or '')} is winning."


def bids_read_out(hand: Hand) -> str:
    return " ".join(
        f"{who(seat)}: no bid yet."
        if (bid := hand.bids[seat]) is None
        else f"{who(seat)} bid {bid_name(bid)}, with {counted(hand.taken[seat], 'trick')} taken."
        for seat in clockwise_from(left_of(hand.dealer))
    )


def score_read_out(hand: Hand) -> str:
    scores, bags = hand.totals
    return " ".join(
        f"{name} {scores[side]}"
        + (f", with {counted(bags[side], 'bag')}." if hand.rules.counts_bags else ".")
        for side, name in ((US, "Us"), (THEM, "Them"))
    )


def ending(game: Game) -> str:
    if game.kind == "match" and game.over:
        return "You win the match" if game.match.winner == US else "They win the match"
    if game.kind == "daily":
        return "Daily challenge complete" if game.over else f"Deal {len(game.notes)} of 4"
    return f"Hand {len(game.notes)}" if game.kind == "match" else "Hand over"
