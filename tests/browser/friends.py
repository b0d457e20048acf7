"""Hosts, joins and plays a shared table through the page."""

#: Takes this page's turns as they come, until `until` holds of the phase and the tricks taken.
AUTOPLAY = """([until, bid]) => {
  const find = (selector) => document.querySelector(selector);
  const stop = new Function("phase", "tricks", `return ${until}`);
  window.stopped = false;
  const timer = setInterval(() => {
    const { phase } = find("#table").dataset;
    const seats = [...document.querySelectorAll("[data-seat]")];
    if (stop(phase, seats.reduce((sum, seat) => sum + Number(seat.dataset.tricks), 0))) {
      window.stopped = true;
      return clearInterval(timer);
    }
    if (phase === "bid") find(`#bid-${bid}`).click();
    const play = "#hand [aria-disabled=false]";
    const next = { blind: "#look", bid: "#confirm", play, "hand-over": "#next-hand" };
    if (phase in next) find(next[phase]).click();
  }, 20);
}"""


def host_table(host, name="Ana", query="?pace=instant", **rules):
    page = host.open(query=query).page
    host.panel("friends")
    page.fill('input[name="name"]', name)
    page.click("#table-rules > summary")
    page.check("#level-casual")
    page.click("#house-rules > summary")
    for rule, value in rules.items():
        page.select_option(f"#rule-{rule}", str(value))
    host.press("host")
    return page.input_value("#invitation")


def join(guest, link, name, place, query="?pace=instant"):
    guest.page.goto(guest.address + query + link[link.index("#") :])
    guest.page.fill('input[name="name"]', name)
    guest.page.click(f'[data-action="sit"][data-place="{place}"]')
    guest.page.wait_for_selector(f"#place-{place}:has-text('(you)')")


def start(host, *guests):
    host.press("start")
    for each in (host, *guests):
        each.page.wait_for_selector("#say", state="attached")
        each.page.wait_for_selector("#panel", state="hidden")


def play(everyone, until, bid=2):
    for each in everyone:
        each.page.evaluate(AUTOPLAY, [until, bid])
    for each in everyone:
        each.page.wait_for_function("() => stopped", timeout=300_000, polling=100)
