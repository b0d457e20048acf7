"""The ideas of a seat that is on lead, and wants tricks."""

from spades.bots.counting import SIDE_SUITS
from spades.bots.playing import partners_signals, signal_card
from spades.coach.advice import Reason
from spades.coach.choice import (
    ENOUGH_OUT,
    LIKELY,
    SHAKY,
    UNLIKELY,
    Choice,
    Facts,
    Idea,
    Ideas,
    aside,
    fewer,
    plain,
    ruffs,
    this_trick,
    tricks,
)
from spades.engine.layout import HONOURS
from spades.game.bids import contract_of
from spades.game.cards import SPADES
from spades.game.seats import Seat

#: With no more of its suit than this still out, a winner is in danger of being trumped.
EXPOSED = 7


def lead(c: Choice) -> Ideas:
    if c.card.top:
        yield from _winner(c)
    else:
        yield from _for_partner(c)
        yield Idea(Reason("up to partner"), _partner_may_win(c) and _none_to_spare(c), c.wanted)
        yield from () if c.card.trump else _to_trump_later(c)
        yield from _to_build(c)
        yield from _spade(c) if c.card.trump else ()
    yield from _why_not(c)
    yield from _passive(c)


def _partner_may_win(c: Choice) -> bool:
    return c.partner_helps and c.after.mean(this_trick([c.view.partner])) > SHAKY


def _none_to_spare(c: Choice) -> bool:
    """Whether the side must win every trick, for its bid or else for a set."""
    view = c.view
    one_short = any(view.needs(side) == 1 for side in view.other_sides) and not view.rules.solo
    return c.needs == view.tricks_left or (one_short and not c.needs and not c.card.higher[1:])


def _ruffer(c: Choice) -> Seat | None:
    """An opponent who may trump a winner of this seat's."""
    found = (c.trumper(each.suit) for each in c.kept if each.top and each.out)
    return next((seat for seat in found if seat is not None), None)


def _winner(c: Choice) -> Ideas:
    view, card, now = c.view, c.card, this_trick(c.ours)
    armed = [seat for seat in view.opponents if SPADES not in view.voids(seat) and c.spades_out]
    trumper, lacks = c.trumper(card.suit), c.may_trump(view.partner, card.suit) and c.partner_helps
    yield Idea(Reason("sure winner"), not c.spades_out or (card.trump and c.needs == 1), now)
    if card.trump:
        ruffer = _ruffer(c)
        yield Idea(Reason("draw the last"), len(c.spades_out) == 1, now)
        spared, winners = fewer(ruffs(view.opponents)), c.side_winners
        yield Idea(
            Reason("draw to protect", kept="".join(winners[:1])),
            armed and winners and len(c.spades_out) < 3 * len(c.my_spades),
            spared,
            0.05,
        )
        yield Idea(Reason("draw a trumper", ruffer), ruffer is not None, spared, 0.05)
        yield Idea(Reason("draw trumps" if armed else "sure winner"), True, now)
        return
    yield Idea(Reason("no trumps against"), not armed and card.out, now)
    if not card.out:
        partners = c.partner_helps and c.after.mean(ruffs([view.partner], end=1)) > UNLIKELY / 2
        yield Idea(Reason("all are out"), partners, c.wanted)
        yield Idea(Reason("all are out"), lacks, c.wanted)
        name = "unless trumped" if c.holds >= 0.5 else "draws a trump"
        yield plain(Reason(name), c.spades_out, c.wanted)
    elif trumper is not None:
        follows = view.partner in c.to_play[c.to_play.index(trumper) :]
        yield Idea(Reason("top and an overtrump", trumper), lacks and follows, c.wanted)
        yield Idea(Reason("win or draw the last"), len(c.spades_out) == 1, c.wanted)
        yield Idea(Reason("win or force", trumper), c.needs != view.tricks_left, c.wanted)
        yield plain(Reason("top into a void", trumper), True, c.wanted)
    else:
        yield Idea(
            Reason("partner discards"),
            card.suit in view.voids(view.partner) and c.holds >= LIKELY and card.out > 2,
            now,
        )

        yield Idea(
            Reason("top, nearly gone"),
            card.out == 1 and c.holds < LIKELY and c.needs != view.tricks_left,
            c.wanted,
        )
        yield Idea(
            Reason("cash it"),
            c.all_follow(card.suit) and card.out > ENOUGH_OUT and c.holds >= LIKELY,
            now,
        )
        yield Idea(Reason("top, few out"), 2 < card.out <= ENOUGH_OUT and not c.other.top, c.wanted)
        yield plain(Reason("top card lead"), c.spades_out, c.wanted)


def _for_partner(c: Choice) -> Ideas:
    view, card = c.view, c.card
    if not c.partner_helps or card.trump:
        return
    partner_ruffs, trumper = ruffs([view.partner], end=1), c.trumper(card.suit)
    lacks, likely = c.may_trump(view.partner, card.suit), c.after.mean(partner_ruffs) > UNLIKELY
    before = trumper is not None and view.partner in c.to_play[c.to_play.index(trumper) :]
    yield Idea(Reason("give an overtrump", trumper), lacks and likely and before, c.wanted)
    name = "give a ruff" if trumper is None else "give a ruff, risky"
    yield Idea(Reason(name, trumper), lacks and (likely or trumper is None), c.wanted)
    signalled = c.signals and partners_signals(view).get(card.suit)
    yield Idea(Reason("answer the signal"), signalled and likely and not lacks, c.wanted)


def _to_trump_later(c: Choice) -> Ideas:
    view, card, later = c.view, c.card, ruffs([c.view.seat], c.card.suit)
    short = c.short and c.has_spare_trump
    lone = short and len(card.held) == 1 and card.out > 2 and view.tricks_left > 2
    last = (
        short
        and all(each.trump for each in c.kept)
        and len(c.my_spades) > 1
        and not c.kept[0].higher[1:]
    )

    yield Idea(Reason("last loser"), last, c.later(c.kept[0]))

    yield Idea(Reason("lead bare" if card.place < 3 else "lead short", number=1), lone, later)
    yield plain(Reason("lead short", number=1), lone, c.wanted)
    signal = c.signals and signal_card(view, card.suit) == card.card
    yield Idea(Reason("high-low"), signal and c.above and c.needs, c.wanted)
    shortest = all(each.held[1:] or each.trump or each.top for each in c.kept)
    sooner = (
        short
        and c.can_ruff_sooner
        and card.held[1:]
        and not c.best_of(card).top
        and view.tricks_left > 4
    )
    voids = [suit for suit in SIDE_SUITS if not view.deck.of_suit(view.holding, suit)]
    role = Idea if len(c.best_of(card).higher) > 1 else plain
    yield role(
        Reason("lead short, high" if card.place < HONOURS else "lead short", number=2),
        sooner and shortest and len(c.my_spades) > 2 * len(voids),
        later,
    )


def _to_build(c: Choice) -> Ideas:
    """A lead that may lose, so that another card wins later."""
    card, best, trumper = c.card, c.best_of(c.card), c.trumper(c.card.suit)
    run = [each for each in c.equals if each != card.card]
    lasts = card.trump or (c.all_follow(card.suit) and card.out > 2 * len(card.higher) + 2)
    knocks = run and lasts and not best.top
    yield Idea(
        Reason("knock out", cards=(*card.higher, *run[-1:])),
        knocks and len(card.higher) == 1,
        c.wanted,
    )
    builds = (
        knocks
        and len(card.higher) == 2
        and len(card.held) > 2
        and (card.trump or len(c.equals) > 2)
    )
    yield Idea(Reason("build a winner", cards=card.higher), builds, c.wanted)
    promotes = _may_promote(c) and c.below and len(c.view.equals(best.card)) == 1
    yield Idea(
        Reason("lead low", cards=best.higher, kept=best.card),
        promotes,
        tricks([c.view.seat], card.suit),
    )
    tries = (
        c.near_the_top
        and trumper is None
        and c.holds >= UNLIKELY
        and not (c.below and not best.top)
    )
    yield Idea(
        Reason("keep the top back", cards=card.higher, kept=best.card),
        tries and best.top and lasts,
        c.wanted,
    )
    second = next((each for each in c.kept if each.suit == card.suit), None)
    drives = (
        card.trump
        and c.near_the_top
        and second
        and len(second.higher) <= len(card.higher) + (len(card.held) > 2)
    )
    yield Idea(Reason("drive out", cards=card.higher), drives and not c.below, c.wanted)


def _may_promote(c: Choice) -> bool:
    """Whether the best card in the suit could win before the suit is trumped."""
    card, best = c.card, c.best_of(c.card)
    rounds = len(best.higher) + 1
    lasts = card.trump or (c.all_follow(card.suit) and card.out >= 2 * rounds + 1)
    return best.card not in c.equals and lasts and 1 < rounds <= min(3, len(card.held))


def _spade(c: Choice) -> Ideas:
    view, mine = c.view, len(c.my_spades)
    if c.other.trump or not c.spades_out:
        return
    partners = (
        c.after.mean(this_trick([view.partner])) > UNLIKELY
        and c.partner_lacks > 1
        and contract_of([view.partners_bid]) > 2
    )

    yield Idea(Reason("to partner's spades"), partners and c.partner_lacks > 2, c.wanted)
    long = mine >= max(4, len(c.spades_out))
    yield Idea(Reason("long trumps", number=mine), long, c.wanted, 0.02)
    yield plain(Reason("to partner's spades"), partners, c.wanted)


def _why_not(c: Choice) -> Ideas:
    """What is wrong with the other lead."""
    view, card, other = c.view, c.card, c.other
    trumper, later, best = c.trumper(other.suit), tricks([view.seat], other.suit), c.best_of(other)
    kept = fewer(ruffs(view.opponents, end=1))
    trumped = (
        c.instead.mean(ruffs(view.opponents, end=1)) > UNLIKELY / 2
        and not other.trump
        and (other.top or not c.same)
    )
    yield aside(Reason("few out", number=0), trumped and not other.out and card.out, kept, 0)
    yield aside(
        Reason("avoid a ruff", trumper),
        trumper is not None
        and other.out
        and (other.top or not c.same)
        and (other.top or c.trumper(card.suit) is None),
        kept,
        0,
    )
    scarce = trumped and 0 < other.out <= ENOUGH_OUT and (card.trump or other.out < card.out)
    yield aside(Reason("few out", number=other.out), scarce and other.top, kept, 0)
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
    can_wait = other.top and other.out > EXPOSED and not (card.top or other.trump)
    catches = (
        other.held[1:]
        and len(view.equals(other.card)) == 1
        and c.beats_one_above(other, HONOURS - 1)
    )
    yield aside(Reason("top can wait"), can_wait and catches, c.wanted)
    yield aside(
        Reason("lower could lose", cards=other.higher[-1:]),
        c.above
        and other.higher
        and len(card.higher) < 2
        and not any(map(view.live_nil, c.to_play)),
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


def _passive(c: Choice) -> Ideas:
    """A lead that is only the least bad."""
    card, best, trumper = c.card, c.best_of(c.card), c.trumper(c.card.suit)
    if card.top:
        return
    idle = _partner_may_win(c) and c.after.mean(tricks([c.view.seat])) < 0.5 and not c.same
    yield plain(Reason("no winner"), idle and not any(each.top for each in c.kept), c.wanted)
    yield plain(
        Reason("force the top", cards=card.higher, number=len(card.higher)),
        c.near_the_top and c.holds >= UNLIKELY / 2 and not (c.below or best.top),
        c.wanted,
    )
    if card.trump:
        yield plain(Reason("low from the top"), c.below, c.wanted)
        yield plain(Reason("spade exit"), not c.same, c.wanted)
        return
    name = "draw out the last" if len(c.spades_out) == 1 else "spare for the trump"
    yield plain(Reason(name, trumper), trumper is not None and not c.above, c.wanted)
    ours, theirs = (c.after.mean(ruffs(s, end=1)) for s in ([c.view.partner], c.view.opponents))
    few = c.partner_helps and card.out <= ENOUGH_OUT and ours > max(UNLIKELY, theirs)
    yield plain(Reason("try for a ruff", kept=best.card), few and best.top, c.wanted)
    middling = card.card != card.held[0] and (card.height > UNLIKELY or c.greatest or c.above)
    if middling or card.height > LIKELY or card.place < HONOURS:
        poor = best.place >= HONOURS - 1 and (best.higher[1:] or not card.held[1:])
        yield plain(Reason("wait, nothing"), poor and not c.same, c.wanted)
        return
    hopes = sorted(filter(_is_a_hope, c.kept), key=lambda each: each.suit != c.other.suit)
    name = "wait" + ", no winner" * (not any(each.top for each in c.kept))
    spades = (
        c.my_spades and (c.other.trump or not hopes) and not c.kept[0].top and _side_suits_last(c)
    )
    aces = [each for each in hopes if not each.place and each.held[1:]]
    tops = tuple([each.card for each in aces if c.beats_one_above(each, HONOURS - 1)])
    yield plain(
        Reason("wait with a top", cards=tops[:2]),
        tops and not spades and c.other.suit != card.suit,
        c.wanted,
    )
    yield plain(Reason(f"{name}, spades"), spades, c.wanted)
    yield plain(Reason(name, cards=tuple([each.card for each in hopes[:2]])), hopes, c.wanted)
    yield plain(Reason("wait, nothing"), not (c.same or best.top), c.wanted)
