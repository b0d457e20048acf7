"""Why a side wants tricks, or does not."""

from spades.bots.customs import boston_threat, on_last_set, tricks_to_find
from spades.coach.advice import Aim, Reason
from spades.coach.choice import UNLIKELY, Choice, this_trick, tricks, wins_with
from spades.coach.endings import WORTH_A_WORD, Endings
from spades.coach.forecast import Forecast
from spades.coach.playouts import Measure
from spades.coach.stakes import changes, may_set
from spades.game.bids import contract_of, is_nil
from spades.game.cards import SPADES
from spades.game.scoring import TRICK_POINTS
from spades.game.seats import Side
from spades.game.view import View

#: A contract with this chance is called safe, and one that fails this often can be set.
SAFE, SHAKY = 0.92, 0.05
#: The share of the play-outs in which one source must bring all the tricks needed, to be named.
ENOUGH = 0.7
#: From this many tricks on, the tricks still needed are worth counting aloud.
MIDDLE = 5
#: With no more than this bid in all, bags are a danger from the start.
FEW_BID = 10
#: With this few bags to go to the penalty, they are worth a word; with under that many, no worry.
NEAR_PENALTY, FEW_BAGS = 3, 5

#: A nil that holds this often is not worth attacking.
SAFE_NIL = 0.9
FOR_A_SET = ("set them", "only a set", "their last set", "stop them")
#: The goals that a learner can see unaided, which give way to a second idea.
DISPENSABLE = ("needs", "needs for match", "cannot win it", "set them later")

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
    elif c.both_lose and not c.winners and aim == "their nil":
        found = (Reason("partner winning" if c.partners_trick else "cannot win it"),)
    if found is None:
        return None
    if view.live_nil(view.partner) and view.partner in c.to_play:
        if aim == "win tricks" and not (tricks_to_find(view) or found):
            return None
        name = "nil safe" if c.after.mean(this_trick([view.partner])) < SHAKY else "nil risked"
        if aim == "lose tricks" and view.needs(view.side):
            return (*found, *[Reason(name)] * (name == "nil risked"))
        wins = ", set" if found and found[0].name in FOR_A_SET else ", tricks" * c.card.wins
        purpose = {"lose tricks": ", bags", "win tricks": wins}.get(aim, "")
        return (Reason(name + purpose),)
    nil = view.trick.winner if view.trick.cards and not c.losers else None
    if nil in view.opponents and view.live_nil(nil) and aim != "their nil":
        return (Reason("must beat the nil", nil),)
    gives_up = aim == "win tricks" and gains.get("their_nil", 0) < max(1, *gains.values())
    return (gives_up and _before_their_nil(c, means, found)) or found


def _before_their_nil(
    c: Choice, means: dict[str, float], found: tuple[Reason, ...]
) -> tuple[Reason, ...]:
    """A card that lets an opponent's nil off must say so."""
    view = c.view
    lets_off = c.takes or (c.both_win and c.above) or not view.trick.cards
    exposed = [s for s in c.to_play if c.led not in view.voids(s) or not view.trick.cards]
    seats = [view.trick.winner] * (c.card.wins and bool(c.losers)) + exposed * lets_off
    nil = next((seat for seat in seats if seat in view.opponents and view.live_nil(seat)), None)
    if nil is None or (not view.trick.cards and c.card.height < UNLIKELY):
        return ()
    name = (
        "their nil safe"
        if means["their_nil"] >= SAFE_NIL and view.trick.winner != nil
        else "nil second"
    )
    if found and found[0].name in FOR_A_SET:
        return (Reason(f"{name}, set", nil),)
    for_bid = tricks_to_find(view) and view.counts_for_contract(view.seat)
    return (Reason(name + ", bid" * bool(for_bid), nil),)


def _beside_the_trick(c: Choice, found: Goal) -> Goal:
    """The trick on the table can say more than the hand's goal does."""
    view = c.view
    if view.trick.cards and not c.card.wins and 0 < view.needs(view.side) <= view.tricks_left:
        # A card that is only saving another needs no goal, while there are tricks to find.
        found = ()
    if found is not None and view.trick.cards and c.both_lose and not c.follows:
        if c.partners_trick:
            return (Reason("partner winning"),)
        return found or (Reason("cannot win it"),) * (not c.winners)
    return found


def _against_tricks(
    c: Choice, means: dict[str, float], gains: dict[str, float], clear: bool
) -> Goal:
    """With its bid still in doubt, a side is told to shun tricks only for a `clear` gain."""
    view = c.view
    needs, bags = view.needs(view.side), view.standing.bags[view.side]
    if not view.counts_for_contract(view.seat) and 0 < needs <= view.tricks_left:
        return (Reason("does not count"),)
    if "bags" not in gains or any(_go_out(view, side) for side in may_set(view)):
        return None
    for side in view.other_sides if gains["their_bags"] > 0 and not view.rules.solo else ():
        taken = sum([view.taken[seat] for seat in view.rules.sides[side]])
        room = view.rules.bag_limit - view.standing.bags[side] - taken + view.contract(side)
        near = not view.needs(side) and 0 < room <= min(view.tricks_left, NEAR_PENALTY + 1)
        if near and (clear or not needs) and _penalised(c, side) >= WORTH_A_WORD:
            return (Reason("their penalty", number=room),)
    if needs > view.tricks_left:
        return (Reason("give bags"),)
    if not view.counts_for_contract(view.seat):
        return (Reason("nil lost"),) if view.taken[view.seat] else ()
    if not needs:
        return (Reason("bid made"),)
    safe, late = means["contract"] >= SAFE, len(view.tricks) >= MIDDLE
    now = needs == 1 and c.partners_trick and c.after.mean(this_trick(c.ours)) >= SAFE
    likely = means["contract"] >= ENOUGH and gains["bags"] > max(0, -gains["contract"] / 2)
    # With few bags and several tricks to find, nobody would believe it.
    likely = likely and (needs < 3 or bags >= FEW_BAGS or len(c.my_spades) > needs)
    waits, total = likely and clear and not now, contract_of(view.bids)
    sure = safe and not tricks_to_find(view)
    kept = [card for card in view.holding if card != c.card.card and not view.rivals(card)[0]]
    top = tuple([s for s in c.my_spades[-1:] if needs == 1 and s in kept and view.would_win(s)])
    chief = clear and gains["bags"] + gains["their_bags"] >= max(1, *gains.values())

    def brings(source: Measure) -> bool:
        return waits and c.after.mean(lambda hand: source(hand) >= needs) >= ENOUGH

    grounds = {
        Reason("bid hopeless"): means["contract"] < SHAKY and 2 * needs > view.tricks_left,
        Reason("bid made now"): now,
        Reason("bid sure", cards=top, number=len(top)): sure,
        **{Reason("card brings it", cards=(card,)): brings(wins_with(card)) for card in kept[::-1]},
        Reason("spades bring it", number=needs): brings(tricks([view.seat], SPADES)),
        Reason("partner brings it", number=needs): brings(tricks([view.partner])),
        Reason("near penalty", number=bags): waits and view.bags_within(NEAR_PENALTY, view.side),
        Reason("few bid", number=total): waits and not late and total <= FEW_BID,
        Reason("our spades bring it", number=needs): brings(tricks(c.ours, SPADES)),
        Reason("many spades", number=len(c.my_spades)): waits and len(c.my_spades) > 4,
        Reason("bid can wait"): waits and late and needs == 1,
        Reason("bid unharmed"): chief and likely,
    }
    return next(((reason,) for reason, holds in grounds.items() if holds), None)


def _penalised(c: Choice, side: Side) -> float:
    return sum(
        [share for end, share in Endings.of(c.view, c.after).items() if side in end.penalised]
    )


def _go_out(view: View, side: Side) -> bool:
    """Whether a side's contract alone would take it to the target, and past ours."""
    ours, theirs = (
        view.standing.scores[each] + TRICK_POINTS * view.contract(each)
        for each in (view.side, side)
    )
    nils = any(view.live_nil(seat) for seat in view.rules.sides[view.side])
    nils = nils or any(is_nil(view.bids[seat]) for seat in view.rules.sides[side])
    return theirs >= max(view.rules.target, ours + 1) and not nils


def _for_tricks(c: Choice, means: dict[str, float], gains: dict[str, float]) -> Goal:
    view = c.view
    if (side := boston_threat(view)) is not None:
        return (Reason("our boston" if side == view.side else "their boston"),)
    if view.unbid:
        return ()
    needs, early = view.needs(view.side), len(view.tricks) < MIDDLE
    wanted = 0 < needs <= view.tricks_left and view.counts_for_contract(view.seat)
    endings = Endings.of(view, c.after)
    if not wanted and (going := [side for side in may_set(view) if _go_out(view, side)]):
        return (Reason("only a set", going[0]),)
    shaky = means["their_contract"] <= 1 - SHAKY / len(view.other_sides)
    if (shaky or gains["their_contract"] > 1) and (sides := may_set(view)):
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
    if needs == 1 and c.after.mean(this_trick([view.seat])) == 1:
        return (Reason("makes bid"),)
    if not early and endings.made_by(view.side).should_win(view.side):
        return (Reason("needs for match", number=needs),)
    if means["contract"] >= SAFE or early:
        return ()
    return (Reason("our last set" if on_last_set(view, view.side) else "needs", number=needs),)
