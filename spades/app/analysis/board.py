"""The board as it is kept: what was typed, another line that is being tried, and the place."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, NamedTuple

from spades.app.analysis import entry
from spades.app.analysis.entry import LONGEST_FIELD
from spades.app.analysis.positions import Picked
from spades.app.analysis.record import ANALYSIS
from spades.app.core.history import Unread
from spades.app.core.lineup import Lineup
from spades.app.core.profile import Profile
from spades.app.core.state import State
from spades.game.actions import read_action
from spades.game.board import Board
from spades.game.codec import Count, Within, decode, encode
from spades.game.errors import IllegalError
from spades.game.rules import CLASSIC
from spades.game.seats import SOUTH, Seat

Field = Annotated[str, Within(0, LONGEST_FIELD)]


class Analysis(NamedTuple):
    """What is saved."""

    typed: Annotated[Mapping[Field, Field], Within(0, 100)]
    editing: bool = True
    #: Another line than the one entered, from the first bid; and how far along it the board is.
    other_line: Annotated[tuple[Field, ...], Within(0, 60)] | None = None
    at: Count = 0
    #: Whether it came from a link, a review or a puzzle, and has not been changed since.
    borrowed: bool = False
    #: For a hand of the player's own.
    lineup: Lineup | None = None


class BoardPanel(NamedTuple):
    #: Whose cards a tap on the form's deck gives out.
    holder: Seat = SOUTH
    #: Whether the form has been sent, so that its faults are shown.
    tried: bool = False
    picked: Picked = Picked()
    asked: bool = False
    sharing: bool = False
    name: str = "analysis"


def _read(text: Unread) -> Analysis:
    found: Analysis = decode(Analysis, json.loads(text), "analysis")
    return found._replace(typed=entry.blank(CLASSIC) | dict(found.typed))


def analysis_of(profile: Profile) -> Analysis:
    saved = profile[ANALYSIS]
    return _read(saved) if saved else Analysis(entry.blank(profile.settings.rules))


def keep(state: State, analysis: Analysis, panel: BoardPanel) -> None:
    state[ANALYSIS] = Unread(json.dumps(encode(analysis)))
    state.show(panel)


def panel_of(state: State) -> BoardPanel:
    if not isinstance(state.panel, BoardPanel):
        raise IllegalError("The analysis board is not open")
    return state.panel


@lru_cache(maxsize=2)
def _entered(typed: tuple[tuple[str, str], ...]) -> Board:
    return entry.board_of(dict(typed)).with_cards_placed()


def main_line(analysis: Analysis) -> Board:
    return _entered(tuple(analysis.typed.items()))


def line_of(analysis: Analysis) -> Board:
    board, other = main_line(analysis), analysis.other_line
    return board._replace(actions=tuple(map(read_action, other))) if other else board


def shown_board(analysis: Analysis) -> Board:
    return line_of(analysis).until(analysis.at)


def begins(line: Board, start: Board) -> bool:
    return line.until(len(start.actions)) == start


def check_board(text: Unread) -> None:
    """Raises unless the board can be shown."""
    if not (analysis := _read(text)).editing:
        line_of(analysis).hand()
