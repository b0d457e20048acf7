"""Playing with other people: on devices of their own through a relay, or passing one around."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers
from spades.app.core.state import State, Values
from spades.app.friends.connection import CONNECTION, hosts_table
from spades.app.friends.record import IDENTITY, PARTINGS, ROOM, open_room, room_in_touch


def _load() -> Sequence[Handlers]:
    from spades.app.friends import at_table, commands, messaging, pass_and_play

    return [commands.handlers, at_table.handlers, messaging.handlers, pass_and_play.handlers]


def _open_lobby(state: State) -> None:
    if open_room(state.profile) and not state.sight.game.kind.remote:
        from spades.app.friends.choices import friends_form

        state.panel = friends_form(state)


def _keep_in_touch(state: State) -> None:
    if state[CONNECTION] or room_in_touch(state.profile):
        from spades.app.friends.messaging import keep_in_touch

        keep_in_touch(state)


def _company(state: State) -> Values:
    if not (state[CONNECTION] and open_room(state.profile)):
        return {"company": None}
    from spades.app.friends.company import company

    return {"company": company(state)}


FEATURE = Feature(
    _load,
    [ROOM, PARTINGS, IDENTITY],
    on_load=_open_lobby,
    before_drawing=_keep_in_touch,
    shown=_company,
    remote=hosts_table,
)
