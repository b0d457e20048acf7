"""The panel that "Show me" opens. A review, a puzzle and the board each say what to compare."""

from typing import NamedTuple

from spades.app.core.state import Panel
from spades.app.words.names import Viewpoint
from spades.coach.forecast import Seating
from spades.coach.review import Grade
from spades.game.actions import Action
from spades.game.view import View


class Comparison(NamedTuple):
    view: View
    worse: Action
    #: On the worse choice. It names the better.
    verdict: Grade
    seating: Seating
    me: Viewpoint
    #: What closing it goes back to.
    back: Panel | None
    #: 0 is the deal, and each trick is one more.
    step: int = 0
    playing: bool = True
    name: str = "example"
