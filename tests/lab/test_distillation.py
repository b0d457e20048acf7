import pytest
import torch

from spades.bots.customs import USUAL
from spades.bots.instinct import instincts
from spades.bots.levels import strong
from spades.cli.commands import main
from spades.engine.compiler import ENGINE
from spades.engine.kernel.levels import CARD_TRUST
from spades.engine.weights import read_networks
from spades.game.deals import seeded
from spades.lab.training import distillation, trainer, verdicts
from spades.lab.training.losses import card_scores
from tests.games import dealt, played


@pytest.fixture(autouse=True)
def short_matches(monkeypatch):
    torch.set_num_threads(1)
    monkeypatch.setattr(verdicts, "SITTING", 1)
    monkeypatch.setattr(verdicts, "DEALS", 4)


@pytest.fixture
def policy():
    return trainer.Trainer(1, False, trainer.SCALE, ENGINE / "partners.bin").models["policy"]


def test_a_resumed_run_ends_alike_and_changes_only_the_policy(tmp_path, capsys):
    def train(name, hands, *more):
        files = f"--checkpoint={tmp_path / name}.pt", f"--out={tmp_path / name}.bin"
        status = main(["train", "--verdicts", f"--hands={hands}", *files, *more])
        return status or read_networks((tmp_path / f"{name}.bin").read_bytes())

    whole, shipped = train("whole", 3), read_networks((ENGINE / "partners.bin").read_bytes())
    assert train("halves", 2) != whole == train("halves", 3)
    assert [name for name in shipped if whole[name] != shipped[name]] == ["policy"]
    assert train("whole", 3, "--seed=2") == 2
    assert "another seed" in capsys.readouterr().err


def test_a_verdict_shows_the_policy_what_it_sees_in_play(policy):
    views = [before.view(before.turn) for before, _ in played(dealt(1), strong).history()[4:]]
    found = [(view, said) for view in views if (said := verdicts.verdict(view, USUAL))]
    assert len(found) > 20
    for view, (words, roles, _) in found:
        outputs = policy(torch.from_numpy(words)[None])
        scores = card_scores(outputs, torch.from_numpy(roles)[None].long())[0].tolist()
        likings = [each.liking / CARD_TRUST for each in instincts(view).values()][: len(scores)]
        assert scores[: len(likings)] == pytest.approx(likings, abs=0.5, rel=0.02)


def test_the_policy_moves_towards_the_cards_that_the_search_values(policy, tmp_path):
    words, roles, worths = distillation.gathered(4, 1, tmp_path / "run.pt", False)

    def chances():
        return card_scores(policy(words), roles.long()).softmax(1).detach()

    before = chances()
    distillation.teach(policy, words, roles, worths)
    assert ((chances() - before) * worths).sum(1).mean() > 0.1


def test_the_matches_are_played_under_the_tournament_rules_too():
    draw = seeded("rules")
    changed = {pair for _ in range(200) for pair in verdicts._rules(False, draw).changes().items()}
    wanted = {"deck": "jjda", "bid_order": "sides", "overtrick": 0, "sets_lose": 2}
    assert changed >= {*wanted.items(), ("boston", "wins"), ("blind_set", "double")}
