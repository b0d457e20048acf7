import numpy as np
import pytest

from spades.bots.learned import features, network
from spades.bots.learned import position as at
from spades.bots.signals import signal_card
from spades.game.deals import seeded
from spades.lab.training import simulator
from spades.lab.training.situations import draw_hands
from tests.bots.test_learned import packed
from tests.game.invariants import checked_hand
from tests.games import ROOT, dealt, played, random_hand


def test_the_compiled_simulator_plays_by_the_real_rules_and_shows_the_same_inputs():
    for seed in range(30):
        hand = checked_hand(random_hand(seed), seeded(str(seed)))
        hand = hand.rewound(len(hand.actions) - 52)
        batch = np.array([packed(hand)[0]])
        while len(hand.tricks) < 12:
            simulator.weigh_all(batch)
            p, numbers = packed(hand)
            assert batch[0].tolist() == p
            seat, table = hand.turn, features.table_words(p, hand.turn)
            _, words, _ = simulator.policy_inputs(batch, plain := np.full((1, 4), simulator.SILENT))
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
            simulator.play_cards(batch, np.array([-1]), plain)
            hand = hand.after([card for card in numbers if numbers[card] == number])
        while not hand.over:
            hand = hand.apply(hand.legal[0])
        assert tuple(batch[0, at.WON : at.WON + 4]) == hand.taken


def test_a_learner_in_training_signals_when_a_bot_at_the_table_would():
    signalled = 0
    for seed in range(30):
        for hand, _ in played(dealt(seed)).history():
            if hand.trick.cards:
                view, (p, numbers) = hand.view(hand.turn), packed(hand)
                card = signal_card(view, view.deck.suit[hand.trick.cards[0]])
                found = simulator.signal_card(np.array(p), simulator.LEARNER)
                # Training tells a suit's first round, and its honours, by what is left of it.
                if p[at.OUT + p[at.LED]] == 13:
                    assert found == numbers.get(card, -1)
                    signalled += card is not None
    assert signalled > 5


@pytest.mark.parametrize("solo", [False, True])
def test_training_hands_are_whole_deals_in_unfinished_matches(solo):
    batch, _ = draw_hands(np.random.default_rng(1), 200, solo)
    for p in batch.tolist():
        assert [held.bit_count() for held in p[at.HELD : at.HELD + 4]] == [13] * 4
        assert p[at.SOLO] == solo
        assert max(p[at.SCORE : at.SCORE + 4]) < p[at.TARGET]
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


@pytest.mark.parametrize("solo", [False, True])
def test_a_run_from_shipped_weights_starts_with_their_answers(solo):
    pytest.importorskip("torch", reason="needs the train extra")
    from spades.lab.training.trainer import Trainer  # noqa: PLC0415

    bidder = Trainer(1, solo, ROOT / "spades/bots/learned" / network.FILES[solo]).models["bidder"]
    bidder.freeze()
    batch, _ = draw_hands(np.random.default_rng(1), 50, solo)
    _, words, _ = simulator.bidder_inputs(batch, 0, False)
    shipped = np.array(network.ask("bidder", solo, words.tolist())) / network.UNIT
    assert bidder.ask(words) == pytest.approx(shipped, abs=0.15)
