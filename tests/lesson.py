"""Taking the lesson, and the ends of a rung, for the tests."""

from spades.app.ladder.rungs import RUNGS
from spades.app.lesson.attempt import Attempt
from spades.app.lesson.steps import STEPS
from spades.game.scoring import Standing
from spades.table.kinds import RUNG
from tests.games import Page, dealt, game_of, played, profile_of, seated_at


def learner():
    page = Page(profile_of(dealt(1)))
    page.send("tutorial")
    return page


def choice(step, hand, right):
    """A move that keeps the goal in reach; or else one that does not, if there is one."""
    good = step.right_moves(hand)
    return next((m for m in step.moves(hand) if (m in good) == right), step.moves(hand)[0])


def tried(page, right):
    """One whole try at the step."""
    while page.phase != "continue":
        attempt = Attempt.of(page.state)
        page.act(choice(attempt.step, attempt.hand, right))


def finish_steps(page):
    for _ in STEPS:
        tried(page, right=True)
        page.send("continue")
    page.send("continue")


def last_card(number, won=True, profile=None):
    """A profile on a rung, with one trick left of a match whose winner is not in doubt."""
    rung = RUNGS[number - 1]
    hand = played(dealt(1, rung.rules, Standing((900, 0) if won else (0, 900))))
    game = game_of(hand.rewound(len(hand.actions) - 4))._replace(kind=RUNG, players=rung.players)
    return seated_at(profile or profile_of(dealt(2)), game)
