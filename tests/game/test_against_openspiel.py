"""OpenSpiel's Spades is independent of ours. It never breaks spades, scores a failed nil as
`helps`, caps a side's bids at 13 and reads bags from the score, so hands start at 0-0."""

import pytest

from spades.game.deals import seeded
from spades.game.hand import Hand
from spades.game.rules import Rules

pyspiel = pytest.importorskip("pyspiel")

RULES = Rules(failed_nil="helps", blind_nil="never")
CARDS = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
FIRST_BID = 52


def test_turns_legal_cards_and_scores_agree():
    game = pyspiel.load_game("spades", {"use_mercy_rule": False, "win_or_loss_bonus": 0})
    for number in range(500):
        draw, theirs, order = seeded(f"openspiel {number}"), game.new_initial_state(), []
        while theirs.is_chance_node():
            order.append(theirs.legal_actions()[draw(52 - len(order))])
            theirs.apply_action(order[-1])
        deal = tuple(tuple(CARDS[card] for card in order[seat::4]) for seat in range(4))
        ours = Hand.dealt(RULES, (theirs.current_player() - 1) % 4, deal)
        while not ours.over:
            assert ours.turn == theirs.current_player()
            if ours.phase == "bid":
                bid = draw(6)
                theirs.apply_action(FIRST_BID + bid)
                ours = ours.after([bid or "nil"])
                continue
            offered = {CARDS[card] for card in theirs.legal_actions()}
            if ours.trick.cards or not ours.broken:
                assert offered == set(map(str, ours.legal))
            card = ours.legal[draw(len(ours.legal))]
            theirs.apply_action(CARDS.index(card.card))
            ours = ours.apply(card)
        assert tuple(theirs.returns()[:2]) == ours.totals.scores
