import json

import pytest

from spades.app.puzzles.puzzles import from_row, shipped
from spades.bots.levels import VERSION
from spades.lab import mining, regenerate
from spades.lab.strains import RATED


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Runs a step in this process, and gives the file that it writes."""
    monkeypatch.setattr(regenerate, "in_parallel", lambda task, numbers, *_: map(task, numbers))
    for name in ("puzzles", "levels"):
        monkeypatch.setattr(regenerate, name.upper(), tmp_path / f"{name}.json")

    def step(name, *options):
        regenerate.main([name, f"--checkpoints={tmp_path}", *options])
        return json.loads((tmp_path / f"{name}.json").read_text())

    return step


@pytest.fixture(scope="module")
def sound():
    return next(filter(None, map(mining.checked, reversed(shipped()))))


def test_a_puzzle_that_holds_is_brought_up_to_date_and_a_wrong_one_is_replaced(
    sound, run, monkeypatch
):
    outdated = sound._replace(idea="forgotten", failed=())
    wrong = sound._replace(answers=(sound.tempting,), tempting=sound.answers[0])
    monkeypatch.setattr(regenerate, "shipped", lambda: [wrong, outdated])
    monkeypatch.setattr(mining, "FEWEST", 2)
    monkeypatch.setattr(mining, "LEAST_OF_A_TOPIC", 0)
    made = run("puzzles")
    kept, new = map(from_row, made["puzzles"])
    assert (made["bots"], kept) == (VERSION, sound)
    assert new.name != sound.name
    assert mining.checked(new) == new

    monkeypatch.delattr(mining, "checked")
    monkeypatch.delattr(mining, "_puzzle")
    assert run("puzzles") == made


def test_the_levels_carry_on_from_a_checkpoint_that_was_cut_short(run, monkeypatch, tmp_path):
    graded = []
    monkeypatch.setattr(regenerate, "strains", lambda n: graded.append(n) or [8, 6, 4, n + 1])
    run("levels", "--hands=2")
    [checkpoint] = tmp_path.glob("levels-*")
    checkpoint.write_text(checkpoint.read_text()[:-3])
    made = run("levels", "--hands=3")
    assert (graded, made["bots"], [*made["levels"]]) == ([0, 1, 1, 2], VERSION, RATED)
    assert made["levels"]["strong"] == {"strain": 2, "error": 1.13}


def test_levels_that_are_out_of_order_are_not_written(run, monkeypatch):
    monkeypatch.setattr(regenerate, "strains", lambda _: [8, 4, 6, 2])
    with pytest.raises(SystemExit, match="do not fall in order"):
        run("levels", "--hands=2")
    assert not regenerate.LEVELS.exists()


def test_a_checkpoint_of_other_code_is_not_used(run, monkeypatch, tmp_path):
    source = tmp_path / "coach/hints.py"
    source.parent.mkdir()
    monkeypatch.setattr(regenerate, "PACKAGE", tmp_path)
    for least in (1, 2):
        source.write_text(f"LEAST = {least}")
        monkeypatch.setattr(regenerate, "strains", lambda _, least=least: [8, 6, 4, least])
        assert run("levels", "--hands=2")["levels"]["strong"]["strain"] == least
