"""The ideas of a seat that attacks an opponent's nil."""

from spades.coach.advice import Reason
from spades.coach.choice import (
    LIKELY,
    UNLIKELY,
    Choice,
    Facts,
    Idea,
    Ideas,
    aside,
    falls,
    plain,
    this_trick,
    tricks,
)
from spades.engine.layout import HONOURS
from spades.game.cards import SPADES
from spades.game.seats import Seat

#: A card that beats less than this share of those still out is low enough to lead at a nil.
LOW = 0.4


def _their_nil(c: Choice) -> Seat:
    """The one that is winning the trick, or else the next to play, or else any."""
    view = c.view
    seats = (view.trick.winner, *c.to_play, *view.opponents)
    return next(seat for seat in seats if seat in view.opponents and view.live_nil(seat))


def _catches(c: Choice, card: Facts, below: float = LOW) -> bool:
    """Whether the nil might have to beat this card."""
    return card.suit not in c.view.voids(_their_nil(c)) and card.height < below


def lead(c: Choice) -> Ideas:
    view, card, other, nil = c.view, c.card, c.other, _their_nil(c)
    follows, lowest = card.suit not in view.voids(nil) and card.out, c.facts(card.held[0])
    alone = all(card.suit in view.voids(seat) for seat in c.to_play if seat != nil)
    yield Idea(
        Reason("holds them all", nil, card.higher, number=card.out),
        follows and alone and card.higher and not card.lower,
        falls(nil),
    )
    yield Idea(
        Reason("lead low at the nil", nil, number=card.lower),
        _catches(c, card) and c.lowest and card.lower < 4 and (card.place > 5 or card.lower < 2),
        falls(nil),
    )
    keeps = (
        follows
        and not (c.lowest or card.top or view.live_nil(view.partner))
        and _catches(c, lowest)
    )
    yield Idea(
        Reason("low one later", nil, card.held[:1]),
        keeps and card.height < 1 - UNLIKELY and not c.below,
        falls(nil),
    )
    yield plain(Reason("low one later", nil, card.held[:1]), keeps, falls(nil))
    free = other.suit in view.voids(nil) or not other.out
    harder = (
        follows
        and card.out > 1
        and card.height < min(0.5, other.height)
        and c.lowest
        and card.lower < 4
    )
    yield Idea(Reason("harder to duck", nil, number=card.lower), harder, falls(nil))
    scarce = follows and card.higher and card.out < min(5, other.out) and not c.same
    yield Idea(
        Reason("few to duck with", nil, card.higher[:2], number=card.out),
        scarce,
        this_trick([nil]),
        0.03,
    )
    forced = c.after.mean(
        lambda hand: hand.tricks[0].seat == nil and hand.tricks[0].suit != card.suit
    )
    yield Idea(
        Reason("must trump", nil),
        not follows and not card.trump and forced > 0.05,
        this_trick([nil]),
        0.03,
    )
    cover = c.trumper(card.suit)
    covers = cover is not None and cover == view.rules.partner_of(nil)
    yield Idea(
        Reason("lowest at the nil", nil),
        _catches(c, card, min(LOW, other.height)) and card.held[0] == card.card and card.held[1:],
        falls(nil),
        0,
    )
    bare = follows and 0 < len(card.higher) < 3 and card.out < 6
    yield Idea(
        Reason("few to duck with", nil, card.higher, number=card.out), bare, this_trick([nil]), 0.01
    )
    thin = follows and card.higher and card.lower < 2 < card.out and not c.same
    yield plain(Reason("harder to duck", nil, number=card.lower), thin, falls(nil), 0.01)
    yield plain(Reason("strip the cover", cover), covers, falls(nil), 0.01)
    bottom = follows and card.higher and card.card == card.held[0] and card.held[1:]
    yield plain(Reason("lowest at the nil", nil), bottom and card.height < 1 - UNLIKELY, falls(nil))
    yield plain(
        Reason("wear it down", nil),
        follows and card.lower > 1 and c.lowest and not c.same and card.height < 1 - UNLIKELY,
        falls(nil),
        0.01,
    )
    yield aside(Reason("no free discard", nil), follows and free, falls(nil), 0)
    yield aside(
        Reason("cannot catch", nil, kept=other.held[-1]),
        follows and other.top and other.place < HONOURS and not free and card.height < LIKELY,
        falls(nil),
        0,
    )
    sheds = follows and other.height > max(0.5, card.height + 0.15) and not free
    yield aside(Reason("easy shed", nil), sheds, falls(nil), 0.01)
    yield aside(
        Reason("save a low card", nil), _catches(c, other) and card.height >= LOW, falls(nil), 0
    )


def follow(c: Choice) -> Ideas:
    view, card, other, nil = c.view, c.card, c.other, _their_nil(c)
    winning, to_come, now = view.trick.winner == nil, nil in c.to_play, this_trick([nil])
    yield Idea(Reason("leave the nil" + ", trump" * (not c.follows), nil), winning and c.ducks, now)
    held_by = card if card.wins else c.facts(view.trick.best)
    low = to_come and other.wins and (c.ducks or c.below) and c.led not in view.voids(nil)
    low = low and held_by.suit == c.led and not held_by.top
    name = (
        "stay out" if not (c.follows or card.trump) else "just enough" if card.wins else "stay low"
    )
    room = not c.follows or len(other.higher) < len(held_by.higher)
    yield Idea(Reason(name, nil), low and room and held_by.height < 1 - UNLIKELY, now, 0)
    yield Idea(Reason(name, nil), low and room and c.follows and other.height >= LIKELY, falls(nil))
    best = c.facts(view.trick.best)
    exposed = c.led not in view.voids(nil) and best.suit == c.led and best.higher
    hides = exposed or (other.lower > best.lower * best.trump and SPADES not in view.voids(nil))
    trumps = c.ducks and not (c.follows or card.trump)
    yield Idea(
        Reason("trump helps it" if exposed else "trump hides a spade", nil),
        to_come and trumps and hides,
        falls(nil),
        0.01,
    )
    leads = [each for each in c.kept if view.broken or card.trump or not each.trump] or c.kept
    weapon = min(leads, key=lambda each: (not _catches(c, each), each.height))
    safe = not (to_come or (winning and c.losers))
    if c.takes and c.holds > LIKELY and _catches(c, weapon, 0.5):
        name = (
            "overtake to attack"
            if c.partners_trick
            else "lead at the nil"
            if safe
            else "win to attack"
        )
        yield Idea(
            Reason(name, nil, kept=weapon.card),
            safe or c.instead.mean(now) < 0.05,
            falls(nil),
            0.02,
        )
    lowest = c.facts(other.held[0])
    if c.above and _catches(c, lowest, 1 - UNLIKELY if c.both_lose or card.trump else 0.5):
        names = {
            "drop high": c.both_lose and c.follows,
            "throw high": c.both_lose,
            "over the nil": winning and not c.losers,
            "covered anyway": winning,
            "go over partner": safe and c.partners_trick and c.losers,
            "go high": safe,
        }
        name = next(filter(names.get, names), "high in front")
        escapes = safe or c.both_lose or c.instead.mean(now) < (UNLIKELY if winning else 0.1)
        later = c.after.mean(tricks([view.seat])) > UNLIKELY / 2
        escapes = escapes and later and not (winning and c.last and card.wins and c.losers)
        yield Idea(Reason(name + ", keep low", nil), escapes, falls(nil))
    high = c.above and c.both_win and safe and not c.losers
    yield plain(
        Reason("go high, keep low", nil),
        high and other.suit not in view.voids(nil),
        falls(nil),
        0.02,
    )
    holds_spades, in_spades = SPADES not in view.voids(nil) and c.spades_out, falls(nil, SPADES)
    yield plain(
        Reason("top spade out of the way", nil),
        holds_spades and card.trump and card.top and card.wins,
        in_spades,
        0.02,
    )
    saved = c.ducks and other.trump and not card.trump and c.facts(c.my_spades[0]).higher
    yield plain(Reason("spades for the nil", nil), holds_spades and saved, in_spades, 0.02)
    if c.discards:
        blocks = (
            card.lower
            and card.held[-1] == card.card == c.equals[0]
            and card.height > max(0.5, other.height)
        )
        yield Idea(
            Reason("out of the way", nil),
            blocks and c.both_lose and card.suit not in view.voids(nil),
            falls(nil),
            0.01,
        )
        saves = _catches(c, other, 0.5) and not c.same
        yield Idea(
            Reason("save a low card", nil),
            saves and other.card == other.held[0] and (c.both_lose or len(other.held) == 1),
            falls(nil, other.suit, 1),
            0.005,
        )
        useless = (
            card.suit in view.voids(nil) and other.suit not in view.voids(nil) and other.higher
        )
        yield Idea(Reason("no use against it", nil), useless and c.both_lose, falls(nil), 0.01)
