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
from spades.game.bids import Bid, with_bid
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
    tried = {each.action: each for each in found.advice.prospects} if found.advice else {}
    prospect = tried.get(played) or finish(forecast(view, [played], seating)).prospect(played)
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
    if isinstance(prospect.action, Bid):
        view = view._replace(bids=with_bid(view.rules, view.bids, view.seat, prospect.action))
    seats = view.rules.sides[view.side]
    nils = [seat for seat in seats if (bid := view.bids[seat]) and bid.nil]
    nil = prospect.nil if any(map(view.live_nil, nils)) else 0
    return {
        "contract": round(prospect.contract, 3) if view.contract(view.side) else None,
        "nil": round(nil, 3) if nils else None,
    }
