"""Putting a game on the table. It displaces only the last of its own kind, which is set aside."""

from spades.app.core.history import within_limits
from spades.app.core.profile import FRIENDS_HISTORY, GAMES, HISTORY, Outcome, Profile
from spades.app.core.seating import sit_down
from spades.app.core.set_aside import Undo
from spades.app.core.state import Notice, State
from spades.app.core.undo import Aside, Undoable, undoable
from spades.app.words.names import Viewpoint
from spades.app.words.scores import score_line
from spades.bots.levels import LEVELS
from spades.game.seats import left_of
from spades.table.game import Game, Player, Rival, new_game, points_of
from spades.table.kinds import KINDS, MATCH, RETRY, Kind

KEPT = Notice("Your friends' table is kept. Go back to it from Friends in the menu.", fleeting=True)


def begin(state: State, game: Game, act: Undoable | None = None) -> None:
    before = state.profile
    displaced = before[GAMES[game.kind.name]]
    sit_down(state, game)
    if KINDS[before.settings.table].remote and not game.kind.remote:
        state.tell(KEPT)
    if displaced and displaced.under_way:
        undoable(state, act or (NEW_MATCH if game.kind == MATCH else NEW_GAME), before)


def play_again(state: State, kind: Kind, source: Game, index: int, actions: int) -> None:
    hand, note, seat = source.match.hands[index], source.notes[index], source.seat
    players = tuple(
        Player(None if each == seat else level or "expert")
        for each, level in enumerate(source.levels)
    )
    assisted, senders = seat in note.assisted, source.kind.senders
    rival = Rival(points_of(hand), note.bots, assisted, senders, kind == RETRY, source.id, index)
    # A friend may have named the contract, but beside a bot the person does.
    namers = [seat if each == hand.rules.partner_of(seat) else each for each in hand.namers]
    again = hand.rewound(actions) if actions else hand.named_by(namers)
    game = new_game(kind, state.today, players, seat, again)
    begin(state, game._replace(rival=rival).noted(0, customs=note.customs))


def next_level(game: Game) -> str | None:
    """The opponents that a win has earned."""
    levels, beaten = [*LEVELS], game.levels[left_of(game.seat)]
    won = game.kind == MATCH and game.match.winner == game.side
    return levels[levels.index(beaten) + 1] if won and beaten and beaten in levels[:-1] else None


def score_of(game: Game) -> str:
    return score_line(game.match.standing, Viewpoint.of(game))


def _displaced(state: State, before: Profile, _: bool) -> Aside:
    """The game, and any past one that it has pushed out of the history."""
    part, game = next((p, g) for p in GAMES.values() if (g := before[p]) and g is not state[p])
    past = FRIENDS_HISTORY if game.kind.shared else HISTORY
    pushed_out = tuple(entry for entry in before[past] if not state.profile.holds(entry.id))
    return Aside({part: game, past: pushed_out}, score_of(game), spare=not game.under_way)


def _bring_back(state: State, kept: Profile, undo: Undo) -> None:
    """The game that took its place is abandoned in turn, if a hand of it has been scored."""
    [game] = kept.games
    other, past = state[GAMES[game.kind.name]], FRIENDS_HISTORY if game.kind.shared else HISTORY
    entries = {entry.id: entry for entry in (*state[past], *kept[past]) if entry.id != game.id}
    state[past] = within_limits([*entries.values()])
    # Its hands are counted already, or went in a reset.
    state.record(Outcome(game, 0 if game.kind.shared else len(game.match.finished_hands)))
    if not (undo.redo or (other and other.match.finished_hands)):
        state.profile = state.profile.with_game(game)
    sit_down(state, game)


NEW_MATCH = Undoable(
    "new match", "the new match", "Your last match was abandoned.", _displaced, _bring_back
)
NEW_GAME = Undoable(
    "new game",
    "the new hand",
    "This replaced the one you had started.",
    _displaced,
    _bring_back,
)
