"""Show me: one deal that fits what a seat knew, played out after each of two choices."""

from collections import Counter
from itertools import accumulate, compress
from operator import sub
from typing import Literal, NamedTuple

from spades.bots.customs import Customs
from spades.bots.known_table import KnownTableSearch, guessed_hand
from spades.bots.levels import stand_in
from spades.bots.tasks import Task
from spades.coach.advice import Aim
from spades.coach.forecast import Seating
from spades.coach.review import Grade, match_chance
from spades.game.actions import Action
from spades.game.bids import is_nil
from spades.game.hand import Hand
from spades.game.scoring import TRICK_POINTS
from spades.game.seats import SEATS, Seat, Side
from spades.game.view import View

#: Deals are played this many at a time, and again until one bears out the coach's reason.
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
    yield
    return hand


def _lead(hand: Hand, side: Side) -> float:
    scores = zip(hand.scored(), hand.standing.bags, strict=True)
    points = [score.points - TRICK_POINTS * (score.bags - bags) for score, bags in scores]
    return points.pop(side) - sum(points) / len(points)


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
        counting = tuple(filter(first.counts_for_contract, seats))
        contracts[Stake("contract", side, counting)] = sign * gain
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


def _serves(trial: Trial, aim: Aim | None) -> bool:
    """Whether the better choice gains here, and in the way that the coach's reason says."""
    rules, seat, (kind, _, seats) = trial.start.rules, trial.start.turn, trial.stake
    ours = rules.sides[rules.side_of(seat)]
    if trial.edge <= 0 or not aim:
        return trial.edge > 0
    if kind == "nil":
        whose = {seat: "own nil", rules.partner_of(seat): "partner's nil"}
        return aim == whose.get(seats[0], "their nil")
    more = sub(*(sum(line.taken[each] for each in ours) for line in trial.lines))
    return aim == "win tricks" if more > 0 else aim == "lose tricks"


def typical(trials: list[Trial], cost: float, aim: Aim | None = None) -> Trial:
    """Among the deals in which most of the cost arises, the one whose gap is nearest to it.

    Few deals have the mean gap: most have none, and some a whole nil or contract.
    """
    gains = Counter[Stake]()
    for trial in trials:
        gains[trial.stake] += round(trial.gap)
    serving = [trial for trial in trials if _serves(trial, aim)]
    shown = serving or [trial for trial in trials if trial.edge > 0] or trials
    stake = max((trial.stake for trial in shown), key=gains.__getitem__)
    return min(
        (trial for trial in shown if trial.stake == stake),
        key=lambda trial: (abs(trial.gap - cost) // TRICK_POINTS, len(_worth_watching(trial))),
    )


def example(view: View, worse: Action, verdict: Grade, seating: Seating) -> Task[Example]:
    """Of the verdict on the worse choice. Strong stands in for a person, and for the Expert."""
    search = KnownTableSearch(seating.levels, view, seating.customs, thorough=True)
    aim = verdict.advice.aim if verdict.advice else None
    trials: list[Trial] = []
    while len(trials) < MOST_DEALS and not any(_serves(trial, aim) for trial in trials):
        for deal, copies in Counter(map(search.deal, search.determinizer.guess(DEALS))).items():
            trial = yield from _trial(guessed_hand(view, deal), verdict.expert, worse, seating)
            trials += [trial] * copies
    chosen = typical(trials, verdict.points, aim)
    edges = [trial.edge for trial in trials if trial.stake == chosen.stake]
    return Example(chosen, _worth_watching(chosen), len(trials), edges.count(1), edges.count(-1))
