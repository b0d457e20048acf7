"""A slow processor, as on a cheap phone.

Chromium's own throttling leaves workers, and so Python, at full speed. Instead all of the
browser's processes are stopped for three parts of the time in four. That needs Unix.
"""

import os
import signal
import threading
import time
from contextlib import contextmanager

TIMES = 4
#: Seconds for which the browser runs at a stretch.
TURN = 0.008


def _group_of(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    [leader] = [each["id"] for each in processes if each["type"] == "browser"]
    group = os.getpgid(leader)
    assert group != os.getpgrp(), "Playwright gives a browser a process group of its own"
    return group


@contextmanager
def slowed(browser):
    group, done = _group_of(browser), threading.Event()

    def take_turns():
        while not done.is_set():
            start = time.perf_counter()
            time.sleep(TURN)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((TIMES - 1) * (time.perf_counter() - start))
            os.killpg(group, signal.SIGCONT)

    turns = threading.Thread(target=take_turns)
    turns.start()
    try:
        yield
    finally:
        done.set()
        turns.join()
