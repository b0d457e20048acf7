"""engine.wasm is committed, so these hold it to its source."""

import gzip
import subprocess
import sys
from array import array
from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from spades.bots import playing
from spades.bots.customs import Customs
from spades.bots.instinct import instincts
from spades.bots.known_table import KnownTableSearch
from spades.bots.levels import LEVELS, expert
from spades.engine import kernel, module, weights
from spades.engine.compiler import ENGINE, fingerprint
from spades.engine.kernel.network import CEILING, LAYERS
from spades.engine.layout import FRAME_LIMIT, NETWORKS, WIDEST
from spades.engine.module import compiled, zeros
from spades.game.bids import NIL
from spades.game.deals import seeded
from spades.game.rules import PRESETS
from tests.games import ROOT, dealt, played


def stored(solo):
    return (ENGINE / weights.FILES[solo]).read_bytes()


def test_the_module_was_compiled_from_this_source():
    assert (ENGINE / "engine.wasm").read_bytes().endswith(fingerprint()), "python3 build.py engine"


@pytest.mark.parametrize("preset", ["classic", "solo"])
def test_every_export_does_what_its_source_does_in_python(preset, monkeypatch):
    rules, call, memories, called = PRESETS[preset], module._call, {}, set()

    def reserve(size):
        memories[address := module.reserve(size)] = zeros(size // 8)
        return address

    def both(name, *given):
        mine = [*map(copy, given)]
        result = call(name, *given)
        start = memories.get(given[0], mine[0]) if isinstance(given[0], int) else mine[0]
        views = [each if isinstance(each, int) else memoryview(each) for each in (start, *mine[1:])]
        assert (getattr(kernel, name)(*views) or 0) == result
        assert all(a == b for a, b in zip(mine, given, strict=True) if isinstance(b, array))
        called.add(name)
        return result

    monkeypatch.setattr(module, "_call", both)
    monkeypatch.setattr(weights, "reserve", reserve)
    weights.networks.cache_clear()
    history, customs = played(dealt(1, rules)).history(), Customs(strangers=(1, 2))
    for hand, _ in history[2], history[21], history[45]:
        view = hand.view(hand.turn)
        options = [NIL] if view.phase == "bid" else [*instincts(view, customs)][:2]
        search = KnownTableSearch([None] * 4, view, customs, thorough=True)
        search.try_out(options, 1)
        for ask in (*LEVELS.values(),)[:3]:
            ask(view)
    for ask in (playing.tricks_to_find, playing.is_pressed, playing.wants_every_trick):
        ask(view)
    playing.boston_threat(view), playing.signal_card(view, "H")
    compiled.score_cards(search.networks, search.position, 1, 1, zeros(WIDEST))
    search.played_out(search.determinizer.sample(1)[0], options[0], 0)
    compiled.ask(search.networks, 0, zeros(9), zeros(WIDEST))
    assert called == set(kernel.__all__)


@pytest.mark.parametrize("name", NETWORKS)
@pytest.mark.parametrize("solo", [False, True])
def test_a_network_gives_the_integers_of_plain_arithmetic(name, solo):
    first, *rest = layers = weights.read_networks(stored(solo))[name]
    draw = seeded(name)
    words = [draw(1 << 63) & draw(1 << 63) for _ in range(first.inputs // 64)]
    values = [word >> bit & 1 for word in words for bit in range(64)]
    for layer in layers:
        each, biases = memoryview(layer.weights).cast("b"), memoryview(layer.biases).cast("i")
        rows = [
            each[out * layer.inputs :][: layer.inputs]
            if layer in rest
            else each[out :: layer.outputs]
            for out in range(layer.outputs)
        ]
        sums = [
            (bias + sum(map(int.__mul__, row, values))) >> layer.shift
            for row, bias in zip(rows, biases, strict=True)
        ]
        values = [min(max(value, 0), CEILING) for value in sums]
    for _ in ("worked out", "from the cache"):
        outputs = zeros(WIDEST)
        compiled.ask(weights.networks(solo), NETWORKS.index(name), array("q", words), outputs)
        assert outputs[: len(sums)].tolist() == sums


def test_the_weights_fit_their_budget_and_their_room():
    assert sum(len(gzip.compress(stored(solo))) for solo in (False, True)) <= 1_300_000
    assert 8 * LAYERS < weights.FIXED_ROOM


def test_a_call_that_would_overrun_the_networks_is_refused():
    with pytest.raises(MemoryError):
        compiled.ask(weights.networks(False), 0, zeros(FRAME_LIMIT // 8), zeros(WIDEST))


def test_threads_can_share_the_module():
    views = [hand.view(hand.turn) for hand, _ in played(dealt(2)).history()[30:46]]
    with ThreadPoolExecutor(4) as threads:
        assert [*threads.map(expert, views)] == [*map(expert, views)]


def test_playing_needs_neither_numba_nor_numpy_nor_the_kernels_source():
    code = (
        "import sys; from spades.cli.commands import main; main(sys.argv[1:]); print(*sys.modules)"
    )
    command = [sys.executable, "-c", code, "arena", "strong", "club", "--deals=2", "--jobs=1"]
    names = set(subprocess.check_output(command, cwd=ROOT, text=True).split())
    assert "wasmtime" in names
    assert not names & {"numba", "numpy", "spades.engine.kernel"}
