"""Commands that put a game on the table. Only a new match ever displaces the live one."""

from spades.app.commands.moves import announce
from spades.app.commands.panels import chosen_rules, finished_hand, number, rules_form
from spades.app.links import is_daily_link, read_link
from spades.app.records.game import Game, Rival, new_daily, new_game, new_match, points_of
from spades.app.state import Fields, Panel, State
from spades.bots.levels import LEVELS
from spades.game.errors import IllegalError, SpadesError
from spades.game.reading import one_of
from spades.game.rules import Rules
from spades.game.seats import US


def sit_down(state: State, game: Game) -> None:
    state.move(state.profile.seated_at(game))
    state.panel = None
    announce(state)


def choose_match(state: State, _: Fields) -> None:
    settings = state.profile.settings
    levels = {"partner": settings.partner, "opponents": settings.opponents}
    state.panel = Panel("new-match", rules_form(settings.rules) | levels)


def _begin(state: State, rules: Rules, partner: str, opponents: str) -> None:
    settings = state.profile.settings._replace(rules=rules, partner=partner, opponents=opponents)
    state.profile = state.profile._replace(settings=settings.keeping(rules))
    state.say("New match.")
    sit_down(state, new_match(rules, state.today, partner, opponents))


def start_match(state: State, fields: Fields) -> None:
    partner, opponents = (
        one_of(fields.get(name), name, LEVELS) for name in ("partner", "opponents")
    )
    _begin(state, chosen_rules(state), partner, opponents)


def next_level(game: Game) -> str | None:
    """The opponents that a win has earned."""
    harder = [*LEVELS][[*LEVELS].index(game.opponents) + 1 :]
    return harder[0] if harder and game.kind == "match" and game.match.winner == US else None


def step_up(state: State, _: Fields) -> None:
    game = state.game
    if not (opponents := next_level(game)):
        raise IllegalError("There is no next level to step up to")
    _begin(state, game.match.rules, game.partner, opponents)


def resume_match(state: State, _: Fields) -> None:
    sit_down(state, state.profile.match)


def start_daily(state: State, _: Fields) -> None:
    sit_down(state, state.unfinished_daily or new_daily(state.today))


def _practise(state: State, kind: str, source: Game, index: int, actions: int) -> None:
    hand, note = source.match.hands[index], source.notes[index]
    game = new_game(kind, state.today, source.partner, source.opponents, hand.rewound(actions))
    sit_down(state, game._replace(rival=Rival(points_of(hand), note.bots, note.assisted)))


def retry(state: State, fields: Fields) -> None:
    game, index = finished_hand(state, fields)
    actions = number(fields, "at", len(game.match.hands[index].actions) - 1)
    _practise(state, "retry", game, index, actions)


def open_link(state: State, fields: Fields) -> None:
    link = str(fields.get("link"))
    try:
        if is_daily_link(link):
            state.panel = Panel("daily")
            return
        shared = read_link(link)
    except SpadesError as refusal:
        # A notice, because the next bot's move would sweep away an ordinary refusal.
        state.panel, state.notices = None, (str(refusal), *state.notices)
        state.say(str(refusal))
        return
    game = new_game("link", state.today, shared.partner, shared.opponents, shared.hand)
    game = game._replace(notes=(shared.note,))
    if shared.purpose == "deal":
        _practise(state, "link", game, 0, 0)
    else:
        sit_down(state, game)
        state.panel = Panel("review", {"game": game.id, "hand": 0})
