"""Links that arrive, and the slow work of replaying their cards and playing the levels' own."""

from urllib.parse import unquote

from spades.app.core.feature import Handlers
from spades.app.core.state import Fields, Notice, Plain, State
from spades.app.duplicate.challenge import MOST_RIVALS, Challenge, Claim, Try
from spades.app.duplicate.codes import read_challenge, read_try
from spades.app.duplicate.keeping import keep
from spades.app.duplicate.panels import Shown
from spades.app.duplicate.plays import by_choices, by_level, choices_of
from spades.app.duplicate.shelf import MOST_CLAIMS, challenge_for, shelf_of, with_shelf
from spades.app.duplicate.terms import Terms
from spades.app.links import Link, find_link
from spades.app.words.names import plural, shown_name
from spades.bots.levels import VERSION
from spades.game.errors import IllegalError, MalformedError, SpadesError

LONGEST_PASTED = 20_000

OLDER = (
    "That link was made with older bots, which played differently. "
    "Ask the sender to update the game and start a new challenge."
)
NEWER = "That link was made with newer bots. Reload while online and choose Update, then open it."
CLOSED = "You played those deals with older bots, so that link cannot be compared with yours."
UNTRUE = "The cards in {name}'s link do not match its score, so it was left out."

handlers = Handlers(__name__)


def _admitted(state: State, terms: Terms, bots: int) -> Challenge:
    """The challenge that a link belongs to, unless it must be refused."""
    if bots != VERSION:
        raise IllegalError(OLDER if bots < VERSION else NEWER)
    if terms.day and (terms.day - state.today).days > 1:
        raise IllegalError("That daily has not opened yet. Check this device's date.")
    challenge = challenge_for(state.profile, terms, state.today)
    if challenge.closed:
        raise IllegalError(CLOSED)
    if challenge.terms != terms:
        raise IllegalError("You already have a challenge with those deals, but different rules.")
    return challenge


def _take_challenge(state: State, code: str) -> tuple[Terms, str | None]:
    challenge = _admitted(state, *read_challenge(code))
    if challenge is shelf_of(state.profile).kept(challenge.terms.seed):
        return challenge.terms, "You have this challenge already."
    keep(state, challenge)
    return challenge.terms, None


def _take_try(state: State, code: str) -> tuple[Terms, str | None]:
    claim, shelf = read_try(code), shelf_of(state.profile)
    challenge = _admitted(state, claim.terms, claim.bots)
    waiting = [each for each in shelf.claims if each.terms == claim.terms]
    known = {each.tag: each.name for each in challenge.rivals} | {c.tag: c.name for c in waiting}
    if challenge.mine and challenge.mine.tag == claim.tag:
        return claim.terms, "That is your own try."
    if claim.tag in known:
        return claim.terms, f"You have {shown_name(known[claim.tag])}'s try already."
    if len(known) >= MOST_RIVALS:
        raise IllegalError(f"That challenge is full: {MOST_RIVALS} other people have played it.")
    if len(shelf.claims) >= MOST_CLAIMS:
        raise IllegalError(f"{MOST_CLAIMS} tries are still being checked. Try again in a minute.")
    state.profile = with_shelf(state.profile, shelf._replace(claims=(*shelf.claims, claim)))
    return claim.terms, None


#: Each gives the link's challenge, and a remark if there was nothing new in it.
_TAKERS = {"challenge": _take_challenge, "try": _take_try}


def _follow(state: State, link: Link) -> None:
    terms, remark = _TAKERS[link.purpose](state, link.code)
    state.show(Shown(terms))
    if remark:
        state.tell(Notice(remark, fleeting=True))


@handlers.link("challenge")
def follow_challenge(state: State, code: str) -> None:
    _follow(state, Link("challenge", code))


@handlers.link("try")
def follow_try(state: State, code: str) -> None:
    _follow(state, Link("try", code))


@handlers.command("paste-links")
def paste_links(state: State, fields: Fields) -> None:
    """An installed app is not given its links, and a whole chat is quicker than one at a time."""
    if len(text := str(fields.get("links"))) > LONGEST_PASTED:
        raise MalformedError(f"That is longer than the limit of {LONGEST_PASTED:,} characters.")
    taken, refusals = [], []
    for piece in unquote(text).split("#")[1:]:
        try:
            if (link := find_link(f"#{piece}")) and link.purpose in _TAKERS:
                taken.append(_TAKERS[link.purpose](state, link.code))
        except SpadesError as refusal:
            refusals.append(str(refusal))
    if not taken:
        raise MalformedError(refusals[0] if refusals else "There is no challenge link in that.")
    state.show(Shown(taken[-1][0]))
    if refusals:
        left_out = plural(len(refusals), "One link was left out.", "{n} links were left out.")
        state.tell(Notice(f"{left_out} {refusals[0]}", fleeting=True))
    elif all(remark for _, remark in taken):
        remark = taken[0][1] if len(taken) == 1 else "You have all of those already."
        state.tell(Notice(str(remark), fleeting=True))


def _replayed(state: State, claim: Claim) -> Try | None:
    """Raises unless its choices were all there to be made, and come to its score."""
    hands = []
    for number, choices in enumerate(claim.choices):
        if not (hand := state.thinker.ask(by_choices, claim.terms, number, choices)):
            return None
        hands.append(hand)
    replayed = Try(claim.tag, claim.name).after(*hands)
    if tuple(map(choices_of, hands)) != claim.choices or sum(replayed.scores) != claim.total:
        raise IllegalError(UNTRUE.format(name=shown_name(claim.name)))
    return replayed


def _check(state: State, claim: Claim) -> None:
    try:
        challenge = _admitted(state, claim.terms, claim.bots)
        if not (rival := _replayed(state, claim)):
            return
        others = tuple(each for each in challenge.rivals if each.tag != rival.tag)
        keep(state, challenge._replace(rivals=(*others, rival)[:MOST_RIVALS]))
        state.say(f"{shown_name(rival.name)} is in the standings.")
    except IllegalError as refusal:
        state.tell(Notice(str(refusal)))
    shelf = shelf_of(state.profile)
    shelf = shelf._replace(claims=shelf.claims[1:])
    state.profile = with_shelf(state.profile, shelf)
    known = shelf.kept(claim.terms.seed) or any(each.terms == claim.terms for each in shelf.claims)
    if state.panel == Shown(claim.terms) and not (known or claim.terms.day):
        state.panel = Plain("challenges")


@handlers.command("replay-deals")
def replay_deals(state: State, _: Fields) -> None:
    """One hand at a time, while the player is idle. What they are looking at goes first."""
    shelf, game = shelf_of(state.profile), state.sight.game
    seed = state.panel.terms.seed if isinstance(state.panel, Shown) else game.seed
    waiting = sorted((c for c in shelf.challenges if c.behind), key=lambda c: c.terms.seed != seed)
    if waiting and (waiting[0].terms.seed == seed or not shelf.claims):
        challenge, level = waiting[0], waiting[0].behind
        assert level
        if hand := state.thinker.ask(by_level, challenge.terms, len(level.plays), level.name):
            keep(state, challenge.with_level(level.after(hand)))
    elif shelf.claims:
        _check(state, shelf.claims[0])
    else:
        # The bots have changed since the work was noted.
        state.profile = with_shelf(state.profile, shelf)
