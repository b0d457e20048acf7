"""A guest's side: take in the host's news, and keep asking for what has been wished."""

from spades.app import seating
from spades.app.line import HEARTBEAT
from spades.app.panels import is_friends
from spades.app.state import Notice, State
from spades.table.letters import PHRASES, PROTOCOL, GuestLetter, HostLetter

#: A wish that has had no answer is repeated after this many milliseconds.
PATIENCE = 1_500


def read(state: State, letter: HostLetter) -> None:
    old, news, line = state.profile.visiting, letter.news, state.line
    assert old
    assert line
    if not news or letter.stamp <= old.seen:
        return
    # The host goes on sending the lobby until it hears that it has arrived.
    state.line = line.with_peer(old.host, owed=not old.news or news.digest != old.news.digest)
    if old.news and news.digest == old.news.digest:
        news = news._replace(lobby=old.lobby)
    if not news.lobby:
        return
    news = news._replace(lobby=news.lobby.made_whole(old.game))
    assert news.lobby
    before, was = state.sight, old.sight
    wishes = tuple(wish for wish in old.wishes if wish.serial > news.done)
    new = old._replace(news=news, seen=letter.stamp, wishes=wishes)
    state.profile = state.profile.visited(new)
    if not (sight := new.sight):
        refused = any(wish.kind == "sit" for wish in old.wishes) and not wishes
        if refused and news.lobby.seat is None and not news.lobby.knocking:
            state.problem = "Somebody has just taken that place."
        if was:
            state.moved()
            state.tell(Notice("The host has given your seat to someone else."))
    elif not was or was.game.id != sight.game.id:
        seating.arrive(state, None if is_friends(state.panel) else state.panel)
    elif sight.game.revision != was.game.revision:
        missed = sight.game.revision != was.game.revision + 1
        seating.see(state, before, sight._replace(events=()) if missed else sight)
    for seat, phrase in enumerate(news.phrases):
        if sight and phrase is not None and not (old.news and old.news.phrases[seat] == phrase):
            state.say(f"{state.me.who(seat)}: {PHRASES[phrase]}")


def write(state: State) -> None:
    visiting, line = state.profile.visiting, state.line
    assert visiting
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
