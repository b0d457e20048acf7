"""Between a client and its table. Held here or elsewhere, it takes Requests and gives Sights."""

from spades.app.core.profile import GAMES, Outcome
from spades.app.core.state import Panel, State
from spades.app.words import scores, speech
from spades.app.words.occasions import just_now
from spades.game.actions import Pass, Play
from spades.game.bids import UNBID, Bid
from spades.game.view import View
from spades.table.events import Event
from spades.table.game import Game
from spades.table.table import Move, Request, Sight

#: Milliseconds before a bot's card, and for a full trick to rest, by pace.
PAUSES = {"relaxed": (850, 1700), "normal": (500, 1100), "quick": (250, 650)}
_SOUNDS: dict[type, str] = {Play: "card", Bid: "bid", Pass: "pass"}


def is_fresh(view: View) -> bool:
    """Whether the cards have only just been dealt."""
    return all(bid in (None, UNBID) for bid in view.bids) and not view.plays


def request(state: State, move: Move) -> None:
    game, view, _ = state.sight
    state.move_on()
    if remote := state.remote:
        remote.send(state, move)
    else:
        hear(state, Request(view.seat, move, game.revision))


def hear(state: State, asked: Request) -> None:
    """As the holder of the table: grant a request."""
    assert state.table
    before, table = state.sight, state.table.after(asked)
    state.save(table.game)
    if table.events:
        state.last_move = table
        see(state, before, table.sight(before.view.seat))


def see(state: State, before: Sight, sight: Sight) -> None:
    """Show what has changed at the table, unless the player is still reading the last score."""
    dealt = before.view.phase == "over" and sight.view.phase != "over"
    if dealt and sight.game.kind.remote and not state.moment.ready:
        state.lingering = before
    if state.lingering:
        state.revision += 1
        return
    state.moved()
    state.holder = None if dealt else state.holder
    unheld = sight.game.kind.one_device and (state.holder is None or state.phase == "covered")
    for event in map(Event.covered, sight.events) if unheld else sight.events:
        state.say(speech.event_text(event, sight.view, state.me))
        state.effects.sound = _SOUNDS.get(type(event.action), state.effects.sound)
        if event.kind == "dealt":
            state.effects.sound = "deal"
        if event.kind == "won trick":
            state.moment = state.moment._replace(resting=True)
        if event.kind == "took back":
            state.moment = state.moment._replace(taken_back=True)
    if state.moment.resting and (news := just_now(sight.view, state.me)):
        # A sunk nil is an event, and has been said.
        state.say(*(f"{each.text}." for each in news if each.kind != "sunk"))
        state.effects.sound = "card glad" if all(each.glad for each in news) else "card sorry"
    announce(state)


def sit_down(state: State, game: Game) -> None:
    """The last game of its kind is over for this player, if it is another."""
    if (old := state[GAMES[game.kind.name]]) and old.id != game.id and old.begun:
        state.record(Outcome(old, stopped="abandoned"))
    state.profile = state.profile.with_game(game).setting(table=game.kind.name)
    arrive(state)


def arrive(state: State, panel: Panel | None = None) -> None:
    """At whichever game is now on the table."""
    state.lingering = state.holder = None
    state.moved()
    state.show(panel)
    if is_fresh(state.sight.view) and not state.overlaid:
        state.say(speech.introductions(state.me))
        state.effects.sound = "deal"
    announce(state)


def announce(state: State) -> None:
    """Say what the table is waiting for, if it is waiting for the player."""
    if state.overlaid:
        return
    game, view, _ = state.sight
    if state.phase.endswith("over"):
        state.say(f"{scores.ending(game)}.", scores.why_it_ends(game))
        state.say(speech.score_read_out(game.match.standing, state.me))
        state.effects.persist = game.over and not game.kind.deals
        if state.effects.persist and (game.match.winner == game.side or game.kind.one_device):
            state.effects.sound = "won"
    elif state.phase == "covered":
        state.say(f"Pass the device to {state.me.who(view.turn)}.")
    elif state.phase != "wait":
        state.say(speech.prompt(view, state.me))
