"""Who can sit down in the arena: a level, a yardstick, or another program."""

from collections.abc import Callable, Sequence
from functools import partial

from spades.bots.customs import Customs
from spades.bots.levels import LEVELS, Bot, strangers_among
from spades.bots.seeds import view_seed
from spades.game.actions import Action
from spades.game.deals import seeded
from spades.game.errors import MalformedError, quoted
from spades.game.scoring import Standing
from spades.game.view import View

COMMAND = "cmd:"
SCORELESS = "scoreless:"

#: Starts another program from its command line, and gives the player that asks it.
Launcher = Callable[[str], Bot]


def at_random(view: View) -> Action:
    return view.legal[seeded(view_seed(view))(len(view.legal))]


def check_name(name: str) -> str:
    if name.strip().startswith(COMMAND):
        return name.strip()
    clean = name.strip().lower()
    if clean.removeprefix(SCORELESS) not in (*LEVELS, "random"):
        raise MalformedError(
            f"{quoted(name)} is not a player: name {', '.join(LEVELS)}, random or {COMMAND}COMMAND"
        )
    return clean


def _player(name: str, launch: Launcher | None, customs: Customs) -> Bot:
    if launch and name.startswith(COMMAND):
        return launch(name.removeprefix(COMMAND))
    if name.startswith(SCORELESS):
        player = _player(name.removeprefix(SCORELESS), launch, customs)
        return lambda view: player(view._replace(standing=Standing.opening(view.rules)))
    return at_random if name == "random" else partial(LEVELS[name], customs=customs)


def seated(names: Sequence[str], launch: Launcher | None = None) -> list[Bot]:
    """As at a real table, each level knows the others'. Another program is like a person."""
    bare = [name.removeprefix(SCORELESS) for name in names]
    strangers = strangers_among(name if name in LEVELS else None for name in bare)
    return [_player(name, launch, Customs(strangers=strangers)) for name in names]
