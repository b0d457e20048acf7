"""The ideas of a seat that is on lead, and wants tricks."""

from spades.bots.counting import SIDE_SUITS
from spades.bots.playing import partners_signals, signal_card
from spades.coach.advice import Reason
from spades.coach.choice import (
    ENOUGH_OUT,
    LIKELY,
    UNLIKELY,
    Choice,
    Idea,
    Ideas,
    fewer,
    plain,
    ruffs,
    this_trick,
    tricks,
    wins_with,
)
from spades.coach.ideas import drawing, waiting
from spades.engine.layout import HONOURS
from spades.game.cards import SPADES
from spades.game.seats import Seat


def lead(c: Choice) -> Ideas:
    if c.card.top:
        yield from _winner(c)
    else:
        yield from _for_partner(c)
        yield Idea(Reason("up to partner"), c.partner_may_win and _none_to_spare(c), c.wanted)
        yield from () if c.card.trump else _to_trump_later(c)
        yield from _to_build(c)
        yield from drawing.lead(c) if c.card.trump else ()
    yield from waiting.why_not(c)
    if not c.card.top:
        yield from drawing.last_resort(c) if c.card.trump else waiting.last_resort(c)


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
    overtrumps = lacks and len(c.spades_out) > 1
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
        yield Idea(Reason("top and an overtrump", trumper), overtrumps and follows, c.wanted)
        yield Idea(Reason("win or draw the last"), len(c.spades_out) == 1, c.wanted)
        yield Idea(Reason("win or force", trumper), c.needs != view.tricks_left, c.wanted)
        yield plain(Reason("top into a void", trumper), True, c.wanted)
    else:
        yield Idea(
            Reason("partner discards"),
            card.suit in view.voids(view.partner) and c.holds >= LIKELY and card.out > 2,
            now,
        )

        first = c.to_play[0]
        before = first in armed and first in c.behind and overtrumps and card.out < 3
        yield Idea(Reason("top and an overtrump", first), before, c.wanted)
        yield Idea(
            Reason("top, nearly gone"),
            card.out < 3 and c.holds < LIKELY and c.needs != view.tricks_left,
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
    # It takes two spades for one to be overtrumped.
    trumper = c.trumper(card.suit) if c.spades_out[1:] else None
    partner_ruffs = ruffs([view.partner], end=1)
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
    low = Reason("lead low", cards=best.higher, kept=best.card)
    yield Idea(low, promotes, tricks([c.view.seat], card.suit))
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
    second = next((each for each in c.kept if each.suit == card.suit), card)
    drives = c.near_the_top and second is not card and best.card in c.equals and not c.below
    gaps = len(card.held) - 2 if card.trump else 0
    drives = drives and len(second.higher) <= len(card.higher) + gaps
    reason = Reason("drive out", cards=card.higher, kept=second.card)
    yield (Idea if card.trump else plain)(
        reason, drives and (lasts or card.out > ENOUGH_OUT) and trumper is None, c.wanted
    )
    pair = c.view.equals(best.card)[:-3:-1]
    hopes = _may_promote(c) and c.after.mean(wins_with(best.card)) >= UNLIKELY
    reason = Reason("low from a pair", cards=(*pair, *best.higher)) if pair[1:] else low
    yield plain(
        reason,
        hopes and not ((card.trump or pair[1:]) and best.higher[1:]),
        tricks([c.view.seat], card.suit),
    )


def _may_promote(c: Choice) -> bool:
    """Whether the best card in the suit could win before the suit is trumped."""
    card, best = c.card, c.best_of(c.card)
    rounds = len(best.higher) + 1
    lasts = card.trump or (c.all_follow(card.suit) and card.out >= 2 * rounds + 1)
    return best.card not in c.equals and lasts and 1 < rounds <= min(3, len(card.held))
