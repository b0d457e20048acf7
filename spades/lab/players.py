"""Who can sit down in the arena: a level, a yardstick, or another program."""

import json
import shlex
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from queue import Empty, Queue
from threading import Thread

from spades.bots.customs import Customs, strangers_among
from spades.bots.levels import LEVELS, Bot
from spades.bots.seeds import view_seed
from spades.game.actions import Action
from spades.game.deals import seeded
from spades.game.errors import IllegalError, MalformedError, SpadesError, quoted
from spades.game.scoring import Standing
from spades.game.view import View
from spades.lab.protocol import action_from, lines_of, request_for

COMMAND = "cmd:"
SCORELESS = "scoreless:"


def at_random(view: View) -> Action:
    return view.legal[seeded(view_seed(view))(len(view.legal))]


@cache
def _program(command: str, patience: int) -> Bot:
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
    answers: Queue[str] = Queue(1)

    def listen() -> None:
        assert process.stdout
        for line in lines_of(process.stdout):  # type: ignore[arg-type]
            answers.put(line)
        answers.put("")

    Thread(target=listen, daemon=True).start()

    def ask(view: View) -> Action:
        with suppress(OSError):
            print(json.dumps(request_for(view)), file=process.stdin, flush=True)
        try:
            line = answers.get(timeout=patience if process.poll() is None else 1)
        except Empty:
            raise IllegalError(f"no answer came within {patience} s; see --timeout") from None
        if not line:
            raise IllegalError("it stopped without answering")
        return action_from(line, view)

    def choose(view: View) -> Action:
        try:
            return ask(view)
        except SpadesError as error:
            process.kill()
            raise IllegalError(f"The player {command!r} failed: {error}") from error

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


def _player(name: str, patience: int, customs: Customs) -> Bot:
    """`patience` is the seconds that another program may take over an answer."""
    if name.startswith(COMMAND):
        return _program(name.removeprefix(COMMAND), patience)
    if name.startswith(SCORELESS):
        player = _player(name.removeprefix(SCORELESS), patience, customs)
        return lambda view: player(view._replace(standing=Standing.opening(view.rules)))
    return partial(LEVELS[name], customs=customs) if name in LEVELS else at_random


def seated(names: Sequence[str], patience: int = 0) -> list[Bot]:
    """As at a real table, each level knows the others'. Another program is like a person."""
    strangers = strangers_among(name.removeprefix(SCORELESS) for name in names)
    return [_player(name, patience, Customs(strangers=strangers)) for name in names]
