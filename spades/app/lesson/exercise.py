"""One step of the lesson: a tiny hand under the real rules, and what the learner must do in it."""

from collections.abc import Callable
from typing import NamedTuple

from spades.game.actions import Action, Play
from spades.game.bids import Bid, is_nil, read_bid
from spades.game.cards import TRICKS
from spades.game.hand import Hand
from spades.game.rules import CLASSIC
from spades.game.scoring import Standing
from spades.game.seats import SEATS, SOUTH, left_of
from spades.game.tricks import Trick

#: Frog always leads, so the learner plays last and sees what there is to beat.
LEADER = left_of(SOUTH)
TO_BID = "?"


class Step(NamedTuple):
    """In its words, [KH] stands for a card, and [H] for a suit."""

    title: str
    text: str
    task: str
    #: From the learner, clockwise. The others play the first card that they may, and to do the
    #: same is a right answer.
    holdings: tuple[str, str, str, str]
    goal: Callable[[Hand], bool]
    #: What is said if it is met, and if it is not. See `words.verdict` for the places.
    right: str
    wrong: str | Callable[[Hand], str]
    #: What replaces the text once a trick has been gathered. It may name that trick's {winner}.
    later: str = ""
    #: If the learner's is TO_BID, the step is that bid alone, picked from the choices.
    bids: str = "none none none none"
    choices: str = ""
    #: Tricks won before the step, by seat, and the bags that the learner's side brought.
    taken: tuple[int, ...] = (0, 0, 0, 0)
    bags: int = 0
    #: Whether it stops after one trick, with cards still held.
    one_trick: bool = False
    #: The key that is shown under the text: "ranks" or "suits".
    key: str = ""

    @property
    def size(self) -> int:
        return len(self.holdings[SOUTH].split())

    def dealt(self) -> Hand:
        """The last tricks of a hand whose earlier ones are blank."""
        deal = tuple(CLASSIC.cards.sorted(each.split()) for each in self.holdings)
        return Hand(
            CLASSIC,
            Standing(bags=(self.bags, 0)),
            SOUTH,
            deal,
            deal,
            Trick(LEADER),
            bids=tuple(None if each == TO_BID else read_bid(each) for each in self.bids.split()),
            tricks=(Trick(LEADER),) * (TRICKS - self.size),
            taken=self.taken,
        )

    def is_over(self, hand: Hand) -> bool:
        if self.choices:
            return bool(hand.actions)
        view = hand.view(SOUTH)
        # A promise that is broken ends it there, with the trick that did it still on the table.
        sunk = is_nil(hand.bids[SOUTH]) and hand.taken[SOUTH] > 0
        is_set = view.needs(view.side) > view.tricks_left
        return hand.over or sunk or is_set or (self.one_trick and len(hand.actions) == len(SEATS))

    def scripted(self, hand: Hand) -> Action:
        cards = map(Play, self.holdings[hand.turn].split())
        return next(card for card in cards if card in hand.legal)

    def moves(self, hand: Hand) -> list[Action]:
        """All that may happen next."""
        if self.is_over(hand):
            return []
        if self.choices:
            return [*map(read_bid, self.choices.split())]
        return [*hand.legal] if hand.turn == SOUTH else [self.scripted(hand)]

    def can_be_won(self, hand: Hand) -> bool:
        return self.goal(hand) if self.is_over(hand) else bool(self.right_moves(hand))

    def right_moves(self, hand: Hand) -> list[Action]:
        return [move for move in self.moves(hand) if self.can_be_won(hand.apply(move))]

    def played_out(self, hand: Hand) -> Hand:
        """What would come of a bid, with the cards played well."""
        while not hand.over:
            hand = hand.apply(self.scripted(hand))
        return hand


def our_tricks(hand: Hand) -> int:
    return sum(hand.taken[seat] for seat in hand.rules.sides[hand.rules.side_of(SOUTH)])


def own_bid(hand: Hand) -> Bid:
    bid = hand.bids[SOUTH]
    assert bid
    return bid
