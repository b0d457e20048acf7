"""python3 build.py bench [NAME]... [against=FOLDER]"""

import os
import sys
from importlib import import_module

PAGE = ("startup", "responsiveness", "thinking", "memory", "features", "waiting", "scorepad")
OTHERS = (
    "coach",
    "costs",
    "examples",
    "chances",
    "reading",
    "customs",
    "winces",
    "duplicate",
    "rating",
    "puzzles",
    "ladder",
    "friends",
    "soak",
    "browsers",
)
GIVEN_A_VALUE = (
    "against=",
    "first_command=",
    "waiting=",
    "ladder=",
    "soak=",
    "coach=",
    "costs=",
    "chances=",
    "reading=",
)

if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    names = sys.argv[1:] or PAGE
    if not all(name in PAGE + OTHERS or name.startswith(GIVEN_A_VALUE) for name in names):
        sys.exit(f"The benchmarks are {', '.join(PAGE + OTHERS)} and against=FOLDER.")
    for name, *given in (each.split("=", 1) for each in names):
        print(f"\n== {name}", flush=True)
        import_module(f"tests.benchmarks.{name}").main(*given)
