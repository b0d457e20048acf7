"""The tab's whole process, worker included, after 10 hands and after 100. Linux only."""

import re
from pathlib import Path

from tests.benchmarks.stage import AUTOPLAY, stage
from tests.browser.table import Table


def megabytes(browser, page):
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tab = max((p for p in processes if p["type"] == "renderer"), key=lambda p: p["cpuTime"])
    return (
        int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{tab['id']}/status").read_text())[1]) / 1024
    )


def main():
    with stage() as (host, launch), launch() as browser:
        table, sizes = Table(browser.new_page(), host.address).open(), {}
        page = table.page
        for hand in range(1, 101):
            page.evaluate(AUTOPLAY)
            if hand % 10 == 0:
                table.press("review")
                page.wait_for_selector("#review[aria-busy=false]")
                table.close_panel()
                sizes[hand] = megabytes(browser, page)
            if table.phase() == "match-over":
                table.press("new-match")
                page.click("#panel [type=submit]")
                page.wait_for_selector("#panel", state="hidden")
            else:
                table.press("next-hand")
    print(f"{sizes[100]:.0f} MB against {sizes[10]:.0f} MB, ratio {sizes[100] / sizes[10]:.2f}")
