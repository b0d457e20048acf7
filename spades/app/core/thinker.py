"""Slow questions, for the bots and the coach, answered a slice at a time between commands.

Asking returns the answer if it is ready. Otherwise it returns None and queues the question.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from time import perf_counter
from typing import Any, NamedTuple, TypeVar, cast

from spades.bots.levels import think
from spades.bots.tasks import Task
from spades.coach.review import Decision, Grade, decisions, grade
from spades.coach.same_cards import replayed
from spades.game.actions import LOOK, Action
from spades.game.seats import SEATS
from spades.table.game import Game, Points, points_of
from spades.table.table import Table

T = TypeVar("T")
Question = tuple[Callable[..., Task[Any]], tuple[Hashable, ...]]

MOST_ANSWERS = 200
#: Work that was interrupted is kept, for the few questions that were last worked on.
MOST_UNFINISHED = 6
_decisions = lru_cache(maxsize=4)(decisions)


class GradedHand(NamedTuple):
    """How well a person played a hand."""

    graded: list[tuple[Decision, Grade]]
    #: The decisions still to be weighed.
    waiting: int

    @property
    def mistakes(self) -> list[tuple[Decision, Grade]]:
        """The costliest first."""
        costly = [pair for pair in self.graded if pair[1].verdict == "costly"]
        return sorted(costly, key=lambda pair: (-pair[1].points, -pair[1].chance))


class Thinker:
    def __init__(self, turn: float = 0) -> None:
        #: Seconds after which `work` begins no further slice.
        self._turn = turn
        self._answers: dict[Question, object] = {}
        self._queue: list[Question] = []
        self._tasks: dict[Question, Task[object]] = {}

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def on_bots_turn(self) -> bool:
        """Whether the first question is a bot's move, which nothing shows until it is made."""
        return self.busy and self._queue[0][0] is think

    def clear_queue(self) -> None:
        self._queue = []

    def ask(self, solve: Callable[..., Task[T]], *given: Hashable) -> T | None:
        question = (solve, given)
        if question in self._answers:
            self._answers[question] = self._answers.pop(question)
            return cast(T, self._answers[question])
        if question not in self._queue:
            self._queue.append(question)
        return None

    def recalled(self, solve: Callable[..., Task[T]], *given: Hashable) -> Task[T]:
        """For use within another question: the answer, worked out only if it is not known."""
        if (solve, given) in self._answers:
            return cast(T, self._answers[solve, given])
        return (yield from solve(*given))

    def work(self) -> bool:
        """A turn at the first question in the queue. True if that answered it."""
        solve, given = question = self._queue[0]
        task = self._tasks.pop(question, None) or solve(*given)
        until = perf_counter() + self._turn
        try:
            next(task)
            while perf_counter() < until:
                next(task)
        except StopIteration as done:
            self._answers[self._queue.pop(0)] = done.value
            if len(self._answers) > MOST_ANSWERS:
                del self._answers[next(iter(self._answers))]
            return True
        self._tasks[question] = task
        if len(self._tasks) > MOST_UNFINISHED:
            del self._tasks[next(iter(self._tasks))]
        return False

    def bot_action(self, table: Table) -> Action | None:
        return self.ask(think, *bot) if (bot := table.bot_in_turn) else None

    def grades(self, game: Game, number: int) -> list[tuple[Decision, Grade | None]]:
        found = _decisions(game.match.hands[number], game.seat, game.notes[number].finished_at)
        seating = game.seating(game.seat, number)
        return [(each, self.ask(grade, each.view, each.action, seating)) for each in found]

    def graded(self, game: Game, number: int) -> GradedHand:
        """A look at the cards is no decision, unless a blind bid was clearly better."""
        grades = self.grades(game, number)
        graded = [(d, g) for d, g in grades if g and (d.action != LOOK or g.verdict == "costly")]
        return GradedHand(graded, sum(grade is None for _, grade in grades))

    def par(self, game: Game, number: int) -> Points | None:
        # In a challenge Expert is one of the field.
        if game.notes[number].par or game.kind.shared or game.seed:
            return game.notes[number].par
        customs = tuple(game.customs_of(seat, number) for seat in SEATS)
        played = self.ask(replayed, game.match.hands[number].rewound(), game.levels, customs)
        return points_of(played) if played else None
