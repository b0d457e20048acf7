from array import array

import numpy as np
import pytest
import torch

from spades.engine import position as at
from spades.engine import weights
from spades.engine.compiler import ENGINE
from spades.engine.kernel.policy import card_score
from spades.engine.layout import NETWORKS, UNIT, WIDEST
from spades.engine.module import compiled, zeros
from spades.game.deals import seeded
from spades.game.errors import IllegalError
from spades.lab.training import export, imitation, simulator, trainer
from spades.lab.training.losses import plain_policy_loss, policy_loss
from spades.lab.training.selfplay import SelfPlay

SMALL = trainer.SCALE._replace(hands=256, batch=512)
TINY = SMALL._replace(hands=64, sizes=dict.fromkeys(SMALL.sizes, (32, 32)))


@pytest.fixture(autouse=True)
def small_rounds(monkeypatch):
    torch.set_num_threads(1)
    monkeypatch.setattr(trainer, "SCALE", TINY)
    monkeypatch.setattr(export, "SAMPLE_HANDS", 128)
    monkeypatch.setattr(imitation, "HANDS", 10)


def answers(networks, name, words, width):
    found = [zeros(WIDEST) for _ in words]
    for row, outputs in zip(words.tolist(), found, strict=True):
        compiled.ask(networks, NETWORKS.index(name), array("q", row), outputs)
    return np.array(found)[:, :width] / UNIT


def test_a_run_that_is_resumed_ends_with_the_same_weights(tmp_path):
    trainer.train(2 * TINY.hands, 7, tmp_path / "whole.pt", tmp_path / "whole.bin")
    trainer.train(TINY.hands, 7, tmp_path / "halves.pt", tmp_path / "first.bin")
    trainer.train(2 * TINY.hands, 7, tmp_path / "halves.pt", tmp_path / "halves.bin")
    whole, first, halves = (
        (tmp_path / f"{n}.bin").read_bytes() for n in ("whole", "first", "halves")
    )
    assert whole == halves != first
    with pytest.raises(IllegalError, match="another seed"):
        trainer.train(TINY.hands, 8, tmp_path / "whole.pt", tmp_path / "other.bin")


@pytest.mark.parametrize("solo", [False, True])
def test_the_exported_networks_answer_as_the_trained_ones_do(solo, tmp_path):
    run = trainer.Trainer(1, solo, TINY)
    for _ in range(3):
        run.round(3)
    export.export(run.models, solo, tmp_path / "weights.bin")
    fresh = SelfPlay(run.models, solo, 64, 0.0).run()
    stored = (tmp_path / "weights.bin").read_bytes()
    assert weights.read_networks(stored).keys() == set(NETWORKS)
    networks = weights.installed(stored)
    for name in NETWORKS:
        words = fresh[name.removeprefix("plain ")][0]
        wanted = run.models[name](words).detach().numpy()
        errors = answers(networks, name, words, wanted.shape[1]) - wanted
        assert errors.std() < 0.2 * (wanted - wanted.mean(axis=0)).std()


@pytest.mark.parametrize("solo", [False, True])
def test_a_run_from_shipped_weights_starts_with_their_answers(solo):
    files = [ENGINE / name for name in weights.FILES]
    models = trainer.Trainer(1, solo, SMALL, files[solo]).models
    words = SelfPlay(models, solo, 16, 0.0).run()["bidder"][0]
    shipped = answers(weights.networks(solo), "bidder", words, at.BID_CHOICES)
    assert models["bidder"](words).detach().numpy() == pytest.approx(shipped, abs=0.15)
    with pytest.raises(IllegalError, match="another game"):
        trainer.Trainer(1, solo, SMALL, files[not solo])


def test_imitation_learns_the_choices_of_hands_that_it_has_not_seen(monkeypatch):
    monkeypatch.setattr(imitation, "HANDS", 300)
    monkeypatch.setattr(imitation, "PASSES", 20)
    models = trainer.Trainer(1, False, SMALL).models
    _, cards = imitation.watched(False, 30, seeded("unseen"))
    words, *targets = map(torch.as_tensor, cards)
    before = plain_policy_loss(models["plain policy"](words), *targets)
    imitation.imitate(models, False, 1)
    assert plain_policy_loss(models["plain policy"](words), *targets) < 0.7 * before


def test_the_policy_is_taught_the_scores_that_it_plays_by():
    games = SelfPlay(trainer.Trainer(1, False, SMALL).models, False, 32, 0.0)
    batch, asking, orders = games.hands, torch.zeros(32, dtype=bool), torch.zeros(32, 4, dtype=int)
    simulator.policy_inputs(batch, asking, torch.zeros(32, 9, dtype=int), orders)
    rows = asking.nonzero().flatten()
    outputs, picks = torch.randn(len(rows), 96), torch.full((len(rows), 3, 7), -1)
    simulator.rank_cards(rows, batch, orders, outputs, torch.zeros(32, at.CARD_LIMIT), picks)
    assert len(rows) > 10
    for row, output, pick in zip(rows, outputs, picks, strict=True):
        p = batch[row].tolist()
        given = output.tolist(), orders[row].tolist(), at.choices(p), at.winners(p)
        cards = [card for card in range(at.CARD_LIMIT) if at.choices(p) >> card & 1]
        scores = {card: card_score(*given, card) for card in cards}
        best = sorted(scores, key=scores.get, reverse=True)[:3]
        assert pick[:, 0].tolist() == best
        # With a point for the second card alone, the loss is less its chance.
        worths, tried = torch.tensor([[0.0, 1.0, 0.0]]), torch.ones(1, 3, dtype=bool)
        loss = policy_loss(output[None], pick[None, :, 1:], worths, tried, 0.0)
        chances = torch.tensor([scores[card] for card in best]).softmax(0)
        assert -loss.item() == pytest.approx(chances[1].item(), abs=1e-5)
