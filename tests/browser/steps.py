"""What several tests do in a browser."""

import threading

FILL = """() => {
  localStorage.removeItem(document.documentElement.dataset.storage + "picture");
  for (let size = 1 << 22, n = localStorage.length; size >= 1; ) {
    try { localStorage.setItem(`f${n++}`, "x".repeat(size)) } catch { size >>= 1 }
  }
}"""


def with_a_scorepad(table):
    """Opens a scorepad with three hands on it."""
    page = table.open().page
    table.panel("scorepad")
    table.press("new-pad")
    page.click("#panel [type=submit]")
    for row in range(3):
        enter_hand(page, row)
        page.keyboard.press("Enter")
    page.wait_for_selector("#pad-row-3")
    return page


def enter_hand(page, row):
    for name, text in (("bid0", "6"), ("bid1", "6"), ("tricks0", "7")):
        page.fill(f"#pad-row-{row} [name=side-{name}]", text)


class Gate:
    """Keeps back the files whose names end so, until it is opened."""

    def __init__(self, host, ending):
        self.opened = threading.Event()
        host.headers = {"Cache-Control": "no-store"}
        host.interfere = lambda asked: asked.path.endswith(ending) and not self.opened.wait(300)


def come_back(table, host, without=".wasm"):
    gate = Gate(host, without)
    table.page.reload(wait_until="commit")
    table.page.wait_for_selector("#hand button")
    if without != "main.js":
        table.page.wait_for_load_state()
    assert table.page.get_attribute("#table", "data-phase") == "loading"
    return gate.opened
