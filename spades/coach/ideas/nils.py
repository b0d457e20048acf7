"""The ideas of a seat that covers partner's nil, attacks an opponent's, or passes for one."""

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
    fewer,
    plain,
    this_trick,
)
from spades.game.cards import Card, Holding

#: From the nine up.
HIGH_FACES = 6


def lead_to_cover(c: Choice) -> Ideas:
    view, card = c.view, c.card
    safe, caught = fewer(falls(view.partner)), this_trick([view.partner])
    lacks = card.suit in view.voids(view.partner) or not card.out
    covered, highest = c.after.mean(caught) < 0.05, card.held[-1] in c.equals
    yield Idea(Reason("free discard"), lacks and covered, safe)
    follows = not lacks and card.lower > 0
    name = "cover with the top" if c.beats_one_above(card, HIGH_FACES) else "safe under the top"
    yield Idea(Reason(name), follows and covered and card.top, safe)
    high = follows and covered and card.height >= LIKELY and not card.top
    # A card that is high only among those still out does not look it.
    looks = card.place < HIGH_FACES or c.above
    yield Idea(
        Reason("lead high to cover", number=len(card.higher)), high and highest and looks, safe
    )
    yield Idea(Reason("high enough", cards=card.held[-1:]), high and not highest, safe)
    roomier = follows and card.height > c.other.height and card.lower > c.other.lower
    reason = Reason("easier to duck", number=card.lower)
    yield Idea(reason, roomier and c.other.lower, fewer(caught), 0.02)
    theirs = any(c.other.suit not in view.voids(seat) for seat in view.opponents)
    stuck = c.other.higher and not theirs and not c.same
    yield aside(Reason("partner must hold", cards=c.other.higher[:1]), stuck, fewer(caught), 0.05)
    bottom = c.other.higher and not c.other.lower and c.other.suit not in view.voids(view.partner)
    yield aside(Reason("no room under it"), bottom, fewer(caught), 0.02)
    small = c.other.height < 0.5 and c.other.suit not in view.voids(view.partner)
    yield aside(Reason("little room under it"), small, fewer(caught), 0.02)
    yield from _keep_cover(c)
    yield plain(
        Reason("lead high to cover", number=len(card.higher)),
        high and highest and looks,
        fewer(caught),
    )
    last = c.short and len(card.held) == 1 and not lacks
    yield plain(Reason("void to cover, lead"), last, safe)
    best = follows and highest and len(card.held) > 1 and card.height > UNLIKELY
    yield plain(Reason("best cover"), best, safe)
    deck, lower = view.deck, list[Card]()
    for shed, before in _played_by(c, view.partner):
        # A nil sheds its highest card that is safe.
        hidden = before and (
            deck.suit[before[0]] != card.suit or any(deck.beats(each, card.card) for each in before)
        )
        lower += [shed] * bool(
            hidden and deck.suit[shed] == card.suit and deck.beats(card.card, shed)
        )
    yield plain(Reason("shed already", cards=(*lower[-1:],)), follows and covered and lower, safe)
    scarce = 0 < card.out < 3 and c.after.mean(caught) < 0.02
    yield plain(Reason("partner is short", number=card.out), scarce and not lacks, safe)
    yield plain(Reason("should be covered"), not lacks and covered, safe)


def _played_by(c: Choice, seat: int | None) -> list[tuple[Card, Holding]]:
    """Each card of a seat's, with those that were on the table before it."""
    plays = [(each.plays, each.cards) for each in c.view.tricks]
    return [
        (card, cards[: cards.index(card)]) for by, cards in plays for s, card in by if s == seat
    ]


def _keep_cover(c: Choice) -> Ideas:
    view, card, other = c.view, c.card, c.other
    lacks, safe = view.voids(view.partner), fewer(falls(view.partner))
    covers = other.suit not in lacks and not (c.above or other.trump)
    covers = covers and other.lower > card.lower * c.same and other.height >= 0.5
    trumps = other.trump and (c.below or not card.trump)
    in_suit = fewer(falls(view.partner, other.suit, 1))
    if view.trick.cards and view.partner not in c.to_play and not (c.partner_wins or c.takes):
        better = len(c.winners) > 2 or card.held[-1] not in view.equals(other.card)
        several = c.same and c.lowest and better
        yield Idea(
            Reason("safe, keep cover" + ", all" * several), covers and other.height >= 0.5, in_suit
        )
        yield Idea(Reason("safe, keep a trump"), trumps, safe)
    shortens = c.short and card.suit not in lacks and card.out > 0
    shortens = shortens and len(card.held) <= len(other.held) and (c.greatest or not c.follows)
    yield Idea(
        Reason("void to cover" + ", lead" * (not view.trick.cards and view.phase == "play")),
        shortens,
        fewer(falls(view.partner, card.suit)),
        0.01,
    )
    # A lead needs a reason of its own.
    idea = aside if view.phase == "play" and not view.trick.cards else Idea
    yield idea(Reason("keep cover"), covers, in_suit, 0.01)
    yield idea(Reason("trump for later"), trumps, safe, 0.01)
    spare = c.both_lose and not (c.same or card.trump) and card.suit in lacks
    yield Idea(Reason("no cover needed"), spare and other.suit not in lacks, safe)


def follow_to_cover(c: Choice) -> Ideas:
    view, card, other = c.view, c.card, c.other
    safe, caught = fewer(falls(view.partner)), c.after.mean(this_trick([view.partner]))
    if c.partner_wins:
        yield Idea(Reason("overtake the nil"), c.takes, safe)
        yield Idea(Reason("cover cheaply"), c.both_win and c.below, safe)
        yield Idea(Reason("cannot cover"), not c.winners and c.follows and c.lowest, safe)
        yield Idea(Reason("they must cover"), c.ducks and caught < UNLIKELY, safe)
    elif view.partner in c.to_play and c.led in view.voids(view.partner):
        yield Idea(Reason("partner is out"), (c.ducks or c.below) and caught < 0.05, safe)
    elif view.partner in c.to_play:
        beaten = Facts.of(view, other.card if other.wins else view.trick.best or "")
        room = (
            card.wins and beaten.suit == c.led and len(beaten.higher) > len(card.higher) * c.follows
        )
        yield Idea(Reason("trump to cover"), room and not c.follows, safe, 0)
        name = "cover ahead" if c.greatest else "cover enough"
        yield Idea(Reason(name, cards=(beaten.card,)), room and c.follows, safe)
        enough = card.wins and c.below and caught < 0.04
        yield Idea(Reason("high enough", cards=(other.card,)), enough, safe)
        best = Facts.of(view, view.trick.best or "")
        reason = Reason("covered already", number=best.lower * (best.suit == c.led))
        yield Idea(reason, c.ducks and caught < 0.04, safe)
        yield Idea(
            Reason("risk to keep cover"),
            c.ducks and c.follows,
            fewer(falls(view.partner, c.led, 1)),
            0.01,
        )
    yield from _keep_cover(c)
    leads = c.takes and c.after.mean(this_trick([view.seat])) > LIKELY
    kept = [Facts.of(view, each) for each in view.holding if each != card.card]
    covers = any(each.height >= LIKELY or each.suit in view.voids(view.partner) for each in kept)
    yield Idea(Reason("lead to cover"), leads and covers, safe, 0.015)


def _their_nil(c: Choice) -> int:
    """The one that is winning the trick, or else the next to play, or else any."""
    view = c.view
    seats = (view.trick.winner, *c.to_play, *view.opponents)
    return next(seat for seat in seats if seat in view.opponents and view.live_nil(seat))


def lead_at_a_nil(c: Choice) -> Ideas:
    card, other, nil = c.card, c.other, _their_nil(c)
    follows = card.suit not in c.view.voids(nil) and card.out
    low = follows and card.height < 0.4 and c.lowest
    yield Idea(Reason("lead low at the nil", nil, number=card.lower), low, falls(nil))
    free = other.suit in c.view.voids(nil) or not other.out
    harder = follows and card.height < min(0.5, other.height) and not free
    yield Idea(Reason("harder to duck", nil, number=card.lower), harder, this_trick([nil]), 0.03)
    keeps = (
        follows
        and not (c.lowest or card.top or c.view.live_nil(c.view.partner))
        and Facts.of(c.view, card.held[0]).height < max(0.4, card.height - 0.1)
    )
    ducks = c.after.mean(this_trick([nil])) < UNLIKELY
    yield Idea(Reason("low one later", nil, card.held[:1]), keeps and ducks, falls(nil))
    saves = other.height < min(0.5, card.height) and not free
    yield Idea(Reason("high first", nil), saves and card.height >= LIKELY, falls(nil), 0.01)
    yield from _save_for_the_nil(c, nil)
    yield aside(Reason("no free discard", nil), follows and free and not card.top, falls(nil), 0)
    sheds = (
        follows and other.height > max(LIKELY, card.height) and c.beats_one_above(other, HIGH_FACES)
    )
    yield aside(Reason("easy shed", nil), sheds, falls(nil), 0.01)
    scarce = follows and card.higher and card.out < min(6, other.out) and not c.same
    yield Idea(Reason("few to duck with", nil, number=card.out), scarce, this_trick([nil]), 0.03)
    shed = [c.view.deck.suit[each] for each, _ in _played_by(c, nil)]
    fresh = follows and card.suit not in shed and other.suit in shed
    yield Idea(Reason("nothing shed", nil), fresh and not free, falls(nil, card.suit), 0.02)
    cover = c.trumper(card.suit)
    covers = cover is not None and cover == c.view.rules.partner_of(nil)
    yield Idea(Reason("strip the cover", cover), covers, falls(nil), 0.01)
    weak = follows and card.higher and not (c.same or free)
    untried = weak and card.suit not in shed
    yield plain(Reason("nothing shed", nil), untried, falls(nil, card.suit), 0.02)
    yield plain(Reason("weak suit", nil), weak, falls(nil, card.suit), 0.04)
    yield Idea(Reason("harder to duck", nil, number=card.lower), harder, falls(nil))
    yield plain(
        Reason("may have to beat it" + ", high" * c.near_the_top, nil, card.higher[:2]),
        follows and card.higher,
        falls(nil),
        0,
    )


def _save_for_the_nil(c: Choice, nil: int) -> Ideas:
    other = c.other
    catches = other.suit not in c.view.voids(nil) and not (other.top or c.below)
    # A card that does not look low must earn the name.
    least = 0.005 if other.height < 0.5 else 0.1
    # A lead in another suit needs a reason of its own.
    idea = Idea if c.view.trick.cards and not c.ducks else aside
    several = other.held[0] != other.card and not c.below
    saved = Reason("save low cards" if several else "save a low card", nil)
    yield idea(saved, catches, falls(nil, other.suit, 1), least)
    happens = c.after.mean(falls(nil, other.suit, 1)) > 0.02
    lower = catches and c.above and other.height < 0.5 and happens
    yield idea(saved, lower, falls(nil))
    entry = other.top and c.both_lose and not (c.card.top or (c.follows and c.lowest))
    entry = entry and (other.out > 0 or other.trump)
    yield Idea(Reason("save an entry", nil), entry, falls(nil), 0.01)
    blocks = (
        (c.both_lose or (c.ducks and not c.follows))
        and c.card.lower
        and c.card.held[-1] == c.card.card == c.equals[0]
        and c.card.height > max(0.5, other.height)
    )
    yield Idea(Reason("out of the way", nil), blocks, falls(nil), 0.01)


def follow_against_a_nil(c: Choice) -> Ideas:
    view, nil = c.view, _their_nil(c)
    winning, to_come = view.trick.winner == nil, nil in c.to_play
    yield Idea(Reason("leave the nil", nil), winning and c.ducks, this_trick([nil]))
    low = to_come and c.other.wins and (c.ducks or c.below) and c.led not in view.voids(nil)
    held_by = Facts.of(view, c.card.card if c.card.wins else view.trick.best or "")
    room = not c.follows or len(c.other.higher) < len(held_by.higher)
    catchable = held_by.suit == c.led and held_by.higher
    name = (
        "stay out"
        if not (c.follows or c.card.trump)
        else "just enough"
        if c.card.wins
        else "stay low"
    )
    yield Idea(Reason(name, nil), low and catchable and room, this_trick([nil]), 0)
    yield Idea(Reason("stay lowest", nil), low and catchable, this_trick([nil]), 0.01)
    safe, holds = not (to_come or (winning and c.losers)), c.after.mean(this_trick([view.seat]))
    kept = [Facts.of(view, card) for card in view.holding if card != c.card.card]
    attacks = any(each.higher and each.suit not in view.voids(nil) for each in kept)
    name = "lead at the nil" if c.last or (c.card.top and holds > 0.9) else "try for the lead"
    secure = c.last or Facts.of(view, view.trick.best or "").height >= LIKELY
    name = "overtake to attack" if c.partner_wins and secure else name
    yield Idea(Reason(name, nil), c.takes and safe and holds > LIKELY and attacks, falls(nil), 0.02)
    escapes = to_come and c.instead.mean(this_trick([nil])) < 0.05
    yield Idea(
        Reason("win to attack", nil), c.takes and escapes and holds > LIKELY, falls(nil), 0.02
    )
    higher = c.above and c.other.higher and c.other.suit not in view.voids(nil)
    yield Idea(Reason("win high, keep low", nil), higher and c.both_win and c.last, falls(nil), 0)
    name = "over the nil, keep low" if winning else "go high, keep low"
    yield Idea(Reason(name, nil), higher and c.both_win and safe, falls(nil), 0)
    yield Idea(
        Reason("drop high, keep low", nil),
        higher and c.both_lose and (c.follows or c.card.trump),
        falls(nil),
        0.005,
    )
    spent = c.above and c.both_win and to_come and c.other.higher
    yield plain(Reason("save a low card", nil), spent, falls(nil), 0)
    entry = safe and (c.ducks or c.below) and len(c.other.higher) < 3 and not c.partner_wins
    entry = entry and (c.ducks or not c.last) and (c.other.out > 0 or c.other.trump)
    yield Idea(Reason("safe, save an entry", nil), entry, falls(nil), 0.01)
    if not c.takes:
        yield from _save_for_the_nil(c, nil)


def passing(c: Choice) -> Ideas:
    view = c.view
    if view.live_nil(view.seat):
        high = all(each.trump or each.height >= 0.5 for each in c.passed)
        yield Idea(
            Reason("pass a danger"),
            not c.same or c.above,
            fewer(falls(view.seat, c.card.suit)),
            0.01,
        )
        yield Idea(Reason("pass high"), high, fewer(falls(view.seat)))
    else:
        low = all(each.height < 0.5 and not each.trump for each in c.passed)
        yield Idea(Reason("pass low"), low, fewer(falls(view.partner)))
        yield from _keep_cover(c)
