"""What every command asks about the shared table. Without one, nothing more is imported."""

from spades.app.late import Late
from spades.app.state import State

_tend, _company = Late("friends.post.tend"), Late("friends.post.company")


def tend(state: State) -> None:
    if state.line or state.profile.room:
        _tend(state)


def company(state: State) -> object:
    return state.line and _company(state)


def line_settings(state: State) -> dict[str, str | None] | None:
    profile = state.profile
    return state.line and {
        "secret": state.line.secret,
        "key": profile.identity.key_for(state.line.secret),
        "host": profile.visiting and profile.visiting.host,
    }
