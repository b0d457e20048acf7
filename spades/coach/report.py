"""What a finished hand adds to a match's report: its cards, its mistakes and its best decision."""

from collections.abc import Callable
from typing import NamedTuple

from spades.bots.beginner import beginner
from spades.bots.casual import casual
from spades.bots.learned import features, network
from spades.bots.learned import position as at
from spades.bots.learned.outlooks import Table, forecasts
from spades.bots.learned.packing import pack
from spades.bots.learned.stakes import POINT
from spades.bots.levels import strong
from spades.bots.tasks import Task
from spades.coach.forecast import Seating
from spades.coach.hints import alike
from spades.coach.review import MISTAKE, Decision, Grade, compared, decisions, grade
from spades.game.hand import Hand
from spades.game.scoring import Standing
from spades.game.seats import Seat


class HandReport(NamedTuple):
    #: The lead in points that the deal was worth to the seat's side.
    cards: float
    mistakes: list[tuple[Decision, Grade]]
    #: Each sound choice that a weaker player would have missed, with the grade of that one's.
    finds: list[tuple[Decision, Grade]]


def deals_worth(hand: Hand, seat: Seat) -> float:
    """With level scores and equal players: Strong bids for each, and the critic sees every card."""
    level = Standing.opening(hand.rules)._replace(hands=hand.standing.hands)
    hand = Hand.dealt(hand.rules, hand.dealer, hand.deal, level)
    while hand.phase != "play":
        hand = hand.apply(strong(hand.view(hand.turn)))
    p, numbers = pack(hand.view(seat))
    for each, holding in enumerate(hand.holdings):
        p[at.HELD + each] = sum(1 << numbers[card] for card in holding)
    table = Table(
        features.table_words(p, p[at.LEADER]), forecasts(p, hand.view(seat), thorough=True)
    )
    [outputs] = network.ask("critic", p[at.SOLO], [features.critic_cards(p) + table.words])
    return table.outlook(outputs).margin / POINT


def hand_report(
    hand: Hand,
    seat: Seat,
    until: int | None,
    seating: Seating,
    recalled: Callable[..., Task[Grade]],
) -> Task[HandReport]:
    """`recalled` runs `grade`, unless it has the answer already."""
    report = HandReport(deals_worth(hand, seat), [], [])
    for decision in decisions(hand, seat, until):
        _, view, action = decision
        found = yield from recalled(grade, view, action, seating)
        if found.verdict == "costly":
            report.mistakes.append((decision, found))
            continue
        plain = [each for each in (casual(view), beginner(view)) if each not in alike(view, action)]
        if plain and view.phase != "blind":
            missed = yield from compared(view, action, plain[0], seating)
            if missed.points >= MISTAKE:
                report.finds.append((decision, missed))
    return report
