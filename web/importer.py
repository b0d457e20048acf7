"""The first thing that the browser's Python runs: it imports from the builder's archives.

An archive is a marshalled dict of files by path, in Zstandard, which finds what distant modules
have in common. zipimport would unmarshal every module twice.
"""

import gc
import marshal
import sys
from _collections_abc import Sequence
from _frozen_importlib import ModuleSpec
from _thread import allocate_lock
from types import ModuleType

from _zstd import ZstdDecompressor  # type: ignore[import-not-found]

#: Pyodide and Jinja2 import these for work that they are not given here, or only after an error.
#: Until `stop_postponing`, each is a `StandIn` that has just these names.
POSTPONED: dict[str, dict[str, object]] = {
    "pyodide.webloop": {"_initialize_event_loop": lambda: None},
    # Pyodide only asks these two folders for their names.
    "pyodide._package_loader": {
        "SITE_PACKAGES": object(),
        "DSO_DIR": object(),
        "init_loaded_packages": lambda: None,
    },
    # For help() on Pyodide's own functions.
    "_pyodide.docstring": {"get_cmeth_docstring": lambda _: ""},
    # runPython would tidy scripts that PyScript has tidied, and look for a last semicolon.
    "textwrap": {"dedent": lambda text: text},
    "tokenize": {"generate_tokens": lambda _: ()},
    "asyncio": {},
    "linecache": {},
    "traceback": {},
    "jinja2.bccache": {},
    "jinja2.compiler": {},
    "jinja2.lexer": {},
    "jinja2.parser": {},
    "threading": {"Lock": allocate_lock},
    "urllib.parse": {},
}

#: By path. In place of a file that is downloaded apart is the name under which it will be added.
files: dict[str, bytes | str] = {}


class NotDownloaded(BaseException):
    """Passes every `except Exception`, so that the command can be tried again with the file."""


class StandIn(ModuleType):
    """Its other names are functions that import the real module when they are called."""

    def __getattr__(self, name: str) -> object:
        def real() -> object:
            stop_postponing()
            __import__(self.__name__)
            return getattr(sys.modules[self.__name__], name)

        if name.startswith("__"):
            raise AttributeError(name)
        if not POSTPONED:
            return real()
        return lambda *given, **named: real()(*given, **named)  # type: ignore[operator]


def stop_postponing() -> None:
    for name in POSTPONED:
        sys.modules.pop(name, None)
    POSTPONED.clear()


class Importer:
    def find_spec(
        self, name: str, path: Sequence[str] | None, _: object = None
    ) -> ModuleSpec | None:
        stem = f"{path[0]}/{name.rpartition('.')[2]}" if path else name
        is_package = f"{stem}/__init__.py" in files
        file = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        if file not in files and name not in POSTPONED:
            return None
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        spec.submodule_search_locations = [stem] if is_package else None
        return spec

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return StandIn(spec.name) if spec.name in POSTPONED else None

    def exec_module(self, module: ModuleType) -> None:
        if isinstance(module, StandIn):
            vars(module).update(POSTPONED[module.__name__])
        else:
            # Given a location, importlib would work out the path of a .pyc as well.
            module.__file__ = module.__spec__.origin  # type: ignore[union-attr]
            exec(marshal.loads(self.get_data(str(module.__file__))), vars(module))

    def get_data(self, path: str) -> bytes:
        found = files[path]
        if isinstance(found, str) and found not in files:
            raise NotDownloaded(found)
        return self.get_data(found) if isinstance(found, str) else found


def add_archive(archive: bytes) -> None:
    files.update(marshal.loads(ZstdDecompressor().decompress(archive)))


# Start-up makes no garbage worth looking for. browser.py turns the collector back on.
gc.disable()
sys.meta_path.insert(0, Importer())
