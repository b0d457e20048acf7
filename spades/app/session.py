"""The one mutable object: it takes the page's commands and answers with what to save and show."""

import json
import sys
from contextlib import suppress
from contextvars import copy_context
from dataclasses import replace
from datetime import date
from typing import Any

from jinja2 import BaseLoader

from spades.app import commands
from spades.app.core import saves, seating
from spades.app.core.feature import Command
from spades.app.core.profile import GAMES, Profile
from spades.app.core.screens import Screens
from spades.app.core.state import Device, Effects, Fields, Notice, State, Values
from spades.app.core.thinker import Thinker
from spades.app.features import FEATURES
from spades.game.codec import decode
from spades.game.errors import SpadesError
from spades.game.wording import CHOSEN_WORD
from spades.table.game import Game
from spades.table.kinds import MATCH

Reply = dict[str, Any]

#: Grading waits this long after the player's last command.
IDLE = 400
#: Thinking ahead waits this long, so that a run of taps is not held up.
AHEAD = 100

NEWER = Notice(
    "This browser holds a save from a newer version of the game, so it has been left alone "
    "and nothing is being saved. Reload while online to update."
)
RESCUED = (
    "The save of your {} was damaged, so its last good copy was opened. Backup has the damaged one."
)
LOST = "The save of your {} was damaged, so it was started afresh. Backup has the old one."
FAULT = Notice("Something went wrong, and nothing was changed. Your match is safe.")


def _command_named(state: State, name: object) -> Command:
    own = commands.handlers.commands.get(str(name))
    return own or FEATURES.find_at(state.profile, lambda each: each.commands, name)


def _choose_word(state: State) -> None:
    CHOSEN_WORD.set(state.profile.settings.preferences["words"])


def _work_due(state: State, idle: int) -> int | None:
    if state.thinker.busy:
        return 0
    waiting = state.phase == "wait" and not state.panel
    return idle if FEATURES.idle_work(state.profile) and not waiting else None


def _step_due(state: State) -> int | None:
    steps = [step for each in FEATURES.all if (step := each.next_step(state)) is not None]
    return min(steps, default=None)


def _timers(state: State, step: int | None, idle: int) -> Reply:
    """The milliseconds until each command that the page sends by itself."""
    return {"step": step, "work": _work_due(state, idle), "ahead": None if state.panel else AHEAD}


class Session:
    def __init__(self, templates: BaseLoader, turn: float = 0) -> None:
        """It thinks for `turn` seconds at a time, or else for a single slice."""
        self._turn = turn
        self.screens = Screens(templates, FEATURES)
        self.state: State
        self._stored = saves.Stored()
        #: What the features added to the last drawing.
        self._shown: Values = {}

    def handle(self, message: str) -> str:
        """The player's word for a trick lasts only as long as the command."""
        fields = json.loads(message)
        answer = self._load if fields["do"] == "load" else self._attempt
        return json.dumps(copy_context().run(answer, fields))

    def _attempt(self, fields: Any) -> Reply:
        """A command works on a copy of the state, so one that fails leaves nothing behind."""
        state = replace(self.state, now=fields.get("now", 0), effects=Effects())
        _choose_word(state)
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
                alone = State(FEATURES, Profile({GAMES[MATCH.name]: game}), Thinker(), today)
                return bool(self.screens.table(alone, FEATURES.shown(alone)))
            return False

        loaded = saves.load(fields["saves"], FEATURES.parts, today, drawable)
        self._stored = loaded.stored
        device = Device(
            fields["address"],
            bool(fields.get("perishable")),
            bool(fields.get("relay")),
            fields.get("invite", fields["address"]),
            bool(fields.get("installed")) and not fields["saves"],
        )
        thinker = Thinker(self._turn)
        state = State(FEATURES, loaded.profile, thinker, today, device, fields.get("revision", 0))
        _choose_word(state)
        state.save(state.profile.match)
        # Moves made on the picture of this very position, while Python was starting, still stand.
        state.revision += fields.get("position") != state.position
        state.may_save, state.now = not loaded.newer, fields.get("now", 0)
        for feature in FEATURES.all:
            feature.on_load(state)
        for title, rescued in loaded.damaged.items():
            state.tell(Notice((RESCUED if rescued else LOST).format(title)))
        if loaded.newer:
            state.tell(NEWER)
        seating.announce(state)
        return self._commit(state) | {"persist": False}

    def _command(self, state: State, fields: Fields) -> Reply:
        state.today = decode(date, fields["today"], "today")
        if fields["do"] == "work":
            return self._work(state)
        if fields["do"] == "ahead":
            return self._think_ahead(state)
        command = _command_named(state, fields["do"])
        if command.quiet:
            return self._quietly(command, state, fields)
        for feature in FEATURES.all:
            feature.before_command(state)
        if not command.move or fields.get("revision") == state.revision:
            state.problem = ""
            command.run(state, fields)
        return self._commit(state)

    def _quietly(self, command: Command, state: State, fields: Fields) -> Reply:
        """Most messages change nothing on the screen. One that makes no sense changes nothing."""
        old = self.state
        with suppress(Exception):
            command.run(state, fields)
            for feature in FEATURES.all:
                feature.before_drawing(state)
            if state.profile is not old.profile or FEATURES.shown(state) != self._shown:
                return self._commit(state)
            self.state = state
            return {"revision": state.revision, "work": None, "messages": state.effects.messages}
        return {"revision": old.revision, "work": None}

    def _work(self, state: State) -> Reply:
        thinker = state.thinker
        if not thinker.busy and (name := FEATURES.idle_work(state.profile)):
            try:
                _command_named(state, name).run(state, {})
            except SpadesError:
                # A past match that will not open is reported when it is asked for.
                return {"revision": state.revision, "work": None}
        for_bot = thinker.on_bots_turn
        answered = thinker.busy and thinker.work()
        if answered and for_bot:
            return {"revision": state.revision, **_timers(state, _step_due(state), idle=0)}
        if answered or state.profile is not self.state.profile or not thinker.busy:
            return self._commit(state, idle=0)
        return {"revision": state.revision, "work": 0}

    def _think_ahead(self, state: State) -> Reply:
        """One turn. Nobody has asked yet, so nothing is drawn, and a fault waits until they do."""
        reply = {"revision": state.revision, "work": _work_due(state, IDLE), "ahead": None}
        if not state.thinker.busy:
            with suppress(Exception):
                for feature in FEATURES.all:
                    feature.think_ahead(state)
                if state.thinker.busy:
                    state.thinker.work()
                    reply["ahead"] = 0
            state.thinker.clear_queue()
        return reply

    def _commit(self, state: State, idle: int = IDLE) -> Reply:
        """Draw the new state, and only then adopt it: one that cannot be shown is never saved."""
        _choose_word(state)
        for feature in FEATURES.all:
            feature.before_drawing(state)
        state.thinker.clear_queue()
        step = _step_due(state)
        shown = FEATURES.shown(state)
        panel, table = self.screens.panel(state, shown), self.screens.table(state, shown)
        writes = saves.changes(state.profile, self._stored) if state.may_save else None
        self.state, self._shown = state, shown
        if writes is not None:
            self._stored = saves.Stored(state.profile.parts, {**self._stored.texts, **writes})
        effects = state.effects
        return {
            "revision": state.revision,
            "table": table,
            "position": state.position,
            "panel": panel,
            "looks": dict(state.profile.settings.preferences),
            "writes": writes,
            **_timers(state, step, idle),
            "shared": state.sight.game.kind.remote,
            "connection": effects.connection,
            "messages": effects.messages,
            "say": effects.say,
            "sound": effects.sound,
            "download": effects.download,
            "persist": effects.persist,
        }
