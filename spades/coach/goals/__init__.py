"""Why a side wants tricks, or does not, and how the nils fare meanwhile."""

from spades.coach.advice import Aim, Goal, Reason
from spades.coach.choice import Choice
from spades.coach.goals import bags, nils, winning
from spades.coach.threats import threat

#: The goals that a learner can count, and that give way to the fault of another card.
IN_PLAIN_SIGHT = ("needs", "needs, or to set", "needs, and sets", "set them, bid sure")


def goal(c: Choice, aim: Aim) -> Goal:
    view = c.view
    if aim in ("own nil", "partner's nil") or view.phase != "play":
        return ()
    if view.live_nil(view.seat):
        return (_beside_own_nil(c, aim),)
    found: Goal = ()
    if aim == "lose tricks":
        found = bags.against_tricks(c)
    elif aim == "win tricks":
        found = winning.for_tricks(c)
    elif (nil := c.deciding_nil) is not None:
        found = (Reason("only their nil", nil, optional=True),)
    if found is None:
        return None
    if view.live_nil(view.partner) and c.partner_wins and c.both_win:
        return (Reason("nil safe, over"),)
    if view.live_nil(view.partner) and view.partner in c.to_play:
        return nils.beside_partners(c, aim, found)
    return found if aim == "their nil" else nils.beside_theirs(c, aim, found)


def _beside_own_nil(c: Choice, aim: Aim) -> Reason:
    if c.fatal_spade:
        return Reason("nil doomed" + ", bags" * (aim == "lose tricks"), cards=c.fatal_spade)
    for_the_match = aim == "win tricks" and threat(c.forecast, c.actions[1]) is not None
    return Reason("own nil risked, match" if for_the_match else "own nil risked")
