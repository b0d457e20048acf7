"""Commands that put a game on the table. Each displaces only the last of its own kind."""

from spades.app.commands.fields import finished_hand, number
from spades.app.commands.friends import follow_invitation
from spades.app.commands.panels import chosen_rules, open_form, rules_form
from spades.app.commands.undo import undoable
from spades.app.late import Late
from spades.app.links import find_link, read_code
from spades.app.panels import Form, Plain, Review
from spades.app.seating import sit_down
from spades.app.state import Fields, Notice, State
from spades.bots.levels import LEVELS
from spades.game.codec import one_of
from spades.game.errors import IllegalError, SpadesError
from spades.game.rules import CUSTOM, Rules
from spades.game.seats import left_of
from spades.table.game import Game, Player, Rival, new_game, new_match, points_of
from spades.table.kinds import LINK, MATCH, RETRY, Kind

KEPT = Notice("Your friends' table is kept. Go back to it from Friends in the menu.", fleeting=True)


def begin(state: State, game: Game) -> None:
    before = state.profile
    displaced: Game | None = getattr(before, game.kind.name)
    sit_down(state, game)
    if before.open_room:
        state.tell(KEPT)
    if displaced and displaced.under_way:
        undoable(state, "new match" if game.kind == MATCH else "new game", before)


def choose_match(state: State, _: Fields) -> None:
    settings = state.profile.settings
    levels = {"partner": settings.partner, "opponents": settings.opponents}
    state.show(Form("new-match", rules_form(settings.rules) | levels))


def _begin_match(state: State, rules: Rules, partner: str, opponents: str) -> None:
    own = {"own_rules": rules} if rules.preset == CUSTOM else {}
    state.profile = state.profile.setting(rules=rules, partner=partner, opponents=opponents, **own)
    state.say("New match.")
    begin(state, new_match(rules, state.today, partner, opponents))


def start_match(state: State, fields: Fields) -> None:
    form = open_form(state, "new-match")
    partner, opponents = (
        one_of(fields.get(name, form.fields[name]), name, LEVELS)
        for name in ("partner", "opponents")
    )
    _begin_match(state, chosen_rules(form.fields), partner, opponents)


def next_level(game: Game) -> str | None:
    """The opponents that a win has earned."""
    levels, beaten = [*LEVELS], game.levels[left_of(game.seat)]
    won = game.kind == MATCH and game.match.winner == game.side
    return levels[levels.index(beaten) + 1] if won and beaten and beaten in levels[:-1] else None


def step_up(state: State, _: Fields) -> None:
    game = state.sight.game
    if not (opponents := next_level(game)):
        raise IllegalError("There is no next level to step up to")
    partner = None if game.rules.solo else game.levels[left_of(game.seat, 2)]
    _begin_match(state, game.rules, partner or state.profile.settings.partner, opponents)


def resume_match(state: State, _: Fields) -> None:
    sit_down(state, state.profile.match)


def _play_again(state: State, kind: Kind, source: Game, index: int, actions: int) -> None:
    hand, note, seat = source.match.hands[index], source.notes[index], source.seat
    players = tuple(
        Player(None if each == seat else level or "expert")
        for each, level in enumerate(source.levels)
    )
    assisted, senders = seat in note.assisted, source.kind.senders
    rival = Rival(points_of(hand), note.bots, assisted, senders, kind == RETRY, source.id, index)
    game = new_game(kind, state.today, players, seat, hand.rewound(actions))
    begin(state, game._replace(rival=rival).noted(0, customs=note.customs))


def retry(state: State, fields: Fields) -> None:
    game, index = finished_hand(state, fields)
    actions = number(fields, "at", len(game.match.hands[index].actions) - 1)
    _play_again(state, RETRY, game, index, actions)


def open_link(state: State, fields: Fields) -> None:
    try:
        if not (link := find_link(str(fields.get("link")))):
            return
        if link.purpose == "daily":
            state.show(Plain("daily"))
            return
        if link.purpose == "table":
            follow_invitation(state, link.code)
            return
        if link.purpose == "board":
            Late("study.analysing.from_link")(state, link.code)
            return
        game = read_code(link.code, state.today)
    except SpadesError as refusal:
        # A notice, because the next bot's move would sweep away an ordinary refusal.
        state.tell(Notice(str(refusal), fleeting=True))
        return
    if link.purpose == "review":
        begin(state, game)
        state.show(Review(game.id, 0))
    elif (begun := state.profile.link) and begun.under_way and begun.hand.deal == game.hand.deal:
        sit_down(state, begun)
    else:
        _play_again(state, LINK, game, 0, 0)
