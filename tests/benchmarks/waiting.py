"""How long a player waits for a hint, and whether a hand's verdict is there with its score.

`bench waiting=FOLDER` also times the hints of another checkout, which must be built.
"""

import os
from pathlib import Path
from statistics import mean, median, quantiles

from spades.app.links import link_to
from tests.benchmarks.slowing import TIMES, slowed
from tests.benchmarks.stage import stage
from tests.benchmarks.startup import PATIENCE
from tests.games import dealt, game_of, played

HANDS, FEW_HANDS = 10, 4
#: Milliseconds for which a brisk player looks at the cards before asking.
LOOK = 1500
#: Asks for a hint at every choice and follows it, to the end of the hand.
PLAY = """async (look) => {
  const find = (selector) => document.querySelector(selector);
  const phase = () => find("#table").dataset.phase;
  const until = (holds) => new Promise((go) => {
    const check = () => holds() && (watcher.disconnect(), go());
    const watcher = new MutationObserver(check);
    watcher.observe(document.body, { subtree: true, attributes: true, childList: true });
    check();
  });
  const waits = [];
  await until(() => find("#aside") && !phase().endsWith("over"));
  while (true) {
    await until(() => !["wait", "loading"].includes(phase()));
    if (phase().endsWith("over")) return [waits, !find("#summary [aria-busy=true]")];
    const legal = document.querySelectorAll("#hand [aria-disabled=false], [data-bid]");
    if (legal.length > 1) {
      await new Promise((go) => setTimeout(go, look));
      const start = performance.now();
      find("[data-action=hint]").click();
      await until(() => find("[data-hint]"));
      await new Promise(requestAnimationFrame);
      waits.push(performance.now() - start);
    }
    const held = find("#hand").childElementCount + phase();
    (find("[data-hint]") ?? legal[0]).click();
    if (phase() === "bid") find("#confirm").click();
    await until(() => find("#hand").childElementCount + phase() !== held && !find("[data-hint]"));
  }
}"""


def play(browser, address, hands, look, tabs=1):
    """Hand after hand from a first visit, with the deal going round. No look means no pauses."""
    pages = [browser.new_context(service_workers="block").new_page() for _ in range(tabs)]
    found = []
    for first in range(0, hands, tabs):
        for number, page in enumerate(pages, first):
            game = game_of(played(dealt(f"waiting {number}", dealer=number % 4)), partner="expert")
            page.set_default_timeout(PATIENCE)
            page.goto(address + ("" if look else "?pace=instant") + link_to(game, 0, "deal"))
            page.evaluate(f"() => {{ window.playing = ({PLAY})({look}) }}")
        found += [page.evaluate("playing") for page in pages]
    for page in pages:
        page.context.close()
    return found


def report(title, hands):
    waits = [wait for waits, _ in hands for wait in waits]
    high = quantiles(waits, n=20)[-1]
    spread = f"median {median(waits):.0f} ms, mean {mean(waits):.0f}, 95% within {high:.0f}"
    print(f"{len(waits)} hints {title}: {spread}, longest {max(waits):.0f}", flush=True)


def main(other=None):
    print(f"Load {os.getloadavg()[0]:.1f}.")
    with stage() as (host, launch), launch() as browser:
        sites = {"here": host.address}
        if other:
            host.folders = host.folders | {"/other/": Path(other).resolve() / "dist"}
            sites["there"] = host.origin + "/other/"
        for where, site in sites.items():
            report(f"asked at once, {where}", play(browser, site, FEW_HANDS, 0))
        hands = play(browser, host.address, HANDS, LOOK, tabs=2)
        report(f"after a look of {LOOK} ms, at the normal pace", hands)
        print(f"The verdict opened with the score in {sum(ready for _, ready in hands)} of {HANDS}")
        with slowed(browser):
            hands = play(browser, host.address, FEW_HANDS, LOOK)
        report(f"after that look, slowed {TIMES} times", hands)
