"""`spades advise`: the coach's answer to a request of the bot protocol."""

from typing import Annotated

from spades.app.words.coach import advice_text, grade_text
from spades.app.words.names import Viewpoint, instruction
from spades.bots.levels import LEVELS
from spades.bots.tasks import finish
from spades.cli.protocol import Answer, Request, answer_of, read_choice, view_from
from spades.coach.forecast import Prospect, Seating, forecast
from spades.coach.hints import hint
from spades.coach.review import grade
from spades.game.actions import Action
from spades.game.bids import is_nil
from spades.game.codec import Within, decode, one_of
from spades.game.errors import IllegalError
from spades.game.seats import SEAT_NAMES
from spades.game.view import View


def advise(request: Request) -> Answer:
    view = view_from(request)
    seating = _seating(request.get("levels"), view)
    me = Viewpoint(view.seat, view.rules, SEAT_NAMES)
    if request.get("played") is None:
        advice = finish(hint(view, seating))
        return answer_of(advice.action, view, request) | {
            "text": f"{instruction(advice.action)}. {advice_text(advice, view, me)}",
            "idea": advice.idea,
            "chances": _chances(view, advice.prospects[0]),
        }
    played = _played(request, view)
    found = finish(grade(view, played, seating))
    prospect = finish(forecast(view, [played], seating)).prospect(played)
    return answer_of(found.expert, view, request) | {
        "text": grade_text(found, view, me),
        "idea": found.advice and found.advice.idea,
        "cost": found.points,
        "chances": _chances(view, prospect),
    }


def _seating(levels: object, view: View) -> Seating:
    if levels is None:
        return Seating()
    names = decode(Annotated[tuple[str | None, ...], Within(4, 4)], levels, "levels")
    known = tuple(n and one_of(n.strip().lower(), "A level", LEVELS) for n in names)
    return Seating.of(known)


def _played(request: Request, view: View) -> Action:
    played = read_choice(request["played"], view, plain=request.get("rules") is None)
    for action in view.legal:
        if sorted(str(action).split("+")) == sorted(str(played).split("+")):
            return action
    raise IllegalError(f"played must be a legal choice here, and {played} is not")


def _chances(view: View, prospect: Prospect) -> dict[str, float | None]:
    """A nil that has already failed has no chance, which is not the same as having no nil."""
    failed = any(is_nil(view.bids[seat]) for seat in view.rules.sides[view.side])
    nil = 0 if prospect.nil is None and failed else prospect.nil
    return {
        "contract": prospect.contract and round(prospect.contract, 3),
        "nil": nil and round(nil, 3),
    }
