"""All that the core knows of a feature, and how a feature says what it handles."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from spades.app.core.profile import Outcome, Part, Profile
from spades.app.core.state import Fields, Offer, Panel, Plain, Remote, State, Values
from spades.app.core.undo import Undoable
from spades.game.errors import MalformedError, quoted
from spades.table.kinds import KINDS

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., object])


class Command(NamedTuple):
    run: Callable[[State, Fields], None]
    #: A move acts on the table as it was shown, so it is dropped if that has changed since.
    move: bool
    #: A quiet one comes from the connection, not the player, and seldom changes the screen.
    quiet: bool


class PanelHandler(NamedTuple):
    template: str
    values: Callable[[State, Any], Values]
    #: What a `data-panel` button opens. None if only a command can.
    opens: Callable[[State, Fields], Panel] | None


def _adds(add: Callable[[Any], object]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        add(function)
        return function

    return decorate


class Handlers:
    """One module's commands and panels, each declared beside its code."""

    def __init__(self, module: str) -> None:
        self._folder = module.split(".")[2]
        self.commands: dict[str, Command] = {}
        self.panels: dict[str, PanelHandler] = {}
        self.links: dict[str, Callable[[State, str], None]] = {}
        self.undoables: dict[str, Undoable] = {}
        self.checks: dict[Part[Any], Callable[[Any], object]] = {}
        self.summaries: list[Callable[[Profile], dict[str, str]]] = []

    def command(self, name: str, *, move: bool = False, quiet: bool = False) -> Callable[[F], F]:
        """For `data-action="NAME"`: a function of the state and the fields that were sent."""
        return _adds(lambda run: self.commands.update({name: Command(run, move, quiet)}))

    def panel(
        self, name: str, opens: Callable[[State, Fields], Panel] | bool = True
    ) -> Callable[[F], F]:
        """For NAME.html in this folder: a function of the state and the panel, giving its values.

        `opens` makes the panel's record from a button's fields, or is False if no button does.
        """
        opener = (lambda *_: Plain(name)) if opens is True else opens or None
        template = f"{self._folder}/{name}.html"
        return _adds(lambda each: self.panels.update({name: PanelHandler(template, each, opener)}))

    def plain_panels(self, *names: str) -> None:
        """Those that need only what every template is given."""
        for name in names:
            self.panel(name)(lambda *_: {})

    def link(self, purpose: str) -> Callable[[F], F]:
        """For `#PURPOSE=CODE`: a function of the state and the code."""
        return _adds(lambda follow: self.links.update({purpose: follow}))

    def undoable(self, act: Undoable) -> Undoable:
        self.undoables[act.name] = act
        return act

    def check(self, part: Part[Any]) -> Callable[[F], F]:
        """For a part that is read only when it is wanted: raises unless an imported one can be."""
        return _adds(lambda check: self.checks.update({part: check}))

    def summary(self) -> Callable[[F], F]:
        """For an import's preview: a function of a profile, giving a few labelled facts."""
        return _adds(self.summaries.append)


def _nothing(_: object) -> None:
    pass


class Feature(NamedTuple):
    """This much is imported at start-up, so it should be light. The rest waits to be wanted."""

    load: Callable[[], Sequence[Handlers]]
    parts: Sequence[Part[Any]] = ()
    #: Once the saves are open; before each command; and before each drawing.
    on_load: Callable[[State], None] = _nothing
    before_command: Callable[[State], None] = _nothing
    before_drawing: Callable[[State], None] = _nothing
    #: Whenever a game has changed.
    on_outcome: Callable[[Profile, Outcome], Profile] = lambda profile, _: profile
    #: The command to run when the player is idle, if there is work to do.
    idle_work: Callable[[Profile], str | None] = _nothing
    #: When there is nothing else to do: asks the thinker what the player may soon want to know.
    think_ahead: Callable[[State], None] = _nothing
    #: Values for every template.
    shown: Callable[[State], Values] = lambda _: {}
    #: Its lines in Today. Asked for only by the menu, so it may import what it needs.
    offers: Callable[[State], Sequence[Offer]] = lambda _: ()
    #: While it shows a table of its own over the game's: that "table" panel, and its commands.
    #: They are found before any of the same name.
    overlay: Callable[[Profile], Handlers | None] = _nothing
    #: The table that the player is at, if another device holds it.
    remote: Callable[[Profile], Remote | None] = _nothing
    #: Milliseconds until the table's next step, if one is due.
    next_step: Callable[[State], int | None] = _nothing


class Registry:
    """The features, each loaded when a name is first looked for that no earlier one has."""

    def __init__(self, *features: Feature) -> None:
        self.all = features
        self.parts: Sequence[Part[Any]] = [part for each in features for part in each.parts]
        self._loaded: list[Handlers] = []
        self._waiting = [*features]

    def handlers(self) -> Iterator[Handlers]:
        yield from tuple(self._loaded)
        while self._waiting:
            loaded = self._waiting[0].load()
            self._loaded += loaded
            del self._waiting[0]
            yield from loaded

    def find(self, among: Callable[[Handlers], Mapping[str, T]], name: object) -> T:
        for handlers in self.handlers():
            if isinstance(name, str) and name in among(handlers):
                return among(handlers)[name]
        raise MalformedError(f"There is no such thing as {quoted(name)}")

    def overlay(self, profile: Profile) -> Handlers | None:
        return next(filter(None, (each.overlay(profile) for each in self.all)), None)

    def find_at(
        self, profile: Profile, among: Callable[[Handlers], Mapping[str, T]], name: object
    ) -> T:
        """As `find`, but looking first in any overlay."""
        overlay = self.overlay(profile)
        return (overlay and among(overlay).get(str(name))) or self.find(among, name)

    def remote(self, profile: Profile) -> Remote | None:
        if not KINDS[profile.settings.table].remote:
            return None
        return next(filter(None, (each.remote(profile) for each in self.all)), None)

    def recorded(self, profile: Profile, outcome: Outcome) -> Profile:
        for each in self.all if profile.is_news(outcome) else ():
            profile = each.on_outcome(profile, outcome)
        return profile

    def idle_work(self, profile: Profile) -> str | None:
        return next(filter(None, (each.idle_work(profile) for each in self.all)), None)

    def shown(self, state: State) -> Values:
        return {name: value for each in self.all for name, value in each.shown(state).items()}

    def offers(self, state: State) -> list[Offer]:
        return sorted(offer for each in self.all for offer in each.offers(state))

    def summary(self, profile: Profile) -> dict[str, str]:
        rows = [each(profile) for handlers in self.handlers() for each in handlers.summaries]
        return {label: text for each in rows for label, text in each.items()}

    def check(self, part: Part[T], value: T) -> None:
        for handlers in self.handlers():
            if part in handlers.checks and value is not None:
                handlers.checks[part](value)
