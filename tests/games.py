"""Seeded games and positions for the tests."""

import json
import re
from contextlib import contextmanager, suppress
from datetime import date
from functools import cache, partial
from pathlib import Path

from jinja2 import FileSystemLoader

from spades.app.core import saves
from spades.app.core.fields import BID_BUTTONS
from spades.app.core.history import with_match
from spades.app.core.profile import HISTORY, UNDOS, Profile
from spades.app.core.seating import sit_down
from spades.app.core.state import State
from spades.app.core.thinker import Thinker
from spades.app.features import FEATURES
from spades.app.progress.record import STATISTICS
from spades.app.session import FAULT, Session
from spades.bots.casual import casual
from spades.game.actions import LOOK, Play, cards_of, read_action
from spades.game.deals import seeded, shuffled_deal
from spades.game.errors import IllegalError
from spades.game.hand import Hand
from spades.game.rules import CLASSIC, RULES
from spades.game.scoring import Standing
from spades.game.seats import SEATS, SOUTH
from spades.table.game import against_bots, new_game
from spades.table.kinds import MATCH

ROOT = Path(__file__).parent.parent
TODAY = "2026-03-14"
BUTTONS = {bid: name for name, bid in BID_BUTTONS.items()}
#: The phases in which a table takes a move or a next hand.
WAITING = ("blind", "bid", "exchange", "play", "hand-over", "match-over")
#: It may also ask to be handed on, or for a lesson to go on.
ASKING = (*WAITING, "covered", "continue")
#: Those that a button opens at any time.
PANELS = [
    name
    for handlers in FEATURES.handlers()
    for name, panel in handlers.panels.items()
    if panel.opens and name != "share"
]


def cases(name):
    text = (ROOT / f"tests/cases/{name}.jsonl").read_text()
    return [json.loads(line) for line in text.splitlines()]


def dealt(seed, rules=CLASSIC, standing=None, dealer=3):
    """With the default dealer, South bids and leads first."""
    return Hand.dealt(rules, dealer, shuffled_deal(rules.cards, seeded(str(seed))), standing)


def arranged(*holdings, rules=CLASSIC, standing=None, dealer=3, seed=0):
    """A deal that gives each seat, from South, the cards written. The rest fall at random."""
    deal = [text.split() for text in (*holdings, "", "", "", "")[:4]]
    spare = [card for card in rules.cards.cards if not any(card in held for held in deal)]
    draw = seeded(str(seed))
    for held in deal:
        held += [spare.pop(draw(len(spare))) for _ in range(13 - len(held))]
    return Hand.dealt(rules, dealer, tuple(map(tuple, deal)), standing)


#: South plays last, with partner's nil safe on this trick, and should keep the ace.
COVERING = arranged("AD 9D 7D 2D KS QS 9S 8S AH KH AC KC 5C", "6D", "3D", "QD", dealer=0).after(
    [3, "nil", 3, 3, "6D", "3D", "QD"]
)


def random_rules(draw, **fixed):
    """Any rules that go together. A fifth are Solo, where fewer do."""
    players = "partners" if draw(5) else "solo"
    while True:
        with suppress(IllegalError):
            chosen = {
                name: [*rule.choices][draw(len(rule.choices))] for name, rule in RULES.items()
            }
            return CLASSIC.amended(chosen | {"players": players} | fixed)


def random_hand(seed, **fixed):
    """Any rules, any dealer and any score short of the end."""
    draw = seeded(f"situation {seed}")
    rules = random_rules(draw, **fixed)
    scores = tuple(draw(rules.target + 150) - 150 for _ in rules.sides)
    bags = tuple(draw(rules.bag_limit) * rules.counts_bags for _ in rules.sides)
    standing, dealer = Standing(scores, bags, draw(4)), draw(4)
    sets = [draw(rules.sets_lose) for _ in rules.sides if rules.sets_lose != "never"]
    return dealt(seed, rules, standing.with_sets(rules, sets), dealer).named_by([draw(4), draw(4)])


def played(hand, player=casual):
    return hand.played_out([player] * 4)


def written(actions):
    return " ".join(map(str, actions))


def with_other_hidden_cards(hand, seed, seat=None):
    """The same hand to a seat, by default the one in turn, with what it cannot see dealt afresh."""
    draw, seat = seeded(str(seed)), hand.turn if seat is None else seat
    hidden = [s for s in SEATS if s != seat or hand.face_down(seat)]
    cards = [card for s in hidden for card in hand.holdings[s]]
    holdings, deal = list(hand.holdings), list(hand.deal)
    for s in hidden:
        holdings[s] = hand.rules.cards.sorted(cards.pop(draw(len(cards))) for _ in holdings[s])
        deal[s] = (*holdings[s], *(card for card in deal[s] if card not in hand.holdings[s]))
    return hand._replace(holdings=tuple(holdings), deal=tuple(deal))


def game_of(hand, partner="casual", opponents="casual", seat=SOUTH):
    players = against_bots(hand.rules, partner, opponents, seat)
    return new_game(MATCH, date.fromisoformat(TODAY), players, seat, hand)


def profile_with(*games, **parts):
    """Holding these games, and other parts by the names that they are saved under."""
    named = {part.name: part for part in FEATURES.parts}
    parts |= {game.kind.name: game for game in games}
    return Profile({}).updated({named[name]: value for name, value in parts.items()})


def changed(profile, **parts):
    return profile.updated(
        {part: parts[part.name] for part in FEATURES.parts if part.name in parts}
    )


def seated_at(profile, game):
    """With this game on the table and counted, as if it had been played there."""
    state = State(FEATURES, profile, Thinker(), date.fromisoformat(TODAY))
    sit_down(state, game)
    state.save(game)
    return state.profile


def profile_of(hand, **seating):
    return profile_with(game_of(hand, **seating))


@cache
def finished_match(seed, rules=CLASSIC):
    game = game_of(played(dealt(seed, rules)))
    while not game.over:
        game = game.next_hand(shuffled_deal(rules.cards, seeded(f"{seed} {len(game.notes)}")))
        game = game.with_hand(played(game.hand))
    return game


_SCREENS = Session(FileSystemLoader(ROOT / "spades/app")).screens
_UNDRAWN = '<main data-phase="wait">'
#: Jinja drops the line end after a tag, which can make one name of two attributes.
_RUN_TOGETHER = re.compile("-(?:(?<=[a-z]data-)|(?<=[a-z]aria-))")


class _SparingScreens:
    """Drawing is most of a command's time, and most drawings are of a table that is waiting."""

    watched = True

    def __getattr__(self, name):
        return getattr(_SCREENS, name)

    def table(self, state, shown):
        if self.watched or state.phase != "wait" or state.overlaid:
            return _SCREENS.table(state, shown)
        self.draw_late = partial(_SCREENS.table, state, shown)
        return _UNDRAWN


@contextmanager
def unwatched():
    """Meanwhile, a table that waits for another seat is drawn only if a test then reads it."""
    before, _SparingScreens.watched = _SparingScreens.watched, False
    try:
        yield
    finally:
        _SparingScreens.watched = before


class Page:
    """Stands in for the page's scripts: sends commands, keeps the storage, runs the bots."""

    faults_expected = False

    def __init__(self, profile=None, storage=None, today=TODAY, **device):
        self.storage = dict(storage or {})
        if profile:
            self._write(saves.changes(profile))
        self.today, self.said, self.reply = today, [], {"revision": 0}
        self.device = {"address": "https://example.org/spades/", **device}
        self.reload()

    def reload(self):
        self.session = Session(FileSystemLoader(()))
        self.session.screens = _SparingScreens()
        return self.send("load", saves=dict(self.storage), **self.device)

    def _write(self, writes):
        self.storage = {
            key: text for key, text in (self.storage | writes).items() if text is not None
        }

    def post(self, do, **fields):
        """One command, and nothing that follows from it."""
        message = {"do": do, "revision": self.reply["revision"], "today": self.today, **fields}
        return self.accept(json.loads(self.session.handle(json.dumps(message))))

    def accept(self, reply):
        assert self.faults_expected or FAULT.text not in reply.get("say", [])
        assert not _RUN_TOGETHER.search(reply.get("table", "") + reply.get("panel", ""))
        self._write(reply.get("writes") or {})
        self.said += reply.get("say", [])
        self.reply = self.reply | reply if "table" not in reply else reply
        return reply

    def send(self, do, **fields):
        """A command, then the bots' turns until the table waits for the player."""
        reply = self.post(do, **fields)
        with unwatched():
            while self.phase == "wait" and not self.panel and self.tick():
                pass
        return reply

    def tick(self):
        """What the page's timers would send next, if anything."""
        due = [name for name in ("step", "work") if self.reply[name] is not None]
        return due and self.post(due[0])

    def undo(self):
        return self.send("undo", undo=self.profile[UNDOS][-1].id)

    def think(self):
        while self.reply["work"] is not None:
            self.post("work")

    @property
    def table(self):
        if self.reply["table"] == _UNDRAWN:
            self.reply = self.reply | {"table": self.session.screens.draw_late()}
        return self.reply["table"]

    panel = property(lambda self: self.reply["panel"])
    state = property(lambda self: self.session.state)
    profile = property(lambda self: self.state.profile)
    hand = property(lambda self: self.profile.game.hand)
    phase = property(lambda self: re.search('data-phase="(.*?)"', self.reply["table"])[1])

    def act(self, written):
        action = read_action(str(written))
        if action == LOOK:
            return self.send("look")
        if isinstance(action, Play):
            return self.send("card", card=action.card)
        for card in cards_of(action):
            self.send("card", card=card)
        if action in BUTTONS:
            self.send("bid", bid=BUTTONS[action])
        return self.send("confirm")

    @unwatched()
    def turn(self, player=casual):
        self.act(player(self.state.sight.view))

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
    statistics, history = profile[STATISTICS], profile[HISTORY]
    for number in range(matches):
        game = games[number % len(games)]._replace(id=f"{number:012x}")
        statistics = statistics.counted(game)
        for _ in game.notes if number >= matches - 25 else ():
            statistics = statistics.graded(game, [])
        if number >= matches - 25:
            history = with_match(history, game)
    return changed(profile, statistics=statistics, history=history)


SENT = game_of(played(dealt(7)), "strong", "casual")


DAY = date.fromisoformat(TODAY)
BLUNDER = played(COVERING.after(["AD"]))
