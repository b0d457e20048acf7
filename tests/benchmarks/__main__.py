"""python3 build.py bench [NAME]..."""

import os
import sys
from importlib import import_module

PAGE = ("startup", "responsiveness", "thinking", "memory")
OTHERS = ("coach", "chances", "customs", "rating", "puzzles", "friends", "soak", "browsers")

if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    names = sys.argv[1:] or PAGE
    if not set(names) <= {*PAGE, *OTHERS}:
        sys.exit(f"The benchmarks are {', '.join(PAGE + OTHERS)}.")
    for name in names:
        print(f"\n== {name}", flush=True)
        import_module(f"tests.benchmarks.{name}").main()
