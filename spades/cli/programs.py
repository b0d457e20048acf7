"""Another program as a player, asked over the bot protocol."""

import json
import shlex
import subprocess
from contextlib import suppress
from functools import cache
from queue import Empty, Queue
from threading import Thread

from spades.bots.levels import Bot
from spades.cli.protocol import action_from, lines_of, request_for
from spades.game.actions import Action
from spades.game.errors import IllegalError, SpadesError
from spades.game.view import View


@cache
def launch(command: str, patience: int) -> Bot:
    """`patience` is the seconds that it may take over an answer."""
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
