"""The shipped puzzles and a player's own mistakes, as one kind of thing; and which comes next.

`python3 build.py regenerate` writes puzzles.json. early.json never changes: it has the topics of
the puzzles that were shipped while a save kept only their names.
"""

import json
from functools import cache
from pkgutil import get_data
from typing import Any, NamedTuple
from zlib import crc32

from spades.app.analysis.positions import viewpoint
from spades.app.links.board import board_code, read_board
from spades.app.progress.skill import MOST_SOLVED, Mistake, Progress, is_mistake
from spades.app.puzzles.swaps import Swap, swaps
from spades.app.words.coach import advice_text
from spades.bots.customs import Customs
from spades.bots.levels import LEVELS
from spades.bots.tasks import finish
from spades.coach.forecast import Seating
from spades.coach.hints import alike, best_choice
from spades.coach.review import Grade, compared
from spades.coach.topics import TOPICS
from spades.game.actions import Action, read_action
from spades.game.seats import SOUTH, clockwise_from

#: A puzzle's difficulty is how many of the four lower levels fail it.
DIFFICULTIES = (1, 2, 3, 4)
#: The latest answers move the difficulty a step for every so many more right than wrong.
LATEST, TO_A_STEP = 6, 3


class Puzzle(NamedTuple):
    #: A board's code, with South to act.
    position: str
    topic: str
    #: The best first, and then any that are as good.
    answers: tuple[str, ...]
    #: The wrong answer that the explanation is set against.
    tempting: str
    idea: str = ""
    #: The levels that fail it.
    failed: tuple[str, ...] = ()
    #: The mistake that it was made from.
    mistake: Mistake | None = None

    @property
    def name(self) -> str:
        return f"{crc32(self.position.encode()):x}"


class Outcome(NamedTuple):
    action: Action
    right: bool
    best: Action
    #: The wrong answer given, or else the tempting one.
    worse: Action
    reason: str
    #: Of the worse one. For a mistake it is in the suits that were really dealt.
    grade: Grade


def from_row(row: list[Any]) -> Puzzle:
    code, topic, answers, tempting, idea, failed = row
    return Puzzle(code, topic, (*answers,), tempting, idea, (*failed,))


@cache
def shipped() -> list[Puzzle]:
    return [*map(from_row, json.loads(get_data(__name__, "puzzles.json") or b"")["puzzles"])]


def solved(progress: Progress) -> dict[str, tuple[str, ...]]:
    """By topic, whether or not they are still shipped, or have been failed since."""
    if progress.solved is not None:
        return dict.fromkeys(TOPICS, ()) | dict(progress.solved)
    early = json.loads(get_data(__name__, "early.json") or b"")
    return {topic: (*filter(progress.tried.get, early[topic].split()),) for topic in TOPICS}


def answered(progress: Progress, puzzle: Puzzle, right: bool) -> Progress:
    names = solved(progress)
    if right and not any(puzzle.name in each for each in names.values()):
        names[puzzle.topic] = (*names[puzzle.topic], puzzle.name)[-MOST_SOLVED:]
    return progress.after_puzzle(puzzle.name, right)._replace(solved=names)


def difficulty_for(progress: Progress, learner: bool = False) -> int:
    """That of the player's rating, moved up by right answers and down by wrong ones."""
    level = progress.rating.level if progress.rating else "beginner" if learner else "casual"
    form = sum(1 if right else -1 for right in [*progress.tried.values()][-LATEST:])
    wanted = 1 + [*LEVELS].index(level) + int(form / TO_A_STEP)
    return min(DIFFICULTIES, key=lambda each: abs(each - wanted))


def next_puzzle(progress: Progress, topic: str | None, learner: bool = False) -> Puzzle:
    """A new one near the player's level. After those, the failed ones, the longest ago first."""
    wanted = difficulty_for(progress, learner)
    ages = {name: n for n, name in enumerate(progress.tried)}

    def place(puzzle: Puzzle) -> tuple[int, int, str]:
        if puzzle.name in ages:
            return 1 + progress.tried[puzzle.name], ages[puzzle.name], ""
        if learner and wanted == 1:
            # The easiest are those that only Beginner fails.
            return 0, sum(1 + [*LEVELS].index(level) for level in puzzle.failed), puzzle.name
        return 0, abs(len(puzzle.failed) - wanted), puzzle.name

    return min((each for each in shipped() if topic in (None, each.topic)), key=place)


def _swap(mistake: Mistake) -> Swap:
    choices = swaps(read_board(mistake.position).rules)
    return choices[mistake.tries % len(choices)]


def from_mistake(mistake: Mistake) -> Puzzle:
    """In other suits each time, so that the idea is learned and not the card."""
    swap = _swap(mistake)
    code = board_code(swap.board(read_board(mistake.position)))
    better, played = (
        str(swap.action(read_action(each))) for each in (mistake.better, mistake.played)
    )
    return Puzzle(code, mistake.topic, (better,), played, mistake=mistake)


def seating_of(puzzle: Puzzle) -> Seating:
    """With the player as South."""
    mistake = puzzle.mistake
    if mistake and (lineup := mistake.lineup):
        levels = tuple(lineup.levels[seat] for seat in clockwise_from(lineup.seat))
        return lineup._replace(levels=levels).seating
    return Seating(customs=Customs(strangers=(mistake and mistake.strangers) or ()))


def marked(puzzle: Puzzle, action: Action) -> Outcome:
    """A shipped puzzle knows all its right answers. For a mistake, the coach weighs a new one.

    It does so in the real suits, seats and lineup, and so on the very deals that the review used.
    """
    mistake = puzzle.mistake
    board = read_board((mistake or puzzle).position)
    swap = _swap(mistake) if mistake else Swap(board.rules.cards, {})
    if mistake and mistake.lineup:
        view, seating = mistake.lineup.view(board), mistake.lineup.seating
    else:
        view, seating = board.hand().view(SOUTH), seating_of(puzzle)
    written = map(read_action, (*puzzle.answers, puzzle.tempting))
    best, *others, tempting, chosen = map(swap.undone.action, (*written, action))
    if mistake:
        # An earlier coach may have noted the mistake, and today's has the last word.
        noted, best = best, finish(best_choice(view, seating))
        tempting = noted if best in alike(view, tempting) else tempting

    def outcome(right: bool, worse: Action) -> Outcome:
        grade = finish(compared(view, best, worse, seating, explain=True))
        assert grade.advice
        reason = swap.words(advice_text(grade.advice, view, viewpoint(view.rules, view.seat)))
        return Outcome(action, right, swap.action(best), swap.action(worse), reason, grade)

    same = alike(view, chosen)
    if not {best, *others} & {*same}:
        wrong = outcome(False, chosen)
        if not mistake or tempting in same or is_mistake(wrong.grade):
            return wrong
    return outcome(True, tempting)
