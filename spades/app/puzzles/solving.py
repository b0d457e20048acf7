"""The commands and panels of puzzles and past mistakes."""

from typing import NamedTuple

from spades.app.analysis.opening import set_up
from spades.app.analysis.positions import Picked, picked, position_values, viewpoint
from spades.app.core.comparison import Comparison
from spades.app.core.feature import Handlers
from spades.app.core.profile import GAMES
from spades.app.core.state import Fields, Panel, State, Values
from spades.app.links.board import read_board
from spades.app.progress.skill import MOST_MISTAKES, progress_of, with_progress
from spades.app.puzzles.puzzles import (
    Outcome,
    Puzzle,
    answered,
    from_mistake,
    marked,
    next_puzzle,
    seating_of,
    shipped,
    solved,
)
from spades.app.words.names import plural
from spades.app.words.topics import TITLES
from spades.coach.topics import TOPICS
from spades.game.actions import cards_of, read_action
from spades.game.codec import one_of
from spades.game.errors import IllegalError
from spades.game.seats import SOUTH
from spades.table.kinds import FIRST_MATCH

ANY, MISTAKES = "any", "mistakes"

handlers = Handlers(__name__)


class Solving(NamedTuple):
    #: A topic, ANY or MISTAKES: where the next one comes from.
    source: str
    puzzle: Puzzle
    picked: Picked = Picked()
    outcome: Outcome | None = None
    name: str = "puzzle"


@handlers.command("puzzle")
def start(state: State, fields: Fields) -> None:
    source = one_of(fields.get("topic", ANY), "A topic", (ANY, MISTAKES, *TOPICS))
    progress = progress_of(state.profile)
    if source != MISTAKES:
        learner = bool(state[GAMES[FIRST_MATCH.name]])
        puzzle = next_puzzle(progress, None if source == ANY else source, learner)
    elif due := progress.due(state.today):
        puzzle = from_mistake(due[0])
    else:
        raise IllegalError("No mistake is due today")
    state.show(Solving(source, puzzle))


def _open(state: State) -> Solving:
    if not isinstance(state.panel, Solving):
        raise IllegalError("No puzzle is open")
    return state.panel


@handlers.command("pick-answer")
def pick(state: State, fields: Fields) -> None:
    if not (panel := _open(state)).outcome:
        hand = read_board(panel.puzzle.position).hand()
        state.panel = panel._replace(picked=picked(hand, panel.picked, fields))


@handlers.command("answer")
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


@handlers.command("show-puzzle")
def show(state: State, _: Fields) -> None:
    if not (outcome := (panel := _open(state)).outcome):
        raise IllegalError("Answer first")
    view = read_board(panel.puzzle.position).hand().view(SOUTH)
    verdict = outcome.grade._replace(expert=outcome.best)
    seating, me = seating_of(panel.puzzle), viewpoint(view.rules)
    state.show(Comparison(view, outcome.worse, verdict, seating, me, panel))


@handlers.command("analyse-puzzle")
def analyse(state: State, _: Fields) -> None:
    """A mistake opens as it was played."""
    puzzle = _open(state).puzzle
    board = read_board((puzzle.mistake or puzzle).position)
    if mistake := puzzle.mistake:
        real = board.after(read_action(mistake.played))
        set_up(state, real, len(board.actions), lineup=mistake.lineup)
    else:
        set_up(state, board, len(board.actions))


def _return(panel: Solving) -> str:
    """When a mistake that has just been answered will be seen again."""
    mistake, outcome = panel.puzzle.mistake, panel.outcome
    if not (mistake and outcome):
        return ""
    if not (days := mistake.wait(outcome.right)):
        return "You have put that one right. It will not come back."
    return plural(days, "It comes back tomorrow.", "It comes back in {n} days.")


@handlers.panel("puzzle", opens=False)
def puzzle_values(state: State, panel: Solving) -> Values:
    hand = read_board(panel.puzzle.position).hand()
    return position_values(state, hand) | {
        "title": TITLES[panel.puzzle.topic],
        "chosen": panel.picked.action(hand),
        "best": cards_of(panel.outcome.best) if panel.outcome else (),
        "comes_back": _return(panel),
        "more": panel.source != MISTAKES or progress_of(state.profile).due(state.today),
    }


@handlers.panel("puzzles")
def puzzles_values(state: State, _: Panel) -> Values:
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
