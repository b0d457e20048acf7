"""The commands and panels of puzzles, past mistakes and the rating."""

from typing import NamedTuple

from spades.app import grading
from spades.app.links.board import read_board
from spades.app.panels import Panel
from spades.app.screens.charts import chart
from spades.app.state import Fields, State
from spades.app.study import analysing
from spades.app.study.positions import Picked, picked, position_values
from spades.app.study.progress import (
    LEAST_HANDS,
    MOST_MISTAKES,
    progress_of,
    with_progress,
)
from spades.app.study.puzzles import (
    Outcome,
    Puzzle,
    answered,
    from_mistake,
    marked,
    next_puzzle,
    shipped,
    solved,
)
from spades.app.words.names import day_name, plural
from spades.app.words.topics import TITLES
from spades.coach.rating import LEVELS, is_rated
from spades.coach.topics import TOPICS
from spades.game.actions import cards_of, read_action
from spades.game.codec import one_of
from spades.game.errors import IllegalError

ANY, MISTAKES = "any", "mistakes"


class Solving(NamedTuple):
    #: A topic, ANY or MISTAKES: where the next one comes from.
    source: str
    puzzle: Puzzle
    picked: Picked = Picked()
    outcome: Outcome | None = None
    name: str = "puzzle"


def start(state: State, fields: Fields) -> None:
    source = one_of(fields.get("topic", ANY), "A topic", (ANY, MISTAKES, *TOPICS))
    progress = progress_of(state.profile)
    if source != MISTAKES:
        puzzle = next_puzzle(progress, None if source == ANY else source)
    elif due := progress.due(state.today):
        puzzle = from_mistake(due[0])
    else:
        raise IllegalError("No mistake is due today")
    state.show(Solving(source, puzzle))


def _open(state: State) -> Solving:
    if not isinstance(state.panel, Solving):
        raise IllegalError("No puzzle is open")
    return state.panel


def pick(state: State, fields: Fields) -> None:
    if not (panel := _open(state)).outcome:
        hand = read_board(panel.puzzle.position).hand()
        state.panel = panel._replace(picked=picked(hand, panel.picked, fields))


def answer(state: State, _: Fields) -> None:
    """Only the first answer counts."""
    if (panel := _open(state)).outcome:
        return
    puzzle, progress = panel.puzzle, progress_of(state.profile)
    hand = read_board(puzzle.position).hand()
    if not (action := panel.picked.action(hand)) or action not in hand.legal:
        raise IllegalError("Pick your answer first")
    outcome = marked(puzzle, action)
    if puzzle.mistake:
        progress = progress.after_mistake(puzzle.mistake, outcome.right, state.today)
    else:
        progress = answered(progress, puzzle, outcome.right)
    state.profile = with_progress(state.profile, progress)
    state.panel = panel._replace(outcome=outcome)


def analyse(state: State, _: Fields) -> None:
    """A mistake opens as it was played."""
    puzzle = _open(state).puzzle
    board = read_board((puzzle.mistake or puzzle).position)
    if mistake := puzzle.mistake:
        real = board.after(read_action(mistake.played))
        analysing.set_up(state, real, len(board.actions), company=mistake.company)
    else:
        analysing.set_up(state, board, len(board.actions))


def _return(panel: Solving) -> str:
    """When a mistake that has just been answered will be seen again."""
    mistake, outcome = panel.puzzle.mistake, panel.outcome
    if not (mistake and outcome):
        return ""
    if not (days := mistake.wait(outcome.right)):
        return "That mistake is put right, and will not come back."
    return f"It comes back {'tomorrow' if days == 1 else 'in ' + plural(days, 'day')}."


def puzzle_values(state: State, panel: Solving) -> dict[str, object]:
    hand = read_board(panel.puzzle.position).hand()
    return position_values(state, hand) | {
        "title": TITLES[panel.puzzle.topic],
        "chosen": panel.picked.action(hand),
        "best": cards_of(panel.outcome.best) if panel.outcome else (),
        "comes_back": _return(panel),
        "more": panel.source != MISTAKES or progress_of(state.profile).due(state.today),
    }


def puzzles_values(state: State, _: Panel) -> dict[str, object]:
    progress = progress_of(state.profile)
    counts = {
        topic: (len(names), len({*names, *(p.name for p in shipped() if p.topic == topic)}))
        for topic, names in solved(progress).items()
    }
    return {
        "progress": progress,
        "due": len(progress.due(state.today)),
        "next_due": min((each.due for each in progress.mistakes), default=None),
        "most": MOST_MISTAKES,
        "counts": counts,
        "titles": TITLES,
    }


def rating_values(state: State, _: Panel) -> dict[str, object]:
    progress, top = progress_of(state.profile), LEVELS["expert"][0]
    course, drawn, waiting = progress.course, None, grading.waiting(state.profile)
    if len(course) > 1:
        first, last = progress.span(state.today)
        ends = day_name(first), day_name(last)
        drawn = chart("Your rating", [each.rating for each in course], top, "{:.0f}".format, ends)
    return {
        "progress": progress,
        "least": LEAST_HANDS,
        "working": any(is_rated(game.rules) and not game.kind.one_device for game in waiting),
        "levels": {name: value for name, (value, _) in reversed(LEVELS.items())},
        "chart": drawn,
        "titles": TITLES,
    }
