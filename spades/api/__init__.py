"""What `import spades` offers."""

from typing import TYPE_CHECKING, Literal

from spades.api.match import Match, new_match
from spades.api.players import Advice, advise, bot
from spades.game.errors import SpadesError
from spades.game.rules import Value
from spades.game.view import View

if TYPE_CHECKING:
    from spades.api.environment import Environment

__all__ = ["Advice", "Match", "SpadesError", "View", "advise", "bot", "env", "new_match"]


def env(
    preset: str = "classic",
    *,
    reward: Literal["win", "points"] = "win",
    render_mode: Literal["human", "ansi"] | None = None,
    **house_rules: Value,
) -> "Environment":
    """A PettingZoo AEC environment, whose episode is a match. It needs the extra `env`."""
    try:
        from spades.api.environment import Environment  # noqa: PLC0415 - an optional extra
    except ModuleNotFoundError as error:
        raise SpadesError(f'The environment needs {error.name}: pip install ".[env]"') from error
    return Environment(new_match(preset, seed=None, **house_rules).rules, reward, render_mode)
