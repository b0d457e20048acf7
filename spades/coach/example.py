"""Show me: one deal that fits what a seat knew, played out after each of two choices."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, compress, dropwhile
from operator import sub
from statistics import fmean
from typing import Literal, NamedTuple

from spades.bots.customs import Customs
from spades.bots.determinization import Determinizer
from spades.bots.levels import stand_in
from spades.bots.tasks import Task
from spades.coach.forecast import Seating
from spades.coach.review import match_chance
from spades.engine import position as at
from spades.engine.packing import asked_first
from spades.game.actions import Action
from spades.game.bids import is_nil
from spades.game.deals import Deal
from spades.game.hand import Hand
from spades.game.scoring import TRICK_POINTS
from spades.game.seats import SEATS, Seat, Side
from spades.game.view import View

#: Deals are played this many at a time, and again while the better choice has not gained.
DEALS, MOST_DEALS = 24, 72
#: A change of this much in the chance of winning the match outweighs any points.
DECISIVE = 0.1


class Stake(NamedTuple):
    """The largest thing that explains why one line of play ended better than the other."""

    kind: Literal["nil", "contract", "tricks"]
    side: Side
    #: Those whose tricks decide it.
    seats: tuple[Seat, ...]


class Trial(NamedTuple):
    #: At the decision, with the guessed cards.
    start: Hand
    #: At the end, after the better choice and after the worse.
    lines: tuple[Hand, Hand]
    #: In points, with a bag costed at 10.
    gap: float
    #: 1 if the better choice did better here, -1 if it did worse, and 0 if it made no difference.
    edge: int
    stake: Stake


class Example(NamedTuple):
    typical: Trial
    #: The places of the tricks that are worth watching. The lines part at the last.
    tricks: range
    #: The deals played; and those with the same stake that went the same way, and the other way.
    deals: int
    alike: int
    reversed: int


def _with_cards(view: View, deal: Deal) -> Hand:
    """The hand that the view shows, if these are the cards now held."""
    looked = [False] * len(SEATS)
    if view.namers:
        looked[view.namers[view.side]] = asked_first(view, view.seat)
    looked[view.seat] = view.phase != "blind"
    passers = view.passers.items() if view.phase == "exchange" else ()
    passed = {view.seat: view.passed, view.partner: view.received}
    return Hand(view.rules, view.standing, view.dealer, deal, deal, view.trick)._replace(
        looked=(*looked,),
        bids=view.bids,
        passers=(*dropwhile(lambda each: each[0] != view.seat, passers),),
        passed=tuple(passed.get(seat, ()) for seat in SEATS),
        tricks=view.tricks,
        taken=view.taken,
        broken=view.broken,
        namers=view.namers,
        said=view.said,
    )


def _guesses(determinizer: Determinizer) -> Iterator[Deal]:
    numbers = determinizer.numbers
    cards = [card for card in determinizer.view.deck.cards if card in numbers]
    for p in determinizer.guess(DEALS):
        masks = p[at.HELD : at.HELD + len(SEATS)]
        yield tuple(tuple(card for card in cards if held >> numbers[card] & 1) for held in masks)


def _customs(seating: Seating, view: View, seat: Seat) -> Customs:
    if view.rules.side_of(seat) != view.side:
        return Customs(strangers=seating.customs.strangers)
    beside_person = seat != view.seat and not seating.levels[view.seat]
    return seating.customs._replace(beside_person=beside_person)


def _played_out(hand: Hand, view: View, seating: Seating) -> Task[Hand]:
    players = [(stand_in(seating.levels[seat]), _customs(seating, view, seat)) for seat in SEATS]
    while not hand.over:
        level, customs = players[hand.turn]
        hand = hand.apply(level(hand.view(hand.turn), customs))
        if not hand.trick.cards:
            yield
    return hand


def _lead(hand: Hand, side: Side) -> float:
    scores = zip(hand.scored(), hand.standing.bags, strict=True)
    points = [score.points - TRICK_POINTS * (score.bags - bags) for score, bags in scores]
    return points.pop(side) - fmean(points)


def _nil_result(end: View, seat: Seat) -> int:
    return 1 if end.live_nil(seat) else -is_nil(end.bids[seat])


def _stake(view: View, lines: tuple[Hand, Hand], edge: int) -> Stake:
    first, second = (line.view(view.seat) for line in lines)
    nils, contracts = {}, {}
    for side in (view.side, *view.other_sides):
        seats, sign = view.rules.sides[side], edge if side == view.side else -edge
        for seat in seats:
            gain = _nil_result(first, seat) - _nil_result(second, seat)
            nils[Stake("nil", side, (seat,))] = sign * gain
        gain = bool(second.needs(side)) - bool(first.needs(side))
        contracts[Stake("contract", side, (*filter(first.counts_for_contract, seats),))] = (
            sign * gain
        )
    tricks = Stake("tricks", view.side, (*view.rules.sides[view.side],))
    return next((stake for stake, gain in (nils | contracts).items() if gain > 0), tricks)


def _trial(start: Hand, better: Action, worse: Action, seating: Seating) -> Task[Trial]:
    view = start.view(start.turn)
    first = yield from _played_out(start.apply(better), view, seating)
    second = yield from _played_out(start.apply(worse), view, seating)
    lines, gap = (first, second), _lead(first, view.side) - _lead(second, view.side)
    swing = sub(*(match_chance(view.rules, line.totals, view.side) for line in lines))
    gain = swing if abs(swing) >= DECISIVE else gap
    edge = (gain > 0) - (gain < 0)
    return Trial(start, lines, gap, edge, _stake(view, lines, edge))


def _parting(trial: Trial) -> int | None:
    """The place of the trick that breaks the nil, or after which one line is ahead for good."""
    kind, _, seats = trial.stake
    winners = [[trick.winner for trick in line.tricks] for line in trial.lines]
    if kind == "nil":
        [seat] = seats
        broken = [is_nil(line.bids[seat]) and line.taken[seat] for line in trial.lines]
        return next((each.index(seat) for each in compress(winners, broken)), None)
    pairs = [*zip(*winners, strict=True)]
    ahead = [0, *accumulate((first in seats) - (second in seats) for first, second in pairs)]
    if not ahead[-1]:
        return next((n for n, (first, second) in enumerate(pairs) if first != second), None)
    return max(n for n, lead in enumerate(ahead) if lead * ahead[-1] <= 0)


def _worth_watching(trial: Trial) -> range:
    """After a bid or a pass, the play matters only where it breaks a nil."""
    now, parting = len(trial.start.tricks), _parting(trial)
    if trial.start.phase == "play":
        return range(now, (parting or now) + 1)
    return range(0) if parting is None or trial.stake.kind != "nil" else range(parting, parting + 1)


def typical(trials: list[Trial], cost: float) -> Trial:
    """Among the deals in which most of the cost arises, the one whose gap is nearest to it.

    Few deals have the mean gap: most have none, and some a whole nil or contract.
    """
    gains = Counter[Stake]()
    for trial in trials:
        gains[trial.stake] += round(trial.gap)
    shown = [trial for trial in trials if trial.edge > 0] or trials
    stake = max((trial.stake for trial in shown), key=gains.__getitem__)
    return min(
        (trial for trial in shown if trial.stake == stake),
        key=lambda trial: (abs(trial.gap - cost) // TRICK_POINTS, len(_worth_watching(trial))),
    )


def example(
    view: View, better: Action, worse: Action, cost: float, seating: Seating
) -> Task[Example]:
    """`cost` is the judged gap. Strong stands in for a person, and for the Expert."""
    determinizer = Determinizer(view, seating.customs, "example")
    trials: list[Trial] = []
    while len(trials) < MOST_DEALS and not any(trial.edge > 0 for trial in trials):
        for deal, copies in Counter(_guesses(determinizer)).items():
            trial = yield from _trial(_with_cards(view, deal), better, worse, seating)
            trials += [trial] * copies
    chosen = typical(trials, cost)
    edges = [trial.edge for trial in trials if trial.stake == chosen.stake]
    return Example(chosen, _worth_watching(chosen), len(trials), edges.count(1), edges.count(-1))
