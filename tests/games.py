"""Seeded games and positions for the tests."""

import json
import re
from contextlib import suppress
from pathlib import Path

from jinja2 import FileSystemLoader

from spades.app import saves
from spades.app.records.game import new_game
from spades.app.records.profile import Profile
from spades.app.session import Session
from spades.bots.casual import casual
from spades.bots.levels import play_out
from spades.game.deals import seeded, shuffled_deal
from spades.game.errors import IllegalError
from spades.game.hand import Hand
from spades.game.rules import CLASSIC, RULES
from spades.game.scoring import Standing
from spades.game.seats import SEATS, SOUTH

ROOT = Path(__file__).parent.parent
TODAY = "2026-03-14"
LEVEL = Standing()


def cases(name):
    text = (ROOT / f"tests/cases/{name}.jsonl").read_text()
    return [json.loads(line) for line in text.splitlines()]


def dealt(seed, rules=CLASSIC, standing=LEVEL, dealer=3):
    """With the default dealer, South bids and leads first."""
    return Hand.dealt(rules, dealer, shuffled_deal(rules.cards, seeded(str(seed))), standing)


def arranged(*holdings, rules=CLASSIC, standing=LEVEL, dealer=3, seed=0):
    """A deal that gives each seat, from South, the cards written. The rest fall at random."""
    deal = [text.split() for text in (*holdings, "", "", "", "")[:4]]
    spare = [card for card in rules.cards.cards if not any(card in held for held in deal)]
    draw = seeded(str(seed))
    for held in deal:
        held += [spare.pop(draw(len(spare))) for _ in range(13 - len(held))]
    return Hand.dealt(rules, dealer, tuple(map(tuple, deal)), standing)


def random_rules(draw):
    while True:
        with suppress(IllegalError):
            chosen = {
                name: [*rule.choices][draw(len(rule.choices))] for name, rule in RULES.items()
            }
            return CLASSIC.amended(chosen)


def random_hand(seed):
    """Any rules, any dealer and any score short of the end."""
    draw = seeded(f"situation {seed}")
    rules = random_rules(draw)
    scores = tuple(draw(rules.target + 150) - 150 for _ in range(2))
    bags = tuple(draw(10) * rules.counts_bags for _ in range(2))
    return dealt(seed, rules, Standing(scores, bags), draw(4))


def played(hand, player=casual):
    return play_out(hand, [player] * 4)


def with_other_hidden_cards(hand, seed):
    """The same hand to the seat in turn, with the cards that it cannot see dealt afresh."""
    draw, seat = seeded(str(seed)), hand.turn
    hidden = [s for s in SEATS if s != seat or hand.face_down(seat)]
    cards = [card for s in hidden for card in hand.holdings[s]]
    holdings, deal = list(hand.holdings), list(hand.deal)
    for s in hidden:
        holdings[s] = hand.rules.cards.sorted(cards.pop(draw(len(cards))) for _ in holdings[s])
        deal[s] = (*holdings[s], *(card for card in deal[s] if card not in hand.holdings[s]))
    return hand._replace(holdings=tuple(holdings), deal=tuple(deal))


def game_of(hand, partner="casual", opponents="casual"):
    return new_game("match", TODAY, partner, opponents, hand)


def profile_of(hand, **levels):
    return Profile(game_of(hand, **levels))


def finished_match(seed, rules=CLASSIC):
    game = game_of(played(dealt(seed, rules)))
    while not game.over:
        game = game.next_hand(shuffled_deal(rules.cards, seeded(f"{seed} {len(game.notes)}")))
        game = game.with_hand(played(game.hand))
    return game


_SCREENS = Session(FileSystemLoader(ROOT / "web/templates")).screens


class Page:
    """Stands in for the page's scripts: sends commands, keeps the storage, runs the bots."""

    def __init__(self, profile=None, storage=None, today=TODAY):
        self.storage = dict(storage or {})
        if profile:
            self._write(saves.changes(profile, {}))
        self.today, self.said, self.reply = today, [], {"revision": 0}
        self.reload()

    def reload(self):
        self.session = Session(FileSystemLoader(()))
        self.session.screens = _SCREENS
        return self.send("load", saves=dict(self.storage), address="https://example.org/spades/")

    def _write(self, writes):
        self.storage = {
            key: text for key, text in (self.storage | writes).items() if text is not None
        }

    def post(self, do, **fields):
        """One command, and nothing that follows from it."""
        message = {"do": do, "revision": self.reply["revision"], "today": self.today, **fields}
        reply = json.loads(self.session.handle(json.dumps(message)))
        self._write(reply.get("writes") or {})
        self.said += reply.get("say", [])
        self.reply = self.reply | reply if "table" not in reply else reply
        return reply

    def send(self, do, **fields):
        """A command, then the bots' turns until the table waits for the player."""
        reply = self.post(do, **fields)
        while self.phase == "wait" and not self.panel:
            self.post("work" if self.reply["step"] is None else "step")
        return reply

    def think(self):
        while self.reply["work"] is not None:
            self.post("work")

    table = property(lambda self: self.reply["table"])
    panel = property(lambda self: self.reply["panel"])
    state = property(lambda self: self.session.state)
    profile = property(lambda self: self.state.profile)
    hand = property(lambda self: self.state.game.hand)
    phase = property(lambda self: re.search('data-phase="(.*?)"', self.table)[1])

    def act(self, action):
        if action == "look":
            return self.send("look")
        if isinstance(action, tuple):
            for card in action:
                self.send("card", card=card)
        elif self.phase == "play":
            return self.send("card", card=action)
        else:
            self.send("bid", bid=str({"nil": 0, 0: "zero"}.get(action, action)))
        return self.send("confirm")

    def turn(self, player=casual):
        return self.act(player(self.hand.view(SOUTH)))

    def play_hand(self, player=casual):
        while not self.phase.endswith("over"):
            self.turn(player)

    def play_match(self, player=casual):
        self.play_hand(player)
        while self.phase == "hand-over":
            self.send("next-hand")
            self.play_hand(player)


def veteran(matches):
    """A profile after this many matches, with a full history."""
    games = [finished_match(seed) for seed in range(min(matches, 20))]
    profile = profile_of(dealt("veteran"))
    statistics, history = profile.statistics, profile.history
    for number in range(matches):
        game = games[number % len(games)]._replace(id=f"{number:012x}")
        game = game._replace(notes=tuple(note._replace(graded=True) for note in game.notes))
        statistics = statistics.counted(game)
        if number >= matches - 25:
            history = history.added(game)
    return profile._replace(statistics=statistics, history=history)
