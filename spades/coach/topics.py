"""The coach's many ideas, gathered into the few that a lesson can teach."""

from spades.bots.sound_bids import USUAL_BID, adding, winner_if_all_make
from spades.coach.advice import Advice
from spades.coach.ideas import Aim
from spades.coach.stakes import usual_aim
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
    """What the advice is about: the stake that it names, or else what the seat is playing for."""
    if view.phase in ("blind", "bid"):
        options: tuple[Action | None, ...] = advice.action, advice.other
        about_nil = NIL in options or any(isinstance(each, Bid) and each.blind for each in options)
        return "finish" if may_end_match(view) else "nil" if about_nil else "count"
    if view.phase == "exchange":
        return "nil" if view.live_nil(view.seat) else "covering"
    aims: dict[str, Aim] = {
        "nil": "own nil" if view.live_nil(view.seat) else "partner's nil",
        "their_nil": "their nil",
        **dict.fromkeys(("bags", "their_bags"), "lose tricks"),
        **dict.fromkeys(("contract", "their_contract", "tricks"), "win tricks"),
    }
    stated = [aims[reason.name] for reason in advice.reasons if reason.name in aims]
    aim = stated[0] if stated else usual_aim(view)
    return _FOR_AIM.get(aim, "following" if view.trick.cards else "leads")
