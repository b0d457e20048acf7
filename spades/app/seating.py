"""Between a client and its table. Held here or elsewhere, it takes Requests and gives Sights."""

from spades.app.state import State
from spades.app.words import scores, speech
from spades.game.actions import Action, Play
from spades.table.game import Game
from spades.table.table import Ask, Request, Sight


def request(state: State, move: Action | Ask) -> None:
    game, view, _ = state.sight
    asked = Request(view.seat, move, game.revision)
    state.move_on()
    if state.table:
        hear(state, asked)
    else:
        state.effects.post.append(asked)


def hear(state: State, asked: Request) -> None:
    """As the holder of the table: grant a request, and give each person their new sight."""
    assert state.table
    table = state.table.after(asked)
    state.profile = state.profile.updated(table.game)
    for sight in map(table.sight, table.people):
        if sight.view.seat == table.game.seat:
            see(state, sight)
        else:
            state.effects.post.append(sight)


def see(state: State, sight: Sight) -> None:
    if not sight.events:
        return
    state.moved()
    for event in sight.events:
        state.say(speech.event_text(event, sight.view, state.me))
        if event.action:
            state.effects.sound = "card" if isinstance(event.action, Play) else "bid"
        if event.kind == "won trick":
            state.moment = state.moment._replace(resting=True)
    announce(state)


def sit_down(state: State, game: Game) -> None:
    state.profile, state.visit = state.profile.seated_at(game), None
    state.moved()
    state.show(None)
    announce(state)


def announce(state: State) -> None:
    """Say what the table is waiting for, if it is waiting for the player."""
    game, view, _ = state.sight
    if state.phase.endswith("over"):
        state.say(f"{scores.ending(game)}.", scores.why_it_ends(game))
        state.say(speech.score_read_out(game.match.standing, state.me))
        state.effects.persist = game.over and not game.kind.deals
    elif state.phase != "wait":
        state.say(speech.prompt(view, state.me))
