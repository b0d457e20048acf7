"""The ideas of a seat that wants tricks, and leads a spade that may be beaten."""

from spades.bots.counting import SIDE_SUITS
from spades.coach.advice import Reason
from spades.coach.choice import (
    ENOUGH_OUT,
    UNLIKELY,
    Choice,
    Idea,
    Ideas,
    plain,
    this_trick,
    tricks,
    wins_with,
)
from spades.game.bids import contract_of
from spades.game.cards import SPADES


def lead(c: Choice) -> Ideas:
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
    yield from _to_draw_trumps(c)
    yield plain(Reason("to partner's spades"), partners, c.wanted)


def _to_draw_trumps(c: Choice) -> Ideas:
    view = c.view
    for winner in (each for each in c.kept if each.top and not each.trump):
        trumper = c.trumper(winner.suit)
        reason = Reason("draw for a winner", trumper, kept=winner.card)
        yield Idea(
            reason,
            trumper is not None and len(c.spades_out) < 3 * len(c.my_spades),
            wins_with(winner.card),
            0.1,
        )
    for suit in SIDE_SUITS:
        trumper = c.trumper(suit)
        out = view.deck.of_suit(view.unseen, suit)
        follows = c.partner_helps and suit not in view.voids(view.partner) and out[ENOUGH_OUT:]
        mine = any(each.suit == suit and each.place < 2 for each in c.kept)
        partners = follows and c.my_spades[1:] and not mine
        reason = Reason("draw for partner", trumper, suit=suit)
        yield Idea(reason, trumper is not None and partners, tricks([view.partner], suit), 0.15)


def last_resort(c: Choice) -> Ideas:
    """A spade that is only the least bad lead."""
    card, best = c.card, c.best_of(c.card)
    to_partner = c.after.mean(this_trick([c.view.partner])) >= UNLIKELY or not c.my_spades[1:]
    heir = next((e for e in c.kept if e.trump and not e.top and e.lower >= card.lower), None)
    builds = heir and not heir.higher[1:] and c.after.mean(wins_with(heir.card)) >= UNLIKELY
    long = len(c.my_spades) > 3 and 2 * len(c.my_spades) >= len(c.spades_out)
    yield plain(
        Reason("top spade later", kept=best.card),
        best.top and c.partner_helps and SPADES not in c.view.voids(c.view.partner),
        c.wanted,
    )
    yield plain(Reason("long trumps", number=len(c.my_spades)), long, c.wanted)
    yield plain(Reason("build spades", kept=heir and heir.card), builds, c.wanted)
    yield plain(
        Reason("hope for partner's spades"),
        to_partner and c.partner_may_win and not c.same,
        c.wanted,
    )
    yield plain(
        Reason("force the top", cards=card.higher), c.near_the_top and not c.below, c.wanted
    )
    yield plain(Reason("spade exit"), not c.same, c.wanted)
    yield plain(Reason("spade is beaten"), c.below and c.other.higher, c.wanted)
    yield plain(
        Reason("harder to beat", number=len(card.higher)), c.above and card.height > 0.5, c.wanted
    )
