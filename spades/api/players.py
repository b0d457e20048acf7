"""The bots and the coach, each asked about a view."""

from typing import NamedTuple

from spades.api.match import as_word
from spades.app.words.coach import advice_text
from spades.app.words.names import Viewpoint, instruction
from spades.bots.levels import AMONG_STRANGERS, LEVELS, Bot
from spades.bots.tasks import finish
from spades.coach.hints import hint
from spades.game.actions import Action
from spades.game.codec import one_of
from spades.game.errors import IllegalError, MalformedError, quoted
from spades.game.seats import SEAT_NAMES
from spades.game.view import View


class Advice(NamedTuple):
    choice: Action
    #: The choice and the reason for it, in a sentence or two.
    text: str


def bot(level: str = "expert") -> Bot:
    """A function from a view to an action. The same view always gets the same one."""
    player = LEVELS[one_of(as_word(level), "A level", LEVELS)]
    return lambda view: player(_in_turn(view), AMONG_STRANGERS)


def advise(view: View) -> Advice:
    """What the coach would do, and why."""
    advice = finish(hint(_in_turn(view)))
    reason = advice_text(advice, view, Viewpoint(view.seat, view.rules, SEAT_NAMES))
    return Advice(advice.action, f"{instruction(advice.action)}. {reason}")


def _in_turn(view: object) -> View:
    if not isinstance(view, View):
        raise MalformedError(f"{quoted(view)} is not a view: pass match.view()")
    if not view.legal:
        raise IllegalError(f"{SEAT_NAMES[view.seat]} has nothing to choose now")
    return view
