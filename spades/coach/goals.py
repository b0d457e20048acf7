"""Why a side wants tricks, or does not."""

from spades.bots.customs import boston_threat, on_last_set, tricks_to_find
from spades.coach.advice import Aim, Reason
from spades.coach.choice import Choice, this_trick
from spades.coach.endings import Endings
from spades.coach.forecast import Forecast
from spades.coach.stakes import changes, may_set
from spades.game.bids import contract_of

#: A contract with this chance is called safe, and one that fails this often can be set.
SAFE, SHAKY = 0.92, 0.05
#: From this many tricks on, the tricks still needed are worth counting aloud.
MIDDLE = 5
#: With no more than this bid in all, bags are a danger from the start.
FEW_BID = 10
#: With this few bags to go to the penalty, they are worth a word.
NEAR_PENALTY = 3

#: Empty where it goes without saying, and None where a player would not believe it.
Goal = tuple[Reason, ...] | None


def goal(forecast: Forecast, c: Choice, aim: Aim) -> Goal:
    view, means = c.view, forecast.means(c.actions[0])
    if aim in ("own nil", "partner's nil") or view.phase != "play":
        return ()
    gains = {each.stake: each.points for each in changes(forecast, *c.actions)}
    found: Goal = ()
    if aim == "lose tricks":
        found = _against_tricks(c, means, gains, forecast.gap(*c.actions) > 0)
    elif aim == "win tricks":
        found = _beside_the_trick(c, _for_tricks(c, means, gains))
    exposed = view.live_nil(view.partner) and view.partner in c.to_play
    if found is None or not exposed:
        return found
    name = "nil safe" if c.after.mean(this_trick([view.partner])) < SHAKY else "nil risked"
    return (Reason(name + ", bags" * (aim == "lose tricks")),)


def _beside_the_trick(c: Choice, found: Goal) -> Goal:
    """The trick on the table can say more than the hand's goal does."""
    view = c.view
    if view.trick.cards and not c.card.wins and 0 < view.needs(view.side) <= view.tricks_left:
        # A card that is only saving another needs no goal, while there are tricks to find.
        return (Reason("partner winning"),) * (c.partners_trick and c.both_lose and not c.follows)
    winner = view.trick.winner if c.takes else None
    if found is not None and winner in view.opponents and view.live_nil(winner):
        return (Reason("before their nil", winner),)
    return found


def _against_tricks(
    c: Choice, means: dict[str, float], gains: dict[str, float], clear: bool
) -> Goal:
    """With its bid still in doubt, a side is told to shun tricks only for a `clear` gain."""
    view = c.view
    needs, bags = view.needs(view.side), view.standing.bags[view.side]
    if not view.counts_for_contract(view.seat) and 0 < needs <= view.tricks_left:
        return (Reason("does not count"),)
    if "bags" not in gains:
        return None
    if needs > view.tricks_left:
        return (Reason("give bags"),)
    if not view.counts_for_contract(view.seat):
        return (Reason("nil lost"),) if view.taken[view.seat] else ()
    if not needs:
        return (Reason("bid made"),)
    safe, late = means["contract"] >= SAFE, len(view.tricks) >= MIDDLE
    now = needs == 1 and c.partners_trick and c.after.mean(this_trick(c.ours)) >= SAFE
    waits, total = safe and clear and not now, contract_of(view.bids)
    grounds = {
        Reason("bid hopeless"): means["contract"] < SHAKY and 2 * needs > view.tricks_left,
        Reason("bid made now"): now,
        Reason("bid sure"): safe and not tricks_to_find(view),
        Reason("near penalty", number=bags): waits and view.bags_within(NEAR_PENALTY, view.side),
        Reason("bid can wait"): waits and late and needs == 1,
        Reason("few bid", number=total): waits and not late and total <= FEW_BID,
        Reason("bid unharmed"): clear and gains["bags"] > 1 > abs(gains["contract"]),
    }
    return next(((reason,) for reason, holds in grounds.items() if holds), None)


def _for_tricks(c: Choice, means: dict[str, float], gains: dict[str, float]) -> Goal:
    view = c.view
    if (side := boston_threat(view)) is not None:
        return (Reason("our boston" if side == view.side else "their boston"),)
    if view.unbid:
        return ()
    needs, early = view.needs(view.side), len(view.tricks) < MIDDLE
    wanted = 0 < needs <= view.tricks_left and view.counts_for_contract(view.seat)
    endings = Endings.of(view, c.after)
    if means["their_contract"] <= 1 - SHAKY / len(view.other_sides) and (sides := may_set(view)):
        side, free = max(sides, key=view.needs), not (wanted and tricks_to_find(view))
        chief = not early and gains["their_contract"] > max(1, 2 * gains["contract"])
        if (free or chief) and on_last_set(view, side):
            return (Reason("their last set", side),)
        if (free or chief) and endings.made_by(side).should_win(side):
            return (Reason("stop them", side),)
        if free and c.ducks and not c.partner_wins and view.needs(side) > 1:
            return (Reason("set them later", side),)
        if free:
            return (Reason("set them", side, number=view.needs(side)),)
    if not wanted:
        return () if view.every_trick_pays and view.rules.overtrick else None
    if not early and endings.made_by(view.side).should_win(view.side):
        return (Reason("needs for match", number=needs),)
    if means["contract"] >= SAFE or early:
        return ()
    return (Reason("our last set" if on_last_set(view, view.side) else "needs", number=needs),)
