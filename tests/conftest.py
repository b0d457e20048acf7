import os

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
