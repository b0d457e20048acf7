"""Presses whatever is on offer, as a child would, but the same way on every run."""

from html.parser import HTMLParser

import pytest

from spades.game.deals import seeded
from tests.games import ASKING, Page, dealt, profile_of


class Commands(HTMLParser):
    """What each control would send. A form is sent with one of the choices in it changed."""

    def __init__(self, html, draw):
        super().__init__()
        self.found, self.form, self.draw = [], {}, draw
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        data = {key[5:]: value for key, value in attributes if key.startswith("data-")}
        if tag == "form":
            self.form = {"do": data.get("submit") or data.get("change")}
            self.found += [self.form] * bool(self.form["do"])
        elif tag == "input" and "name" in given:
            ticked = given.get("type") in ("radio", "checkbox")
            if not ticked or "checked" in given or not self.draw(12):
                self.form[given["name"]] = given.get("value", "on" * ticked)
        elif tag == "button" and not {"disabled", "data-why"} & given.keys():
            name = data.get("action") or next((n for n in ("card", "bid") if n in data), None)
            self.found += [data | {"do": name}] * bool(name)


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_presses_breaks_the_game_or_leaves_it_stuck(seed, quick_coach, quick_bots):
    page, draw = Page(profile_of(dealt(seed))), seeded(f"presses {seed}")
    for press in range(1, 121):
        offered = Commands(page.panel or page.table, draw).found or [{"do": "close"}]
        page.send(**offered[draw(len(offered))])
        if press % 20 == 0:
            page.reload()
            page.send("close")
            assert page.phase in ASKING
