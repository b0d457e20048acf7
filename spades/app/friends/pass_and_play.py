"""Several people on one device, whose cards are covered between their turns."""

from spades.app.core.feature import Handlers
from spades.app.core.forms import open_form
from spades.app.core.profile import GAMES
from spades.app.core.seating import announce, sit_down
from spades.app.core.state import Fields, State
from spades.app.friends.choices import choices_values, chosen, deal, friends_form
from spades.app.friends.seats import told_apart
from spades.app.words.names import tidy_name
from spades.game.errors import IllegalError
from spades.game.seats import SEATS, SOUTH
from spades.table.game import Player
from spades.table.kinds import PASS_AND_PLAY

handlers = Handlers(__name__)


handlers.panel("pass-and-play", opens=lambda state, _: friends_form(state, "pass-and-play"))(
    choices_values
)


@handlers.command("start-passing")
def start(state: State, fields: Fields) -> None:
    form = open_form(state, "pass-and-play")
    names = [tidy_name(str({**form.fields, **fields}[f"name{seat}"])) for seat in SEATS]
    if not names[SOUTH] or not any(names[1:]):
        raise IllegalError("Name the first player, and at least one more")
    for seat in SEATS:
        names[seat] = names[seat] and told_apart(names[seat], names[:seat])
    rules, level, helped = chosen(state, form)
    deal(
        state,
        PASS_AND_PLAY,
        rules,
        [Player(None if name else level, name) for name in names],
        helped,
    )


@handlers.command("reveal", move=True)
def reveal(state: State, _: Fields) -> None:
    """The next player has the device."""
    if state.phase == "covered":
        state.holder = state.sight.view.turn
        state.moved()
        announce(state)


@handlers.command("pass-on")
def carry_on(state: State, _: Fields) -> None:
    if game := state[GAMES[PASS_AND_PLAY.name]]:
        sit_down(state, game)
