"""A match that deals its own hands, and takes actions as people write them."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral

from spades.game.actions import LOOK, Action, Pass, Play, read_action
from spades.game.bids import parse_bid
from spades.game.cards import Card, parse_card
from spades.game.codec import one_of
from spades.game.deals import seeded, shuffled_deal
from spades.game.errors import IllegalError, MalformedError, quoted
from spades.game.hand import Hand
from spades.game.rules import PRESETS, Rules, Value
from spades.game.scoring import Finish, Standing
from spades.game.seats import SEAT_NAMES, SEATS, Seat, Side, left_of
from spades.game.view import View


@dataclass(frozen=True, repr=False)
class Match:
    """Immutable: `apply` gives a new one. It holds every card, so give a player only a `view`."""

    #: Names all of its deals.
    seed: str
    #: The finished hands, and then the one in play unless the match is over.
    hands: tuple[Hand, ...]

    @classmethod
    def dealt(cls, rules: Rules, seed: str) -> "Match":
        return cls(seed, (_hand(rules, seed, Standing.opening(rules)),))

    @property
    def rules(self) -> Rules:
        return self.hands[-1].rules

    @property
    def over(self) -> bool:
        return self.hands[-1].over

    @property
    def scores(self) -> tuple[int, ...]:
        """By side: South and North's, then West and East's. In Solo each seat is a side."""
        return self.hands[-1].totals.scores

    @property
    def bags(self) -> tuple[int, ...]:
        return self.hands[-1].totals.bags

    @property
    def sets(self) -> tuple[int, ...]:
        """How often each side has been set, where sets can lose the match."""
        return tuple(map(self.hands[-1].totals.sets_of, range(len(self.rules.sides))))

    @property
    def finish(self) -> Finish | None:
        """Why the match is over."""
        return self.hands[-1].totals.finish(self.rules, with_cutoffs=True) if self.over else None

    @property
    def winner(self) -> Side | None:
        return self.hands[-1].totals.leader if self.over else None

    @property
    def turn(self) -> Seat:
        return self.hands[-1].turn

    def view(self, seat: Seat | None = None) -> View:
        """What a seat may know: by default, the seat in turn."""
        if seat is not None and not (is_number(seat) and seat in SEATS):
            raise MalformedError(f"A seat is a number from 0 to 3, not {quoted(seat)}")
        return self.hands[-1].view(self.turn if seat is None else int(seat))

    def apply(self, action: Action | str | int | Sequence[Card]) -> "Match":
        """The match after the seat in turn does this, with a new hand dealt if one is due."""
        if self.over:
            raise IllegalError("The match is over")
        hand = self.hands[-1].apply(_read(action, self.hands[-1]))
        hands = (*self.hands[:-1], hand)
        if hand.over and hand.totals.winner(self.rules, with_cutoffs=True) is None:
            hands += (_hand(self.rules, self.seed, hand.totals),)
        return Match(self.seed, hands)

    def __repr__(self) -> str:
        state = f"{SEAT_NAMES[self.turn]} to {_VERBS.get(self.hands[-1].phase)}"
        if self.winner is not None:
            state = f"won by {_side_name(self.rules, self.winner)}"
        return (
            f"<Match: {self.rules.preset}, hand {len(self.hands)}, scores {self.scores}, {state}>"
        )

    def __str__(self) -> str:
        """The table, as the seat in turn sees it."""
        view = self.view()
        lines, played = [repr(self)[1:-1]], dict(view.trick.plays)
        for seat, name in enumerate(SEAT_NAMES):
            bid, won = str(view.said[seat] or view.bids[seat] or "-"), view.taken[seat]
            lines.append(f"{name:6}bid {bid:7}won {won:<3}{played.get(seat, '')}".rstrip())
        if view.holding:
            lines.append(f"{SEAT_NAMES[view.seat]} holds {' '.join(view.holding)}")
        return "\n".join(lines)


_VERBS = {"blind": "bid blind or look", "bid": "bid", "exchange": "pass", "play": "play"}


def new_match(
    preset: str = "classic", *, seed: int | str | None = None, **house_rules: Value
) -> Match:
    """The same seed gives the same deals on every computer. Without one they are random."""
    rules = PRESETS[one_of(as_word(preset), "A preset", PRESETS)].amended(house_rules)
    return Match.dealt(rules, read_seed(seed))


def read_seed(seed: object) -> str:
    if not (seed is None or isinstance(seed, str) or is_number(seed)):
        raise MalformedError(f"A seed is a whole number or text, not {quoted(seed)}")
    return secrets.token_hex(32) if seed is None else str(seed)


def is_number(value: object) -> bool:
    """NumPy's integers count, and True and False do not."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def as_word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _side_name(rules: Rules, side: Side) -> str:
    return " and ".join(SEAT_NAMES[seat] for seat in rules.sides[side])


def _hand(rules: Rules, seed: str, standing: Standing) -> Hand:
    dealer = left_of(seeded(f"{seed} dealer")(len(SEATS)), standing.hands)
    deal = shuffled_deal(rules.cards, seeded(f"{seed} hand {standing.hands}"))
    return Hand.dealt(rules, dealer, deal, standing)


def _read(action: object, hand: Hand) -> Action:
    if isinstance(action, Pass):
        return _read(action.cards, hand)
    if isinstance(action, Action):
        # Anyone can make a Bid or a Play of nonsense, so it is read again from its written form.
        return read_action(str(action))
    if isinstance(action, list | tuple):
        return Pass(tuple(map(parse_card, action)))
    if not (isinstance(action, str) or is_number(action)):
        raise MalformedError(f"{quoted(action)} is not an action: give a card, a bid or look")
    words = str(action).replace("+", " ").lower().split()
    if hand.phase == "exchange":
        return Pass(tuple(map(parse_card, words)))
    if hand.phase == "play":
        return Play(parse_card(action))
    return LOOK if words == [str(LOOK)] else parse_bid(str(action), hand.rules)
