"""A challenge's standings, and each of its deals as everybody played it."""

from collections import Counter
from typing import NamedTuple

from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.state import Fields, State, Values
from spades.app.core.undo import undoable
from spades.app.duplicate.challenge import Challenge, Try
from spades.app.duplicate.codes import challenge_link, try_link
from spades.app.duplicate.keeping import DISMISSAL, named, remove_rivals
from spades.app.duplicate.matchpoints import Row, Verdict, ranked, row_of, standings, verdict
from spades.app.duplicate.playing import next_kind, unfinished
from spades.app.duplicate.plays import hand_from
from spades.app.duplicate.record import CHALLENGES, DAILIES, PRACTICE
from spades.app.duplicate.shelf import challenge_for, games_at, shelf_of
from spades.app.duplicate.so_far import so_far
from spades.app.duplicate.terms import Terms
from spades.app.duplicate.today import to_play
from spades.app.links import DAILY_LINK
from spades.app.words.names import Viewpoint, day_name, tidy_name
from spades.bots.levels import LEVELS
from spades.game.errors import IllegalError
from spades.table.game import LONGEST_NAME, Game
from spades.table.kinds import REHEARSAL

handlers = Handlers(__name__)
handlers.undoable(DISMISSAL)


class Shown(NamedTuple):
    terms: Terms
    name: str = "challenge"


class Deal(NamedTuple):
    terms: Terms
    number: int
    #: The tag of the try whose tricks are laid out.
    whose: int | None
    name: str = "challenge-deal"


class Line(NamedTuple):
    row: Row
    name: str
    #: A level's animal.
    emblem: str | None
    own: bool


def _lines(challenge: Challenge, rows: list[Row]) -> list[Line]:
    """Rivals of one name are numbered, in the same order on every device."""
    names, count = {}, Counter(["you"])
    for rival in sorted(challenge.rivals):
        count[key := rival.name.casefold()] += 1
        names[rival.tag] = rival.name if count[key] == 1 else f"{rival.name} ({count[key]})"

    def line(row: Row) -> Line:
        if row.is_level:
            return Line(row, row.entry.name.capitalize(), LEVELS[row.entry.name].animals[1], False)
        if row.entry.name:
            return Line(row, names[row.entry.tag], None, False)
        return Line(row, "You" if row.entry is challenge.mine else "You, in practice", None, True)

    return [*map(line, rows)]


def _practice(state: State, challenge: Challenge) -> Game | None:
    game = state[PRACTICE]
    return game if game and game.seed == challenge.terms.seed and challenge.ranks(game) else None


def _message(state: State, challenge: Challenge, result: Verdict | None) -> str:
    """What to send: an invitation, or once it is signed the try. Neither gives away a card."""
    terms, name, address = challenge.terms, state[CHALLENGES].name, state.device.address
    invitation = DAILY_LINK if terms.day else challenge_link(terms, challenge.bots)
    link = try_link(challenge.claim(name)) if name and challenge.finished else invitation
    title = f"Spades daily, {day_name(terms.day)}" if terms.day else f"Spades, {terms.title}"
    played = state[DAILIES].on(terms.day)
    streak = f". Streak: {played.streak}" if played and played.streak > 1 else ""
    return f"{title}. {result or 'Your turn'}{streak}\n{address}{link}"


def challenge_values(state: State, terms: Terms) -> Values:
    challenge = challenge_for(state.profile, terms, state.today)
    shelf, rows = shelf_of(state.profile), standings(challenge)
    own, practice = row_of(rows, challenge.mine), _practice(state, challenge)
    result = verdict(rows, own) if own else None
    by_deal = [ranked(challenge, challenge.mine, [each]) for each in range(terms.deals)]
    games = [game for game in games_at(state.profile, terms.seed) if game.match.finished_hands]
    going_on = unfinished(state, challenge)
    played = range(len(challenge.choices))
    running = ranked(challenge, challenge.mine, played) if played and going_on else []
    own_so_far = row_of(running, challenge.mine)
    return {
        "challenge": challenge._replace(paused=None),
        "terms": terms,
        "today": state.today,
        "kept": bool(shelf.kept(terms.seed)),
        "lines": _lines(challenge, rows),
        "verdict": result,
        "so_far": verdict(running, own_so_far) if own_so_far else None,
        "result": state[DAILIES].on(terms.day),
        "practised": so_far(challenge, practice).verdict if practice and practice.over else None,
        "by_deal": [row_of(each, challenge.mine) for each in by_deal],
        "checking": [each.name for each in shelf.claims if each.terms == terms],
        "going_on": going_on.known_to(going_on.seat) if going_on and going_on.begun else None,
        "next_kind": next_kind(state, challenge),
        "reviewable": games[0].id if games else None,
        "signature": state[CHALLENGES].name,
        "longest": LONGEST_NAME,
        "message": _message(state, challenge, result),
    }


def _open(state: State, fields: Fields) -> Shown:
    """With none named, it is the one that Today offers."""
    if "challenge" in fields:
        return Shown(named(state, fields).terms)
    return Shown(next((each.terms for each in to_play(state)), Terms.daily(state.today)))


@handlers.panel("challenge", opens=_open)
def challenge_panel(state: State, panel: Shown) -> Values:
    return challenge_values(state, panel.terms)


@handlers.command("sign-try")
def sign_try(state: State, fields: Fields) -> None:
    name = tidy_name(str(fields.get("name"))[: 10 * LONGEST_NAME])
    state[CHALLENGES] = state[CHALLENGES]._replace(name=name)


@handlers.command("show-deal")
def show_deal(state: State, fields: Fields) -> None:
    terms = named(state, fields).terms
    whose = number(fields, "whose", 10**9) if "whose" in fields else None
    state.show(Deal(terms, number(fields, "deal", terms.deals - 1), whose))


@handlers.panel("challenge-deal", opens=False)
def deal_values(state: State, panel: Deal) -> Values:
    terms, deal = panel.terms, panel.number
    challenge = challenge_for(state.profile, terms, state.today)
    if deal >= challenge.seen:
        raise IllegalError("Play that deal first")
    rows = ranked(challenge, challenge.mine, [deal])
    # Practice is ranked by itself, so that it moves nobody else's matchpoints.
    if (game := _practice(state, challenge)) and (again := Try.of(game)):
        is_first = any(row.entry.tag == again.tag for row in rows)
        if not is_first and (row := row_of(ranked(challenge, again, [deal]), again)):
            rows = sorted([*rows, row], key=lambda each: -each.entry.scores[deal])
    lines = _lines(challenge, rows)
    return {
        "terms": terms,
        "seen": challenge.seen,
        "closed": challenge.closed,
        "today": state.today,
        "dealt": terms.hand(deal),
        "me": Viewpoint.of(terms.game(REHEARSAL, state.today)),
        "played": [(each, hand_from(terms, deal, each.row.entry.plays[deal])) for each in lines],
    }


@handlers.command("remove-rival")
def remove_rival(state: State, fields: Fields) -> None:
    challenge, tag, before = named(state, fields), number(fields, "whose", 10**9), state.profile
    if rivals := tuple(each for each in challenge.rivals if each.tag == tag):
        remove_rivals(state, challenge._replace(rivals=rivals))
        undoable(state, DISMISSAL, before)
