"""Making a link to a hand, and following one."""

from typing import NamedTuple

from spades.app.core.feature import Handlers
from spades.app.core.fields import finished_hand
from spades.app.core.games import play_again
from spades.app.core.profile import GAMES
from spades.app.core.seating import sit_down
from spades.app.core.state import Fields, State, Values
from spades.app.links import link_to, read_code
from spades.table.kinds import LINK

handlers = Handlers(__name__)


class Share(NamedTuple):
    game: str
    hand: int
    name: str = "share"


def _open(state: State, fields: Fields) -> Share:
    game, index = finished_hand(state, fields)
    return Share(game.id, index)


@handlers.panel("share", opens=_open)
def links(state: State, panel: Share) -> Values:
    game, address = state.find(panel.game), state.device.address
    return {name: address + link_to(game, panel.hand, name) for name in ("deal", "review")}


@handlers.link("deal")
def play_deal(state: State, code: str) -> None:
    game, begun = read_code(code, state.today), state[GAMES[LINK.name]]
    if begun and begun.under_way and begun.hand.deal == game.hand.deal:
        sit_down(state, begun)
    else:
        play_again(state, LINK, game, 0, 0)
