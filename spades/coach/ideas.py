"""Why a player would prefer one card to another, for each thing that a card can be played for.

An idea has facts that must be so, and a claim that the play-outs must bear out. The most telling
come first. app/words/ideas.py has their sentences.
"""

from collections.abc import Iterator

from spades.bots.customs import HONOURS, partners_signals, signal_card
from spades.coach.advice import Aim, Reason
from spades.coach.choice import Choice, Facts, Idea, falls, fewer, ruffs, this_trick, tricks
from spades.game.cards import SPADES

Ideas = Iterator[Idea]
#: What happens in this share of the play-outs is called likely, and in that share unlikely.
LIKELY, UNLIKELY = 0.6, 0.3
#: From the nine up.
HIGH_FACES = 6


def ideas(c: Choice, aim: Aim) -> Ideas:
    if c.view.phase == "exchange":
        return _passing(c)
    leading, following = {
        "win tricks": (_lead_to_win, _follow_to_win),
        "lose tricks": (_lead_to_lose, _follow_to_lose),
        "own nil": (_lead_to_lose, _follow_as_nil),
        "partner's nil": (_lead_to_cover, _follow_to_cover),
        "their nil": (_lead_at_a_nil, _follow_against_a_nil),
    }[aim]
    return following(c) if c.view.trick.cards else leading(c)


def _lead_to_win(c: Choice) -> Ideas:
    view, card, other, me = c.view, c.card, c.other, [c.view.seat]
    ours, now, holds = tricks(c.ours), this_trick(c.ours), c.after.mean(this_trick(me)) >= LIKELY
    partner_ruffs, they_ruff = ruffs([view.partner], end=1), ruffs(view.opponents, end=1)
    helps = not c.same and view.partner is not None and view.counts_for_contract(view.partner)
    signalled = c.signals and partners_signals(view).get(card.suit)
    out = len(card.higher) + card.lower
    yield Idea(
        Reason("give a ruff"), helps and c.may_trump(view.partner, card.suit), partner_ruffs, 0.3
    )
    yield Idea(Reason("answer the signal"), helps and signalled, partner_ruffs, 0.2)
    yield Idea(Reason("sure trick"), card.top and not c.spades_out, now)
    yield Idea(Reason("draw trumps"), card.top and card.trump and c.spades_out, now)
    safe = c.trumper(card.suit) is None
    yield Idea(
        Reason("cash it"), card.top and card.lower > 1 and safe and holds and not card.trump, now
    )
    yield Idea(Reason("lead short"), c.short and not card.top, ruffs(me, card.suit), 0.04)
    run = [each for each in c.equals if each != card.card]
    knocks = len(card.higher) == 1 and run and (card.trump or card.lower > 2)
    yield Idea(Reason("knock out", cards=(*card.higher, *run[-1:])), knocks, ours)
    builds = len(card.higher) == 2 and run and len(card.held) > 2 and not card.trump
    yield Idea(Reason("build a trick", cards=(*card.higher, *run[-1:])), builds, ours)
    trumper = c.trumper(other.suit)
    yield Idea(Reason("avoid a ruff", trumper), trumper is not None and safe, fewer(they_ruff), 0.3)
    yield Idea(Reason("force a trump", c.trumper(card.suit)), not (safe or c.same), they_ruff, 0.3)
    yield Idea(Reason("try for a ruff", number=out), helps and 0 < out < 5, partner_ruffs, 0.25)
    waits = not c.same and _is_guarded(c, other)
    yield Idea(
        Reason("let them lead it", cards=other.held[-1:]), waits, tricks(me, other.suit), 0.04
    )
    draws = card.trump and not other.trump and len(c.spades_out) > 1
    yield Idea(Reason("lead trumps"), draws, fewer(ruffs(view.opponents)), 0.08)
    yield Idea(Reason("keep trumps"), other.trump and not card.trump, tricks(me, SPADES), 0.04)
    low = c.below and 0 < len(other.higher) < 3
    yield Idea(Reason("lead low", cards=other.higher), low, tricks(me, other.suit), 0.02)
    yield Idea(Reason("high-low"), c.signals and signal_card(view, card.suit) == card.card, ours)
    weak = len(Facts.of(view, card.held[-1]).higher) > 2
    yield Idea(Reason("lead safely"), weak and not (card.trump or c.same), ours)
    yield Idea(Reason("keep a winner"), other.top and not card.top, ours, 0.02)
    spare = card.height < 0.5 and len(card.held) > 3 and not (card.trump or c.same)
    yield Idea(Reason("lead long"), spare, ours)


def _is_guarded(c: Choice, card: Facts) -> bool:
    """Whether the best held in its suit is an honour that may win once those above it have gone."""
    best = Facts.of(c.view, card.held[-1])
    honour = best.card in c.view.deck.suits[card.suit][-HONOURS:]
    return honour and 0 < len(best.higher) < min(3, len(card.held))


def _follow_to_win(c: Choice) -> Ideas:
    view, card, other, me = c.view, c.card, c.other, [c.view.seat]
    ours, now, later = tricks(c.ours), this_trick(c.ours), tricks(me, other.suit, 1)
    holds, ruffing = c.after.mean(now) >= LIKELY, card.wins and not c.follows
    partners = c.partner_wins and view.counts_for_contract(view.trick.winner)
    cheaper = c.below or (other.trump and not card.trump)
    signal = c.signals and c.follows and signal_card(view, c.led) == card.card
    yield Idea(Reason("high-low"), signal and c.above, ours)
    yield Idea(Reason("partner's trick"), partners and c.ducks and holds, ours)
    yield Idea(
        Reason("take over"), c.partner_wins and c.takes and not partners, this_trick(me), 0.3
    )
    yield Idea(Reason("trump to be sure"), partners and c.takes and ruffing, now, 0.1)
    yield Idea(Reason("trump high"), ruffing and c.above, now, 0.02)
    if not c.partner_wins:
        overtrumps = ruffing and view.deck.suit[view.trick.best or ""] == SPADES
        yield Idea(Reason("overtrump" if overtrumps else "trump in"), ruffing and c.takes, now, 0.1)
        name = "take it" if c.winners[-1:] and c.winners[-1] in c.equals else "take it cheaply"
        yield Idea(Reason(name), c.last and c.takes and c.winners[0] in c.equals, now, 0.5)
        yield Idea(Reason("win cheaply"), c.last and c.both_win and c.below, later)
    yield Idea(Reason("trump low"), ruffing and c.below and holds, later)
    rises = c.follows and card.wins and not c.last and (c.takes or c.above)
    sure = card.trump or not c.spades_out
    best = rises and card.top and holds and (sure or c.trumper(c.led) is None)
    yield Idea(Reason("sure trick" if sure else "top card"), best, now, 0.05)
    yield Idea(Reason("make sure"), partners and c.takes, now, 0.05)
    yield Idea(Reason("go up", cards=card.higher), rises and 0 < len(card.higher) < 3, now, 0.03)
    yield Idea(Reason("make them pay"), rises and c.takes and not c.partner_wins, now, 0)
    saves, trumper = other.wins and cheaper and not c.last, c.trumper(c.led)
    wasted = saves and c.instead.mean(this_trick(me)) <= 1 - LIKELY
    trumped = wasted and trumper is not None and c.instead.mean(ruffs([trumper], end=1)) > UNLIKELY
    yield Idea(Reason("would be trumped", trumper), trumped, ours)
    behind = view.partner in c.to_play and view.counts_for_contract(view.seat ^ 2)
    yield Idea(
        Reason("second hand low" if behind else "would be beaten"),
        wasted and c.ducks | c.lowest,
        ours,
    )
    yield Idea(Reason("finesse"), saves and card.wins and other.top and holds, ours, 0.01)
    keeps = c.ducks and c.after.mean(later) - c.instead.mean(later) >= LIKELY
    yield Idea(Reason("wins later"), keeps, ours, 0.01)
    if c.follows:
        name = "low under partner" if partners else "cannot win"
        yield Idea(Reason(name), c.below and c.lowest and (partners or not c.winners), later)
        yield Idea(Reason("lower loser"), c.both_lose and c.below, later, 0.02)
    elif c.both_lose:
        yield from _discard_to_win(c)


def _discard_to_win(c: Choice) -> Ideas:
    card, other, me = c.card, c.other, [c.view.seat]
    later, best = tricks(me, other.suit, 1), other.held[-1]
    yield Idea(Reason("keep trumps"), other.trump and not card.trump, later, 0.04)
    yield Idea(Reason("make a void"), c.short, ruffs(me, card.suit), 0.04)
    guard = not c.same and other.card != best and _is_guarded(c, other)
    yield Idea(Reason("keep a guard", cards=(best,)), guard, later, 0.03)
    useless = c.instead.mean(lambda hand: any(won.card == card.card for won in hand.tricks)) < 0.1
    yield Idea(Reason("keep a winner"), useless and len(other.higher) < 2, later, 0.1)
    yield Idea(Reason("throw a loser"), useless and c.lowest and not card.trump, tricks(c.ours))


def _lead_to_lose(c: Choice) -> Ideas:
    card, other, me = c.card, c.other, [c.view.seat]
    claim = fewer(falls(c.view.seat) if c.view.live_nil(c.view.seat) else tricks(c.ours))
    wins, trumper = c.after.mean(this_trick(me)), c.trumper(card.suit)
    loses = wins < 0.5 and not card.top
    yield Idea(Reason("lose it early"), loses and c.above, claim, 0.01)
    if c.view.live_nil(c.view.seat) and not c.same:
        yield Idea(Reason("lead a danger"), loses, fewer(falls(c.view.seat, card.suit)), 0.02)
    yield Idea(Reason("lead a loser", number=len(card.higher)), loses and not c.above, claim)
    yield Idea(Reason("let them trump", trumper), trumper is not None and wins <= 0.5, claim)
    yield Idea(Reason("win now"), wins >= LIKELY and other.height < 0.5, claim, 0.01)


def _follow_to_lose(c: Choice) -> Ideas:
    card, other, me = c.card, c.other, [c.view.seat]
    claim = fewer(tricks(c.ours if c.view.counts_for_contract(c.view.seat) else me))
    anyway = c.instead.mean(this_trick(c.ours)) >= LIKELY
    higher = c.above or (c.takes and not c.same)
    yield Idea(Reason("shed high"), c.follows and c.highest_loser and c.above, claim)
    yield Idea(
        Reason("throw high"), not (c.follows or card.wins), fewer(tricks(me, card.suit, 1)), 0.03
    )
    yield Idea(Reason("duck"), c.ducks, claim)
    name = "won anyway" if c.last else "likely won anyway"
    yield Idea(
        Reason(name), card.wins and higher and anyway and (c.partner_wins or not c.losers), claim
    )
    yield Idea(Reason("be overtaken"), c.below and c.lowest and not (c.losers or c.last), claim)
    yield Idea(Reason("win now"), card.wins and higher and other.height < 0.5, claim, 0.02)


def _follow_as_nil(c: Choice) -> Ideas:
    view, card = c.view, c.card
    safe = fewer(falls(view.seat))
    yield Idea(Reason("shed high"), c.follows and c.highest_loser and c.above, safe)
    yield Idea(
        Reason("throw a danger"),
        not (c.follows or card.wins),
        fewer(falls(view.seat, card.suit)),
        0.005,
    )
    yield Idea(Reason("must duck" if c.last else "stay under"), c.ducks, safe)
    yield Idea(Reason("throw high"), not (c.follows or card.wins) and card.height > 0.5, safe)
    yield Idea(Reason("be overtaken"), c.below and c.lowest and not (c.losers or c.last), safe)
    covered = c.after.mean(this_trick([view.seat])) <= UNLIKELY
    yield Idea(
        Reason("lose it early"), card.wins and c.above and covered and not card.top, safe, 0.01
    )


def _lead_to_cover(c: Choice) -> Ideas:
    view, card = c.view, c.card
    safe, lacks = fewer(falls(view.partner)), view.voids(view.partner)
    covered = c.after.mean(this_trick([view.partner])) < 0.05
    yield Idea(Reason("free discard"), card.suit in lacks and covered, safe)
    follows = card.suit not in lacks and card.lower > 0 and covered
    yield Idea(Reason("cover with the top"), follows and card.top, safe)
    high = follows and card.height >= LIKELY and card.held[-1] in c.equals and not card.top
    # A card that is high only among those still out does not look it.
    high = high and (card.card in view.deck.suits[card.suit][-HIGH_FACES:] or c.above)
    yield Idea(Reason("lead high to cover", number=len(card.higher)), high, safe)
    easier = card.suit not in lacks and card.height > c.other.height and card.lower > 0
    yield Idea(Reason("easier to duck"), easier, fewer(this_trick([view.partner])), 0.02)
    yield from _keep_cover(c)


def _keep_cover(c: Choice) -> Ideas:
    view, card, other = c.view, c.card, c.other
    covers = other.suit not in view.voids(view.partner) and other.lower > 0
    covers = covers and not c.above
    out_of_it = view.trick.cards and view.partner not in c.to_play and not c.partner_wins
    claim = fewer(falls(view.partner, other.suit))
    yield Idea(
        Reason("safe, keep cover"),
        covers and out_of_it and other.height >= 0.5 and not c.takes,
        claim,
    )
    yield Idea(Reason("keep cover"), covers, claim, 0.01)
    yield Idea(
        Reason("trumps to cover"), other.trump and not card.trump, fewer(falls(view.partner)), 0.01
    )
    shortens = c.short and card.suit not in view.voids(view.partner)
    yield Idea(Reason("void to cover"), shortens, fewer(falls(view.partner, card.suit)), 0.01)


def _follow_to_cover(c: Choice) -> Ideas:
    view, card, other = c.view, c.card, c.other
    safe = fewer(falls(view.partner))
    yield Idea(Reason("overtake the nil"), c.partner_wins and c.takes, safe, 0)
    yield Idea(Reason("cover cheaply"), c.partner_wins and c.both_win and c.below, safe)
    ahead = view.partner in c.to_play and c.led not in view.voids(view.partner) and card.wins
    beaten = other.card if other.wins else view.trick.best or ""
    room = (
        view.deck.suit[beaten] == c.led
        and len(Facts.of(view, beaten).higher) > len(card.higher) * c.follows
    )
    yield Idea(Reason("trump to cover"), ahead and room and not c.follows, safe, 0)
    yield Idea(Reason("cover ahead", cards=(beaten,)), ahead and room and c.follows, safe, 0)
    enough = ahead and c.below and c.after.mean(this_trick([view.partner])) < 0.04
    yield Idea(Reason("high enough"), enough and card.height >= 0.5, safe)
    yield from _keep_cover(c)
    yield Idea(
        Reason("lead to cover"),
        c.takes and c.after.mean(this_trick([view.seat])) > LIKELY,
        safe,
        0.015,
    )


def _their_nil(c: Choice) -> int:
    """The one that is winning the trick, or else the next to play, or else any."""
    view = c.view
    seats = (view.trick.winner, *c.to_play, *view.opponents)
    return next(seat for seat in seats if seat in view.opponents and view.live_nil(seat))


def _lead_at_a_nil(c: Choice) -> Ideas:
    card, other, nil = c.card, c.other, _their_nil(c)
    lacks = c.view.voids(nil)
    low = card.suit not in lacks and card.height < 0.4 and c.lowest
    yield Idea(Reason("lead low at the nil", nil, number=card.lower), low, falls(nil))
    free = other.suit in lacks and card.suit not in lacks and card.height < 1
    harder = card.suit not in lacks and card.height < other.height
    yield Idea(Reason("harder to duck", nil), harder, this_trick([nil]), 0.03)
    yield Idea(Reason("no free discard", nil), free, falls(nil), 0)
    yield from _save_a_low_card(c, nil)
    yield Idea(
        Reason("weak suit", nil), not c.same and card.suit not in lacks, falls(nil, card.suit), 0.04
    )


def _save_a_low_card(c: Choice, nil: int) -> Ideas:
    other = c.other
    low = other.suit not in c.view.voids(nil) and other.height < LIKELY and not c.below
    yield Idea(Reason("save a low card", nil), low, falls(nil, other.suit), 0.005)


def _follow_against_a_nil(c: Choice) -> Ideas:
    view, nil = c.view, _their_nil(c)
    winning, to_come = view.trick.winner == nil, nil in c.to_play
    yield Idea(Reason("leave the nil", nil), winning and c.ducks, this_trick([nil]), 0.02)
    low = to_come and c.other.wins and (c.ducks or c.below) and c.led not in view.voids(nil)
    yield Idea(Reason("stay low", nil), low, this_trick([nil]), 0.01)
    yield from _save_a_low_card(c, nil)
    leads = c.takes and not (winning or to_come) and c.after.mean(this_trick([view.seat])) > LIKELY
    yield Idea(Reason("lead at the nil", nil), leads, falls(nil), 0.02)


def _passing(c: Choice) -> Ideas:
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
