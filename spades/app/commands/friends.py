"""Commands that open, join, run and leave a table with friends."""

import secrets

from spades.app.commands.fields import number
from spades.app.commands.panels import chosen_rules, edit_form, friends_form, open_form
from spades.app.commands.undo import undoable
from spades.app.friends import hosting, parting, seats
from spades.app.friends.granting import HOST, PLACES, grant
from spades.app.links import find_link
from spades.app.links.invitation import read_invitation
from spades.app.panels import Form
from spades.app.records.rooms import Hosting, Member, Visiting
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
from spades.table.letters import PHRASES, Wish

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
    for seat in SEATS:
        names[seat] = names[seat] and seats.told_apart(names[seat], names[:seat])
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
    if state.profile.room:
        return
    choices = _choices(state, open_form(state, "friends"))
    _take_name(state, "Host")
    parting.enter(state, Hosting(secrets.token_hex(16), *choices))


def come_back(state: State, fields: Fields) -> None:
    if fields.get("kind") == AROUND.name:
        state.profile = state.profile.setting(table=AROUND.name)
        arrive(state)
    else:
        parting.return_to(state)


def follow_invitation(state: State, code: str) -> None:
    secret, key = read_invitation(code)
    if not state.device.relay:
        raise IllegalError(NO_RELAY)
    if not (room := state.profile.room):
        parting.enter(state, Visiting(secret, key))
        # The invitation has done what undoing the leaving would have.
        undos = state.profile.undo
        left = [u for u in undos if u.act == "leave table" and secret in str(u.parts)]
        state.profile = state.profile._replace(undo=tuple(u for u in undos if u not in left))
    elif room.secret == secret:
        parting.return_to(state)
    else:
        # Another table takes this one's place only when the player says so.
        state.show(Form("friends", {**friends_form(state).fields, "invitation": f"#table={code}"}))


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


def rename(state: State, fields: Fields) -> None:
    """A guest's name goes to the host as it is typed, before sitting or after."""
    edit_form(state, fields)
    _take_name(state, "")
    if state.line and state.profile.visiting:
        state.line = state.line.with_peer(state.profile.visiting.host, owed=True)


def sit(state: State, fields: Fields) -> None:
    _take_name(state, "")
    wish(state, Wish(0, "sit", one_of(fields.get("place", "1"), "A place", PLACES)))


def start(state: State, _: Fields) -> None:
    """The first match, or a rematch. Bots fill the empty places."""
    game = state.profile.game
    if game.kind == AROUND and game.over:
        _deal(state, AROUND, game.rules, [*game.players], game.allows_help)
        return
    (room, line), last = seats.room(state), state.profile.friends
    if last and not last.over:
        return
    away = hosting.away(room, line, state.now)
    guests = {member.seat: member.name for member in seats.for_next_match(state)}
    names = guests | {SOUTH: state.profile.identity.name}
    players = [
        # A bot goes on playing for somebody who is still away.
        Player(None, names[seat], last.players[seat].stand_in if last and seat in away else None)
        if seat in names
        else Player(room.level)
        for seat in SEATS
    ]
    _deal(state, FRIENDS, room.rules, players, room.allows_help)


def _seated(state: State, fields: Fields) -> Member | None:
    return seats.room(state)[0].seated().get(number(fields, "place", SEATS[-1]))


def cover_seat(state: State, fields: Fields) -> None:
    """A bot plays for a guest who is away, until they take the seat back."""
    (room, line), member = seats.room(state), _seated(state, fields)
    if member and member.seat in hosting.away(room, line, state.now):
        seats.hand_to_bot(state, member.seat, room.level)


def remove(state: State, fields: Fields) -> None:
    if member := _seated(state, fields):
        seats.unseat(state, member, "left" if member.status == "left" else "removed")


def admit(state: State, fields: Fields) -> None:
    """Give a latecomer a seat that a bot is playing, or one that is free for the rematch."""
    room, game = seats.room(state)[0], state.profile.friends
    member, seat = room.member(str(fields.get("guest"))), number(fields, "place", SEATS[-1])
    free = game and seat != SOUTH and (game.players[seat].bot or seat not in room.seated())
    if not (free and member.status == "knocking"):
        raise IllegalError("That seat cannot be given now")
    seats.seat(state, member, seat)


def decline(state: State, fields: Fields) -> None:
    member = seats.room(state)[0].member(str(fields.get("guest")))
    if member.status == "knocking":
        seats.keep(state, member._replace(status="declined"))


def relent(state: State, fields: Fields) -> None:
    member = seats.room(state)[0].member(str(fields.get("guest")))
    if member.status in seats.BARRED:
        seats.keep(state, member._replace(status="here"))


def _ask(state: State, wished: Wish) -> None:
    game = state.visit.game if state.visit else state.profile.game
    wished = wished._replace(game=game.id, revision=game.revision)
    if state.profile.hosting:
        grant(state, HOST, wished)
    else:
        wish(state, wished)


def take_seat_back(state: State, _: Fields) -> None:
    _ask(state, Wish(0, "return"))


def step_away(state: State, _: Fields) -> None:
    _ask(state, Wish(0, "step away"))
    state.show(None)


def nudge(state: State, _: Fields) -> None:
    _ask(state, Wish(0, "nudge"))


def replace_idler(state: State, _: Fields) -> None:
    _ask(state, Wish(0, "replace"))


def say(state: State, fields: Fields) -> None:
    _ask(state, Wish(0, "say", one_of(fields.get("phrase"), "A phrase", PHRASES)))
    state.show(None)


def leave(state: State, fields: Fields) -> None:
    before, game = state.profile, state.profile.shared_game
    if before.room:
        parting.leave(state)
    if game and not game.over and not (before.visiting and before.visiting.closed):
        undoable(state, "leave table", before)
    if fields.get("invitation"):
        join(state, fields)
