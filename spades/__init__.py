"""Spades: the rules, five levels of computer player and a coach. See docs/python.md."""

from typing import TYPE_CHECKING

__all__ = ["Advice", "Match", "SpadesError", "View", "advise", "bot", "env", "new_match"]

if TYPE_CHECKING:
    from spades.api import Advice, Match, SpadesError, View, advise, bot, env, new_match
else:
    # The page imports this package before the first bid, and uses none of these names.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'spades' has no attribute {name!r}")
        from spades import api  # noqa: PLC0415

        return getattr(api, name)

    def __dir__():
        return [*globals(), *__all__]
