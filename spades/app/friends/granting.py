"""What the host's table does about each wish, the host's own among them."""

from spades.app import seating
from spades.app.friends import seats
from spades.app.records.rooms import Member
from spades.app.state import Notice, State
from spades.game.codec import one_of
from spades.game.seats import SEATS, SOUTH, Seat
from spades.table.game import Game
from spades.table.letters import PHRASES, Wish
from spades.table.table import Ask, Request, read_move

PLACES = {str(seat): seat for seat in SEATS[1:]}
HOST = Member("", seat=SOUTH, since=0)


def grant(state: State, member: Member, wish: Wish) -> None:
    hosting, line = seats.room(state)
    game, seat = state.profile.friends, member.seat
    if wish.kind == "leave":
        seats.see_off(state, member)
    elif wish.kind == "sit":
        _sit(state, member, PLACES[one_of(wish.text, "A place", PLACES)])
    elif seat is None or not (game and seats.match_of(member, game)):
        return
    elif wish.kind == "say":
        phrase = PHRASES.index(one_of(wish.text, "A phrase", PHRASES))
        state.line = line._replace(phrases={**line.phrases, seat: (phrase, state.now)})
        state.say(f"{state.me.who(seat)}: {wish.text}")
    elif wish.kind in ("step away", "return"):
        seats.hand_to_bot(state, seat, hosting.level if wish.kind == "step away" else None)
    elif wish.game == game.id and wish.kind == "move":
        _move(state, member, game, Request(seat, read_move(wish.text), wish.revision))
    elif (wish.game, wish.revision) == (game.id, game.revision) and seat != game.hand.turn:
        _hurry(state, game.hand.turn, wish)


def _sit(state: State, member: Member, place: Seat) -> None:
    if member.status in seats.BARRED:
        return
    if state.profile.friends:
        seats.keep(state, member._replace(status="knocking") if member.seat is None else member)
    elif place not in seats.room(state)[0].seated():
        seats.keep(state, member._replace(seat=place))
        state.say("Somebody has sat down.")


def _move(state: State, member: Member, game: Game, request: Request) -> None:
    if game.players[request.seat].bot and request.move is not Ask.NEXT_HAND:
        return
    seating.hear(state, request)
    acted = not isinstance(request.move, Ask) and request.revision == game.revision
    if acted and member.since is None:
        seats.keep(state, member._replace(since=len(game.notes) - 1))


def _hurry(state: State, seat: Seat, wish: Wish) -> None:
    hosting, line = seats.room(state)
    delay = line.turn.delay(state.now)
    if (wish.kind, delay) == ("nudge", "slow"):
        state.line = line._replace(turn=line.turn._replace(nudged_at=state.now))
        if seat == SOUTH:
            feel_nudge(state)
    elif (wish.kind, delay) == ("replace", "ignored"):
        seats.hand_to_bot(state, seat, hosting.level)


def feel_nudge(state: State) -> None:
    state.tell(Notice("It is your turn, and the others are waiting.", fleeting=True))
    state.effects.sound = "glad"
