"""Plays matches, and records what the Expert's search makes of each choice of card."""

from collections.abc import Iterator
from typing import cast

import numpy as np

from spades.bots.customs import Customs
from spades.bots.expert import CARD_AHEAD, MOST_OPTIONS, PLAYED_OUT, SOLO_AHEAD
from spades.bots.instinct import instincts
from spades.bots.levels import LEVELS, strangers_among
from spades.bots.search import Search
from spades.engine import position as at
from spades.engine.kernel import features
from spades.engine.layout import STRONG
from spades.engine.module import zeros
from spades.engine.stakes import POINT
from spades.game.actions import Play
from spades.game.deals import Draw, seeded, shuffled_deal
from spades.game.hand import Hand
from spades.game.rules import PRESETS, RULES, Rules
from spades.game.scoring import Standing
from spades.game.view import View
from spades.lab.training.compiled import Array
from spades.lab.training.imitation import SITTING
from spades.lab.training.simulator import ROLES, store_roles
from spades.lab.training.situations import house_rules

#: Few, and the same for every option: a new position teaches more than a surer verdict, and
#: dropping an option that trails would bias its value.
DEALS = 24
#: The levels, from South. None is a person, for whom Strong stands in.
TABLES = (
    ("strong", "strong", "strong", "strong"),
    (None, "strong", "strong", "strong"),
    ("strong", None, "strong", None),
    (None, "casual", "strong", "casual"),
    ("casual", "strong", "strong", "strong"),
)


def _rules(solo: bool, draw: Draw) -> Rules:
    """Half are the usual rules. The rest are the presets, and any house rules at all."""
    presets = [rules for rules in PRESETS.values() if rules.solo == solo]
    if draw(2):
        return presets[0]
    if draw(2):
        return house_rules(presets[0], {*RULES} - {"players"}, draw)
    return PRESETS["cookout"] if draw(2) and not solo else presets[draw(len(presets))]


def verdict(view: View, customs: Customs) -> list[Array] | None:
    """The policy's input; then for each option its outputs, and its worth in points."""
    options = [each for each in instincts(view, customs) if isinstance(each, Play)][:MOST_OPTIONS]
    if len(options) < 2:
        return None
    ahead = SOLO_AHEAD if view.rules.solo else CARD_AHEAD
    search = Search(view, customs, last_tricks=PLAYED_OUT, ahead=ahead)
    search.try_out(options, DEALS)
    p, words = search.position, zeros(len(features.POLICY_WIDTHS))
    order = features.policy_input(p, view.seat, cast(at.Words, memoryview(words)))
    roles = np.full((MOST_OPTIONS, ROLES), -1, np.int8)
    worths = np.zeros(MOST_OPTIONS, np.float32)
    for place, option in enumerate(options):
        top = at.lowest(at.choices(p) & (2 << search.numbers[option.card]) - 1)
        store_roles(roles[place], p, order, top)
        worths[place] = search.mean(option).worth / POINT
    return [np.array(words), roles, worths]


def _hands(rules: Rules, names: tuple[str | None, ...], draw: Draw) -> Iterator[list[list[Array]]]:
    standing, customs = Standing.opening(rules), Customs(strangers=strangers_among(names))
    while standing.winner(rules) is None and standing.hands < SITTING:
        hand, found = Hand.dealt(rules, draw(4), shuffled_deal(rules.cards, draw), standing), []
        while not hand.over:
            view, level = hand.view(hand.turn), LEVELS[names[hand.turn] or "strong"]
            if level.style == STRONG and view.legal_cards[1:] and (said := verdict(view, customs)):
                found.append(said)
            hand = hand.apply(level(view, customs))
        yield found
        standing = hand.totals


def match_verdicts(solo: bool, seed: int, number: int) -> tuple[int, list[Array]]:
    """How many hands one match lasted, and its verdicts, with an array for each of their parts."""
    draw = seeded(f"verdicts {seed} {number}")
    hands = [*_hands(_rules(solo, draw), TABLES[draw(len(TABLES))], draw)]
    rows = [row for hand in hands for row in hand]
    return len(hands), [np.stack(column) for column in zip(*rows, strict=True)]
