"""Code that the first bid does not need, named here and there but imported only when called."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


class Late:
    """Stands for a function under `spades.app`, such as `Late("commands.undo.undo")`."""

    def __init__(self, path: str) -> None:
        self._module, _, self.__name__ = f"spades.app.{path}".rpartition(".")

    def load(self) -> Callable[..., Any]:
        function: Callable[..., Any] = getattr(import_module(self._module), self.__name__)
        return function

    def __call__(self, *given: object, **named: object) -> Any:
        return self.load()(*given, **named)
