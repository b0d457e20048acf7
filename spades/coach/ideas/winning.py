"""The ideas of a seat that wants tricks."""

from spades.bots.customs import HONOURS, partners_signals, signal_card
from spades.coach.advice import Reason
from spades.coach.choice import (
    LIKELY,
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
    wins_with,
)
from spades.game.cards import SPADES, Holding

#: With fewer of a suit than this still out, somebody is likely to have none.
ENOUGH_OUT = 4


def lead(c: Choice) -> Ideas:
    card, ours, now = c.card, tricks(c.ours), this_trick(c.ours)
    if card.top:
        yield from _lead_a_winner(c)
    else:
        yield from _lead_a_loser(c)
    yield from _lead_another_suit(c)
    side = not (card.trump or card.top)
    weak = len(Facts.of(c.view, card.held[-1]).higher) > 2
    name = "unless trumped" if _a_ruff_makes_theirs(c) else "top or trumped"
    yield plain(Reason(name, number=card.out), card.top and not card.trump and c.spades_out, now)
    yield plain(Reason("draw trumps"), card.top and card.trump and c.spades_out, now)
    yield plain(Reason("sure winner"), card.top and not c.spades_out, now)
    short = side and len(card.held) < 3 and card.out >= ENOUGH_OUT and bool(c.my_spades)
    short = short and (c.greatest or len(Facts.of(c.view, card.held[-1]).higher) > 1)
    short = short and c.trumper(card.suit) is None
    yield plain(Reason("lead short", number=len(card.held)), short, ours)
    run = tuple([each for each in c.equals if each != card.card])
    touching = side and run and card.place <= HONOURS and c.trumper(card.suit) is None
    yield plain(Reason("sequence", cards=run[-1:]), touching, ours)
    small = side and card.height < LIKELY and not Facts.of(c.view, card.held[-1]).top
    yield plain(Reason("lead safely"), side and weak, ours)
    yield plain(Reason("lead long"), small and len(card.held) > 3, ours)
    yield plain(Reason("spare card"), small and _is_useless(c, 0.2), ours)
    yield plain(Reason("drive out"), card.trump and not (card.top or weak) and card.held[2:], ours)


def _lead_a_winner(c: Choice) -> Ideas:
    view, card, now = c.view, c.card, this_trick(c.ours)
    trumper, holds = c.trumper(card.suit), c.after.mean(this_trick([view.seat])) >= LIKELY
    # Beside another winner, being the top card is no reason.
    alone = not c.other.top
    yield Idea(Reason("sure winner"), not c.spades_out, now)
    yield Idea(Reason("sure winner"), card.trump and view.needs(view.side) == 1, now)
    yield Idea(Reason("draw trumps"), card.trump and c.spades_out, now)
    if c.spades_out and not card.trump:
        partners = c.after.mean(ruffs([view.partner], end=1)) >= LIKELY
        yield Idea(Reason("give a ruff"), partners and c.may_trump(view.partner, card.suit), now)
        forces = trumper is not None and card.out and not _a_ruff_makes_theirs(c)
        yield Idea(Reason("win or force", trumper), forces, tricks(c.ours))
        yield Idea(
            Reason("partner discards"),
            card.out and card.suit in view.voids(view.partner) and holds,
            now,
        )
        yield Idea(Reason("cash it"), c.all_follow(card.suit) and card.lower > 2 and holds, now)
        name = "unless trumped" if _a_ruff_makes_theirs(c) else "top or trumped"
        yield Idea(Reason(name, number=card.out), alone, tricks(c.ours))


def _a_ruff_makes_theirs(c: Choice) -> bool:
    return any(c.view.needs(side) == 1 for side in c.view.other_sides) and not c.view.rules.solo


def _lead_a_loser(c: Choice) -> Ideas:
    view, card, other, me = c.view, c.card, c.other, [c.view.seat]
    ours, partner_ruffs = tricks(c.ours), ruffs([view.partner], end=1)
    helps = not c.same and view.partner is not None and view.counts_for_contract(view.partner)
    signalled, trumper = c.signals and partners_signals(view).get(card.suit), c.trumper(card.suit)
    lacks, few = c.may_trump(view.partner, card.suit), card.out <= ENOUGH_OUT and trumper is None
    yield Idea(Reason("give a ruff"), helps and lacks, partner_ruffs, 0.1)
    yield Idea(Reason("answer the signal"), helps and signalled, partner_ruffs, 0.2)
    bare = c.short and len(card.held) == 1 and card.out > 2 and trumper is None
    yield Idea(Reason("lead short", number=1), bare, ruffs(me, card.suit))
    sooner = _can_ruff_sooner(c) and len(Facts.of(view, card.held[-1]).higher) > 1
    yield Idea(Reason("lead short", number=len(card.held)), sooner, ruffs(me, card.suit), 0.01)
    run = [each for each in c.equals if each != card.card]
    lasts = card.trump or (c.all_follow(card.suit) and card.lower > 2 * len(card.higher))
    knocks = run and lasts and len(card.higher) == 1
    yield Idea(Reason("knock out", cards=(*card.higher, *run[-1:])), knocks, ours)
    builds = run and lasts and len(card.higher) == 2 and len(card.held) > 2
    yield Idea(Reason("build a winner", cards=card.higher), builds, ours)
    forces = trumper is not None and c.lowest and not c.same and not _a_ruff_makes_theirs(c)
    yield Idea(Reason("force a trump", trumper), forces, ruffs(view.opponents, end=1), 0.3)
    yield Idea(Reason("try for a ruff", number=card.out), helps and few, partner_ruffs, 0.15)
    draws = card.trump and not other.trump and len(c.spades_out) > 1
    winners = _side_winners(c)
    spared, long = (
        fewer(ruffs(view.opponents)),
        len(c.my_spades) >= max(4, len(c.spades_out) / 2 + 1),
    )
    yield Idea(
        Reason("lead trumps", cards=winners[:1]), draws and winners and card.lower, spared, 0.08
    )
    yield Idea(Reason("long trumps", number=len(c.my_spades)), draws and long, ours, 0.02)
    # With no winner of its own, a seat may draw trumps for partner's.
    helped = view.partner is not None and len(c.my_spades) > 2
    yield Idea(Reason("fewer trumps"), draws and c.gap > 0 and helped, spared, 0.15)
    low = c.below and 0 < len(other.higher) < 3
    yield Idea(Reason("lead low", cards=other.higher), low, tricks(me, other.suit), 0.02)
    yield Idea(Reason("high-low"), c.signals and signal_card(view, card.suit) == card.card, ours)
    near = c.above and len(card.higher) < 3
    yield Idea(Reason("force the top", cards=card.higher), near, ours, 0.02)


def _lead_another_suit(c: Choice) -> Ideas:
    view, card, other, me = c.view, c.card, c.other, [c.view.seat]
    trumper, later = c.trumper(other.suit), tricks(me, other.suit)
    avoids = trumper is not None and c.trumper(card.suit) is None
    yield aside(Reason("avoid a ruff", trumper), avoids, fewer(ruffs(view.opponents, end=1)), 0.3)
    best, clear = Facts.of(view, other.held[-1]), c.gap > 0
    scarce = Reason("few out", number=other.out)
    thin = 0 < other.out <= ENOUGH_OUT < card.out and not other.trump and trumper is None
    yield aside(scarce, thin, fewer(ruffs(view.opponents, end=1)), 0.2)
    exposed = clear and other.card in view.equals(best.card) and _is_guarded(c, other)
    yield aside(Reason("led to its death", cards=other.higher), exposed and not c.same, later, 0.02)
    waits = not (c.same or other.trump) and _is_guarded(c, other)
    yield aside(Reason("let them lead it", cards=(best.card,)), waits, later, 0.02)
    under = clear and best.top and not (other.top or other.trump or c.same)
    yield aside(Reason("under the top", cards=(best.card,)), under, later, 0.02)
    spares = clear and other.trump and not card.trump
    yield aside(Reason("top spade can wait"), spares and other.top, tricks(c.ours), 0.02)
    yield aside(Reason("keep trumps", number=len(c.my_spades)), spares, later, 0.04)
    can_wait = clear and other.top and other.out > 2 * ENOUGH_OUT and not (card.top or other.trump)
    yield aside(Reason("top can wait"), can_wait, tricks(c.ours), 0.02)


def _is_guarded(c: Choice, card: Facts) -> bool:
    """Whether the best held in its suit is an honour that may win once those above it have gone."""
    best = Facts.of(c.view, card.held[-1])
    return best.place < HONOURS and 0 < len(best.higher) < min(3, len(card.held))


def _side_winners(c: Choice) -> Holding:
    """The top cards held in the side suits that others can still follow."""
    held = [Facts.of(c.view, card) for card in reversed(c.view.holding)]
    tops = [each for each in held if each.top and each.lower > 2 and not each.trump]
    return tuple([each.card for each in tops if each != c.card])


def _can_ruff_sooner(c: Choice) -> bool:
    return c.short and c.card.out >= ENOUGH_OUT and c.all_follow(c.card.suit)


def _is_useless(c: Choice, share: float = 0.1) -> bool:
    """Whether the card seldom wins a trick, even when it is kept."""
    return c.instead.mean(wins_with(c.card.card)) < share


def follow(c: Choice) -> Ideas:
    view, card, other = c.view, c.card, c.other
    later = tricks([view.seat], other.suit, 1)
    signal = c.signals and c.follows and signal_card(view, c.led) == card.card
    yield Idea(Reason("high-low"), signal and c.above, tricks(c.ours))
    if c.partners_trick:
        yield from _behind_partner(c)
    if c.partner_wins and c.takes:
        yield Idea(Reason("take over"), not c.partners_trick, this_trick([view.seat]), 0.3)
    elif card.wins:
        yield from _take(c) if c.follows else _ruff(c)
    if other.wins and (c.ducks or c.below):
        yield from _hold_back(c)
    if c.both_lose and c.follows:
        for claim in later, tricks(c.ours):
            yield Idea(Reason("cannot win"), c.below and c.lowest and not c.winners, claim)
        yield Idea(Reason("lower loser"), c.below and c.lowest, later, 0.02)
        yield aside(Reason("may win later"), c.below and c.lowest, wins_with(other.card), 0.03)
    elif c.both_lose:
        yield from _discard(c)


def _behind_partner(c: Choice) -> Ideas:
    me, ours, now = [c.view.seat], tricks(c.ours), this_trick(c.ours)
    holds, later = c.after.mean(now) >= LIKELY, tricks(me, c.other.suit, 1)
    yield Idea(Reason("partner's trick" if holds else "partner so far"), c.ducks, ours)
    yield Idea(
        Reason("low under partner"), c.follows and c.both_lose and c.below and c.lowest, later
    )
    yield Idea(Reason("just over partner"), c.below and c.lowest and not c.losers, later)
    room = len(Facts.of(c.view, c.view.trick.best or "").higher) > len(c.card.higher)
    best = c.follows and c.card.top and not (c.cheapest or c.last)
    yield Idea(Reason("make sure with the top"), c.takes and best and room, now, 0.05)
    yield Idea(
        Reason("make sure" if c.follows else "trump to be sure"),
        c.takes and (room or not c.follows),
        now,
        0.05,
    )
    beatable = room and c.follows and not c.last
    yield Idea(Reason("make sure"), c.takes and beatable, ours)
    leads, winners = c.takes and c.after.mean(this_trick(me)) >= LIKELY, _side_winners(c)
    yield Idea(Reason("take the lead", cards=winners[:1], number=len(winners)), leads, ours, 0.02)


def _take(c: Choice) -> Ideas:
    card, me = c.card, [c.view.seat]
    ours, now, best = tricks(c.ours), this_trick(c.ours), Facts.of(c.view, c.card.held[-1])
    holds, rises = c.after.mean(this_trick(me)) >= LIKELY, not c.last and (c.takes or c.above)
    name = "take it cheaply" if c.cheapest and best.card not in c.equals else "take it"
    yield Idea(Reason(name), c.last and c.takes, now, 0.5)
    yield Idea(Reason("win cheaply"), c.last and c.below, tricks(me, card.suit, 1))
    if rises and card.top:
        yield Idea(Reason("sure winner"), card.trump or not c.spades_out, now, 0.02)
        yield Idea(
            Reason("top card"),
            holds and not card.trump and card.lower > 2 and c.all_follow(c.led),
            now,
            0.02,
        )
        yield Idea(
            Reason("top or trumped", number=card.out), not card.trump and c.spades_out, now, 0
        )
    keeps_top = best.top and not (card.top or c.last or (c.above and c.other.wins))
    yield Idea(Reason("finesse", cards=(best.card,)), keeps_top and holds, ours)
    near = rises and 0 < len(card.higher) < 3
    yield Idea(Reason("go up", cards=card.higher), near and holds, now, 0.03)
    trumper, they_ruff = c.trumper(c.led), ruffs(c.view.opponents, end=1)
    yield Idea(Reason("make them trump", trumper), rises and trumper is not None, they_ruff, 0.05)
    yield Idea(Reason("force the top", cards=card.higher), near, ours)
    # It forces nothing unless a card that is still out lies between.
    under = Facts.of(c.view, c.other.card if c.other.wins else c.view.trick.best or "")
    forces = rises and trumper is None and len(under.higher) > len(card.higher)
    yield Idea(Reason("make them pay"), forces and c.takes, ours)
    yield Idea(Reason("third hand high"), forces and c.greatest and len(c.to_play) == 1, ours)
    yield Idea(Reason("harder to beat"), rises and c.above, now, 0.02)


def _ruff(c: Choice) -> Ideas:
    view, me = c.view, [c.view.seat]
    seats = [s for s in c.to_play if s in view.opponents and SPADES not in view.voids(s)]
    threat = max(seats, key=lambda seat: c.led in view.voids(seat), default=None)
    high, overtrumped = c.above and c.both_win and threat is not None, ruffs(view.opponents, end=1)
    name = "trump high" if c.led in view.voids(threat) else "trump high in case"
    yield Idea(Reason(name, threat), high, fewer(overtrumped), 0.02)
    over = view.deck.suit[view.trick.best or ""] == SPADES
    name = "overtrump" if over else "trump in"
    yield Idea(Reason(name), c.takes, this_trick(c.ours), 0.05)
    yield Idea(Reason(name), c.takes, tricks(c.ours))
    name = "trump low" if c.after.mean(this_trick(me)) >= LIKELY else "trump cheaply"
    yield Idea(Reason("win cheaply" if c.last else name), c.below, tricks(me, SPADES, 1))


def _hold_back(c: Choice) -> Ideas:
    """Why not the other card, which would be winning."""
    view, other, me = c.view, c.other, [c.view.seat]
    ours, later, trumper = tricks(c.ours), tricks(me, other.suit, 1), c.trumper(c.led)
    trumped = c.instead.mean(ruffs(view.opponents, end=1))
    wasted = c.instead.mean(this_trick(me)) <= 1 - LIKELY
    if c.follows:
        yield Idea(
            Reason("would be trumped", trumper), trumper is not None and trumped > UNLIKELY, ours
        )
        scarce = other.top and other.out <= ENOUGH_OUT and trumped > UNLIKELY
        yield Idea(Reason("few out", number=other.out), scarce, ours)
    elif c.ducks:
        risk = trumper is not None and other.higher and trumped > UNLIKELY / 2
        yield Idea(Reason("would be overtrumped", trumper), risk, ours)
        out = len(view.deck.of_suit(view.unseen, c.led))
        yield Idea(
            Reason("may be overtrumped", number=out), other.higher and trumped > UNLIKELY, ours
        )
    behind = view.partner in c.to_play and view.counts_for_contract(view.seat ^ 2)
    low = c.follows and wasted and (c.ducks or c.lowest)
    best = Facts.of(view, other.held[-1])
    honours = low and behind and best.card not in view.equals(other.card) and len(best.higher) < 2
    yield Idea(Reason("low, keep the best", cards=(best.card,)), honours, ours)
    name = "second hand low" if behind else "would be beaten"
    few = other.higher if len(other.higher) < 3 else ()
    yield Idea(Reason(name + ", few" * bool(few), cards=few), low and other.higher, ours)
    partners = behind and c.after.mean(this_trick([view.partner])) > UNLIKELY
    beatable = Facts.of(view, view.trick.best or "").higher and c.led not in view.voids(
        view.partner
    )
    name = "leave it to partner" if beatable else "partner may trump"
    yield Idea(Reason(name), partners and (c.follows or c.ducks), ours)
    yield Idea(Reason("wins any time"), c.ducks and other.trump and other.top, ours)
    keeps = c.after.mean(later) - c.instead.mean(later) >= LIKELY
    yield Idea(Reason("wins later"), c.ducks and keeps and other.height >= LIKELY, ours, 0.01)
    long = not (c.follows or c.card.trump) and c.ducks and len(c.my_spades) > 1
    yield Idea(Reason("keep length"), long, ours, 0.02)
    stays = c.follows and c.both_win and other.top and other.out > 2 and not c.last
    yield Idea(Reason("top stays"), stays, later)
    yield Idea(Reason("second hand"), behind and c.follows and c.lowest and not other.top, ours)


def _discard(c: Choice) -> Ideas:
    card, other, me = c.card, c.other, [c.view.seat]
    later, best, useless = tricks(me, other.suit, 1), other.held[-1], _is_useless(c)
    trumps = Reason("keep trumps", number=len(c.my_spades))
    yield Idea(trumps, other.trump and not card.trump, later)
    keeps = not (card.top or c.above or other.trump)
    yield Idea(Reason("keep a winner"), keeps and other.top, later, 0.05)
    yield Idea(Reason("keep the top"), keeps and other.top and c.spades_out, tricks(c.ours), 0.02)
    yield Idea(Reason("make a void"), _can_ruff_sooner(c), ruffs(me, card.suit), 0.04)
    last = c.short and len(card.held) == 1 and card.out > 1
    yield Idea(Reason("throw the last"), last, ruffs(me, card.suit), 0.04 if card.top else None)
    near = keeps and 0 < len(other.higher) < min(3, len(card.higher) + 1)
    yield Idea(Reason("keep a chance", cards=other.higher), near, later, 0.03)
    guard = not c.same and other.card != best and 0 < len(Facts.of(c.view, best).higher) < 3
    yield Idea(Reason("keep a guard", cards=(best,)), guard, later, 0.03)
    thin = keeps and 0 < other.out < min(ENOUGH_OUT + 1, card.out)
    yield Idea(Reason("may be left", number=other.out), thin, later, 0.03)
    spare = useless and c.lowest and not (card.trump or card.top)
    yield Idea(Reason("throw a loser"), spare, tricks(c.ours))
    yield aside(
        Reason("may win later"),
        spare and not (near or other.top or other.trump),
        wins_with(other.card),
        0.05,
    )
