"""Plays the game through the page, as a person would."""

import json

from spades.app import saves
from spades.bots.casual import casual
from spades.game.seats import SOUTH

WAITING = ("blind", "bid", "exchange", "play", "hand-over", "match-over")
STORED = """() => Object.fromEntries(Object.entries(localStorage)
  .filter(([key]) => key.startsWith(document.documentElement.dataset.storage))
  .map(([key, text]) => [key.slice(document.documentElement.dataset.storage.length), text]))"""


class Table:
    def __init__(self, page, address):
        self.page, self.address = page, address

    def open(self, profile=None, query="?pace=instant"):
        """Visit the game, with a profile already in storage if one is given."""
        if profile:
            self.page.goto(self.address + "icon.svg")
            self.store({key: text for key, text in saves.changes(profile, {}).items() if text})
        self.page.goto(self.address + query)
        self.phase()
        return self

    def store(self, texts):
        self.page.evaluate(
            """(texts) => { for (const key in texts)
              localStorage[`spades:${new URL(".", location).pathname}:${key}`] = texts[key] }""",
            texts,
        )

    def reload(self):
        self.page.reload()
        return self.phase()

    def phase(self):
        """Wait until the table accepts input, and say which."""
        found = self.page.wait_for_function(
            "(all) => all.find((each) => each === document.querySelector('#table').dataset.phase)",
            arg=WAITING,
        )
        return found.json_value()

    def stored(self):
        return self.page.evaluate(STORED)

    def saved(self, part):
        return json.loads(self.stored()[f"{part}.v1"])["data"]

    @staticmethod
    def read(texts):
        return saves.load(texts, "2026-01-01", lambda *_: None).profile

    def profile(self):
        return self.read(self.stored())

    def press(self, action):
        self.page.locator(f'[data-action="{action}"]:visible').last.click()

    def panel(self, name):
        self.page.click("#menu")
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
        return tuple(int(self.page.inner_text(f'[data-score="{side}"]')) for side in ("us", "them"))

    def act(self, action, touch=None):
        touch = touch or self.page.click
        if action == "look":
            touch('[data-action="look"]')
        elif isinstance(action, tuple):
            for card in action:
                touch(f'#hand [data-card="{card}"]')
            touch('[data-action="confirm"]')
        elif isinstance(action, int) or action in ("nil", "blind"):
            touch(f'[data-bid="{ {"nil": 0, 0: "zero"}.get(action, action) }"]')
            touch('[data-action="confirm"]')
        else:
            touch(f'#hand [data-card="{action}"]')
        return self.phase()

    def turn(self, player=casual):
        return self.act(player(self.profile().game.hand.view(SOUTH)))

    def play_to(self, *phases, player=casual):
        phase = self.phase()
        while phase not in phases:
            phase = self.turn(player)
        return phase

    def play_hand(self, player=casual):
        return self.play_to("hand-over", "match-over", player=player)
