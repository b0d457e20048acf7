"""What is said at the table: by the animals, from what everyone can see, and by friends."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades.app.words.names import Viewpoint
from spades.app.words.occasions import just_now
from spades.game.seats import SEATS, Seat, Side, clockwise_from
from spades.game.tricks import Trick
from spades.game.view import View

#: By what happened and who speaks: one that it befell, their partner, or an opponent.
_LINES = {
    ("nil", "own"): ("Phew!", "Not one!", "Made it!"),
    ("nil", "partner"): ("Lovely nil!", "Well ducked!"),
    ("nil", "opponent"): ("Fine nil.", "Well ducked."),
    ("sunk", "own"): ("Oh no!", "Caught!", "Oh dear."),
    ("sunk", "partner"): ("Bad luck.", "Never mind."),
    ("set", "own"): ("Ouch.", "One bid too far.", "Oh dear."),
    ("set", "opponent"): ("Got you!", "Set!"),
    ("cover", "own"): ("Thank you!", "Nice cover!", "That was close!"),
    ("cover", "partner"): ("I have you.", "Covered!"),
    ("won", "own"): ("We did it!", "Well played!"),
    ("won", "opponent"): ("Good game!", "Well played."),
}


class Reaction(NamedTuple):
    seat: Seat
    text: str
    glad: bool


def _rescued(view: View, trick: Trick) -> Seat | None:
    """A nil that was winning this trick when its partner's card took it."""
    so_far = Trick(trick.leader)
    for card in trick.cards[: trick.cards.index(trick.best)]:
        so_far = so_far.after(card, view.deck)
    nil = view.rules.partner_of(trick.winner)
    saved = so_far.cards and so_far.winner == nil and not view.live_nil(trick.winner)
    return nil if saved and view.live_nil(nil) else None


def _happenings(view: View, me: Viewpoint) -> Iterator[tuple[str, Sequence[Seat]]]:
    yield from ((each.kind, each.seats) for each in just_now(view, me))
    *earlier, last = (_rescued(view, trick) for trick in view.tricks)
    if last is not None and earlier.count(None) == len(earlier):
        yield "cover", (last,)


def _from_a_bot(what: str, seats: Sequence[Seat], view: View, me: Viewpoint) -> Reaction | None:
    partners = [seat for seat in SEATS if view.rules.partner_of(seat) in seats]
    # A bot does not console a person for a set that was its own too.
    own = [] if what == "set" and not all(me.levels[seat] for seat in seats) else seats
    others = [seat for seat in clockwise_from(seats[0]) if seat not in (*seats, *partners)]
    for role, speakers in {"own": own, "partner": partners, "opponent": others}.items():
        for seat in speakers:
            if me.levels[seat] and (lines := _LINES.get((what, role))):
                text = lines[(view.standing.hands + len(view.tricks)) % len(lines)]
                return Reaction(seat, text, (what in ("sunk", "set")) == (role == "opponent"))
    return None


def reaction(view: View, me: Viewpoint, winner: Side | None = None) -> Reaction | None:
    """To the last trick, or else to the end of the match. One voice is enough."""
    if winner is not None:
        seats = view.rules.sides[winner]
        if view.rules.solo or all(me.levels[seat] for seat in seats):
            bots = [seat for seat in (*seats, *SEATS) if me.levels[seat]]
            return Reaction(bots[0], "Good game!", True) if bots else None
        return _from_a_bot("won", seats, view, me)
    found = (_from_a_bot(what, seats, view, me) for what, seats in _happenings(view, me))
    return next(filter(None, found), None)


def quick_phrases(view: View, over: bool) -> tuple[str, ...]:
    """Those that a friend has at one tap. They change only as a match begins and ends."""
    if over:
        return "Good game!", "Nice one!", "Thanks!"
    if view.phase != "play" and not (view.standing.hands or view.tricks):
        return "Hello!", "Good luck!", "Thanks!"
    return "Nice one!", "Oops!", "Thanks!"
