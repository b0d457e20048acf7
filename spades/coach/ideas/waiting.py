"""The ideas of a seat that wants tricks and has no good lead, and the faults of other leads."""

from spades.bots.counting import SIDE_SUITS
from spades.coach.advice import Reason
from spades.coach.choice import (
    ENOUGH_OUT,
    LIKELY,
    UNLIKELY,
    Choice,
    Facts,
    Ideas,
    aside,
    fewer,
    plain,
    ruffs,
    this_trick,
    tricks,
    wins_with,
)
from spades.engine.layout import HONOURS

#: With no more of its suit than this still out, a winner is in danger of being trumped.
EXPOSED = 7


def last_resort(c: Choice) -> Ideas:
    """A lead that is only the least bad."""
    card, best, trumper = c.card, c.best_of(c.card), c.trumper(c.card.suit)
    view, me = c.view, [c.view.seat]
    if trumper is not None and not c.above:
        name = "draw out the last" if len(c.spades_out) == 1 else "force a trump"
        name = "both are out" if c.partner_helps and c.may_trump(view.partner, card.suit) else name
        yield plain(Reason(name, trumper), not view.live_nil(view.partner), c.wanted)
    yield plain(
        Reason("partner may hold it", cards=card.higher),
        len(card.higher) == 1
        and c.partner_helps
        and c.all_follow(card.suit)
        and c.after.mean(this_trick(c.ours)) >= 0.5,
        c.wanted,
    )
    idle = c.partner_may_win and c.after.mean(tricks(me)) < 0.5 and not c.same
    yield plain(Reason("no winner"), idle and not any(each.top for each in c.kept), c.wanted)
    yield plain(
        Reason("force the top", cards=card.higher),
        c.near_the_top and c.holds >= UNLIKELY / 2 and not (c.below or best.top),
        c.wanted,
    )
    ours, theirs = (c.after.mean(ruffs(s, end=1)) for s in ([c.view.partner], c.view.opponents))
    few = c.partner_helps and card.out <= ENOUGH_OUT and ours > max(UNLIKELY, theirs)
    yield plain(Reason("try for a ruff", kept=best.card), few and best.top, c.wanted)
    poor = c.after.mean(tricks(me, card.suit)) < UNLIKELY and not (c.same or best.top)
    middling = card.card != card.held[0] and (card.height > UNLIKELY or c.greatest or c.above)
    if middling or card.height > LIKELY or card.place < HONOURS:
        yield plain(Reason("wait, nothing"), poor, c.wanted)
        return
    hopes = sorted(filter(_is_a_hope, c.kept), key=lambda each: each.suit != c.other.suit)
    name = "wait" + ", no winner" * (not any(each.top for each in c.kept))
    ruffs_later = c.after.mean(ruffs(me)) >= UNLIKELY and view.broken
    spades = c.my_spades and (c.other.trump or (ruffs_later and not hopes))
    spades = spades and not c.kept[0].top and _side_suits_last(c)
    aces = [each for each in hopes if not each.place and each.held[1:]]
    tops = tuple([each.card for each in aces if c.beats_one_above(each, HONOURS - 1)])
    yield plain(
        Reason("wait with a top", cards=tops[:2]),
        tops and not spades and c.other.suit != card.suit,
        c.wanted,
    )
    yield plain(Reason(f"{name}, spades"), spades, c.wanted)
    yield plain(Reason(name, cards=tuple([each.card for each in hopes[:2]])), hopes, c.wanted)
    yield plain(Reason("wait, nothing"), poor, c.wanted)


def why_not(c: Choice) -> Ideas:
    """What is wrong with the other lead."""
    view, card, other = c.view, c.card, c.other
    trumper, later, best = c.trumper(other.suit), tricks([view.seat], other.suit), c.best_of(other)
    kept = fewer(ruffs(view.opponents, end=1))
    trumped = (
        c.instead.mean(ruffs(view.opponents, end=1)) > UNLIKELY / 2
        and not other.trump
        and (other.top or not c.same)
    )
    yield aside(Reason("few out", kept=other.card), trumped and not other.out and card.out, kept, 0)
    yield aside(
        Reason(
            "avoid a ruff" + ", even" * (best.top and other.card != best.card),
            trumper,
            kept=best.card,
        ),
        trumper is not None
        and other.out
        and (other.top or not c.same)
        and (other.top or c.trumper(card.suit) is None),
        kept,
        0,
    )
    scarce = trumped and 0 < other.out <= ENOUGH_OUT and (card.trump or other.out < card.out)
    name = "few out" if best.top and other.card == best.card else "few out, lead"
    reason = Reason(name, number=other.out, kept=best.card)
    yield aside(reason, scarce and (other.top or other.out < 3), kept, 0)
    exposed = (
        other.place < HONOURS and 0 < len(other.higher) < 3 and len(view.equals(other.card)) == 1
    )
    yield aside(
        Reason("led to its death", cards=other.higher),
        exposed and other.card == best.card and other.held[1:],
        later,
        0.02,
    )
    guarded = best.place < HONOURS - 1 and 0 < len(best.higher) < min(3, len(other.held))
    waits = guarded and not (c.same or other.trump) and len(view.equals(best.card)) == 1
    yield aside(Reason("let them lead it", cards=(best.card,)), waits, later, 0)
    under = best.top and other.out >= ENOUGH_OUT and not (other.top or other.trump or c.same)
    yield aside(
        Reason("under the top", cards=(best.card,)),
        c.gap > 0 and under and not c.best_of(card).place < 2 and best.place == 0,
        later,
        0.02,
    )
    spares = other.trump and not card.trump
    yield aside(Reason("top spade can wait"), spares and other.top, c.wanted, 0)
    tenace = (
        spares
        and not other.top
        and len(best.higher) < 2 < len(other.held)
        and len(view.equals(best.card)) < 3
        and len(c.spades_out) > 3
    )
    yield aside(Reason("spades led to you"), tenace, later, 0.02)
    short = any(not view.deck.of_suit(view.holding, suit)[1:] for suit in SIDE_SUITS)
    ruffer = short and _side_suits_last(c)
    yield aside(
        Reason("keep to trump" if ruffer else "keep trumps", number=len(c.my_spades)),
        spares,
        later,
        0,
    )
    honour = c.below and other.place < HONOURS - 1 and c.may_trump(view.partner, card.suit)
    yield aside(Reason("may win later"), honour, wins_with(other.card), 0.05)
    can_wait = other.top and other.out > EXPOSED and not (card.top or other.trump)
    catches = (
        other.held[1:]
        and len(view.equals(other.card)) == 1
        and c.beats_one_above(other, HONOURS - 1)
    )
    yield aside(Reason("top can wait"), can_wait and catches, c.wanted)
    yield aside(
        Reason("lower could lose" if other.higher[2:] else "just below", cards=other.higher),
        c.above
        and other.higher
        and len(card.higher) < 2
        and not (c.may_trump(view.partner, card.suit) or any(map(view.live_nil, c.to_play))),
        c.wanted,
        0,
    )


def _side_suits_last(c: Choice) -> bool:
    """Whether the others will still have something to trump, after this trick."""
    return len(c.view.unseen) - len(c.spades_out) > len(c.to_play)


def _is_a_hope(card: Facts) -> bool:
    """Whether it is the best of a side suit, and is high and guarded enough to wait for a trick."""
    high = card.top or (card.place < 3 and len(card.higher) < len(card.held))
    return high and card.out > ENOUGH_OUT and card.card == card.held[-1] and not card.trump
