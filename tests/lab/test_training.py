import numpy as np
import pytest

from spades.bots.learned import features, stakes
from spades.bots.learned import position as at
from spades.game.deals import seeded
from spades.lab.training import simulator
from spades.lab.training.situations import draw_hands
from tests.bots.test_learned import packed
from tests.game.invariants import checked_hand
from tests.games import random_hand


def test_the_compiled_simulator_plays_by_the_real_rules_and_shows_the_same_inputs():
    for seed in range(25):
        hand = checked_hand(random_hand(seed, players="partners"), seeded(str(seed)))
        hand = hand.rewound(len(hand.actions) - 52)
        batch = np.array([packed(hand)[0]])
        while len(hand.tricks) < 12:
            simulator.weigh_all(batch)
            p, numbers = packed(hand)
            assert batch[0].tolist() == p
            seat, table = hand.turn, features.table_words(p, hand.turn)
            _, words, _ = simulator.policy_inputs(batch, np.zeros((1, 4), int))
            for row in words.tolist():
                assert tuple(row) == features.policy_cards(p, seat)[0] + table
                assert all(
                    0 <= w < 1 << n for w, n in zip(row, features.POLICY_WIDTHS, strict=True)
                )
            if not hand.trick.cards:
                [row] = simulator.critic_inputs(batch).tolist()
                assert tuple(row) == features.critic_cards(p) + table
                assert all(
                    0 <= w < 1 << n for w, n in zip(row, features.CRITIC_WIDTHS, strict=True)
                )
            number = at.customary(p, simulator.plain_card(batch[0]))
            simulator.play_cards(batch, np.array([-1]))
            hand = hand.after([card for card in numbers if numbers[card] == number])
        while not hand.over:
            hand = hand.apply(hand.legal[0])
        assert tuple(batch[0, at.WON : at.WON + 4]) == hand.taken


def test_training_hands_are_whole_deals_in_unfinished_matches():
    batch, _ = draw_hands(np.random.default_rng(1), 200)
    for p in batch.tolist():
        assert [held.bit_count() for held in p[at.HELD : at.HELD + 4]] == [13] * 4
        assert 0 < stakes.win_chance(p, *p[at.SCORE : at.BAGS + 2], 99) < stakes.CERTAIN
        words = features.bidder_words(p, 0, False)
        assert all(0 <= w < 1 << n for w, n in zip(words, features.BIDDER_WIDTHS, strict=True))


def test_a_run_that_is_resumed_ends_with_the_same_weights(tmp_path):
    pytest.importorskip("torch", reason="needs the train extra")
    from spades.lab.training.trainer import ROUND, train  # noqa: PLC0415

    train(2 * ROUND, 7, tmp_path / "whole.pt", tmp_path / "whole.bin")
    train(ROUND, 7, tmp_path / "halves.pt", tmp_path / "first.bin")
    train(2 * ROUND, 7, tmp_path / "halves.pt", tmp_path / "halves.bin")
    whole, first, halves = (
        (tmp_path / f"{n}.bin").read_bytes() for n in ("whole", "first", "halves")
    )
    assert whole == halves != first
