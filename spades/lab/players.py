"""Who can sit down in the arena: a level, a yardstick, or another program."""

import json
import shlex
import subprocess
from functools import cache

from spades.bots.learned.guessing import view_seed
from spades.bots.levels import LEVELS, Player
from spades.game.deals import seeded
from spades.game.errors import IllegalError, MalformedError, quoted
from spades.game.scoring import Standing
from spades.game.view import Action, View
from spades.lab.protocol import action_from, request_for

COMMAND = "cmd:"
SCORELESS = "scoreless:"


def at_random(view: View) -> Action:
    return view.legal[seeded(view_seed(view))(len(view.legal))]


def _program(command: str) -> Player:
    try:
        process = subprocess.Popen(
            shlex.split(command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
    except (OSError, ValueError, IndexError) as error:
        raise IllegalError(f"Cannot start {command!r}: {error}") from error

    def choose(view: View) -> Action:
        assert process.stdout
        try:
            print(json.dumps(request_for(view)), file=process.stdin, flush=True)
            line = process.stdout.readline()
        except OSError:
            line = ""
        if not line:
            raise IllegalError(f"{command!r} stopped without answering")
        return action_from(line, view)

    return choose


def check_name(name: str) -> str:
    if name.strip().startswith(COMMAND):
        return name.strip()
    clean = name.strip().lower()
    if clean.removeprefix(SCORELESS) not in (*LEVELS, "random"):
        raise MalformedError(
            f"{quoted(name)} is not a player: name {', '.join(LEVELS)}, random or {COMMAND}COMMAND"
        )
    return clean


@cache
def player_named(name: str) -> Player:
    if name.startswith(COMMAND):
        return _program(name.removeprefix(COMMAND))
    if name.startswith(SCORELESS):
        player = player_named(name.removeprefix(SCORELESS))
        return lambda view: player(view._replace(standing=Standing()))
    return LEVELS.get(name, at_random)
