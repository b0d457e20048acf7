"""The ideas of a seat that wants no tricks, for its nil or for fear of bags."""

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
    falls,
    fewer,
    plain,
    ruffs,
    this_trick,
    tricks,
    wins_with,
)
from spades.coach.playouts import Measure
from spades.engine.layout import HONOURS
from spades.game.cards import Suit


def _avoided(c: Choice, suit: Suit) -> tuple[Measure, float]:
    """The claim that less harm comes later in one suit, and the least gain that shows it."""
    seat = c.view.seat
    if c.view.live_nil(seat):
        return fewer(falls(seat, suit, 1)), 0.005
    return fewer(tricks([seat], suit, 1)), 0.03


def _fewer_tricks(c: Choice) -> Measure:
    return fewer(tricks(c.ours if c.view.counts_for_contract(c.view.seat) else [c.view.seat]))


def _is_high(card: Facts) -> bool:
    return card.height >= LIKELY or (card.place < HONOURS and card.lower > 0)


def lead(c: Choice) -> Ideas:
    card, other, me, claim = c.card, c.other, [c.view.seat], _fewer_tricks(c)
    trumper, loses = c.trumper(card.suit), c.holds < 0.5
    # Losing to partner's higher card saves no bag.
    loses = loses and (card.top or c.may_be_theirs(card.suit))
    yield from _wins_anyway(c, claim)
    armed = (
        any(c.may_trump(seat, card.suit) for seat in c.view.opponents)
        or c.after.mean(ruffs(c.view.opponents, end=1)) >= 0.5
    )
    yield Idea(Reason("last of the suit"), not card.out and armed and loses, claim)
    yield Idea(
        Reason("let them trump", trumper),
        trumper is not None
        and loses
        and _is_high(card)
        and (c.same or c.trumper(other.suit) is None),
        claim,
    )
    few = card.top and loses and 0 < card.out <= ENOUGH_OUT
    yield Idea(Reason("may be trumped", number=card.out), few, claim)
    early = _is_high(card) and not (card.top or c.below) and c.holds < 0.8
    early = early and c.may_be_theirs(card.suit)
    early = early and (not other.higher or len(card.higher) <= len(other.higher))
    yield Idea(
        Reason("lose it early", cards=card.higher[:2], number=len(card.higher)),
        early and (loses or card.height > other.height),
        claim,
    )
    yield Idea(
        Reason("lose a trump"), card.trump and loses and not other.trump, fewer(ruffs(me)), 0.05
    )
    yield Idea(Reason("sure loser"), loses and card.higher and not card.lower, claim)
    yield Idea(Reason("middle loser", kept=card.held[0]), loses and c.above and card.higher, claim)
    yield Idea(
        Reason("surer to lose"), loses and c.below and other.higher, fewer(this_trick(me)), 0.01
    )
    yield Idea(
        Reason("lose it early", cards=card.higher, number=1),
        loses and len(card.higher) == 1 and card.lower and not c.below,
        claim,
    )
    likelier = len(card.higher) > len(other.higher)
    yield Idea(
        Reason("lead a loser", number=len(card.higher)),
        loses and likelier and not _is_high(card),
        claim,
    )
    yield plain(Reason("should lose"), loses and card.higher, claim)
    yield plain(
        Reason("may yet lose"),
        card.higher and c.holds < 1 and c.may_be_theirs(card.suit) and not c.below,
        claim,
    )
    yield plain(Reason("surer to lose"), c.below and other.higher, claim)
    wins = c.instead.mean(this_trick(me)) >= max(LIKELY, c.holds + 0.1) and not other.trump
    yield aside(Reason("top would win"), wins and other.top and not card.top, claim)
    yield aside(Reason("top spade can wait"), other.trump and other.top and not card.top, claim)
    yield aside(
        Reason("loses any time"),
        other.higher[1:]
        and other.height < UNLIKELY < card.height
        and not (c.same or other.trump or c.view.live_nil(c.view.partner)),
        claim,
    )


def _wins_anyway(c: Choice, claim: Measure) -> Ideas:
    """A card that wins now, though bags are feared."""
    card, kept = c.card, c.instead.mean(wins_with(c.card.card))
    if not card.wins or c.below:
        return

    sure = card.trump and card.top
    twin = next((each.card for each in c.kept if each.trump and each.top), None)
    name = "both must win" if twin else "must win some time"
    fair = sure and c.holds >= LIKELY and not c.other.top
    yield Idea(
        Reason(name, kept=twin),
        fair and (not twin or (c.view.would_win(twin) and not c.needs)),
        claim,
    )
    stuck = not c.view.trick.cards or (c.takes and not c.partner_wins)
    yield Idea(
        Reason("likely to win anyway"),
        stuck
        and c.holds >= 0.5
        and kept >= 0.5
        and c.other.higher
        and card.top
        and not sure
        and c.trumper(card.suit) is None,
        claim,
    )


def follow(c: Choice) -> Ideas:
    card, claim = c.card, _fewer_tricks(c)
    if c.ducks:
        yield from _duck(c, claim)
    yield from _shed(c, claim)
    if not card.wins:
        risk = c.instead.mean(wins_with(card.card)) > c.after.mean(wins_with(c.other.card))
        yield plain(Reason("likelier bag"), c.both_lose and risk and card.height >= 0.5, claim)
        return
    higher = c.above or (c.takes and not c.same)
    ours = (
        c.partners_trick
        and higher
        and c.instead.mean(this_trick(c.ours)) >= LIKELY
        and not c.facts(c.view.trick.best).higher[1:]
    )
    ours = ours and c.trumper(c.led) is None
    name = "won anyway" if c.last else "probably won anyway"
    yield Idea(Reason(name), c.takes and c.partner_wins and (c.last or ours), claim)

    forced = not c.losers
    high = c.both_win and c.above and (c.holds >= 0.5 or len(c.to_play) == 1)

    yield Idea(Reason("won with either"), c.both_win and c.above and c.last, claim)
    yield from _wins_anyway(c, claim)
    yield Idea(
        Reason(
            ("forced high" if c.follows else "forced trump high") if forced else "high, keep low"
        ),
        high,
        claim,
    )
    name = "lose it early" if c.follows else "trump to lose it"
    yield Idea(
        Reason(name, cards=card.higher[:2], number=len(card.higher)),
        higher
        and c.holds < 0.5
        and card.higher
        and not (c.view.live_nil(c.view.partner) or (c.needs and not c.follows)),
        claim,
    )

    lower = c.both_win and c.below and not c.last
    sure = c.other.trump and c.other.top
    yield Idea(
        Reason("may be beaten", cards=card.higher[-1:]),
        lower and sure and card.higher,
        fewer(this_trick(c.ours)),
        0.01,
    )
    yield Idea(Reason("surer to lose"), lower, fewer(this_trick(c.ours)), 0.01)


def _duck(c: Choice, claim: Measure) -> Ideas:
    view = c.view
    doubtful = c.facts(view.trick.best).height < LIKELY or c.trumper(c.led) is not None
    weak = c.behind and doubtful and not c.follows
    if c.partners_trick and not weak:
        hopes = c.behind and not c.needs and c.after.mean(this_trick(c.ours)) < 0.9
        yield Idea(
            Reason("under partner"), hopes and c.follows and c.facts(view.trick.best).higher, claim
        )
        yield Idea(
            Reason("leave partner" + ", trump" * (not (c.follows or c.card.trump))), True, claim
        )
        return

    spare = c.other.trump and c.other.top and c.highest_loser and not (c.follows or c.card.trump)
    yield Idea(
        Reason("before it wins too"),
        spare and c.card.height >= 0.5 and not c.is_useless(0.05),
        claim,
    )
    others = any(not each.trump for each in c.kept)
    yield Idea(Reason("undertrump"), c.card.trump and not c.follows and others, claim)
    trumped = c.facts(view.trick.best).trump and (c.card.trump or c.card.height < LIKELY)
    yield Idea(Reason("do not overtrump"), trumped and not c.follows, claim)
    yield Idea(
        Reason("do not trump" + ", throw high" * (c.card.height >= LIKELY and c.card.out > 0)),
        not c.follows,
        claim,
    )
    yield Idea(Reason("duck high" if _sheds(c) else "duck"), True, claim)


def lead_as_nil(c: Choice) -> Ideas:
    card, other, me = c.card, c.other, [c.view.seat]
    safe, loses = fewer(falls(c.view.seat)), c.holds < 0.5
    yield Idea(Reason("last of the suit, nil"), not card.out and c.spades_out and loses, safe)
    yield Idea(Reason("lowest of all"), card.higher and not card.lower, safe)
    unguarded = c.facts(card.held[0]).height > UNLIKELY
    yield Idea(Reason("no way out", cards=card.held[:1]), loses and unguarded and card.higher, safe)
    yield Idea(
        Reason("lead a danger", kept=card.held[0], number=len(card.higher)),
        loses and not c.lowest and card.higher,
        safe,
    )
    yield Idea(Reason("safe lead", number=len(card.higher)), loses and card.higher, safe)
    fatal = c.instead.mean(this_trick(me)) > c.holds + 0.02
    yield aside(Reason("fatal lead" + ", top" * other.top), fatal, safe)
    yield aside(
        Reason("keep to duck"),
        other.height < card.height and other.card == other.held[0],
        *_avoided(c, other.suit),
    )


def follow_as_nil(c: Choice) -> Ideas:
    view, card, other = c.view, c.card, c.other
    safe = fewer(falls(view.seat))
    yield Idea(
        Reason("nil is lost"), c.last and c.above and not c.losers, fewer(tricks([view.seat]))
    )
    if c.discards:
        yield from _why_keep_the_highest(c, safe)
        # Round by round, its lowest card meets the lowest that is still out.
        rounds = zip(card.held, view.deck.of_suit(view.unseen, card.suit), strict=False)
        exposed = any(view.deck.beats(mine, theirs) for mine, theirs in rounds)
        bare = c.facts(card.held[0]).height > 0.5 > c.facts(other.held[0]).height
        reason = Reason("no low one", kept=other.held[0])
        yield Idea(
            reason,
            bare and card.out and other.held[1:] and c.both_lose and other.place <= card.place,
            safe,
        )
        yield Idea(Reason("undertrump"), card.trump, safe)
        yield Idea(Reason("throw a danger"), exposed and not c.ducks, *_avoided(c, card.suit))
        yield Idea(Reason("nil throws high"), exposed and c.highest_loser and not c.ducks, safe)
        yield Idea(Reason("nil discards"), c.highest_loser and c.above, safe)
        yield Idea(Reason("nil does not trump", number=len(c.to_play)), c.ducks, safe)
        yield aside(Reason("nil throws high"), c.ducks and c.highest_loser and exposed, safe)

    yield Idea(Reason("nil ducks high", number=len(c.to_play)), c.ducks and _sheds(c), safe)
    yield Idea(Reason("must duck" if c.last else "stay under"), c.ducks, safe)
    name = "nil sheds high" + ", trumped" * (view.deck.suit[view.trick.best or ""] != c.led)
    yield Idea(
        Reason(name, kept=card.held[0]), _sheds(c) and c.above, fewer(falls(view.seat, c.led, 1))
    )
    forced = c.below and c.lowest and not (c.losers or c.last) and c.holds < 1
    yield Idea(Reason("be overtaken" if c.follows else "be overtrumped"), forced, safe)
    helped = view.partner in c.to_play and not view.live_nil(view.partner)
    covered = card.wins and c.above and c.holds <= (0.5 if helped else UNLIKELY) and other.out
    yield Idea(Reason("partner may cover"), covered and helped and c.takes, safe)
    yield Idea(Reason("cannot duck"), covered and card.higher and not c.losers and c.follows, safe)
    yield Idea(
        Reason("will be covered", kept=card.held[0], number=len(card.higher)),
        covered and card.higher,
        safe,
    )


def _why_keep_the_highest(c: Choice, safe: Measure) -> Ideas:
    """A nil is expected to throw its highest card."""
    held = [each for each in c.kept if each.suit != c.card.suit and not (each.wins or each.trump)]
    high = min(held, key=lambda each: each.place, default=None)
    if high and high.place < c.card.place:
        low = [
            card
            for card in high.held
            if c.facts(card).height <= 0.5 and c.facts(card).place > HONOURS
        ]
        yield aside(
            Reason("nobody can lead it", cards=(high.card,), suit=high.suit), not high.out, safe
        )
        guarded = high.lower and len(low) >= min(2, high.out) and high.place < HONOURS
        yield aside(
            Reason("has guards", cards=(high.card,), number=len(low)), low and guarded, safe
        )


def _sheds(c: Choice) -> bool:
    """Whether it is the highest of several cards that would follow suit and lose."""
    return c.follows and c.highest_loser and not c.lowest


def _shed(c: Choice, claim: Measure) -> Ideas:
    card, other = c.card, c.other
    trumped = c.view.deck.suit[c.view.trick.best or ""] != c.led
    name = "shed under a trump" if trumped else "shed high"
    yield Idea(Reason(name, kept=card.held[0]), c.follows and c.both_lose and c.above, claim)
    forced = c.below and c.lowest and not (c.losers or c.last) and c.holds < 1
    yield Idea(Reason("be overtaken" if c.follows else "be overtrumped"), forced, claim)
    if c.follows or not c.both_lose:
        return
    yield Idea(Reason("undertrump"), card.trump and not c.below, claim)
    rival = not (c.same or other.trump) and c.highest_loser
    yield Idea(Reason("dead suit"), rival and not other.out and card.lower, claim)
    high = c.highest_loser and card.lower and card.height > 0.5
    yield Idea(
        Reason("twin stays"),
        rival and card.top and other.top and c.view.equals(other.card)[1:] and not c.equals[1:],
        claim,
    )
    name = "throw the top" if card.top and card.place > HONOURS else "throw high"
    yield Idea(Reason(name), high and card.height > other.height, claim)
    trumper = next((s for s in c.view.opponents if c.may_trump(s, other.suit)), None)
    yield Idea(
        Reason("may be cut", trumper),
        rival
        and trumper is not None
        and c.all_follow(card.suit)
        and len(c.spades_out) > 2
        and len(other.held) == 1,
        *_avoided(c, card.suit),
    )
    guarded = other.held[1:] and c.facts(other.held[0]).height < min(
        0.5, c.facts(card.held[0]).height
    )
    yield Idea(
        Reason("no low one", kept=other.held[0]),
        rival and card.lower > len(card.higher) and guarded and c.lowest,
        *_avoided(c, card.suit),
    )
    yield Idea(Reason(name), high and card.height >= other.height, claim)
    yield plain(
        Reason("throw and keep"), other.height < min(0.5, card.height), *_avoided(c, other.suit)
    )
    yield plain(Reason("throw a risk"), c.highest_loser and card.lower, *_avoided(c, card.suit))
