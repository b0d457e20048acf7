"""Each panel, a reload, an export and an import, on a new save and with every store full."""

import re
import subprocess
import sys
from statistics import median
from time import perf_counter

from spades.cli.protocol import request_for
from spades.game.codec import compact
from tests.benchmarks.stage import stage
from tests.browser.table import Table
from tests.fullest import fullest
from tests.games import dealt, profile_of

RUNS = 3
#: Milliseconds from a click until a selector is matched and laid out.
CLICK = """async ([target, result]) => {
  const start = performance.now();
  document.querySelector(target).click();
  while (!document.querySelector(result)) await new Promise((go) => setTimeout(go, 1));
  document.querySelector(result).offsetHeight;
  return performance.now() - start;
}"""


def milliseconds(act):
    start = perf_counter()
    act()
    return 1000 * (perf_counter() - start)


def in_page(table):
    page = table.page
    times = {"reload": milliseconds(table.reload)}
    times["menu"] = page.evaluate(CLICK, ["#menu", "#panel-menu"])
    for name in dict.fromkeys(re.findall('data-panel="(.*?)"', page.inner_html("#panel"))):
        times[name] = page.evaluate(CLICK, [f"#panel [data-panel={name}]", f"#panel-{name}"])
        table.close_panel()
        page.evaluate(CLICK, ["#menu", "#panel-menu"])
    page.evaluate(CLICK, ["#panel [data-panel=backup]", "#panel-backup"])
    start = perf_counter()
    with page.expect_download() as download:
        page.evaluate(CLICK, ["[data-action=export]", "#panel"])
    times["export"], file = 1000 * (perf_counter() - start), download.value.path()
    page.set_input_files("#import", file)
    times["reading a backup"] = milliseconds(lambda: page.wait_for_selector("#panel-import"))
    times["importing it"] = page.evaluate(CLICK, ["[data-action=confirm-import]", "#notice"])
    return times


def in_commands():
    request = compact(request_for(dealt(1).view(0)))
    for command in ("--help", "bot", "advise"):
        words = [sys.executable, "-m", "spades", command]

        def run(words=words):
            subprocess.run(words, input=request, capture_output=True, text=True, check=True)

        print(f"spades {command}: {median(milliseconds(run) for _ in range(RUNS)):.0f} ms")


def main():
    in_commands()
    profiles, runs = (profile_of(dealt(1)), fullest()), ([], [])
    with stage() as (host, launch), launch() as browser:
        for profile, found in [*zip(profiles, runs, strict=True)] * RUNS:
            with browser.new_context(service_workers="block") as context:
                found.append(in_page(Table(context.new_page(), host.address).open(profile)))
    for name in [name for name in runs[0][0] if name in runs[1][0]]:
        new, full = (median(each[name] for each in found) for found in runs)
        print(f"{name}: {new:.0f} ms new, {full:.0f} ms full")
