"""python3 build.py bench against=FOLDER: this checkout beside another, which must be built.

The two take turns, and are compared by processor time, so that a busy machine matters little.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

import psutil

from spades.cli.protocol import request_for
from tests.benchmarks.memory import megabytes
from tests.benchmarks.stage import AUTOPLAY, stage
from tests.benchmarks.startup import PATIENCE, QUERY, WATCH, gzipped, visit
from tests.benchmarks.thinking import hands, spread, timed, worker_page
from tests.browser.hosting import ROOT

HANDS, HINTED_HANDS, STARTS = 4, 1, 5


def report(title, here, there, unit="s"):
    print(f"{title}: {here:.2f} {unit} against {there:.2f}, ratio {there / here:.2f}", flush=True)


def tab_seconds(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(each["cpuTime"] for each in processes if each["type"] == "renderer")


def in_chromium(launch, sites, some):
    with launch() as browser:
        pages = [worker_page(browser, *site) for site in sites]
        for task, count in (("decisions", HANDS), ("hints", HINTED_HANDS)):
            seconds, found = [0, 0], [[], []]
            for hand in some[:count]:
                for index, page in enumerate(pages):
                    before = tab_seconds(browser)
                    found[index] += timed(page, task, hand)
                    seconds[index] += tab_seconds(browser) - before
            report(f"{len(found[0])} {task} in Chromium", *seconds)
            for where, each in zip(("here", "there"), found, strict=True):
                same = sum(same for _, same in each)
                print(f"  {where}: {spread(each)}; {same} as the Expert here chose in CPython")


def bot(folder, requests):
    """Its answers, and its processor time from start to end."""
    before = psutil.Process().cpu_times()
    command, lines = [sys.executable, "-m", "spades", "bot"], "\n".join(map(json.dumps, requests))
    answers = subprocess.check_output(command, input=lines, cwd=folder, text=True).splitlines()
    after = psutil.Process().cpu_times()
    return answers, sum(after[2:4]) - sum(before[2:4])


def in_commands(folders, some):
    steps = [before for hand in some for before, _ in hand.history() if before.legal[1:]]
    requests = [request_for(each.view(each.turn)) for each in steps]
    runs = [[bot(folder, requests[:1])[1] for folder in folders] for _ in range(STARTS)]
    report("spades bot, started for one bid", *map(median, zip(*runs, strict=True)))
    answers, seconds = zip(*(bot(folder, requests) for folder in folders), strict=True)
    report(f"{len(requests)} decisions in spades bot", *seconds)
    print(f"  {sum(map(str.__eq__, *answers))} the same")


def first_visit(launch, host, address):
    asked = []
    host.interfere = lambda request: asked.append(request.translate_path(request.path))
    with launch() as browser:
        page = browser.new_context(service_workers="block").new_page()
        page.set_default_timeout(PATIENCE)
        page.add_init_script(WATCH)
        visit(page, address + QUERY)
        seconds, size = tab_seconds(browser), gzipped({Path(each) for each in asked if each})
        page.evaluate(AUTOPLAY)
        return seconds, size, megabytes(browser, page)


def main(other):
    folders, some = (ROOT, Path(other).resolve()), hands(HANDS)
    print(f"A ratio over 1 is in this checkout's favour. Load {os.getloadavg()[0]:.1f}.")
    in_commands(folders, some)
    with stage() as (host, launch):
        host.folders = host.folders | {"/other/": folders[1] / "dist"}
        sites = [(host.address, ROOT / "dist"), (host.origin + "/other/", folders[1] / "dist")]
        in_chromium(launch, sites, some)
        runs = [[first_visit(launch, host, address) for address, _ in sites] for _ in range(STARTS)]
    here, there = (map(median, zip(*each, strict=True)) for each in zip(*runs, strict=True))
    titles = {"Start-up": "s", "Downloaded by then": "MB", "The tab after a hand": "MB"}
    for title, mine, theirs in zip(titles, here, there, strict=True):
        report(title, mine, theirs, titles[title])
