"""The one mutable object: it takes the page's commands and answers with what to save and show."""

import json
import traceback
from contextlib import suppress
from dataclasses import replace
from typing import Any

from jinja2 import BaseLoader

from spades.app import chores, saves
from spades.app.commands import COMMANDS, MOVES
from spades.app.commands.moves import announce
from spades.app.commands.scorepad import remember_if_open
from spades.app.desk import Desk
from spades.app.records.profile import Profile
from spades.app.screens import Screens
from spades.app.state import Fields, Panel, State
from spades.game.errors import SpadesError
from spades.game.reading import one_of, read_date
from spades.game.seats import SOUTH

Reply = dict[str, Any]

#: Milliseconds before a bot's card, and for a full trick to rest, by pace.
PAUSES = {"relaxed": (850, 1700), "normal": (500, 1100), "quick": (250, 650)}
#: Chores wait this long after the player's last command.
IDLE = 400

NEWER = (
    "This browser holds a save from a newer version of the game, so it has been left alone "
    "and this match is not being saved. Reload while online to update."
)
FAULT = "Something went wrong, and that step was not taken. Your match is safe."


class Session:
    def __init__(self, templates: BaseLoader) -> None:
        self.screens = Screens(templates)
        self.state: State
        self._stored: dict[str, object] = {}

    def handle(self, message: str) -> str:
        return json.dumps(self.run(json.loads(message)))

    def run(self, fields: Fields) -> Reply:
        if fields["do"] == "load":
            return self._load(fields)
        try:
            return self._command(fields)
        except SpadesError as refusal:
            return self._refuse(str(refusal))
        except Exception:  # noqa: BLE001 - the state is untouched, so play can go on
            traceback.print_exc()
            notices = (FAULT, *(each for each in self.state.notices if each != FAULT))
            state = replace(self.state, panel=None, notices=notices, effects={"say": [FAULT]})
            return self._commit(state) | {"step": None, "work": None}

    def _load(self, fields: Fields) -> Reply:
        today, address = read_date(fields["today"]), fields["address"]

        def try_out(name: str, part: Any) -> None:
            if name in ("match", "daily", "practice"):
                self.screens.table(State(Profile(part), Desk(), today, address))

        loaded = saves.load(fields["saves"], today, try_out)
        self._stored = loaded.stored
        notices = (NEWER,) * loaded.newer + loaded.notices
        state = State(
            loaded.profile,
            Desk(),
            today,
            address,
            fields.get("revision", 0) + 1,
            notices=notices,
            may_save=not loaded.newer,
        )
        state.panel = Panel("scorepad") if state.profile.settings.scorepad_open else None
        state.say(*notices)
        announce(state)
        return self._commit(state) | {"persist": False}

    def _command(self, fields: Fields) -> Reply:
        state = replace(
            self.state, today=read_date(fields.get("today", self.state.today)), effects={}
        )
        name = one_of(fields["do"], "A command", (*COMMANDS, "work"))
        if name == "work":
            return self._work(state)
        if name not in MOVES or fields.get("revision") == state.revision:
            state.showing = state.showing._replace(problem="")
            state.panel = state.panel and state.panel._replace(problem="")
            COMMANDS[name](state, fields)
            remember_if_open(state)
        return self._commit(state)

    def _work(self, state: State) -> Reply:
        desk = state.desk
        if not desk.busy and chores.pending(state.profile):
            state.profile = chores.advance(state.profile, desk)
        answered = desk.busy and desk.work()
        if answered or state.profile is not self.state.profile or not desk.busy:
            return self._commit(state, idle=0)
        return {"revision": state.revision, "work": 0}

    def _refuse(self, problem: str) -> Reply:
        state = replace(self.state, effects={"say": [problem]})
        if state.panel:
            with suppress(SpadesError):
                return self._commit(replace(state, panel=state.panel._replace(problem=problem)))
        return self._commit(
            replace(state, panel=None, showing=state.showing._replace(problem=problem))
        )

    def _commit(self, state: State, idle: int = IDLE) -> Reply:
        """Draw the new state, and only then adopt it: one that cannot be shown is never saved."""
        state.desk.clear_queue()
        step = self._pause(state)
        panel = self.screens.panel(state)
        table = self.screens.table(state)
        writes = saves.changes(state.profile, self._stored) if state.may_save else None
        self.state, self._stored = state, state.profile._asdict()
        waiting = state.phase == "wait" and not state.panel
        work = (
            0
            if state.desk.busy
            else idle
            if chores.pending(state.profile) and not waiting
            else None
        )
        return state.effects | {
            "revision": state.revision,
            "table": table,
            "panel": panel,
            "looks": dict(state.profile.settings.preferences),
            "writes": writes,
            "step": step,
            "work": work,
        }

    def _pause(self, state: State) -> int | None:
        """How long after the last move the next is due, if one is ready. A panel pauses play."""
        if state.phase != "wait" or state.panel:
            return None
        card, trick = PAUSES[state.profile.settings.preferences["pace"]]
        hand = state.game.hand
        ready = (
            not hand.over and hand.turn != SOUTH and state.desk.bot_action(state.game) is not None
        )
        if state.showing.resting:
            return trick
        return (0 if hand.phase == "blind" else card) if ready else None
