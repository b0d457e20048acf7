"""The ideas of a seat that is on lead, and wants tricks."""

from spades.bots.playing import partners_signals, signal_card
from spades.coach.advice import Reason
from spades.coach.choice import (
    ENOUGH_OUT,
    LIKELY,
    UNLIKELY,
    Choice,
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

#: A suit this long leaves the others short of it.
LONG = 5


def lead(c: Choice) -> Ideas:
    if c.card.top:
        yield from _winner(c)
    elif _a_ruff_makes_theirs(c) and not c.view.needs(c.view.side):
        # A set needs every trick, so nothing may be given up to win a later one.
        yield from _for_a_ruff(c)
        yield plain(Reason("hope for partner"), True, c.wanted)
    else:
        yield from _for_a_ruff(c)
        yield from _to_build(c)
        yield from _spade(c) if c.card.trump else ()
    yield from _why_not(c)
    yield from _described(c)


def _winner(c: Choice) -> Ideas:
    view, card, now = c.view, c.card, this_trick(c.ours)
    trumper, holds = c.trumper(card.suit), c.after.mean(this_trick([view.seat])) >= LIKELY
    yield Idea(Reason("sure winner"), not c.spades_out, now)
    yield Idea(Reason("sure winner"), card.trump and view.needs(view.side) == 1, now)
    yield Idea(Reason("draw trumps"), card.trump and c.spades_out, now)
    if c.spades_out and not card.trump:
        partners = c.after.mean(ruffs([view.partner], end=1)) >= UNLIKELY
        backed = partners and card.out and c.may_trump(view.partner, card.suit)
        yield Idea(Reason("top and a ruff"), backed, now)
        forces = trumper is not None and card.out and not _a_ruff_makes_theirs(c)
        yield Idea(Reason("win or force", trumper), forces, c.wanted)
        discards = card.out and card.suit in view.voids(view.partner) and holds
        yield Idea(Reason("partner discards"), discards, now)
        yield Idea(
            Reason("cash it"),
            len(c.spades_out) > 1 and c.all_follow(card.suit) and card.lower > 2 and holds,
            now,
        )
        # Beside another winner, being the top card is no reason.
        yield Idea(_top(c), not c.other.top, c.wanted)


def _top(c: Choice) -> Reason:
    view, dead = c.view, not c.card.out
    ours, theirs = (c.after.mean(ruffs(seats, end=1)) for seats in ([view.partner], view.opponents))
    if dead and ours > UNLIKELY and view.counts_for_contract(view.seat ^ 2):
        return Reason("partner trumps it")
    if dead and theirs >= LIKELY and not _a_ruff_makes_theirs(c):
        return Reason("draws a spade")
    name = "unless trumped" if _a_ruff_makes_theirs(c) else "top or trumped"
    return Reason(name, number=c.card.out)


def _a_ruff_makes_theirs(c: Choice) -> bool:
    return any(c.view.needs(side) == 1 for side in c.view.other_sides) and not c.view.rules.solo


def _for_a_ruff(c: Choice) -> Ideas:
    view, card, me = c.view, c.card, [c.view.seat]
    partner_ruffs, trumper = ruffs([view.partner], end=1), c.trumper(card.suit)
    helps = not c.same and view.partner is not None and view.counts_for_contract(view.partner)
    signalled = c.signals and partners_signals(view).get(card.suit)
    lacks = c.may_trump(view.partner, card.suit)
    yield Idea(Reason("give a ruff"), helps and lacks, partner_ruffs, 0.1)
    backed = lacks and c.after.mean(partner_ruffs) > UNLIKELY
    yield Idea(Reason("give a ruff"), backed and view.counts_for_contract(view.seat ^ 2), c.wanted)
    yield Idea(Reason("answer the signal"), helps and signalled, partner_ruffs, 0.2)
    bare = c.short and len(card.held) == 1 and card.out > 2 and trumper is None
    bare = bare and c.has_spare_trump
    yield Idea(Reason("lead short", number=1), bare, ruffs(me, card.suit))
    sooner = c.can_ruff_sooner and len(c.best_of(card).higher) > 1
    yield Idea(Reason("lead short", number=len(card.held)), sooner, ruffs(me, card.suit), 0.01)


def _to_build(c: Choice) -> Ideas:
    """A lead that may lose, so that another card wins later."""
    view, card, other, me = c.view, c.card, c.other, [c.view.seat]
    best, trumper = c.best_of(card), c.trumper(card.suit)
    reason = Reason("keep the top back", cards=card.higher, kept=best.card)
    yield Idea(reason, best.top and c.near_the_top and trumper is None, c.wanted)
    run = [each for each in c.equals if each != card.card]
    lasts = card.trump or (c.all_follow(card.suit) and card.lower > 2 * len(card.higher))
    knocks = run and lasts and not best.top
    reason = Reason("knock out", cards=(*card.higher, *run[-1:]))
    yield Idea(reason, knocks and len(card.higher) == 1, c.wanted)
    builds = knocks and len(card.higher) == 2 and len(card.held) > 2
    yield Idea(Reason("build a winner", cards=card.higher), builds, c.wanted)
    forces = trumper is not None and not c.same and c.after.mean(ruffs([trumper], end=1)) > UNLIKELY
    if forces and (kept := c.helped) and kept.top != kept.trump:
        yield Idea(Reason("force a trump", trumper, kept=kept.card), True, c.later(kept), 0.02)
    helps = not c.same and view.partner is not None and view.counts_for_contract(view.partner)
    few = helps and card.out <= ENOUGH_OUT and trumper is None and not card.trump
    few = few and c.after.mean(ruffs([view.partner], end=1)) > c.after.mean(
        ruffs(view.opponents, end=1)
    )
    yield Idea(Reason("try for a ruff", number=card.out), few, ruffs([view.partner], end=1), 0.12)
    signal = c.signals and signal_card(view, card.suit) == card.card
    yield Idea(Reason("high-low"), signal, c.wanted)
    rises = c.above and c.near_the_top and trumper is None
    yield Idea(Reason("force the top", cards=card.higher), rises, c.wanted, 0.02)
    if _may_promote(c) and (c.below or not other.top):
        reason = Reason("lead low", cards=best.higher, kept=best.card)
        yield Idea(reason, True, tricks(me, card.suit), 0.02)


def _may_promote(c: Choice) -> bool:
    """Whether the best card in the suit could win before the suit is trumped."""
    card, best = c.card, c.best_of(c.card)
    alone = len(c.view.equals(best.card)) == 1 and best != card and best.place < HONOURS - 1
    rounds = len(best.higher) + 1
    lasts = card.trump or (c.all_follow(card.suit) and card.out >= 3 * rounds)
    return alone and lasts and 1 < rounds <= min(3, len(card.held))


def _spade(c: Choice) -> Ideas:
    view, card, spared = c.view, c.card, fewer(ruffs(c.view.opponents))
    draws, mine = not c.other.trump and len(c.spades_out) > 1, len(c.my_spades)
    winners, enough = c.side_winners, 2 * mine >= len(c.spades_out)
    if draws and winners and enough:
        yield Idea(Reason("lead trumps", kept=winners[0]), True, spared, 0.08)
    long = mine >= max(4, len(c.spades_out) / 2 + 1)
    yield Idea(Reason("long trumps", number=mine), draws and long, c.wanted, 0.02)
    partners = c.after.mean(this_trick([view.partner])) > UNLIKELY
    yield Idea(
        Reason("to partner's spades"),
        draws
        and (c.partner_lacks > 2 or (partners and c.partner_lacks > 1 and not c.best_of(card).top)),
        c.wanted,
    )
    best = c.best_of(card)
    behind = next((each for each in reversed(card.held) if each != card.card), None)
    promotes = behind and card.place < 2 * HONOURS and len(best.higher) < len(card.held)
    yield Idea(Reason("drive out", kept=behind), draws and promotes, c.later(card), -0.3, "plain")
    ruffing = any(c.may_trump(view.partner, suit) for suit in view.deck.suits)
    yield plain(
        Reason("fewer trumps"), draws and (winners or mine > 3) and not ruffing, spared, 0.1
    )


def _why_not(c: Choice) -> Ideas:
    """What is wrong with the other lead."""
    view, card, other = c.view, c.card, c.other
    trumper, later, best = c.trumper(other.suit), tricks([view.seat], other.suit), c.best_of(other)
    kept = fewer(ruffs(view.opponents, end=1))
    avoids = trumper is not None and (c.trumper(card.suit) is None or other.top)
    name = "would be trumped now" if other.top else "avoid a ruff"
    yield aside(Reason(name, trumper), avoids and (other.top or not c.same), kept, 0)
    thin = other.top and other.out <= ENOUGH_OUT and not other.trump and trumper is None
    thin = thin and c.instead.mean(ruffs(view.opponents, end=1)) > UNLIKELY
    yield aside(Reason("few out", number=other.out), thin and not card.top, c.wanted)
    guarded = not c.same and best.place < HONOURS and 0 < len(best.higher) < min(3, len(other.held))
    exposed = guarded and view.equals(best.card) == (other.card,)
    yield aside(Reason("led to its death", cards=other.higher), exposed, later, 0.02)
    waits = guarded and not other.trump and len(view.equals(best.card)) == 1
    yield aside(Reason("let them lead it", cards=(best.card,)), waits, later, 0.02)
    under = best.top and other.out >= ENOUGH_OUT and not (other.top or other.trump or c.same)
    yield aside(Reason("under the top", cards=(best.card,)), c.gap > 0 and under, later, 0.02)
    spares = other.trump and not card.trump
    yield aside(Reason("top spade can wait"), spares and other.top, c.wanted, 0.02)
    yield aside(Reason("keep trumps", number=len(c.my_spades)), spares, later, 0.04)
    can_wait = other.top and other.out > ENOUGH_OUT and not (card.top or other.trump)
    catches = len(view.equals(other.card)) == 1 and c.beats_one_above(other, HONOURS)
    yield aside(
        Reason("top can wait" if catches else "top can wait, plain"), can_wait, c.wanted, 0.02
    )
    scarce = 0 < other.out <= ENOUGH_OUT < card.out and not (other.top or other.trump)
    reason = Reason("thin suit", number=other.out)
    yield aside(reason, scarce and trumper is None, kept, 0.15)


def _described(c: Choice) -> Ideas:
    view, card, now = c.view, c.card, this_trick(c.ours)
    best, trumper = c.best_of(card), c.trumper(card.suit)
    if card.top:
        name = "draw trumps" if c.spades_out else "sure winner"
        yield plain(Reason(name) if card.trump or not c.spades_out else _top(c), True, now)
        return
    side, suits = not card.trump, {view.deck.suit[each] for each in view.legal_cards}
    yield plain(Reason("only suit"), len(suits) == 1 and c.lowest and not best.top, c.wanted)
    short = side and len(card.held) < 3 and card.out >= ENOUGH_OUT and c.has_spare_trump
    short = short and (c.greatest or len(best.higher) > 1) and trumper is None
    yield plain(Reason("lead short", number=len(card.held)), short, c.wanted)
    yield plain(Reason("give a ruff"), c.may_trump(view.partner, card.suit), c.wanted)
    name = "spare for the trump" if c.below else "cost a trump"
    yield plain(
        Reason(name, trumper),
        trumper is not None and (c.same or c.trumper(c.other.suit) is None),
        c.wanted,
    )
    run = tuple([each for each in c.equals if each != card.card])
    touching = side and run and card.place <= HONOURS and len(card.higher) < len(card.held)
    touching = touching and not best.top
    yield plain(Reason("sequence", cards=run[-1:]), touching, c.wanted)
    yield plain(
        Reason("force the top", cards=card.higher), c.near_the_top and trumper is None, c.wanted
    )
    long = side and not c.near_the_top and len(card.held) >= LONG and c.spades_out and not c.same
    spent = ruffs(view.opponents, card.suit)
    yield plain(Reason("lead long", number=len(card.held)), long, spent, 0)
    if best.top or _may_promote(c):
        name = "low from the top" if best.top else "lead low"
        high_out = not best.top or (
            c.beats_one_above(best, HONOURS) and len(view.equals(best.card)) == 1
        )
        yield plain(Reason(name, cards=best.higher, kept=best.card), high_out, c.wanted)
    partners = view.partner is not None and c.after.mean(this_trick([view.partner])) > UNLIKELY / 2
    bare = not c.same and len(c.best_of(c.other).higher) > 2 and not c.other.trump
    name = "to partner" if c.partner_lacks > 2 else "towards partner"
    yield plain(Reason(name), partners and (bare or view.tricks_left < 2 * HONOURS), c.wanted)
    yield plain(Reason("lead safely"), side and len(best.higher) > 2 and not bare, c.wanted)
    yield plain(Reason(name), partners, c.wanted)
    yield plain(Reason("spare card"), side and c.is_useless(0.2), c.wanted)
    loses = c.after.mean(this_trick([view.seat])) < 0.5
    yield plain(Reason("give up the lead"), loses and view.tricks_left > 2, c.wanted)
