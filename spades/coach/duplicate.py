"""Same cards, no luck: the Expert in South's seat, and the deals of the daily challenge."""

from spades.bots.levels import think
from spades.bots.tasks import Task
from spades.game.deals import seeded, shuffled_deal
from spades.game.hand import Hand
from spades.game.rules import CLASSIC
from spades.game.seats import NORTH, SOUTH, Seat

DAILY_DEALS = 4
DAILY_PARTNER, DAILY_OPPONENTS = "expert", "strong"


def level_at(seat: Seat, partner: str, opponents: str) -> str:
    return {SOUTH: "expert", NORTH: partner}.get(seat, opponents)


def expert_in_south(hand: Hand, partner: str, opponents: str) -> Task[Hand]:
    """The same deal at the same score, with the same three others."""
    hand = hand.rewound()
    while not hand.over:
        level = level_at(hand.turn, partner, opponents)
        hand = hand.apply((yield from think(level, hand.view(hand.turn))))
        yield
    return hand


def daily_hand(date: str, number: int) -> Hand:
    """Each of a day's deals starts from 0-0, and each seat deals once."""
    return Hand.dealt(
        CLASSIC, number, shuffled_deal(CLASSIC.cards, seeded(f"daily {date} {number}"))
    )
