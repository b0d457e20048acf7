"""What a finished hand adds to a match's report: its cards, its mistakes and its best decision."""

from collections.abc import Callable
from typing import NamedTuple

from spades.bots.beginner import beginner
from spades.bots.casual import casual
from spades.bots.levels import strong
from spades.bots.search import Outlook
from spades.bots.tasks import Task
from spades.coach.forecast import Seating
from spades.coach.hints import MISTAKE, alike
from spades.coach.review import Decision, Grade, compared, decisions, grade
from spades.engine import position as at
from spades.engine.layout import OUTLOOK_SIZE
from spades.engine.module import compiled, zeros
from spades.engine.packing import mask, pack
from spades.engine.stakes import POINT
from spades.engine.weights import networks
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
    hand = Hand.dealt(hand.rules, hand.dealer, hand.deal, level, hand.namers)
    while hand.phase != "play":
        hand = hand.apply(strong(hand.view(hand.turn)))
    p, numbers = pack(hand.view(seat))
    for each, holding in enumerate(hand.holdings):
        p[at.HELD + each] = mask(holding, numbers)
    outlook = zeros(OUTLOOK_SIZE)
    compiled.appraise(networks(hand.rules.solo), p, 1, p, seat, OUTLOOK_SIZE, outlook)
    return Outlook(*outlook).margin / POINT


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
