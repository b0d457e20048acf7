"""Plays the game through the page, as a person would."""

import json
import time
from datetime import date
from functools import cached_property

from spades.app.core import saves
from spades.app.core.migrations import FORMAT
from spades.app.features import FEATURES
from spades.bots.casual import casual
from spades.game.actions import LOOK, Play, cards_of, read_action
from tests.games import BUTTONS, WAITING

#: Seconds between the taps of a double tap, and before a tap that is a new decision.
HURRIED, DELIBERATE = 0.12, 1
STORED = """() => Object.fromEntries(Object.entries(localStorage)
  .filter(([key]) => key.startsWith(document.documentElement.dataset.storage))
  .map(([key, text]) => [key.slice(document.documentElement.dataset.storage.length), text]))"""


def phone(width, height):
    """The options for `new_table` that make it a touch screen."""
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


class Table:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self._tapped_at = 0

    def open(self, profile=None, query="?pace=instant"):
        """Visit the game, with a profile already in storage if one is given."""
        if profile:
            self.keep(profile)
        self.page.goto(self.address + query)
        self.phase()
        return self

    def keep(self, profile):
        self.page.goto(self.address + "icon.svg")
        self.store(self.texts(profile))
        return self

    @staticmethod
    def texts(profile):
        return {key: text for key, text in saves.changes(profile).items() if text}

    def store(self, texts):
        self.page.evaluate(
            """(texts) => { for (const key in texts)
              localStorage[`spades:${new URL(".", location).pathname}:${key}`] = texts[key] }""",
            texts,
        )

    def reload(self):
        self.page.reload()
        return self.phase()

    def phase(self, among=WAITING):
        """Wait until the table accepts input, and say which."""
        found = self.page.wait_for_function(
            "(all) => all.find((each) => each === document.querySelector('#table')?.dataset.phase)",
            arg=among,
        )
        return found.json_value()

    def stored(self):
        return self.page.evaluate(STORED)

    def saved(self, part):
        return json.loads(self.stored()[f"{part}.v{FORMAT}"])["data"]

    @staticmethod
    def read(texts):
        return saves.load(texts, FEATURES.parts, date(2026, 1, 1)).profile

    def profile(self):
        return self.read(self.stored())

    def press(self, action):
        self.page.locator(f'[data-action="{action}"]:visible').last.click()

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def spot(self, selector):
        """The middle of an element, once it is in view."""
        element = self.page.locator(f"{selector} >> visible=true").last
        element.scroll_into_view_if_needed()
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, where, hurried=False):
        """Touch a selector or a point, and return the point. Needs a context with `has_touch`.

        The tap carries its own time, so a hurried one follows the last as in a double tap,
        and any other is a new decision, however fast or slow the machine is.
        """
        last = self._tapped_at
        when = last + HURRIED if hurried else max(last, time.time()) + DELIBERATE
        return self.tap_at(when, where)

    def tap_at(self, when, where):
        x, y = self.spot(where) if isinstance(where, str) else where
        self._tapped_at = when
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": when}
            self.devtools.send("Input.dispatchTouchEvent", touch)
        # The click follows the touch, and is delivered before the next frame.
        self.page.evaluate("new Promise(requestAnimationFrame)")
        return x, y

    def double_tap(self, where, between=lambda: None, slip=(3, 2)):
        """Two hurried taps, a few pixels apart. `between` can wait for what the first brings."""
        x, y = self.tap(where)
        between()
        self.tap((x + slip[0], y + slip[1]), hurried=True)

    def panel(self, name):
        self.page.click("#menu")
        if within := {"history": "statistics", "conventions": "settings"}.get(name):
            self.page.click(f'#panel [data-panel="{within}"]')
        self.page.click(f'#panel [data-panel="{name}"]')
        self.page.wait_for_selector(f"#panel-{name}")

    def close_panel(self):
        self.press("close")
        self.page.wait_for_selector("#panel", state="hidden")

    def cards(self):
        return self.page.eval_on_selector_all(
            "#hand button", "(all) => all.map((b) => b.dataset.card)"
        )

    def scores(self):
        return tuple(map(int, self.page.locator("[data-score]").all_inner_texts()))

    def act(self, written, touch=None):
        action, touch = read_action(str(written)), touch or self.page.click
        for card in cards_of(action):
            touch(f'#hand [data-card="{card}"]')
        if action in BUTTONS:
            touch(f'[data-bid="{BUTTONS[action]}"]')
        if not isinstance(action, Play):
            touch(f'[data-action="{"look" if action == LOOK else "confirm"}"]')
        return self.phase()

    def turn(self, player=casual):
        game = self.profile().game
        return self.act(player(game.hand.view(game.seat)))

    def play_to(self, *phases, player=casual):
        phase = self.phase()
        while phase not in phases:
            phase = self.turn(player)
        return phase

    def play_hand(self, player=casual):
        return self.play_to("hand-over", "match-over", player=player)
