"""What every command asks about the shared table. Without one, nothing more is imported."""

from spades.app.late import Late
from spades.app.state import State

_tend, _company = Late("friends.post.tend"), Late("friends.post.company")


def tend(state: State) -> None:
    if state.line or state.profile.open_room or state.profile.partings:
        _tend(state)


def company(state: State) -> object:
    return state.line and state.profile.open_room and _company(state)


def line_settings(state: State) -> dict[str, str | None] | None:
    if not (state.line and (room := state.profile.room_in_touch)):
        return None
    return {
        "secret": room.secret,
        "key": state.profile.identity.key_for(room.secret),
        "host": room.host if room.kind == "guest" else None,
    }
