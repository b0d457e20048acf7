"""A guest's side: take in the host's news, and keep asking for what has been wished."""

from spades.app import seating
from spades.app.friends.granting import feel_nudge
from spades.app.line import HEARTBEAT
from spades.app.panels import is_friends
from spades.app.records.history import Stopped
from spades.app.records.rooms import Visiting
from spades.app.state import Notice, State
from spades.table.letters import PHRASES, PROTOCOL, GuestLetter, HostLetter

#: A wish that has had no answer is repeated after this many milliseconds.
PATIENCE = 1_500

TURNED_AWAY = {
    "removed": "The host has removed you from the table.",
    "declined": "The host has no seat for you.",
}


def taken_in(
    state: State, old: Visiting, letter: HostLetter, stopped: Stopped | None = None
) -> Visiting:
    """With the letter's news, which also goes into this player's record."""
    news, line = letter.news, state.line
    assert line
    if not news or letter.stamp <= old.seen:
        return old
    # The host goes on sending the lobby until it hears that it has arrived.
    state.line = line.with_peer(old.host, owed=not old.news or news.digest != old.news.digest)
    lobby = old.lobby if old.news and news.digest == old.news.digest else news.lobby
    if not lobby:
        return old
    lobby = lobby.made_whole(old.game)
    wishes = tuple(wish for wish in old.wishes if wish.serial > news.done and not lobby.closed)
    new = old._replace(news=news._replace(lobby=lobby), seen=letter.stamp, wishes=wishes)
    if lobby is not old.lobby:
        friendly = state.profile.friendly.counted(lobby.owed, "unfinished")
        friendly = friendly.counted(new.played, "unfinished" if lobby.closed else stopped)
        state.profile = state.profile._replace(friendly=friendly)
    if lobby.closed:
        state.withdraw(old.host)
    return new


def read(state: State, old: Visiting, letter: HostLetter) -> None:
    before, was = state.sight, old.sight
    if (new := taken_in(state, old, letter)) is old:
        return
    state.profile = state.profile._replace(room=new)
    news, lobby, sight = new.news, new.lobby, new.sight
    assert news
    assert lobby
    if not sight:
        _unseated(state, old, new)
    elif not was or was.game.id != sight.game.id:
        seating.arrive(state, None if is_friends(state.panel) else state.panel)
    elif sight.game.revision != was.game.revision:
        missed = sight.game.revision != was.game.revision + 1
        seating.see(state, before, sight._replace(events=()) if missed else sight)
    nudged = news.delay == "nudged" and not (old.news and old.news.delay == "nudged")
    if sight and nudged and sight.view.turn == sight.view.seat:
        feel_nudge(state)
    for seat, phrase in enumerate(news.phrases):
        if sight and phrase is not None and not (old.news and old.news.phrases[seat] == phrase):
            state.say(f"{state.me.who(seat)}: {PHRASES[phrase]}")


def _unseated(state: State, old: Visiting, new: Visiting) -> None:
    lobby = new.lobby
    assert lobby
    answered = any(wish.kind == "sit" for wish in old.wishes) and not new.wishes
    why = TURNED_AWAY.get(lobby.status)
    if old.sight:
        state.lingering = None
        state.moved()
        state.tell(Notice(why or "The host has given your seat to someone else.", fleeting=True))
    elif why and old.lobby and old.lobby.status != lobby.status:
        state.say(why)
    elif answered and lobby.seat is None and lobby.status == "here" and not lobby.closed:
        state.problem = "Somebody has just taken that place."


def write(state: State, visiting: Visiting) -> None:
    line = state.line
    assert line
    eager = visiting.wishes or not visiting.news
    if line.peer(visiting.host).owed or state.now - line.wrote_at > (
        PATIENCE if eager else HEARTBEAT
    ):
        line = line._replace(written=line.written + 1, wrote_at=state.now)
        state.line = line.with_peer(visiting.host, owed=False)
        digest = visiting.news.digest if visiting.news else 0
        heading = PROTOCOL, (line.serial, line.written), state.profile.identity.name
        has = (game.id, len(game.match.hands)) if (game := visiting.game) else ("", 0)
        letter = GuestLetter(*heading, visiting.seen, digest, *has, visiting.wishes)
        state.post(visiting.host, letter, keep=bool(visiting.wishes))
