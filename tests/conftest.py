import os
from pathlib import Path

from hypothesis import Phase, settings

os.environ["OPENBLAS_NUM_THREADS"] = "1"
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

#: Slow throughout. --quick does not even import them, which would load Playwright and PyTorch.
SLOW_FOLDERS = [Path(__file__).parent / name for name in ("browser", "lab")]


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")


def pytest_configure(config):
    if config.option.quick:
        config.option.markexpr = f"not slow and ({config.option.markexpr or 'not slow'})"


def pytest_ignore_collect(collection_path, config):
    return (config.option.quick and collection_path in SLOW_FOLDERS) or None
