"""The ideas of a seat that covers partner's nil, or passes cards for a nil."""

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
from spades.game.cards import Holding

#: From the nine up.
HIGH_FACES = 6


def lead(c: Choice) -> Ideas:
    view, card = c.view, c.card
    safe, caught = fewer(falls(view.partner)), this_trick([view.partner])
    lacks = card.suit in view.voids(view.partner) or not card.out
    covered, highest = c.after.mean(caught) < 0.05, card.held[-1] in c.equals
    yield Idea(
        Reason("free discard" + ", none out" * (card.suit not in view.voids(view.partner))),
        lacks and covered,
        safe,
    )
    follows = not lacks and card.lower > 0
    name = (
        "cover with the top"
        if c.beats_one_above(card, HIGH_FACES) and card.out > 2
        else "safe under the top"
    )
    yield Idea(Reason(name), follows and covered and card.top, safe)
    high = follows and covered and card.height >= LIKELY and not card.top
    # A card that is high only among those still out does not look it.
    looks = card.place < HIGH_FACES or c.above
    yield Idea(
        Reason("lead high to cover", number=len(card.higher)), high and highest and looks, safe
    )
    yield Idea(
        Reason("few beat it", cards=card.higher), high and highest and len(card.higher) < 3, safe
    )
    yield Idea(
        Reason("shed already", cards=shed_by_partner(c)),
        follows and covered and shed_by_partner(c),
        safe,
    )
    yield Idea(
        Reason("high enough", cards=(c.other.card,) if c.below else card.held[-1:]),
        high and not (highest or c.above),
        safe,
    )
    roomier = follows and card.height > c.other.height and card.lower > c.other.lower
    reason = Reason("easier to duck", number=card.lower)
    yield Idea(reason, roomier and c.other.lower, fewer(caught), 0.02)
    stuck = c.other.higher and not (c.same or c.may_be_theirs(c.other.suit))
    yield aside(Reason("partner must hold", cards=c.other.higher[:1]), stuck, fewer(caught), 0.05)
    bottom = (
        card.lower
        and c.other.higher
        and not c.other.lower
        and c.other.suit not in view.voids(view.partner)
    )
    yield aside(Reason("no room under it"), bottom, fewer(caught), 0.02)
    small = c.other.height < min(0.5, card.height - 0.1) and c.other.suit not in view.voids(
        view.partner
    )
    yield aside(Reason("little room under it"), small, fewer(caught), 0.02)
    yield from _keep_cover(c)
    high = follows and highest and card.height >= LIKELY and not card.top and looks
    yield Idea(Reason("lead high to cover", number=len(card.higher)), high, fewer(caught))
    shortest = all(each.trump or len(each.held) >= len(card.held) for each in c.kept)
    last = c.short and shortest and highest and not lacks and card.out > 2 and view.tricks_left > 4
    yield Idea(
        Reason("void to cover, lead" + ", risky" * (not covered)),
        last,
        fewer(falls(view.partner, card.suit, 1)),
    )
    best = follows and highest and len(card.held) > 1 and card.height > UNLIKELY
    yield Idea(Reason("best cover"), best and c.equals != card.held, safe)
    yield Idea(
        Reason("cover and keep", kept=card.held[-1]),
        follows and covered and not highest and card.height > UNLIKELY,
        safe,
    )
    scarce = 0 < card.out < 3 and c.after.mean(caught) < 0.02 and c.all_follow(card.suit)
    yield plain(Reason("partner is short", number=card.out), scarce and not lacks, safe)
    yield plain(Reason("should be covered"), not lacks and covered and card.lower > 1, safe)
    yield plain(Reason("no safe lead"), follows and highest, safe)
    yield plain(Reason("probably out"), not lacks and covered and c.may_be_theirs(card.suit), safe)


def shed_by_partner(c: Choice) -> Holding:
    """A nil sheds its highest safe card. This is one that it shed when any higher one was safe."""
    view, card, deck = c.view, c.card, c.view.deck
    for trick in reversed(view.tricks):
        shed = dict(trick.plays)[view.seat ^ 2]
        before = trick.cards[: trick.cards.index(shed)]
        if before and card.higher and deck.suit[shed] == card.suit and deck.beats(card.card, shed):
            discarded = deck.suit[before[0]] != card.suit and not card.trump
            if discarded or any(deck.beats(each, card.higher[0]) for each in before):
                return (shed,)
    return ()


def _keep_cover(c: Choice) -> Ideas:
    view, card, other = c.view, c.card, c.other
    lacks, safe = view.voids(view.partner), fewer(falls(view.partner))
    covers = other.suit not in lacks and not c.above and (c.same or not other.trump)
    covers = covers and other.lower > card.lower * c.same and (c.same or other.height >= 0.5)
    trumps = other.trump and (c.below or not card.trump)
    in_suit = fewer(falls(view.partner, other.suit, 1))
    if view.trick.cards and view.partner not in c.to_play and not (c.partner_wins or card.wins):
        pair = [e for e in view.equals(other.held[-1]) if e != card.card][-2:]
        yield Idea(Reason("safe, keep cover", cards=(*pair[::-1],)), covers, in_suit)
        yield Idea(Reason("safe, keep a trump"), trumps and not card.trump, safe)
    yield Idea(
        Reason("safe, win cheaply", kept=other.held[-1]),
        c.last and c.both_win and c.below and not c.partner_wins and covers,
        in_suit,
    )
    shortens = c.short and card.suit not in lacks and card.out > 0
    shortens = shortens and len(card.held) <= len(other.held) and (c.greatest or not c.follows)
    yield Idea(
        Reason("void to cover"),
        shortens and (view.trick.cards or view.phase != "play"),
        fewer(falls(view.partner, card.suit)),
        0.01,
    )
    # A lead needs a reason of its own.
    idea = aside if view.phase == "play" and not view.trick.cards else Idea
    yield idea(
        Reason("keep cover"),
        covers and not (idea is aside and view.equals(other.card)[1:]),
        in_suit,
        0.01,
    )
    yield idea(
        Reason("trump for later"), trumps and not (card.trump and view.trick.cards), safe, 0.01
    )
    spare = c.both_lose and not (c.same or card.trump) and card.suit in lacks and card.height >= 0.5
    yield Idea(Reason("no cover needed"), spare and other.suit not in lacks, safe)


def follow(c: Choice) -> Ideas:
    view, card, other = c.view, c.card, c.other
    safe, caught = fewer(falls(view.partner)), c.after.mean(this_trick([view.partner]))
    if c.partner_wins:
        yield Idea(Reason("overtake the nil"), c.takes, safe)
        yield Idea(Reason("cover cheaply"), c.both_win and c.below, safe)
        yield Idea(Reason("cannot cover"), not c.winners and c.follows and c.lowest, safe)
        yield Idea(Reason("they must cover"), c.ducks and caught < UNLIKELY, safe)
    elif view.partner in c.to_play and (
        c.led in view.voids(view.partner) or not view.deck.of_suit(view.unseen, c.led)
    ):
        yield Idea(Reason("partner is out"), (c.ducks or c.below) and caught < 0.05, safe)
    elif view.partner in c.to_play:
        beaten = Facts.of(view, other.card if other.wins else view.trick.best or "")
        room = (
            card.wins and beaten.suit == c.led and len(beaten.higher) > len(card.higher) * c.follows
        )
        yield Idea(Reason("trump to cover"), room and not c.follows, safe, 0)
        yield Idea(Reason("any trump covers"), card.wins and c.below and not c.follows, safe)
        name = (
            "cover with the best" if card.top else "cover ahead" if c.greatest else "cover enough"
        )
        yield Idea(Reason(name, cards=(beaten.card,)), room and c.follows, safe)
        enough = card.wins and c.below and caught < 0.04 and card.height > UNLIKELY
        yield Idea(Reason("high enough", cards=(other.card,)), enough, safe)
        best = Facts.of(view, view.trick.best or "")
        name = "covered for sure" if best.top or best.suit != c.led else "covered already"
        name += ", trump" * (other.trump and not card.trump)
        yield Idea(
            Reason(name, number=best.lower, kept=other.held[-1]),
            (c.ducks or (c.both_lose and c.below and best.top))
            and (other.trump or other.lower > card.lower)
            and caught < 0.04
            and (best.height >= UNLIKELY or best.suit != c.led),
            safe,
        )
        yield plain(
            Reason("what cover there is"),
            c.follows and c.greatest and card.wins and not c.lowest,
            safe,
        )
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
    yield Idea(
        Reason("lead to cover"),
        leads and covers and not c.needs,
        safe,
        0.015,
    )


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
