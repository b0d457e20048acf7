"""Chooses a Solo bid or card by playing each option out on guessed deals."""

from collections.abc import Sequence
from functools import cache

from spades.bots.casual import casual
from spades.bots.counting import likely_tricks
from spades.bots.customs import Customs
from spades.bots.equals import equals
from spades.bots.solo.guessing import Guesser
from spades.bots.solo.playout import Masks, Table, packed, play_out
from spades.bots.sound_bids import sound_bids
from spades.bots.tasks import Task
from spades.game.actions import Action, Play
from spades.game.bids import Bid
from spades.game.cards import TRICKS
from spades.game.scoring import SideScore, score_side
from spades.game.seats import SEATS, Seat
from spades.game.view import View

#: After each round, the worse half of the options is dropped.
ROUNDS = 3
MOST_DEALS = 120
#: It pauses after about this many tricks have been played out.
SLICE = 600
#: In points: a bag carried, winning the match, and the head start of Casual's own choice.
BAG_COST, MATCH, HEAD_START = 10, 150, 1
OPPONENTS = 3


def search(view: View, customs: Customs, effort: int) -> Task[Action]:
    """`effort` is about how many tricks it may play out in all."""
    usual = casual(view, customs)
    options = options_of(view, customs, usual)
    if len(options) == 1:
        return usual
    guesser, judge = Guesser(view), Judge(view)
    totals = dict.fromkeys(options, 0)
    for _ in range(ROUNDS):
        tricks = len(options) * view.tricks_left
        for count in range(1, 1 + min(MOST_DEALS, -(-effort // (ROUNDS * tricks)))):
            deal, likely = guesser.guess()
            for option in options:
                totals[option] += judge.worth(option, deal, likely)
            totals[usual] += HEAD_START * OPPONENTS
            if count * tricks % SLICE < tricks:
                yield
        options = sorted(options, key=lambda option: -totals[option])
        options = options[: max(2, (len(options) + 1) // 2)]
    return options[0]


def options_of(view: View, customs: Customs, usual: Action) -> list[Action]:
    """Casual's choice first, and then each other that is really different."""
    others: Sequence[Action] = ()
    if isinstance(usual, Play):
        runs = dict.fromkeys(equals(view, card) for card in view.legal_cards)
        legal = [[card for card in run if card in view.legal_cards] for run in runs]
        others = [Play(run[0]) for run in legal if usual.card not in run]
    elif view.phase == "bid":
        tricks, sound = likely_tricks(view.deck, view.holding), sound_bids(view, customs)
        others = [
            b for b in view.legal_bids if b in sound and (b.nil or abs(b.tricks - tricks) < 2)
        ]
    return list(dict.fromkeys([usual, *others]))


class Judge:
    def __init__(self, view: View) -> None:
        self.view = view
        trick = [packed(view.deck, card) for card in view.trick.cards]
        free = view.broken or view.rules.spades_lead == "any"
        table = Table(view.trick.leader, trick, view.taken, view.tricks_left, free)
        self.tables: dict[Action, Table] = dict.fromkeys(view.legal, table)
        for card in view.legal_cards:
            self.tables[Play(card)] = table._replace(trick=[*trick, packed(view.deck, card)])
        self.scored = cache(self._scored)
        self.ending = cache(self._ending)

    def worth(self, option: Action, deal: list[Masks], likely: list[int]) -> int:
        """This seat's points less the mean of the others', in thirds of a point."""
        return self.ending(*self.played(option, deal, likely))

    def played(
        self, option: Action, deal: list[Masks], likely: list[int]
    ) -> tuple[tuple[Bid, ...], tuple[int, ...]]:
        """The bids, and the tricks that each seat ends with."""
        view = self.view
        bids = [bid or Bid(tricks) for bid, tricks in zip(view.bids, likely, strict=True)]
        if isinstance(option, Bid):
            bids[view.seat] = option
        greedy = view.every_trick_pays
        goals = [TRICKS if greedy and not bid.nil else bid.tricks for bid in bids]
        nils = [seat for seat in SEATS if bids[seat].nil]
        return tuple(bids), tuple(play_out(self.tables[option], deal, goals, nils))

    def _scored(self, seat: Seat, bid: Bid, tricks: int) -> SideScore:
        return score_side(self.view.rules, [bid], [tricks], self.view.standing.bags[seat])

    def _ending(self, bids: tuple[Bid, ...], taken: tuple[int, ...]) -> int:
        view = self.view
        after = view.standing.after([*map(self.scored, SEATS, bids, taken)])
        winner = after.winner(view.rules)
        points = [
            after.scores[seat] - BAG_COST * after.bags[seat] + MATCH * (seat == winner)
            for seat in SEATS
        ]
        return OPPONENTS * points.pop(view.seat) - sum(points)
