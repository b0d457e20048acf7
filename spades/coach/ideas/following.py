"""The ideas of a seat that follows to a trick, and wants tricks."""

from spades.bots.playing import signal_card, tricks_to_find
from spades.coach.advice import Reason
from spades.coach.choice import (
    ENOUGH_OUT,
    LIKELY,
    UNLIKELY,
    Choice,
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
from spades.coach.ideas import discarding
from spades.engine.layout import HONOURS
from spades.game.cards import SPADES


def follow(c: Choice) -> Ideas:
    view = c.view
    signal = c.signals and c.follows and signal_card(view, c.led) == c.card.card
    useful = tricks_to_find(view) and c.has_spare_trump and c.led not in view.voids(view.partner)
    yield Idea(
        Reason("high-low"),
        signal and useful and c.above and not (c.takes and view.trick.cards[1:]),
        ruffs([view.seat], c.led),
    )
    if c.partners_trick:
        yield from _behind_partner(c)
    if c.partner_wins and c.takes:
        yield Idea(Reason("take over"), not c.partners_trick, this_trick([view.seat]), 0.3)
    elif c.card.wins:
        yield from _take(c) if c.follows else _ruff(c)
    if c.other.wins and (c.ducks or c.below):
        yield from _play_low(c) if c.follows else discarding.why_not_trump(c)
    if c.both_lose:
        yield from _under(c) if c.follows else discarding.which_card(c)


def _behind_partner(c: Choice) -> Ideas:
    me, ours, now = [c.view.seat], c.wanted, this_trick(c.ours)
    partners, trumper = c.facts(c.view.trick.best), c.trumper(c.led)
    firm = c.after.mean(now) >= LIKELY and (
        c.last or (partners.top and partners.out) or partners.suit != c.led
    )
    name = "partner's trick" if firm else "partner so far"
    name = (
        "partner's top"
        if name == "partner so far" and partners.top and not partners.trump
        else name
    )
    armed = [seat for seat in c.behind if c.spades_out and SPADES not in c.view.voids(seat)]
    trumper = armed[0] if armed and not (partners.out or partners.trump) else trumper
    name = "they may trump partner" if name == "partner's top" and trumper is not None else name
    exposed = name == "partner so far" and (trumper is not None or partners.height < UNLIKELY)
    yield Idea(
        Reason(name + ", trump" * (not (c.follows or c.card.trump)), trumper),
        c.ducks and not exposed,
        ours,
    )
    yield Idea(
        Reason("just over partner" if c.follows else "must trump partner"),
        c.below and c.lowest and not c.losers,
        tricks(me, c.other.suit, 1),
    )
    room = len(partners.higher) > len(c.card.higher) or not c.follows
    name = "go over a weak one" if partners.higher[2:] else "make sure"
    name = "make sure with the top" if c.card.top else name
    name = "make sure with the best" if c.greatest and not (c.cheapest or c.card.top) else name
    if not c.follows:
        name = "trump a weak one" if partners.higher[2:] else "trump to be sure"
        name = "trump in case" if trumper is None and partners.top and partners.out else name

        name = name if trumper is None else "trump before they do"
        ruffable = trumper is not None or partners.out <= ENOUGH_OUT
        room = bool(partners.higher) or (ruffable and len(c.card.higher) < len(c.spades_out))
    between = partners.higher[len(c.card.higher) * c.follows :][:1]
    yield Idea(Reason(name, trumper, between), c.takes and room and c.behind, now, 0.05)
    leads, winners = c.takes and c.holds >= LIKELY, c.side_winners
    urgent = winners and len(c.view.tricks) > 1
    yield Idea(Reason("take the lead", cards=winners[:1]), leads and urgent, ours, 0.02)
    yield Idea(Reason(name, trumper, between), c.takes and room and c.behind, ours)
    twin = next((each for each in c.equals if each != c.card.card), None)
    yield plain(Reason("overtake for free", kept=twin), leads and c.follows and twin, ours)


def _out_of_reach(c: Choice) -> bool:
    """Whether the opponents still to play have shown that they hold nothing that could beat it."""
    suits = {c.card.suit} if c.card.higher else set()
    suits |= {SPADES} if c.spades_out and not c.card.trump else set()
    rivals = [seat for seat in c.to_play if seat in c.view.opponents]
    return bool(suits) and all(suits <= {*c.view.voids(seat)} for seat in rivals)


def _take(c: Choice) -> Ideas:
    card, me, trumper = c.card, [c.view.seat], c.trumper(c.led)
    ours, now, best = c.wanted, this_trick(c.ours), c.best_of(card)
    holds, rises = c.holds >= LIKELY, not c.last and (c.takes or c.above)
    name = "take it cheaply" if c.cheapest and best.card not in c.equals else "take it"
    yield Idea(Reason(name), c.last and c.takes, now, 0.5)
    yield Idea(Reason("win cheaply"), c.last and c.below, tricks(me, card.suit, 1))
    nil = next((seat for seat in c.to_play if seat in c.view.opponents), None)
    unopposed = c.to_play and not card.top and c.takes and holds
    yield Idea(Reason("out of reach"), c.to_play and c.takes and _out_of_reach(c), now)
    yield Idea(Reason("nil will duck", nil), unopposed and not c.behind and nil is not None, now)
    if rises and card.top:
        beatable = c.above and c.other.wins and c.other.higher and c.behind
        safe = card.trump or not c.spades_out or all(SPADES in c.view.voids(s) for s in c.behind)
        yield Idea(Reason("make certain", cards=c.other.higher[-1:]), beatable and safe, now, 0.02)
        yield Idea(
            Reason("capture"), c.takes and holds and c.facts(c.view.trick.best).place < 3, now, 0.02
        )
        yield Idea(Reason("sure winner"), card.trump or not c.spades_out, now, 0.02)
        yield Idea(Reason("top card"), holds and trumper is None and card.lower > 2, now, 0.02)
        yield Idea(
            Reason("make them trump", trumper),
            trumper is not None and c.facts(c.view.trick.best).higher,
            ours,
        )
        yield Idea(
            Reason("top card lead" if card.out else "last of them"),
            not card.trump and c.spades_out,
            ours,
        )
    yield Idea(
        Reason("only a nil behind", nil),
        nil is not None and not c.behind and c.below and holds,
        ours,
    )
    keeps_top = best.top and not (card.top or c.last)
    yield Idea(
        Reason("finesse", cards=c.view.equals(best.card)[:-3:-1]),
        keeps_top and c.holds > 1 - UNLIKELY and not (c.above or card.higher[1:]),
        ours,
    )
    gamble = (
        keeps_top and len(card.higher) == 1 and c.holds >= UNLIKELY and not c.above and card.out > 2
    )
    yield Idea(Reason("try a finesse", cards=card.higher, kept=best.card), gamble, ours)
    yield Idea(
        Reason("enough for now"),
        c.both_win and c.below and holds and len(card.higher) < 2,
        c.later(card),
    )
    if not rises or card.top:
        return
    they_ruff = ruffs(c.view.opponents, end=1)
    yield Idea(Reason("make them trump", trumper), trumper is not None, they_ruff, 0)
    near = len(card.higher) < 3 and (card.height >= 0.5 or card.out < 2) and trumper is None
    heir = next((e.card for e in c.kept if e.suit == card.suit and e.higher == card.higher), None)
    yield Idea(
        Reason("win or promote", cards=card.higher, kept=heir),
        near
        and heir
        and not (card.higher[1:] or best.top)
        and (card.trump or card.out > ENOUGH_OUT),
        ours,
    )
    yield Idea(Reason("go up", cards=card.higher), near and (c.greatest or holds), now, 0.03)
    # It forces nothing unless a card that is still out lies between.
    under = c.facts(c.other.card if c.other.wins else c.view.trick.best)
    between = under.higher[len(card.higher) :]
    high = card.height >= 0.5 and c.greatest and len(c.to_play) == 1
    yield Idea(
        Reason("go up", cards=card.higher), near and c.greatest and (between or c.takes), ours
    )
    yield Idea(Reason("third hand high"), between and high and c.behind, ours)
    short = len(card.held) == 2 and card.place < HONOURS and len(c.to_play) > 1 and c.greatest
    yield Idea(Reason("falls anyway"), short and card.higher[1:] and not card.trump, ours)
    yield Idea(
        Reason("make them pay"),
        c.takes
        and c.cheapest
        and under.height < 0.5
        and between
        and len(c.to_play) == 1
        and not c.view.live_nil(c.view.trick.winner),
        ours,
    )
    yield Idea(
        Reason("shut out", c.behind[0] if c.behind else None),
        between and c.behind and card.height >= 0.5,
        ours,
    )
    tries = c.behind and (between or (c.takes and c.gap > 0))
    yield plain(
        Reason("try for it"),
        tries and not c.view.live_nil(c.view.trick.winner),
        ours,
    )


def _ruff(c: Choice) -> Ideas:
    view, me = c.view, [c.view.seat]
    armed = [seat for seat in c.behind if SPADES not in view.voids(seat)]
    threat = max(armed, key=lambda seat: c.led in view.voids(seat), default=None)
    high = (
        c.above
        and c.both_win
        and threat is not None
        and len(c.card.higher) < len(c.other.higher)
        and (len(view.deck.of_suit(view.unseen, c.led)) < 8 or c.led in view.voids(threat))
    )
    lacks = c.led in view.voids(threat) or not c.facts(view.trick.cards[0]).out
    higher = Reason("trump high" if lacks else "trump high in case", threat)
    yield Idea(higher, high, fewer(ruffs(view.opponents, end=1)), 0.01)
    name = "overtrump" if view.deck.suit[view.trick.best or ""] == SPADES else "trump in"
    trumper = c.trumper(c.led)
    risky = trumper is not None and c.card.higher and c.holds < 1 - UNLIKELY
    yield Idea(Reason(f"{name}, risky", trumper), c.takes and risky, c.wanted)
    yield Idea(Reason(name), c.takes, this_trick(c.ours), 0.05)
    yield Idea(Reason(name), c.takes, c.wanted)
    name = (
        "win cheaply"
        if c.last
        else "trump low"
        if c.holds >= LIKELY and trumper is None
        else "trump cheaply"
    )
    nil = next(filter(view.live_nil, c.to_play), None)
    unopposed = nil in view.opponents and not c.behind and c.holds >= LIKELY
    yield Idea(Reason("only a nil behind", nil), c.below and unopposed, c.wanted)
    yield Idea(Reason(name), c.below, tricks(me, SPADES, 1))
    yield Idea(Reason(name), c.below, c.wanted)
    yield plain(higher, high, c.wanted)


def _play_low(c: Choice) -> Ideas:
    """Why not the other card of the suit, which would be winning."""
    view, other, ours, trumper = c.view, c.other, c.wanted, c.trumper(c.led)
    trumped = c.instead.mean(ruffs(view.opponents, end=1)) > UNLIKELY
    reason = Reason("would be trumped", trumper, kept=other.held[-1])
    yield Idea(reason, trumper is not None and (trumped or other.top), ours)
    scarce = (
        0 < other.out <= ENOUGH_OUT and (trumped or other.out < 3) and c.spades_out and c.behind
    )
    yield Idea(
        Reason("trumped anyway", kept=other.held[-1]),
        scarce and c.lowest and not other.trump and c.best_of(other).top,
        ours,
    )
    lacks = c.partner_helps and c.may_trump(view.partner, c.led)
    yield Idea(Reason("partner may trump"), lacks, ours)
    cheap = (
        c.card.wins
        and c.cheapest
        and not (c.partner_wins or (c.lowest and c.partner_helps))
        and c.card.height > (LIKELY if c.partner_helps else UNLIKELY)
    )
    yield Idea(Reason("beat cheaply"), cheap, ours)
    yield plain(Reason("wins any time"), other.trump and other.top, ours)
    rival = any(c.led not in view.voids(seat) for seat in c.behind)
    best, few = c.best_of(other), len(other.higher) < 3
    name = "second hand low" if c.partner_helps else "would be beaten"
    beaten = c.instead.mean(this_trick([view.seat])) < (1 - UNLIKELY if few else 1 - LIKELY)
    low = c.ducks or c.lowest
    if (
        rival
        and low
        and other.higher
        and (view.equals(best.card) == (other.card,) or len(best.higher) > 2)
    ):
        yield Idea(
            Reason(name + ", few" * few, cards=other.higher * few, kept=best.card), beaten, ours
        )

    lasts = len(best.higher) < min(3, len(best.held)) and (other.trump or other.out > ENOUGH_OUT)
    beatable = c.facts(view.trick.best).higher and view.equals(other.card) == (other.card,)
    name = "low, keep the top" if best.top else "second hand low, few"
    reason = Reason(name, cards=best.higher, kept=best.card)
    yield Idea(reason, low and c.partner_helps and lasts and beatable, ours)
    yield Idea(Reason("second hand"), c.lowest and c.partner_helps and not other.top, ours)
    yield plain(Reason("beat cheaply"), c.cheapest and not c.partner_wins, ours)


def _under(c: Choice) -> Ideas:
    """Two cards of the suit led, and neither would win."""
    other, later = c.other, c.later(c.other)
    name = "low under partner" if c.partners_trick else "cannot win"
    for claim in later, c.wanted:
        yield Idea(
            Reason(name), c.below and c.lowest and (c.partners_trick or not c.winners), claim
        )
    yield Idea(
        Reason("partner's trick" if c.partners_trick else "lower loser"),
        c.below and c.lowest and other.out,
        later,
        0.02,
    )
    promoted = other.top and other.card == other.held[-1]
    name = "now the top" if promoted else "may win later"
    alive = len(other.higher) < min(3, len(other.held)) and (
        other.trump or c.all_follow(other.suit)
    )
    yield aside(Reason(name), c.below and alive, wins_with(other.card), 0.03)
