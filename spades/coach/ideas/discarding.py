"""The ideas of a seat that wants tricks, cannot follow suit, and does not trump."""

from spades.coach.advice import Reason
from spades.coach.choice import (
    ENOUGH_OUT,
    UNLIKELY,
    Choice,
    Idea,
    Ideas,
    aside,
    plain,
    ruffs,
    this_trick,
    tricks,
    wins_with,
)
from spades.engine.layout import HONOURS
from spades.game.cards import SPADES


def why_not_trump(c: Choice) -> Ideas:
    view, card, other, ours, trumper = c.view, c.card, c.other, c.wanted, c.trumper(c.led)
    if c.below and card.wins:
        return
    overtrumped = c.instead.mean(ruffs(view.opponents, end=1))
    yield Idea(
        Reason("would be overtrumped", trumper),
        trumper is not None and other.higher and overtrumped > UNLIKELY / 4,
        ours,
    )
    yield Idea(
        Reason("partner is out too"), c.partner_helps and c.may_trump(view.partner, c.led), ours
    )
    out = len(view.deck.of_suit(view.unseen, c.led))
    yield Idea(
        Reason("may be overtrumped", number=out), overtrumped > UNLIKELY and out <= ENOUGH_OUT, ours
    )
    partners = c.partner_helps and c.after.mean(this_trick([view.partner])) > UNLIKELY
    yield Idea(
        Reason("leave it to partner"),
        partners and c.facts(view.trick.best).higher,
        ours,
    )
    ruffs_it = c.partner_helps and c.after.mean(ruffs([view.partner], end=1)) > UNLIKELY
    yield Idea(Reason("partner may be out"), ruffs_it, ours)
    best = c.best_of(other)
    guard = (
        0 < len(best.higher) == len(other.held) - 1 and other.card != best.card and c.partner_helps
    )
    yield Idea(Reason("guards it", kept=best.card), guard, wins_with(best.card), 0.05)
    yield Idea(Reason("wins any time"), other.top, ours)
    yield plain(
        Reason("partner to come"), c.partner_helps and c.facts(view.trick.best).higher, ours
    )
    lasts = (
        c.after.mean(tricks([view.seat], SPADES))
        >= c.instead.mean(tricks([view.seat], SPADES)) - UNLIKELY
    )
    strong = len(c.my_spades) > 3 or (len(c.my_spades) > 2 and len(other.higher) < 2)
    yield Idea(Reason("trumps win anyway"), lasts and strong and not card.trump, ours)

    last = len(card.held) == 1 and card.out > 1 and not (card.trump or card.top)
    yield aside(Reason("throw the last"), last, ruffs([view.seat], card.suit), 0.04)


def which_card(c: Choice) -> Ideas:
    view, card, other, me = c.view, c.card, c.other, [c.view.seat]
    later, best = c.later(other), c.best_of(other)
    name = "too low to overtrump" if c.winners and not c.partner_wins else "keep trumps"
    yield Idea(Reason(name, number=len(c.my_spades)), other.trump and not card.trump, later)
    keeps = (
        (c.lowest or not c.same) and not other.trump and c.after.mean(wins_with(other.card)) > 0.05
    )
    keeps = (
        keeps
        and ((other.top and other.place < 2) or len(view.equals(other.card)) == 1)
        and not (card.top and card.out and not c.equals[1:])
    )
    trumped = any(c.may_trump(seat, other.suit) for seat in view.opponents)
    last = c.short and len(card.held) == 1 and card.out > 1 and c.has_spare_trump
    yield Idea(Reason("throw the last"), last, ruffs(me, card.suit), 0.04 if card.top else None)
    yield Idea(
        Reason("keep a winner"), keeps and other.top and not (trumped or card.top), later, 0.05
    )
    name = "make a void" if other.held[1:] else "void that counts"
    yield Idea(
        Reason(name, number=other.out),
        c.can_ruff_sooner and not card.top and (other.held[1:] or other.out < 3),
        ruffs(me, card.suit),
        0.04,
    )
    near = keeps and 0 < len(other.higher) < min(3, len(card.higher) + 1)
    near = near and len(other.held) - c.same > len(other.higher)
    yield Idea(
        Reason("keep a chance", cards=other.higher), near and other.card == best.card, later, 0.03
    )
    guard = (
        not c.same
        and other.card != best.card
        and len(best.higher) == 1
        and len(other.held) == 2
        and not trumped
    )
    yield Idea(Reason("keep a guard", cards=best.higher[:1], kept=best.card), guard, later, 0.03)

    better = (
        other.out
        and other.card == best.card
        and not (other.trump or c.same)
        and len(other.higher) < min(2, len(card.higher))
    )
    name = "keep the top" if other.top else "keep the second"
    yield Idea(Reason(name, cards=other.higher), better and c.gap > 0 and c.lowest, c.wanted)
    dead = not (card.out or card.trump or c.same) and other.out and len(best.higher) < 3
    dead = dead and c.after.mean(later) > 0.05
    yield Idea(Reason("keep the live one" if other.top else "nobody leads it"), dead, c.wanted)
    twin = tuple([each for each in c.equals if each != card.card][-1:])
    yield Idea(
        Reason("throw a spare", cards=twin),
        twin
        and not card.trump
        and len(card.higher) < min(2, len(c.equals) - 1)
        and card.place <= HONOURS
        and c.needs
        and c.is_useless(0.2)
        and c.lowest,
        c.wanted,
    )
    thin = keeps and not other.top and 0 < other.out < min(ENOUGH_OUT + 1, card.out)
    yield Idea(Reason("may be left", number=other.out), thin, later, 0.03)
    rich = len(c.best_of(card).higher) < 2 or len(best.higher) > 2
    yield Idea(
        Reason("better suit"),
        other.held[1:] and not (c.same or other.trump or card.top or rich),
        later,
        0.04,
    )
    spare = (
        c.is_useless() and c.lowest and not (card.trump or card.top) and card.place >= HONOURS - 1
    )
    spare = spare and len(card.held) - 1 < card.out
    yield (Idea if len(other.higher) < 3 else plain)(Reason("throw a loser"), spare, c.wanted)
    guard = not c.same and other.card != best.card and 0 < len(other.held) - 1 <= len(best.higher)
    yield plain(Reason("guards it", kept=best.card), guard, wins_with(best.card), 0.1)
    yield plain(Reason("throw the lowest"), c.below and card.card == card.held[0], c.wanted)
    yield aside(
        Reason("may win later"),
        spare and not other.trump and len(other.higher) < 3,
        wins_with(other.card),
        0.05,
    )
