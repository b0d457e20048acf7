"""Why a side wants no more tricks."""

from spades.bots.playing import tricks_to_find
from spades.coach.advice import Goal, Reason
from spades.coach.choice import CLOSE, PROBABLE, SAFE, SHAKY, UNLIKELY, Choice, this_trick, tricks
from spades.coach.endings import WORTH_A_WORD
from spades.coach.stakes import may_set, room_for_bags
from spades.coach.threats import threat
from spades.game.cards import SPADES, Suit
from spades.game.seats import Side

#: With no more bags than this to go, a side's own penalty is worth a word, and another side's.
NEAR_OURS, NEAR_THEIRS = 2, 4
#: A match is as good as won if this hand wins it so often.
WON = 0.98
#: With more of its suit than this still out, an ace should escape being trumped.
FRESH_SUIT = 6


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
    if stretched and (
        c.gains["their_contract"] > CLOSE or (SHAKY <= made <= PROBABLE and c.gap <= CLOSE)
    ):
        return None
    if going in may_set(view):
        return None
    ends = c.forecast.endings(c.actions[0])
    if ends.won_by(*view.other_sides) > WON and not c.short_of_bid:
        return (Reason("match lost"),)
    if c.needs > left:
        return (Reason("bid lost"),)
    if c.needs:
        return _short_of_the_bid(c)
    if room := _near_penalty(c):
        return (Reason("bid made, near penalty", number=room),)
    stretched = stretched and not view.rules.solo

    gives_up = (c.ducks or not view.trick.cards) and not c.partner_wins
    names = {
        "set anyway": stretched and made < UNLIKELY,
        "match won": ends.won_by(view.side) > WON and room_for_bags(view, view.side) > left,
        "no set either way": stretched and gives_up and made > PROBABLE,
    }
    return (Reason(next(filter(names.get, names), "bid made")),)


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
        return Reason("only bags", side, number=room)
    spare = not (c.needs or view.needs(side)) and (c.ducks or not view.trick.cards)
    return Reason("their penalty", number=room) if spare and penalised >= WORTH_A_WORD else None


def _near_penalty(c: Choice) -> int:
    """The bags that would bring this side's penalty, if they are few and can still be avoided."""
    view, room = c.view, room_for_bags(c.view, c.view.side)
    bound = sum([each.trump and each.top for each in c.kept]) + (c.partners_trick or c.holds > SAFE)
    most = view.tricks_left - c.needs - (c.both_lose and not c.partners_trick)
    return room * (
        view.rules.counts_bags and max(0, bound - c.needs) < room <= min(most, NEAR_OURS)
    )


def _short_of_the_bid(c: Choice) -> Goal:
    """Bags are spoken of only if they are many, or the tricks still needed are in plain sight."""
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
        tops = tuple([each.card for each in spades if each.top][:needs])
        return (Reason("bid sure", cards=tops, number=len(tops) == needs < 4),)
    if not (sure or (c.gap > 0 and chance >= PROBABLE)):
        return None
    if needs == 1 and (wins or (room and not c.ducks)):
        return (Reason("exactly, near penalty", number=room) if room else Reason("exactly"),)
    if source := _in_plain_sight(c):
        return (source,)
    bags = view.rules.bag_limit - room_for_bags(view, view.side)
    many = 0 < view.rules.bag_limit - bags < NEAR_THEIRS and c.gains.get("bags", 0) > CLOSE / 2
    return (Reason("many bags", number=bags),) if many and c.gap > CLOSE else None


def _in_plain_sight(c: Choice) -> Reason | None:
    """The cards that a learner would count on for the tricks needed, if the play-outs agree."""
    needs, spades = c.needs, [each for each in c.kept if each.trump]

    def brings(suit: Suit | None) -> bool:
        return c.after.mean(lambda hand: tricks([c.view.seat], suit)(hand) >= needs) >= SAFE

    # A spade counts if the one above it could fall on a lower one.
    winners = [e.card for n, e in enumerate(spades) if len(e.higher) < min(2, len(spades) - n)]
    aces = [each for each in c.kept if not (each.place or each.trump) and each.suit != c.led]
    winners += [each.card for each in aces if each.out > FRESH_SUIT and c.all_follow(each.suit)]
    if len(winners) >= needs < 3 and brings(None):
        return Reason("cards bring it", cards=(*winners[:needs],))
    long = len(spades) > needs + 1 and len(spades[0].higher) < len(spades)
    enough = (long or len(winners) >= needs - 1 > 0) and len(spades) >= needs
    return Reason("spades bring it") if enough and brings(SPADES) else None
