"""Fits coach/calibration.json: how far the search's chances lean with each level at the table.

With `--solo-bids` it fits only the chances of a bid in Solo, and with `--sides` only those of
contracts that are bid by sides.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from spades.bots.levels import LEVELS
from spades.bots.sound_bids import sound_bids
from spades.bots.tasks import finish
from spades.coach import calibration
from spades.coach.calibration import SETTLED, Levels, case_of, features, log_odds
from spades.coach.forecast import Seating, forecast
from spades.game.actions import Action
from spades.game.bids import NIL, Bid, is_nil, namers_of
from spades.game.deals import seeded
from spades.game.hand import Hand
from spades.game.rules import PRESETS, Rules
from spades.game.scoring import Standing
from spades.game.seats import SOUTH, with_seat
from spades.game.view import View
from spades.lab.arena import dealt, in_parallel

HANDS, DEALS, CARDS_A_HAND = 24000, 48, 8
#: The hands take these in turn.
GAMES = (*["classic"] * 12, "solo", "solo", "whiz", "mirror")
#: Each hand's levels are drawn from these. Expert is slow, so it is a rare partner.
PARTNERS = ("beginner", "casual", "club", "expert", *["strong"] * 8)
OPPONENTS = ("beginner", "club", *["expert"] * 3, *["casual"] * 4, *["strong"] * 2)
#: A hand has only one bid, so Solo's get hands of their own, against the levels that are quick.
SOLO_BIDS, QUICK_LEVELS = 3000, ("beginner", "club", *["casual"] * 3, *["strong"] * 2)
#: Bidding by sides gets its own too, with two cards from each, and no nil.
SIDES_HANDS = 2100
SIDES_GAMES = (*[PRESETS["cookout"]] * 2, Rules(bid_order="sides", zero_bid="plain"))
#: A nil is also tried where it was not bid, if it has this chance.
WORTH_A_TRY = 0.2
#: The review also quotes the chances of bids that no bot would make.
MISBIDS = (-1, 0, 0, 0, 0, 0, 1, 1, 2, 4)
#: Holds weights with little evidence near zero.
RIDGE = 3

#: For each prediction, its case; and its outcome, its log-odds and its features.
Rows = list[tuple[str, list[float]]]


class Prediction(NamedTuple):
    """A chance that the search gave South, and what came of it."""

    view: View
    action: Action
    name: str
    chance: float
    #: From 0 to 1: the share of the contracts or nils that were made.
    outcome: float


def predictions(
    rules: Rules, seed: str, number: int, levels: Levels, plays: int = CARDS_A_HAND
) -> Iterator[Prediction]:
    """At South's bid and a few of its cards. It plays as Strong does, but may misbid."""
    seating = Seating.of(levels)
    players = [partial(LEVELS[level or "strong"], customs=seating.customs) for level in levels]
    standing = Standing.opening(rules)._replace(hands=int(rules.bids_itself(0)))
    before, draw = dealt(rules, seed, number, standing), seeded(f"cards {seed} {number}")
    before = before._replace(namers=namers_of(rules, before.dealer, [SOUTH]))
    while before.turn != SOUTH:
        before = before.apply(players[before.turn](before.view(before.turn)))
    view = before.view(SOUTH)
    bid = players[SOUTH](view)
    if isinstance(bid, Bid) and not bid.nil:
        other = Bid(bid.tricks + MISBIDS[draw(len(MISBIDS))])
        bid = other if other in view.legal else bid
    hand = before.apply(bid).played_out(players)
    _, *cards = (step for step in hand.history() if step[0].turn == SOUTH)
    tempts = bid != NIL and NIL in sound_bids(view, seating.customs)
    found = finish(forecast(view, [bid, *[NIL] * tempts], seating, DEALS))
    yield from _settled(view, found.raw(bid)._asdict(), bid, hand)
    if tempts and found.raw(NIL).nil >= WORTH_A_TRY:
        tried = before.apply(NIL).played_out(players)
        yield from _settled(view, found.raw(NIL)._asdict(), NIL, tried)
    for _ in range(plays):
        before, card = cards.pop(draw(len(cards) - 1))
        view = before.view(SOUTH)
        found = finish(forecast(view, [card], seating, DEALS))
        yield from _settled(view, found.raw(card)._asdict(), card, hand)


def _settled(
    view: View, chances: dict[str, float], action: Action, hand: Hand
) -> Iterator[Prediction]:
    bids = with_seat(view.bids, SOUTH, action) if isinstance(action, Bid) else view.bids
    nils = [seat for seat, bid in enumerate(bids) if is_nil(bid) and not view.taken[seat]]
    ours, *theirs = hand.scored()
    outcomes = {
        "contract": [ours.made] * (ours.contract > 0),
        "their_contract": [side.made for side in theirs if side.contract],
        "nil": [not hand.taken[seat] for seat in nils if seat not in view.opponents],
        "their_nil": [not hand.taken[seat] for seat in nils if seat in view.opponents],
    }
    # Before play, the coach speaks only of the bid in hand.
    spoken = ["nil" if action == NIL else "contract"] if view.phase == "bid" else outcomes
    for name in spoken:
        if (made := outcomes[name]) and SETTLED < chances[name] < 1 - SETTLED:
            outcome = sum(made) / len(made) if view.rules.solo else all(made)
            yield Prediction(view, action, name, chances[name], outcome)


def _rows(number: int) -> Rows:
    draw = seeded(f"levels {number}")
    partner, opponents = (choices[draw(len(choices))] for choices in (PARTNERS, OPPONENTS))
    rules = PRESETS[GAMES[number % len(GAMES)]]
    levels = (None, opponents, opponents if rules.solo else partner, opponents)
    return _as_rows(predictions(rules, "fitting", number, levels), levels)


def _solo_bid_rows(number: int) -> Rows:
    levels = (None, *[QUICK_LEVELS[number % len(QUICK_LEVELS)]] * 3)
    return _as_rows(predictions(PRESETS["solo"], "fitting bids", number, levels, plays=0), levels)


def _sides_rows(number: int) -> Rows:
    draw = seeded(f"levels by sides {number}")
    partner, opponents = (QUICK_LEVELS[draw(len(QUICK_LEVELS))] for _ in range(2))
    rules, levels = SIDES_GAMES[number % len(SIDES_GAMES)], (None, opponents, partner, opponents)
    return _as_rows(predictions(rules, "fitting sides", number, levels, plays=2), levels)


def _as_rows(found: Iterator[Prediction], levels: Levels) -> Rows:
    return [
        (
            case_of(view, action, name),
            [outcome, log_odds(chance), *features(view, levels, action, chance)],
        )
        for view, action, name, chance, outcome in found
    ]


def _fitted(rows: list[list[float]]) -> list[float]:
    """Logistic regression on top of the search's own log-odds, by Newton's method."""
    table = np.array(rows)
    outcomes, offsets, inputs = table[:, 0], table[:, 1], table[:, 2:]
    weights = np.zeros(inputs.shape[1])
    for _ in range(60):
        chances = 1 / (1 + np.exp(-offsets - inputs @ weights))
        curve = (inputs.T * chances * (1 - chances)) @ inputs + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, inputs.T @ (outcomes - chances) - RIDGE * weights) / 2
    return [round(float(weight), 3) for weight in weights]


def main() -> None:
    cases, file = defaultdict(list), Path(calibration.__file__).with_suffix(".json")
    parts = {"--solo-bids": (_solo_bid_rows, SOLO_BIDS), "--sides": (_sides_rows, SIDES_HANDS)}
    for task, count in [parts[name] for name in sys.argv[1:]] or [(_rows, HANDS), *parts.values()]:
        for rows in in_parallel(task, range(count), 2, "hand"):
            for case, row in rows:
                cases[case].append(row)
    weights = json.loads(file.read_text()) | {case: _fitted(rows) for case, rows in cases.items()}
    lines = [f'  "{case}": {json.dumps(each)}' for case, each in sorted(weights.items())]
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
