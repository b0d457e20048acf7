"""Why a side wants tricks: for its bid, or to set another."""

from spades.bots.playing import boston_threat, tricks_to_find
from spades.coach.advice import Goal, Reason, Said
from spades.coach.choice import LIKELY, SAFE, SHAKY, UNLIKELY, Choice
from spades.coach.endings import score_if_made
from spades.coach.stakes import may_set, room_for_bags
from spades.coach.threats import threat
from spades.game.scoring import TRICK_POINTS
from spades.game.seats import Side

#: From this many tricks on, the tricks still needed are worth counting aloud.
MIDDLE = 4
#: With so few tricks left, a set is worth trying for however unlikely it is.
LAST_TRICKS = 3


def for_tricks(c: Choice) -> Goal:
    view = c.view
    if (side := boston_threat(view)) is not None:
        return (Reason("our boston" if side == view.side else "their boston"),)
    if view.unbid:
        return ()
    side = _to_set(c)
    if side is not None and c.needs == 1 and c.partner_has_it and c.takes:
        return (Reason("set them", side, number=view.needs(side)),)
    if not c.short_of_bid:
        if side is None:
            return () if view.every_trick_pays and view.rules.overtrick else None
        if _is_for_a_set(c, side):
            return (_for_a_set(c, side),)
        if c.needs and not (view.counts_for_contract(view.seat) or view.rules.solo):
            return (Reason("nil lost, set"),) * (c.holds >= LIKELY or c.card.top)
        # Once the bid is made, a card that is kept for later needs a reason.
        return () if c.needs or (view.trick.cards and not (view.rules.solo and c.ducks)) else None
    if view.trick.cards and not (c.card.wins and (c.holds >= UNLIKELY or not c.below)):
        # A card that is only saving another needs no goal, unless it leaves everything to partner.
        return (Reason("needs all"),) * (
            c.needs == view.tricks_left > 1 and c.ducks and c.partner_helps
        )
    plain = (c.card.top and c.trumper(c.led) is None) or not c.behind
    if c.needs == 1 and c.holds == 1 and plain and not c.partners_trick:
        certain = c.last or (c.card.trump and c.card.top)
        return (Reason("makes bid" if certain else "should make bid"),)
    sets = c.holds >= LIKELY and c.gains["their_contract"] > c.gains["contract"]
    if side is not None and sets and not tricks_to_find(view):
        return (_for_a_set(c, side),)
    return _for_the_bid(c, side)


def _to_set(c: Choice) -> Side | None:
    """The side about to win, or else the one that this trick is taken from, or the likeliest."""
    view = c.view
    shaky = c.chance("their_contract") <= 1 - SHAKY / len(view.other_sides)
    last_hope = (
        view.tricks_left <= LAST_TRICKS and c.holds > SAFE and not (c.both_win and view.trick.cards)
    )
    sides = may_set(view) if shaky or last_hope or c.gains["their_contract"] > 0.5 else []
    beaten = view.rules.side_of(view.trick.winner) if c.takes else None
    going = threat(c.forecast, c.actions[0])
    return max(sides, key=lambda s: (s == going, s == beaten, _set_gain(c, s)), default=None)


def _set_gain(c: Choice, side: Side) -> float:
    """By how much the card raises the chance of setting a side."""
    after, instead = (
        sum([share for end, share in c.forecast.endings(each).items() if side in end.set])
        for each in c.actions
    )
    return after - instead


def _is_for_a_set(c: Choice, side: Side) -> bool:
    """Whether a learner could see what the card has to do with setting this side."""
    view = c.view
    idle = not c.card.wins and (c.follows or c.partner_wins)
    distant = view.rules.solo and c.holds < 0.5 and not (view.trick.cards and c.card.wins)
    distant = distant and side != threat(c.forecast, c.actions[0])
    return not (idle or distant or 0 < c.needs <= view.tricks_left)


def _for_a_set(c: Choice, side: Side) -> Reason:
    view, theirs = c.view, c.view.needs(side)
    if side == threat(c.forecast, c.actions[0]) and c.deciding_nil is None:
        return Reason("only a set", side)
    if view.on_last_set(side) and score_if_made(view, view.side) < view.rules.target:
        return Reason("their last set", side, number=theirs)
    to_set = view.tricks_left + 1 - theirs
    made = not c.needs and view.counts_for_contract(view.seat)
    if made and c.card.wins and not view.rules.solo:
        bound = sum([c.facts(card).top for card in c.my_spades])
        if view.rules.counts_bags and bound < room_for_bags(view, view.side) <= to_set:
            return Reason("set worth the bags")
        return Reason("rest sets them" if theirs == 1 else "more set them", number=to_set)
    ours = {
        ", bid sure": c.short_of_bid,
        ", bid lost": c.needs > view.tricks_left,
        ", bid made": made,
    }
    return Reason("set them" + next(filter(ours.get, ours), ""), side, number=theirs)


def _for_the_bid(c: Choice, side: Side | None) -> Said:
    view, needs, left = c.view, c.needs, c.view.tricks_left
    if c.chance("contract") == 0 and needs > 1:
        return ()
    if needs == left > 1:
        return (Reason("needs all"),)
    early = not view.tricks or (len(view.tricks) < MIDDLE and 2 * needs <= left)
    tops = c.sure_spades[:needs]
    if len(tops) == needs < 4 and not (c.card.top or view.trick.cards):
        return (Reason("bid in hand", cards=tops, optional=True),)
    if early or not (tricks_to_find(view) or c.card.trump):
        return ()
    if _bid_wins_match(c):
        return (Reason("needs for match", number=needs),)
    if view.on_last_set(view.side) and tricks_to_find(view):
        return (Reason("our last set"),)
    sets = not view.rules.solo and c.gains["their_contract"] > max(1, c.gains["contract"])
    if sets and side is not None and (to_set := left + 1 - view.needs(side)) <= needs + 1:
        name = "needs, or to set" if to_set > needs else "needs, and sets"
        return (Reason(name, number=to_set, optional=True),)
    return (Reason("needs most" if 2 * needs > left else "needs", number=left, optional=True),)


def _bid_wins_match(c: Choice) -> bool:
    """By the arithmetic, even if every other bid is made, and in the play-outs too."""
    view = c.view
    best = max(score_if_made(view, side) for side in view.other_sides)
    ahead = score_if_made(view, view.side) >= max(view.rules.target, best + TRICK_POINTS)
    return ahead and c.forecast.endings(c.actions[0]).made_by(view.side).should_win(view.side)
