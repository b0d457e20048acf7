"""The coach's ideas, gathered into the few that a lesson can teach."""

from spades.bots.sound_bids import USUAL_BID, adding, winner_if_all_make
from spades.coach.advice import Advice, Aim
from spades.coach.stakes import usual_aims
from spades.game.actions import Action
from spades.game.bids import NIL, Bid
from spades.game.view import View

TOPICS = ("count", "nil", "leads", "following", "covering", "setting", "bags", "finish")

_FOR_AIM: dict[Aim, str] = {
    "own nil": "nil",
    "partner's nil": "covering",
    "their nil": "setting",
    "lose tricks": "bags",
}


def may_end_match(view: View) -> bool:
    """Whether the match would be over if this seat made a fair bid, and everyone else theirs."""
    return winner_if_all_make(view, adding(view, USUAL_BID + 1)) is not None


def topic_of(view: View, advice: Advice) -> str:
    """What the advice is about: its own aim, or else what the seat is playing for."""
    if view.phase in ("blind", "bid"):
        options: tuple[Action | None, ...] = advice.action, advice.other
        about_nil = NIL in options or any(isinstance(each, Bid) and each.blind for each in options)
        return "finish" if may_end_match(view) else "nil" if about_nil else "count"
    if view.phase == "exchange":
        return "nil" if view.live_nil(view.seat) else "covering"
    return _FOR_AIM.get(
        advice.aim or usual_aims(view)[0], "following" if view.trick.cards else "leads"
    )
