"""python3 build.py bench first_command=COMMIT: from a fresh clone to a served page, taking turns.

It installs packages, so it needs the network. Stopping the server needs Unix.
"""

import os
import signal
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.request import ProxyHandler, build_opener

from tests.browser.hosting import ROOT

RUNS = 3


def seconds(commit):
    command = [sys.executable, "build.py", "serve", "--no-browser", "--port", "0"]
    with TemporaryDirectory() as folder:
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
        start = perf_counter()
        with subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, text=True, process_group=0
        ) as server:
            try:
                words = (word for line in server.stdout for word in line.split())
                address = next(word for word in words if word.startswith("http://127.0.0.1:"))
                build_opener(ProxyHandler({})).open(address).read()
                return perf_counter() - start
            finally:
                os.killpg(server.pid, signal.SIGTERM)


def main(other):
    runs = [(seconds("HEAD"), seconds(other)) for _ in range(RUNS)]
    here, there = map(median, zip(*runs, strict=True))
    ratios = ", ".join(f"{mine / theirs:.2f}" for mine, theirs in runs)
    print(f"The first command: {here:.1f} s against {there:.1f} s; ratios {ratios}")
