"""Why a side wants no more tricks."""

from spades.bots.playing import tricks_to_find
from spades.coach.advice import Goal, Reason, Said
from spades.coach.choice import (
    CLOSE,
    PROBABLE,
    SAFE,
    SHAKY,
    UNLIKELY,
    Choice,
    Seats,
    this_trick,
    tricks,
    wins_with,
)
from spades.coach.endings import WORTH_A_WORD, score_if_made
from spades.coach.stakes import may_set, room_for_bags
from spades.coach.threats import threat
from spades.game.cards import SPADES, Suit
from spades.game.seats import Side

#: With no more bags than this to go, a side's own penalty is worth a word, and another side's.
NEAR_OURS, NEAR_THEIRS = 2, 4
#: A match is as good as won if this hand wins it so often.
WON = 0.98
#: A bid that is made so often leaves room to think of bags.
NEARLY_SAFE = 0.88
OUT_OF_SIGHT = ("our spades bring it", "partner brings it", "some to spare")


def is_a_hard_sell(c: Choice, said: Said) -> bool:
    """Whether bags are few, and a learner cannot see the tricks that would make the bid."""
    unseen = any(each.name in OUT_OF_SIGHT for each in said)
    return unseen and room_for_bags(c.view, c.view.side) >= NEAR_THEIRS


def against_tricks(c: Choice) -> Goal:
    view, going = c.view, threat(c.forecast, c.actions[1])
    counts, left = view.counts_for_contract(view.seat), view.tricks_left
    if "bags" not in c.gains and (counts or not c.needs):
        return None
    if theirs := _their_penalty(c, going):
        return (theirs,)
    if not counts:
        return (Reason("nil lost"),) * bool(view.taken[view.seat])
    # A learner who sees that they need most of the tricks left thinks of a set first.
    stretched, made = (
        any(2 * view.needs(s) >= left for s in may_set(view)),
        c.chance("their_contract"),
    )
    sets = c.gains["their_contract"] > CLOSE or (SHAKY <= made <= PROBABLE and c.gap <= CLOSE)
    if ((stretched and sets) or going in may_set(view)) and not (_sheds(c) and not c.needs):
        return None
    ends = c.forecast.endings(c.actions[0])
    if ends.won_by(*view.other_sides) > WON and not c.short_of_bid:
        return (Reason("match lost" + ", bid made" * (not c.needs)),)
    if c.needs > left:
        return (Reason("bid lost"),)
    if c.needs:
        return _short_of_the_bid(c)
    if room := _near_penalty(c):
        return (Reason("bid made, near penalty", number=room),)
    stretched = stretched and not view.rules.solo

    gives_up = (c.ducks or not view.trick.cards) and not c.partner_wins
    names = {
        "set for sure": stretched and _top_spades(c) > left - min(map(view.needs, may_set(view))),
        "set anyway": stretched and made < UNLIKELY,
        "match won": ends.won_by(view.side) > WON and room_for_bags(view, view.side) > left,
        "no set either way": stretched and gives_up and made > PROBABLE,
    }
    return (Reason(next(filter(names.get, names), "bid made")),)


def _top_spades(c: Choice) -> int:
    return sum([c.facts(card).top for card in c.my_spades])


def _their_penalty(c: Choice, going: Side | None) -> Reason | None:
    """That the tricks given away may bring the other side its penalty."""
    view, side = c.view, c.view.other_sides[0]
    room, gives = room_for_bags(view, side), not c.partners_trick and c.holds < 0.5
    near = 0 < room <= min(view.tricks_left - view.needs(side), NEAR_THEIRS)
    if view.rules.solo or not (near and gives and c.gains.get("their_bags", 0) > 0):
        return None
    ends = c.forecast.endings(c.actions[0]).items()
    penalised = sum([share for end, share in ends if side in end.penalised])
    saved = sum([share for end, share in ends if side in end.penalised and end.winner != side])
    if side == going and saved > SHAKY:
        nil = any(map(view.live_nil, view.rules.sides[side]))
        ahead = c.short_of_bid and score_if_made(view, view.side) >= score_if_made(view, side)
        return Reason("their penalty" if ahead else "only bags" + ", nil" * nil, side, number=room)
    spare = not (c.needs or view.needs(side)) and (c.ducks or not view.trick.cards)
    return Reason("their penalty", number=room) if spare and penalised >= WORTH_A_WORD else None


def _near_penalty(c: Choice) -> int:
    """The bags that would bring this side's penalty, if they are few and can still be avoided."""
    view, room = c.view, room_for_bags(c.view, c.view.side)
    bound = len(c.sure_spades) + (c.partners_trick or c.holds > SAFE)
    most = view.tricks_left - c.needs - (c.both_lose and not c.partners_trick)
    return room * (
        view.rules.counts_bags and max(0, bound - c.needs) < room <= min(most, NEAR_OURS)
    )


def _short_of_the_bid(c: Choice) -> Goal:
    """It says where the tricks needed will come from, or else that exactly one is wanted."""
    view, needs, chance = c.view, c.needs, c.chance("contract")
    if chance < SHAKY and 2 * needs > view.tricks_left and not c.takes:
        return None if view.on_last_set(view.side) else (Reason("bid hopeless"),)
    if (
        needs == 1
        and c.partner_has_it
        and not c.takes
        and c.trumper(c.led) is None
        and c.after.mean(this_trick([view.partner])) >= SAFE
    ):
        return None if c.other.trump and c.other.top else (Reason("bid made now"),)
    sure, wins = chance >= SAFE and not tricks_to_find(view), c.card.wins and c.holds >= 0.5
    spades, room = [each for each in c.kept if each.trump], _near_penalty(c)
    if sure and not (wins and (needs == 1 or len(spades) < needs)):
        tops = c.sure_spades[:needs]
        return (Reason("bid sure", cards=tops, number=len(tops) == needs < 4),)
    if not (sure or _is_for_bags(c, room)):
        return None
    source = _source(c) if chance >= NEARLY_SAFE else None
    if needs == 1 and (wins or (room and not source)):
        return (Reason("exactly, near penalty", number=room) if room else Reason("exactly"),)
    return source and (source._replace(number=room),)


def _is_for_bags(c: Choice, room: int) -> bool:
    """Whether they are the real gain, and no excuse. Short of the bid, few would think of them."""
    bags = c.gains.get("bags", 0) + c.gains.get("their_bags", 0)
    rest = sum(c.gains.values()) - bags
    if room:
        return (c.gap > 0 or _sheds(c)) and bags > max(rest, CLOSE - 1)
    wins_match = c.forecast.endings(c.actions[0]).won_by(c.view.side) > PROBABLE
    return c.gap >= CLOSE - 1 and bags > max(rest, CLOSE - 1) and not wins_match


def _sheds(c: Choice) -> bool:
    """Whether the higher of two losing cards goes, which only bags can explain."""
    return c.both_lose and c.above


def _source(c: Choice) -> Reason | None:
    """Where the tricks that are still needed come from, in the play-outs."""
    view, me, needs = c.view, [c.view.seat], c.needs
    spades = [each for each in c.kept if each.trump]

    def bring(seats: Seats, suit: Suit | None = None) -> float:
        return c.after.mean(lambda hand: tricks(seats, suit)(hand) >= needs)

    winners = [*c.sure_spades]
    tops = [each for each in c.kept if each.top and not each.trump and each.out]
    winners += [each.card for each in tops if c.after.mean(wins_with(each.card)) >= PROBABLE]
    helps = view.partner is not None and view.counts_for_contract(view.partner)
    theirs = sum([view.needs(side) for side in may_set(view)])
    sources = {
        Reason("cards bring it", cards=(*winners[:needs],)): 5 > needs <= len(winners)
        and bring(me) >= NEARLY_SAFE,
        Reason("spades bring it"): len(spades) >= needs and bring(me, SPADES) >= SAFE,
        Reason("partner brings it"): c.partner_lacks >= needs and bring([view.partner]) >= PROBABLE,
        Reason("our spades bring it"): helps and spades and bring(c.ours, SPADES) >= PROBABLE,
        Reason("some to spare"): view.tricks_left - needs - theirs > 2,
    }
    return next(filter(sources.get, sources), None)
