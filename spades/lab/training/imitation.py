"""Teaches the plain networks to do what the rule-of-thumb levels do.

Those levels are too slow for self-play or a search, and cannot say how likely a choice was.
"""

import numpy as np
import torch
from tqdm import tqdm

from spades.bots.beginner import beginner
from spades.bots.casual import casual
from spades.bots.customs import Customs
from spades.engine import position as at
from spades.engine.kernel import features
from spades.engine.packing import numbering, pack, packed_bid
from spades.game.actions import Play
from spades.game.cards import TRICKS
from spades.game.deals import Draw, seeded, shuffled_deal
from spades.game.hand import Hand
from spades.game.scoring import Standing
from spades.game.seats import SEATS
from spades.lab.training import losses, simulator
from spades.lab.training.compiled import Array
from spades.lab.training.models import Model
from spades.lab.training.optimiser import Optimiser
from spades.lab.training.seats import PLAIN, ROW
from spades.lab.training.situations import rule_books

HANDS, PASSES, RATE = 24_000, 5, 8e-3
#: One seat in this many is a Beginner. Half of the Casuals give signals.
BEGINNERS = 8
#: The most hands that are watched of one match.
SITTING = 12


def _choices(hand: Hand, draw: Draw, bids: list[Array], cards: list[Array]) -> Hand:
    """Play a hand out, adding each bid and card to its list, after the position that it met."""
    players = [casual if draw(BEGINNERS) else beginner for _ in SEATS]
    customs, strangers = [Customs(signals=bool(draw(2))) for _ in SEATS], draw(16)
    p: at.Position = []
    while not hand.over:
        seat, view = hand.turn, hand.view(hand.turn)
        hand = hand.apply(action := players[seat](view, customs[seat]))
        if not any(each.cards for each in (view.trick, *view.tricks)):
            p = [*pack(view)[0]]
            p[at.STRANGERS] = strangers
        if isinstance(action, Play):
            if not view.trick.cards:
                numbers = numbering(view.deck, (card for t in view.tricks for card in t.cards))
            p[at.HELD + seat] = sum(1 << numbers[card] for card in view.holding)
            if at.choices(p).bit_count() > 1:
                place = (at.choices(p) & (2 << numbers[action.card]) - 1).bit_count() - 1
                cards.append(np.array([*p, *[PLAIN] * (ROW - at.SIZE), place]))
            at.play(p, numbers[action.card])
            if p[at.PLAYED] == 4:
                at.gather(p)
        elif view.phase != "exchange":
            bids.append(np.array([*p, seat, view.phase == "blind", packed_bid(action)]))
    return hand


def watched(solo: bool, hands: int, draw: Draw) -> tuple[list[Array], list[Array]]:
    """Examples of bids and of cards: the inputs, the options and the choice."""
    bids: list[Array] = []
    cards: list[Array] = []
    books, standing = rule_books(solo), None
    for _ in tqdm(range(hands), "Watching Casual", unit="hand", leave=False):
        if standing is None:
            standing = Standing.opening(rules := books[draw(len(books))])
        hand = Hand.dealt(rules, draw(4), shuffled_deal(rules.cards, draw), standing)
        standing = _choices(hand, draw, bids, cards).totals
        if standing.winner(rules) is not None or standing.hands == SITTING:
            standing = None
    return _bid_examples(np.array(bids)), _card_examples(np.array(cards))


def _bid_examples(rows: Array) -> list[Array]:
    masks, words = np.zeros(len(rows), int), np.zeros((len(rows), len(features.BIDDER_WIDTHS)), int)
    simulator.bidder_inputs(rows, rows[:, -3].copy(), rows[:, -2] > 0, masks, words)
    return [words, masks[:, None] >> np.arange(at.BID_CHOICES) & 1 > 0, rows[:, -1].copy()]


def _card_examples(rows: Array) -> list[Array]:
    words = np.zeros((len(rows), len(features.POLICY_WIDTHS)), int)
    orders = np.zeros((len(rows), 4), int)
    simulator.policy_inputs(rows, np.zeros(len(rows), bool), words, orders)
    roles = np.full((len(rows), TRICKS, simulator.ROLES), -1, np.int8)
    simulator.list_options(rows, orders, roles)
    return [words, roles, rows[:, -1].copy()]


def imitate(models: dict[str, Model], solo: bool, seed: int) -> None:
    bids, cards = watched(solo, HANDS, seeded(f"imitation {seed}"))
    for name, measure, examples, batch in (
        ("plain bidder", losses.plain_bidder_loss, bids, 512),
        ("plain policy", losses.plain_policy_loss, cards, 2048),
    ):
        optimiser = Optimiser(models[name], measure)
        columns = [torch.as_tensor(each) for each in examples]
        for done in tqdm(range(PASSES), f"Teaching the {name}", unit="pass", leave=False):
            optimiser.learn(columns, batch, RATE * (1 - done / PASSES) ** 2)
