"""Putting a hand on the board, in place of the last."""

from spades.app.analysis import entry
from spades.app.analysis.board import Analysis, BoardPanel, analysis_of, check_board, keep, line_of
from spades.app.analysis.record import ANALYSIS
from spades.app.core.feature import Handlers
from spades.app.core.fields import finished_hand, number
from spades.app.core.lineup import Lineup
from spades.app.core.profile import Profile
from spades.app.core.set_aside import Undo
from spades.app.core.state import Fields, State
from spades.app.core.undo import Aside, Undoable, undoable
from spades.app.links.board import action_word, read_shared_board
from spades.game.actions import LOOK, Action
from spades.game.board import Board

handlers = Handlers(__name__)


def _replace(state: State, analysis: Analysis) -> None:
    before, old = state.profile, analysis_of(state.profile)
    keep(state, analysis, BoardPanel())
    made = any(text for name, text in old.typed.items() if name not in entry.CHOSEN)
    if made and (old.other_line or (not old.borrowed and old.typed != analysis.typed)):
        undoable(state, NEW_BOARD, before)


def set_up(
    state: State,
    board: Board,
    at: int,
    trial: tuple[Action, ...] = (),
    lineup: Lineup | None = None,
) -> None:
    other_line = tuple(map(action_word, trial)) or None
    analysis = Analysis(entry.typed_board(board), False, other_line, at, True, lineup)
    line_of(analysis).hand()
    _replace(state, analysis)


@handlers.command("analyse")
def from_review(state: State, fields: Fields) -> None:
    game, index = finished_hand(state, fields)
    hand = game.match.hands[index]
    done = hand.actions[: number(fields, "at", len(hand.actions)) if "at" in fields else 0]
    set_up(
        state,
        Board.of(hand, game.seat),
        len(done) - done.count(LOOK),
        lineup=Lineup.of(game, index),
    )


@handlers.link("board")
def from_link(state: State, code: str) -> None:
    set_up(state, *read_shared_board(code))


@handlers.command("clear-board")
def clear(state: State, _: Fields) -> None:
    _replace(state, Analysis(entry.blank(state.profile.settings.rules)))


def _old_board(_: State, before: Profile, __: bool) -> Aside:
    return Aside({ANALYSIS: before[ANALYSIS]})


def _bring_back(state: State, kept: Profile, _: Undo) -> None:
    state[ANALYSIS] = kept[ANALYSIS]
    state.show(BoardPanel())


NEW_BOARD = handlers.undoable(
    Undoable(
        "new board",
        "the new analysis board",
        "This replaced the hand on the board.",
        _old_board,
        _bring_back,
    )
)
handlers.check(ANALYSIS)(check_board)


@handlers.summary()
def summary(profile: Profile) -> dict[str, str]:
    return {"Analysis board": "In use" if profile[ANALYSIS] else "None"}
