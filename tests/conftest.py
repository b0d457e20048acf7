import gc
import os
from pathlib import Path

import pytest
from hypothesis import Phase, settings

os.environ["OPENBLAS_NUM_THREADS"] = "1"
gc.set_threshold(50_000)
# Shrinking a failure that plays whole matches can take longer than the rest of the suite.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    phases=[Phase.explicit, Phase.generate],
)
settings.load_profile("seeded")

#: Slow throughout. --quick does not even import them, which may need PyTorch or the built site.
SLOW = [
    "browser",
    "lab",
    "coach",
    "bots/test_determinization.py",
    "bots/test_fair_play.py",
    "test_runtime.py",
]
#: A file runs on one worker, and so do those that draw the same scenes or compile the same code.
TOGETHER = {
    **dict.fromkeys(("test_layout", "test_screens", "test_showing"), "scenes"),
    **dict.fromkeys(("test_distillation", "test_trainer", "test_training"), "training"),
}
TESTS = Path(__file__).parent


def _is_slow(path):
    return any(path.is_relative_to(TESTS / name) for name in SLOW)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")


def pytest_configure(config):
    if config.option.quick:
        config.option.markexpr = f"not slow and ({config.option.markexpr or 'not slow'})"


def pytest_ignore_collect(collection_path, config):
    return (config.option.quick and _is_slow(collection_path)) or None


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.xdist_group(TOGETHER.get(item.path.stem, item.path.stem)))
    if _is_slow(item.path):
        item.add_marker("slow")


def pytest_collection_modifyitems(items):
    """The slow files go first, so that no worker is left with one when the others are done."""
    items.sort(key=lambda item: not _is_slow(item.path))
