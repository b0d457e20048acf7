"""The ideas of a seat that wants no tricks, for its nil or for fear of bags."""

from spades.bots.playing import tricks_to_find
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
    ruffs,
    this_trick,
    tricks,
    wins_with,
)
from spades.coach.playouts import Measure
from spades.game.cards import Suit


def _avoided(c: Choice, suit: Suit) -> tuple[Measure, float]:
    """The claim that less harm comes later in one suit, and the least gain that shows it."""
    seat = c.view.seat
    if c.view.live_nil(seat):
        return fewer(falls(seat, suit, 1)), 0.005
    return fewer(tricks([seat], suit, 1)), 0.03


def lead(c: Choice) -> Ideas:
    card, other, me, nil = c.card, c.other, [c.view.seat], c.view.live_nil(c.view.seat)
    claim = fewer(falls(c.view.seat) if nil else tricks(c.ours))
    wins, trumper = c.after.mean(this_trick(me)), c.trumper(card.suit)
    loses, high = wins < 0.5 and not card.top, card.height >= LIKELY
    yield from _one_more(c, claim)
    yield Idea(Reason("last of the suit"), not card.out and c.spades_out and wins <= 0.5, claim)
    trumped = trumper is not None and wins <= 0.5
    yield Idea(Reason("let them trump", trumper), trumped and high, claim)
    yield Idea(Reason("lowest of all"), nil and card.higher and not card.lower, claim)
    fatal = nil and loses and len(other.higher) < 2 and c.instead.mean(this_trick(me)) >= LIKELY
    yield Idea(Reason("fatal lead"), fatal, claim)
    early = loses and high and card.height > other.height
    unguarded = nil and Facts.of(c.view, card.held[0]).height > UNLIKELY
    yield Idea(Reason("no way out", cards=card.held[:1]), early and unguarded, claim)
    yield Idea(Reason("lead a danger" if nil else "lose it early"), early, claim)
    trump = card.trump and loses and not (nil or other.trump)
    yield Idea(Reason("lose a trump"), trump, fewer(ruffs(me)), 0.05)
    exits = wins < UNLIKELY and not card.top and other.height < 0.5 and not c.below
    exits = exits and (nil or card.height > other.height)
    yield Idea(_lose_and_keep(card, other), exits, *_avoided(c, other.suit))
    yield Idea(Reason("lead a danger"), nil and loses and not c.same, *_avoided(c, card.suit))
    helps = not c.view.counts_for_contract(c.view.seat) and c.view.needs(c.view.side)
    yield Idea(Reason("lead for partner"), loses and helps and not nil, fewer(tricks(me)))
    yield Idea(Reason("sure loser"), loses and not card.lower, claim)
    yield Idea(Reason("let them trump", trumper), trumped, claim)
    yield Idea(_lose_and_keep(card, card), loses and not c.lowest, claim)
    more = len(card.higher) > len(other.higher)
    yield Idea(Reason("lead a loser", number=len(card.higher)), loses and more, claim)
    yield Idea(Reason("surer to lose"), loses, fewer(this_trick(me)), 0.01)
    yield Idea(Reason("may be trumped"), card.top and wins <= 0.5, claim)
    yield Idea(Reason("lose it early"), high and not card.top and wins < 0.8, claim, 0.02)
    yield Idea(Reason("lead a loser", number=len(card.higher)), loses and not c.above, claim)
    yield Idea(Reason("win now"), wins >= 0.5 and _may_lose_later(c), claim, 0.01)


def _lose_and_keep(card: Facts, kept: Facts) -> Reason:
    return Reason("lose and keep", number=len(card.higher), kept=kept.held[0])


def _one_more(c: Choice, claim: Measure) -> Ideas:
    """A side that fears bags may still need this trick."""
    view, card = c.view, c.card
    if not (tricks_to_find(view) and view.counts_for_contract(view.seat)):
        return
    high = card.wins and card.height > c.other.height and c.follows and not c.last
    cashes = high and card.top and card.out and c.other.height < LIKELY
    holds = c.after.mean(this_trick([view.seat])) > UNLIKELY
    yield Idea(Reason("cash and stop"), cashes and holds, claim)
    yield Idea(Reason("win or shed"), high and card.height >= LIKELY and not card.top, claim)


def follow(c: Choice) -> Ideas:
    view, card, me = c.view, c.card, [c.view.seat]
    claim = fewer(tricks(c.ours if view.counts_for_contract(view.seat) else me))
    winner = view.trick.winner
    yield from _one_more(c, claim)
    if c.ducks and c.partners_trick:
        rival = any(seat in view.opponents and not view.live_nil(seat) for seat in c.to_play)
        hopes = rival and not view.needs(view.side) and c.after.mean(this_trick(c.ours)) < 0.9
        yield Idea(Reason("under partner" if c.follows else "spare partner"), hopes, claim)
        yield Idea(Reason("leave the lead" if c.last else "leave partner"), True, claim)
    elif c.ducks:
        yield Idea(
            Reason("leave the nil", winner),
            winner in view.opponents and view.live_nil(winner),
            claim,
        )
        wanted = view.needs(view.side) and not view.counts_for_contract(view.seat)
        yield Idea(Reason("partner's turn"), wanted and view.partner in c.to_play, claim)
        yield Idea(Reason("do not trump" if not card.trump else "undertrump"), not c.follows, claim)
        yield Idea(Reason("duck high" if _sheds(c) else "duck"), True, claim)
    yield from _shed(c, claim)
    anyway = c.instead.mean(this_trick(c.ours)) >= LIKELY and (c.partner_wins or c.both_win)
    higher = card.wins and (c.above or (c.takes and not c.same))
    name = "won anyway" if c.partner_wins else "won with either"
    ruffs_high = c.both_win and c.above and not (c.follows or c.last or c.other.top)
    yield Idea(Reason("trump high, keep low"), ruffs_high and anyway and not c.partner_wins, claim)
    yield Idea(Reason(name if c.last else f"likely {name}"), higher and anyway, claim)
    beaten = c.after.mean(this_trick(c.ours)) < 0.5
    name = "lose it early" if c.follows else "trump to lose it"
    yield Idea(Reason(name), higher and beaten and not card.top, claim)
    lower = c.both_win and c.below and not c.last
    yield Idea(Reason("may be beaten"), lower and c.other.top, fewer(this_trick(c.ours)), 0.01)
    yield Idea(Reason("surer to lose"), lower, fewer(this_trick(c.ours)), 0.01)
    yield Idea(Reason("win now"), higher and _may_lose_later(c), claim, 0.02)
    risk = c.instead.mean(wins_with(card.card)) > c.after.mean(wins_with(c.other.card))
    yield Idea(Reason("likelier bag"), c.both_lose and risk and card.height >= 0.5, claim)


def follow_as_nil(c: Choice) -> Ideas:
    view, card = c.view, c.card
    safe, discards = fewer(falls(view.seat)), not (c.follows or card.wins)
    dangerous = card.lower and (c.ducks or card.height >= c.other.height)
    yield Idea(
        Reason("nil is lost"), c.last and c.above and not c.losers, fewer(tricks([view.seat]))
    )
    if discards:
        yield from _why_keep_the_highest(c, safe)
    if discards and c.ducks:
        yield Idea(Reason("nil does not trump", number=len(c.to_play)), True, safe)
        yield aside(Reason("nil throws high"), c.highest_loser and dangerous, safe)
    exposed = Facts.of(view, card.held[0]).lower or card.out > len(card.held)
    yield Idea(Reason("throw a danger"), discards and exposed, *_avoided(c, card.suit))
    yield Idea(Reason("nil throws high"), discards and c.highest_loser and dangerous, safe)
    yield Idea(Reason("nil ducks high", number=len(c.to_play)), c.ducks and _sheds(c), safe)
    yield Idea(Reason("must duck" if c.last else "stay under"), c.ducks, safe)
    yield from _shed(c, safe)
    covered = c.after.mean(this_trick([view.seat])) <= UNLIKELY
    yield Idea(_lose_and_keep(card, card), card.wins and c.above and covered and not card.top, safe)


def _why_keep_the_highest(c: Choice, safe: Measure) -> Ideas:
    """A nil is expected to throw its highest card."""
    view = c.view
    held = [Facts.of(view, card) for card in c.losers if view.deck.suit[card] != c.card.suit]
    high = min(held, key=lambda each: each.place, default=None)
    if high and high.place < min(3, c.card.place):
        low = [card for card in high.held if Facts.of(view, card).height < UNLIKELY]
        yield aside(
            Reason("nobody can lead it", cards=(high.card,), suit=high.suit), not high.out, safe
        )
        yield aside(Reason("has guards", cards=(high.card,)), len(low) > 1, safe)


def _may_lose_later(c: Choice) -> bool:
    return c.other.height < min(c.card.height, 1 - UNLIKELY)


def _sheds(c: Choice) -> bool:
    """Whether it is the highest of several cards that would follow suit and lose."""
    return c.follows and c.highest_loser and not c.lowest


def _shed(c: Choice, claim: Measure) -> Ideas:
    card, other = c.card, c.other
    discards = c.both_lose and not c.follows
    trumped = c.view.deck.suit[c.view.trick.best or ""] != c.led
    yield Idea(
        Reason(
            "shed under a trump" if trumped else "shed high" + ", not the top" * bool(c.winners),
            kept=card.held[0],
        ),
        _sheds(c) and c.above,
        claim,
    )
    yield Idea(Reason("undertrump"), discards and card.trump and c.highest_loser, claim)
    dead = discards and not (c.same or other.trump) and other.out < 2 < card.out
    yield Idea(
        Reason("dead suit", number=other.out), dead and c.highest_loser, *_avoided(c, card.suit)
    )
    high = discards and c.highest_loser and card.lower and card.height > 0.5
    yield Idea(Reason("throw high"), high and card.height >= other.height, claim)
    yield Idea(
        Reason("throw a risk"),
        discards and c.highest_loser and card.height >= other.height,
        *_avoided(c, card.suit),
    )
    cut = discards and not (c.same or other.trump) and c.highest_loser
    trumper = next((s for s in c.view.opponents if c.may_trump(s, other.suit)), None)
    yield Idea(Reason("may be cut", trumper), cut and trumper is not None, *_avoided(c, card.suit))
    exits = c.both_lose and other.height < 0.5 and not c.below
    yield Idea(Reason("throw and keep"), exits, *_avoided(c, other.suit))
    yield Idea(Reason("undertrump"), discards and card.trump and not c.same, claim)
    forced = c.below and c.lowest and not (c.losers or c.last)
    forced = forced and c.after.mean(this_trick([c.view.seat])) < 1
    yield Idea(Reason("be overtaken" if c.follows else "be overtrumped"), forced, claim)
