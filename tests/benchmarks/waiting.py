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

HANDS, FEW_HANDS = 10, 3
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
  await until(() => find("#aside"));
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


def play(browser, address, numbers, look):
    """Those hands at once, each in a page of its own. With no look, there are no pauses either."""
    pages = [browser.new_context(service_workers="block").new_page() for _ in numbers]
    for page, number in zip(pages, numbers, strict=True):
        game = game_of(played(dealt(f"waiting {number}")), partner="expert")
        page.set_default_timeout(PATIENCE)
        page.goto(address + ("" if look else "?pace=instant") + link_to(game, 0, "deal"))
        page.evaluate(f"() => {{ window.playing = ({PLAY})({look}) }}")
    found = [page.evaluate("playing") for page in pages]
    for page in pages:
        page.context.close()
    return found


def report(title, hands):
    waits = [wait for waits, _ in hands for wait in waits]
    high = quantiles(waits, n=20)[-1]
    spread = f"median {median(waits):.0f} ms, mean {mean(waits):.0f}, 95% within {high:.0f}"
    print(f"{len(waits)} hints {title}: {spread}", flush=True)


def main(other=None):
    print(f"Load {os.getloadavg()[0]:.1f}.")
    with stage() as (host, launch), launch() as browser:
        sites = {"here": host.address}
        if other:
            host.folders = host.folders | {"/other/": Path(other).resolve() / "dist"}
            sites["there"] = host.origin + "/other/"
        few = range(FEW_HANDS)
        turns = [[play(browser, site, [n], 0)[0] for site in sites.values()] for n in few]
        for where, hands in zip(sites, zip(*turns, strict=True), strict=True):
            report(f"asked at once, {where}", hands)
        pairs = [(n, n + 1) for n in range(0, HANDS, 2)]
        hands = [hand for pair in pairs for hand in play(browser, host.address, pair, LOOK)]
        report(f"after a look of {LOOK} ms, at the normal pace", hands)
        print(f"The verdict opened with the score in {sum(ready for _, ready in hands)} of {HANDS}")
        with slowed(browser):
            hands = [play(browser, host.address, [n], LOOK)[0] for n in few]
        report(f"after that look, slowed {TIMES} times", hands)
