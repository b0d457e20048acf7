"""The ideas of a seat that follows to a trick, and wants tricks."""

from spades.bots.playing import signal_card
from spades.coach.advice import Reason
from spades.coach.choice import (
    ENOUGH_OUT,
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
from spades.engine.layout import HONOURS
from spades.game.cards import SPADES


def follow(c: Choice) -> Ideas:
    view, card, other = c.view, c.card, c.other
    later = tricks([view.seat], other.suit, 1)
    signal = c.signals and c.follows and signal_card(view, c.led) == card.card
    yield Idea(Reason("high-low"), signal and c.above, ruffs([view.seat], c.led))
    if c.partners_trick:
        yield from _behind_partner(c)
    if c.partner_wins and c.takes:
        yield Idea(Reason("take over"), not c.partners_trick, this_trick([view.seat]), 0.3)
    elif card.wins:
        yield from _take(c) if c.follows else _ruff(c)
    if other.wins and (c.ducks or c.below):
        yield from _hold_back(c)
    if c.both_lose and c.follows:
        name = "low under partner" if c.partners_trick else "cannot win"
        for claim in later, c.wanted:
            lowest = c.below and c.lowest and (c.partners_trick or not c.winners)
            yield Idea(Reason(name), lowest, claim)
        yield Idea(
            Reason("lower loser"), c.below and other.out and not c.partners_trick, later, 0.02
        )
        yield Idea(Reason("partner's trick"), c.below and c.partners_trick, later, 0.02)
        name = "now the top" if other.top else "may win later"
        yield aside(Reason(name), c.below and len(other.higher) < 3, wins_with(other.card), 0.03)
    elif c.both_lose:
        yield from discard(c)
    yield from _described(c)


def _behind_partner(c: Choice) -> Ideas:
    me, ours, now = [c.view.seat], c.wanted, this_trick(c.ours)
    holds, later = c.after.mean(now) >= LIKELY, tricks(me, c.other.suit, 1)
    name = "partner's trick" if holds else "partner so far"
    yield Idea(Reason(name + ", trump" * (not c.follows)), c.ducks, ours)
    yield Idea(Reason("just over partner"), c.below and c.lowest and not c.losers, later)
    partners = Facts.of(c.view, c.view.trick.best or "")
    room = len(partners.higher) > len(c.card.higher) or not c.follows
    name = "make sure" if c.follows else "trump to be sure"
    if not c.follows and partners.top:
        name = "trump before they do"
    elif c.follows and c.greatest and not c.cheapest:
        name = "make sure with the top" if c.card.top else "make sure with the best"
    rival = any(seat in c.view.opponents and not c.view.live_nil(seat) for seat in c.to_play)
    for claim, least in (now, 0.05), (ours, None):
        yield Idea(Reason(name), c.takes and room and rival, claim, least)
    leads, winners = c.takes and c.after.mean(this_trick(me)) >= LIKELY, c.side_winners
    yield Idea(Reason("take the lead", cards=winners[:1], number=len(winners)), leads, ours, 0.02)


def _take(c: Choice) -> Ideas:
    card, me = c.card, [c.view.seat]
    ours, now, best = c.wanted, this_trick(c.ours), c.best_of(card)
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
        yield Idea(Reason("top or trumped", number=card.out), c.spades_out and not card.trump, ours)
    keeps_top = best.top and not (card.top or c.last or (c.above and c.other.wins))
    yield Idea(Reason("finesse", cards=c.view.equals(best.card)[:-3:-1]), keeps_top and holds, ours)
    near = rises and 0 < len(card.higher) < 3
    yield Idea(Reason("go up", cards=card.higher), near and holds, now, 0.03)
    trumper, they_ruff = c.trumper(c.led), ruffs(c.view.opponents, end=1)
    yield Idea(Reason("make them trump", trumper), rises and trumper is not None, they_ruff, 0.05)
    yield Idea(Reason("force the top", cards=card.higher), near and trumper is None, ours)
    # It forces nothing unless a card that is still out lies between.
    under = Facts.of(c.view, c.other.card if c.other.wins else c.view.trick.best or "")
    forces = rises and trumper is None and len(under.higher) > len(card.higher)
    yield Idea(Reason("third hand high"), forces and c.greatest and len(c.to_play) == 1, ours)
    yield Idea(
        Reason("make them pay"),
        forces
        and c.takes
        and (c.cheapest or not near)
        and not c.view.live_nil(c.view.trick.winner),
        ours,
    )


def _ruff(c: Choice) -> Ideas:
    view, me = c.view, [c.view.seat]
    seats = [s for s in c.to_play if s in view.opponents and SPADES not in view.voids(s)]
    seats = [seat for seat in seats if not view.live_nil(seat)]
    threat = max(seats, key=lambda seat: c.led in view.voids(seat), default=None)
    high, overtrumped = c.above and c.both_win and threat is not None, ruffs(view.opponents, end=1)
    name = "trump high" if c.led in view.voids(threat) else "trump high in case"
    yield Idea(Reason(name, threat), high, fewer(overtrumped), 0.02)
    over = view.deck.suit[view.trick.best or ""] == SPADES
    name = "overtrump" if over else "trump in"
    yield Idea(Reason(name), c.takes, this_trick(c.ours), 0.05)
    yield Idea(Reason(name), c.takes, c.wanted)
    holds = c.after.mean(this_trick(me)) >= LIKELY and c.trumper(c.led) is None
    name = "trump low" if holds else "trump cheaply"
    yield Idea(Reason("win cheaply" if c.last else name), c.below, tricks(me, SPADES, 1))
    yield Idea(Reason("win cheaply" if c.last else name), c.below, c.wanted)


def _hold_back(c: Choice) -> Ideas:
    """Why not the other card, which would be winning."""
    view, other, me = c.view, c.other, [c.view.seat]
    ours, later, trumper = c.wanted, tricks(me, other.suit, 1), c.trumper(c.led)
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
            Reason("may be overtrumped", number=out),
            other.higher and trumped > UNLIKELY and out <= ENOUGH_OUT,
            ours,
        )
    behind = view.partner in c.to_play and view.counts_for_contract(view.seat ^ 2)
    rival = any(seat in view.opponents and c.led not in view.voids(seat) for seat in c.to_play)
    low = c.follows and rival and wasted and (c.ducks or (c.lowest and c.card.height < 0.5))
    best = c.best_of(other)
    honours = low and behind and best.card not in view.equals(other.card) and len(best.higher) < 2
    yield Idea(Reason("low, keep the best", cards=(best.card,)), honours, ours)
    name = "second hand low" if behind else "would be beaten"
    few = other.higher if len(other.higher) < 3 else ()
    risky = (
        c.follows and c.ducks and rival and few and c.instead.mean(this_trick(me)) < 1 - UNLIKELY
    )
    yield Idea(Reason(name + ", few" * bool(few), cards=few), risky or (low and other.higher), ours)
    partners = behind and c.after.mean(this_trick([view.partner])) > UNLIKELY
    beatable = Facts.of(view, view.trick.best or "").higher and c.led not in view.voids(
        view.partner
    )
    touching = len(view.equals(other.card)) > 1
    name = "leave it to partner" if beatable else "partner may trump"
    yield Idea(Reason(name), partners and c.ducks and not (c.follows and touching), ours)
    backed = behind and c.ducks and c.may_trump(view.partner, c.led)
    yield Idea(Reason("partner is out too"), backed and not c.follows, ours)
    yield Idea(
        Reason("wins any time"),
        (c.ducks or (c.below and c.follows)) and other.trump and other.top,
        ours,
    )
    keeps = c.after.mean(later) - c.instead.mean(later) >= LIKELY
    yield Idea(Reason("wins later"), c.ducks and keeps and other.height >= LIKELY, ours, 0.01)
    long = not (c.follows or c.card.trump) and c.ducks and len(c.my_spades) > 1
    yield Idea(Reason("keep length"), long, ours, 0.02)
    stays = c.follows and c.both_win and other.top and other.out > 2 and not c.last
    yield Idea(Reason("top stays"), stays, later)
    second = behind and c.follows and c.lowest and c.ducks and not other.top
    yield Idea(Reason("second hand"), second, ours)


def discard(c: Choice) -> Ideas:
    card, other, me = c.card, c.other, [c.view.seat]
    later, best = c.later(other), c.best_of(other)
    trumps = Reason("keep trumps", number=len(c.my_spades))
    yield Idea(trumps, other.trump and not (card.trump or other.wins), later)
    keeps = not ((card.top and card.out) or c.above or other.trump)
    keeps = keeps and c.after.mean(wins_with(other.card)) > 0.05
    keeps = keeps and (c.same or len(c.view.equals(other.card)) == 1)
    trumped = any(c.may_trump(seat, other.suit) for seat in c.view.opponents)
    yield Idea(Reason("keep a winner"), keeps and other.top and not trumped, later, 0.05)
    yield Idea(Reason("keep the top"), keeps and other.top and c.spades_out, c.wanted, 0.02)
    yield Idea(Reason("make a void"), c.can_ruff_sooner, ruffs(me, card.suit), 0.04)
    last = c.short and len(card.held) == 1 and card.out > 1 and c.has_spare_trump
    yield Idea(Reason("throw the last"), last, ruffs(me, card.suit), 0.04 if card.top else None)
    near = keeps and 0 < len(other.higher) < min(3, len(card.higher) + 1)
    near = near and len(other.held) - c.same > len(other.higher) * c.same
    yield Idea(Reason("keep a chance", cards=other.higher), near, later, 0.03)
    guard = not c.same and other.card != best.card and len(best.higher) == 1
    yield Idea(Reason("keep a guard", cards=best.higher[:1], kept=best.card), guard, later, 0.03)
    thin = keeps and 0 < other.out < min(ENOUGH_OUT + 1, card.out)
    yield Idea(Reason("may be left", number=other.out), thin, later, 0.03)
    spare = c.is_useless() and c.lowest and not (card.trump or (card.top and card.out))
    spare = spare and (card.place >= HONOURS or card.out > 0)
    yield Idea(
        Reason("throw a spare" if c.equals[1:] and card.place < HONOURS else "throw a loser"),
        spare,
        c.wanted,
    )
    lesser = spare and not (near or other.top or other.trump)
    yield aside(Reason("may win later"), lesser, wins_with(other.card), 0.05)


def _described(c: Choice) -> Ideas:
    card, other = c.card, c.other
    kept = c.after.mean(wins_with(other.card)) > c.instead.mean(wins_with(card.card))
    better = kept and not card.wins and other.height >= card.height
    yield plain(Reason("better later" if c.ducks else "likelier later"), better, c.wanted)
    if card.wins and c.follows and not c.last:
        yield Idea(Reason("enough for now"), c.both_win and c.below, c.later(card))
        forces = c.near_the_top and c.trumper(c.led) is None
        yield plain(Reason("force the top", cards=card.higher), forces, c.wanted)
        yield plain(Reason("try for it"), c.takes and not c.partner_wins, c.wanted)
        yield plain(Reason("harder to beat"), c.both_win and c.above, c.wanted)
    exits = c.both_win and c.above and c.last and other.higher and c.gap > 0
    yield plain(Reason("keep an exit"), exits, c.wanted)
    yield plain(Reason("won anyway, plain"), c.both_win and c.last, c.wanted)
    yield plain(
        Reason("not yet"), c.ducks and not (c.follows or c.partner_wins or card.trump), c.wanted
    )
