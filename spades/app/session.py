"""The one mutable object: it takes the page's commands and answers with what to save and show."""

import json
import sys
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from jinja2 import BaseLoader

from spades.app import grading, saves, seating
from spades.app.commands import COMMANDS, MOVES, Command
from spades.app.commands.upkeep import (
    expire_daily,
    keep_customs,
    remember_if_open,
    warn_if_perishable,
)
from spades.app.friends import door
from spades.app.late import Late
from spades.app.pacing import forced_card, pause
from spades.app.panels import Pad
from spades.app.records.profile import TITLES, Profile
from spades.app.screens import Screens
from spades.app.state import Device, Effects, Fields, Notice, State
from spades.app.thinker import Thinker
from spades.app.watching import holds_play
from spades.app.words.books import worded
from spades.game.codec import decode, one_of
from spades.game.errors import SpadesError
from spades.table.game import Game

Reply = dict[str, Any]

#: Grading waits this long after the player's last command.
IDLE = 400

NEWER = Notice(
    "This browser holds a save from a newer version of the game, so it has been left alone "
    "and nothing is being saved. Reload while online to update."
)
FAULT = Notice("Something went wrong, and that step was not taken. Your match is safe.")
INSTALLED = Notice(
    "Played in the browser before? This app may keep its own games. Export there; import here.",
    fleeting=True,
    button="backup",
)

_friends_form = Late("commands.panels.friends_form")

FROM_THE_LINE: dict[str, Command] = {
    "line": Late("friends.post.note_connection"),
    "letter": Late("friends.post.read_letter"),
    "beat": lambda *_: None,
}


def _others_wait(state: State) -> bool:
    return bool(state.line and state.profile.open_room and state.sight.game.kind.shared)


class Session:
    def __init__(self, templates: BaseLoader) -> None:
        self.screens = Screens(templates)
        self.state: State
        self._stored = saves.Stored()
        #: As it was last drawn.
        self._company: object = None

    def handle(self, message: str) -> str:
        fields = json.loads(message)
        if fields["do"] == "load":
            return json.dumps(self._load(fields))
        state = replace(self.state, now=fields.get("now", 0), effects=Effects())
        act = self._from_the_line if fields["do"] in FROM_THE_LINE else self._attempt
        return json.dumps(act(state, fields))

    def _from_the_line(self, state: State, fields: Fields) -> Reply:
        """Most letters change nothing on the screen. One that makes no sense changes nothing."""
        old = self.state
        with suppress(Exception):
            FROM_THE_LINE[str(fields["do"])](state, fields)
            door.tend(state)
            if state.profile is not old.profile or door.company(state) != self._company:
                return self._commit(state)
            self.state = state
            return {"revision": state.revision, "work": None, "letters": state.effects.letters}
        return {"revision": old.revision, "work": None}

    def _attempt(self, state: State, fields: Fields) -> Reply:
        """A command works on a copy of the state, so one that fails leaves nothing behind."""
        try:
            return self._command(state, fields)
        except SpadesError as refusal:
            state = replace(self.state, problem=str(refusal), effects=Effects([str(refusal)]))
            with suppress(SpadesError):
                return self._commit(state)
            return self._commit(replace(state, panel=None))
        except Exception as fault:  # noqa: BLE001 - the state is untouched, so play can go on
            sys.excepthook(type(fault), fault, fault.__traceback__)
            state = replace(self.state, panel=None, effects=Effects())
            state.tell(FAULT)
            return self._commit(state) | {"step": None, "work": None}

    def _load(self, fields: Any) -> Reply:
        today: date = decode(date, fields["today"], "today")

        def drawable(game: Game) -> bool:
            with suppress(Exception):
                return bool(self.screens.table(State(Profile(game), Thinker(), today)))
            return False

        loaded = saves.load(fields["saves"], today, drawable)
        self._stored = loaded.stored
        device = Device(
            fields["address"],
            bool(fields.get("perishable")),
            bool(fields.get("relay")),
            fields.get("invite", fields["address"]),
        )
        profile = loaded.profile.updated(loaded.profile.match)
        state = State(profile, Thinker(), today, device, fields.get("revision", 0))
        # Moves made on the picture of this very position, while Python was starting, still stand.
        state.revision += fields.get("position") != state.position
        state.may_save, state.now = not loaded.newer, fields.get("now", 0)
        state.panel = Pad() if profile.settings.scorepad_open else None
        if profile.open_room and not profile.shared_game:
            state.panel = _friends_form(state)
        if fields.get("installed") and not fields["saves"]:
            state.tell(INSTALLED)
        for name, rescued in loaded.damaged.items():
            outcome = "its last good copy was opened" if rescued else "it was started afresh"
            kept = "The damaged text is kept in Backup."
            state.tell(Notice(f"The save of your {TITLES[name]} was damaged, so {outcome}. {kept}"))
        if loaded.newer:
            state.tell(NEWER)
        expire_daily(state)
        warn_if_perishable(state)
        seating.announce(state)
        return self._commit(state) | {"persist": False}

    def _command(self, state: State, fields: Fields) -> Reply:
        state.today = decode(date, fields["today"], "today")
        name = one_of(fields["do"], "A command", (*COMMANDS, "work"))
        if name == "work":
            return self._work(state)
        expire_daily(state)
        if name not in MOVES or fields.get("revision") == state.revision:
            state.problem = ""
            COMMANDS[name](state, fields)
            keep_customs(state)
            remember_if_open(state)
            warn_if_perishable(state)
        return self._commit(state)

    def _work(self, state: State) -> Reply:
        thinker = state.thinker
        if not thinker.busy and grading.pending(state.profile):
            try:
                state.profile = grading.advance(state.profile, thinker, state.today)
            except SpadesError:
                # A past match that will not open is reported when it is asked for.
                return {"revision": state.revision, "work": None}
        answered = thinker.busy and thinker.work()
        if answered or state.profile is not self.state.profile or not thinker.busy:
            return self._commit(state, idle=0)
        return {"revision": state.revision, "work": 0}

    def _commit(self, state: State, idle: int = IDLE) -> Reply:
        """Draw the new state, and only then adopt it: one that cannot be shown is never saved."""
        door.tend(state)
        state.thinker.clear_queue()
        step = self._pause(state)
        panel = self.screens.panel(state)
        table = self.screens.table(state)
        writes = saves.changes(state.profile, self._stored) if state.may_save else None
        self.state, self._company = state, door.company(state)
        if writes is not None:
            self._stored = saves.Stored(state.profile._asdict(), {**self._stored.texts, **writes})
        waiting = state.phase == "wait" and not state.panel
        grades = idle if grading.pending(state.profile) and not waiting else None
        effects, word = state.effects, state.profile.settings.preferences["words"]
        return {
            "revision": state.revision,
            "table": worded(table, word, html=True),
            "position": state.position,
            "panel": worded(panel, word, html=True),
            "looks": dict(state.profile.settings.preferences),
            "writes": writes,
            "step": step,
            "work": 0 if state.thinker.busy else grades,
            "shared": _others_wait(state),
            "line": door.line_settings(state),
            "letters": effects.letters,
            "say": [worded(sentence, word) for sentence in effects.say],
            "sound": effects.sound,
            "download": effects.download,
            "persist": effects.persist,
        }

    def _pause(self, state: State) -> int | None:
        """How long after the last move the next is due, if one is ready.

        A panel pauses play, unless other people would be kept waiting.
        """
        if state.panel and not _others_wait(state):
            return None
        if holds_play(state):
            return None
        ready = state.table and state.thinker.bot_action(state.table)
        return pause(state) if ready or state.moment.resting or forced_card(state) else None
