"""Reading what the page sent with a command."""

from spades.app.core.state import Fields, State
from spades.game.bids import BLIND_BIDS, NIL, OPEN_BIDS, WITH_POSSIBLES, Bid
from spades.game.errors import IllegalError, MalformedError
from spades.game.seats import SEATS
from spades.table.game import Game

#: Each bid by the name of its button.
BID_BUTTONS = {
    {NIL: "0", Bid(0): "zero"}.get(bid, str(bid)): bid
    for bid in (*OPEN_BIDS, *BLIND_BIDS, *WITH_POSSIBLES)
}


def number(fields: Fields, name: str, most: int) -> int:
    text = str(fields.get(name))
    if not (text.isdecimal() and len(text) < 12 and int(text) <= most):
        raise MalformedError(f"{name} must be a number from 0 to {most}")
    return int(text)


def finished_hand(state: State, fields: Fields) -> tuple[Game, int]:
    """The hand that the fields name; by default, the last one finished at the table."""
    game = state.find(fields.get("game", state.sight.game.id))
    if game.kind.one_device and "whose" in fields:
        seat = number(fields, "whose", SEATS[-1])
        game = game if game.levels[seat] else game.known_to(seat)
    last = len(game.match.hands) - 1
    if last < 0:
        raise IllegalError("A hand can be reviewed once it is over")
    return game, number(fields, "hand", last) if "hand" in fields else last
