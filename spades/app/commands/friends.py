"""Commands that open, join, run and leave a table with friends."""

import secrets

from spades.app.commands.fields import number
from spades.app.commands.panels import chosen_rules, friends_form, open_form
from spades.app.commands.undo import undoable
from spades.app.friends import hosting, visiting
from spades.app.links import find_link
from spades.app.links.invitation import read_invitation
from spades.app.panels import Form
from spades.app.records.rooms import Hosting, Visiting
from spades.app.seating import announce, arrive, sit_down, wish
from spades.app.state import Fields, State
from spades.app.words.names import tidy_name
from spades.bots.levels import LEVELS
from spades.game.codec import one_of
from spades.game.errors import IllegalError, MalformedError
from spades.game.rules import CUSTOM, Rules
from spades.game.seats import SEATS, SOUTH
from spades.table.game import Game, Player, new_match
from spades.table.kinds import AROUND, FRIENDS, Kind
from spades.table.letters import MOST_WISHES, PHRASES, Wish

NO_RELAY = "This copy of the game has no relay, so friends can play only on one device."


def choose_around(state: State, _: Fields) -> None:
    state.show(friends_form(state, "around"))


def _choices(state: State, chosen: Form) -> tuple[Rules, str, bool]:
    rules, level = chosen_rules(chosen.fields), one_of(chosen.fields["level"], "A level", LEVELS)
    if rules.preset == CUSTOM:
        state.profile = state.profile.setting(own_rules=rules)
    return rules, level, chosen.fields["help"] == "on"


def _take_name(state: State, otherwise: str) -> None:
    name = tidy_name(open_form(state, "friends").fields["name"]) or otherwise
    state.profile = state.profile._replace(identity=state.profile.identity._replace(name=name))


def _deal(state: State, kind: Kind, rules: Rules, players: list[Player], helped: bool) -> None:
    before = state.profile
    displaced: Game | None = getattr(before, kind.name)
    game = new_match(rules, state.today, "casual", "casual")
    state.say("New match.")
    sit_down(state, game._replace(kind=kind, players=tuple(players), allows_help=helped))
    if displaced and displaced.under_way:
        undoable(state, "new game", before)


def start_around(state: State, fields: Fields) -> None:
    chosen = open_form(state, "around")
    names = [tidy_name(str({**chosen.fields, **fields}[f"name{seat}"])) for seat in SEATS]
    if not names[SOUTH] or not any(names[1:]):
        raise IllegalError("Name the first player, and at least one more")
    rules, level, helped = _choices(state, chosen)
    _deal(state, AROUND, rules, [Player(None if name else level, name) for name in names], helped)


def reveal(state: State, _: Fields) -> None:
    """The next player has the device."""
    if state.phase == "covered":
        state.holder = state.sight.view.turn
        state.moved()
        announce(state)


def host(state: State, _: Fields) -> None:
    if not state.device.relay:
        raise IllegalError(NO_RELAY)
    if state.profile.hosting or state.profile.visiting:
        return
    choices = _choices(state, open_form(state, "friends"))
    _take_name(state, "Host")
    state.profile = state.profile._replace(hosting=Hosting(secrets.token_hex(16), *choices))
    come_back(state, {})


def come_back(state: State, fields: Fields) -> None:
    """To the shared table; or, if there is no game to be seen there yet, to its lobby."""
    kind = AROUND if fields.get("kind") == AROUND.name else FRIENDS
    state.profile = state.profile.setting(table=kind.name)
    state.lingering = None
    arrive(state, None if state.sight.game.kind == kind else friends_form(state))


def follow_invitation(state: State, code: str) -> None:
    secret, key = read_invitation(code)
    if not state.device.relay:
        raise IllegalError(NO_RELAY)
    room = state.profile.hosting or state.profile.visiting
    if room and room.secret != secret:
        # Another table takes this one's place only when the player says so.
        state.show(Form("friends", {**friends_form(state).fields, "invitation": f"#table={code}"}))
        return
    if not room:
        state.profile = state.profile._replace(visiting=Visiting(secret, key))
    come_back(state, {})


def join(state: State, fields: Fields) -> None:
    """By an invitation that was pasted, with whatever words came with it."""
    text = str(fields.get("pasted") or fields.get("invitation"))
    link = find_link(text[max(0, text.find("#")) :])
    if not link or link.purpose != "table":
        raise MalformedError("That is not an invitation. Paste the whole link.")
    typed = state.panel.fields["name"] if isinstance(state.panel, Form) else ""
    follow_invitation(state, link.code)
    if isinstance(state.panel, Form) and typed:
        state.panel = Form("friends", {**state.panel.fields, "name": typed})


def sit(state: State, fields: Fields) -> None:
    _take_name(state, "")
    wish(state, Wish(0, "sit", one_of(fields.get("place", "1"), "A place", hosting.PLACES)))


def start(state: State, _: Fields) -> None:
    """The first match, or a rematch. Bots fill the empty places."""
    game = state.profile.game
    if game.kind == AROUND and game.over:
        _deal(state, AROUND, game.rules, [*game.players], game.allows_help)
        return
    room, last = hosting.room(state)[0], state.profile.friends
    if last and not last.over:
        return
    players = [Player(room.level)] * len(SEATS)
    players[SOUTH] = Player(None, state.profile.identity.name)
    for seat, member in room.seated().items():
        players[seat] = Player(None, member.name, last and last.players[seat].stand_in)
    _deal(state, FRIENDS, room.rules, players, room.allows_help)


def free_place(state: State, fields: Fields) -> None:
    """Before play the place is emptied. After, a bot keeps it warm."""
    room, seat = hosting.room(state)[0], number(fields, "place", SEATS[-1])
    if member := room.seated().get(seat):
        if not state.profile.friends:
            hosting.keep(state, member._replace(seat=None))
        elif seat in hosting.away(state):
            hosting.hand_to_bot(state, seat, room.level)


def admit(state: State, fields: Fields) -> None:
    """Give a latecomer a seat that a bot is playing."""
    room, game = hosting.room(state)[0], state.profile.friends
    member, seat = room.member(str(fields.get("guest"))), number(fields, "place", SEATS[-1])
    if not (game and member.knocking and game.players[seat].bot):
        raise IllegalError("That seat cannot be given now")
    if old := room.seated().get(seat):
        hosting.keep(state, old._replace(seat=None))
    hosting.keep(state, member._replace(seat=seat, knocking=False))
    for index in range(len(game.notes)):
        game = game.assisted(index, seat)
    state.profile = state.profile._replace(friends=game)
    hosting.seat_player(state, seat, Player(None, member.name))


def take_seat_back(state: State, _: Fields) -> None:
    wish(state, Wish(0, "return"))


def say(state: State, fields: Fields) -> None:
    phrase = one_of(fields.get("phrase"), "A phrase", PHRASES)
    if state.profile.hosting:
        hosting.say_phrase(state, SOUTH, phrase)
    else:
        wish(state, Wish(0, "say", phrase))
    state.show(None)


def leave(state: State, fields: Fields) -> None:
    before = state.profile
    if state.line and before.hosting:
        hosting.write(state, closed=True)
    elif state.line and before.visiting and len(before.visiting.wishes) < MOST_WISHES:
        wish(state, Wish(0, "leave"))
        visiting.write(state)
    game = before.shared_game
    state.profile = state.profile.without_room()
    state.line = None
    arrive(state)
    if fields.get("invitation"):
        join(state, fields)
    if game and not game.over:
        undoable(state, "leave table", before)
