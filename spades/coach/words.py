"""How the coach and the table name things."""

from spades.game.bids import BLIND, NIL
from spades.game.cards import CARDS, JOKERS, card_name
from spades.game.rules import Rules
from spades.game.seats import SEAT_NAMES, SOUTH, Seat
from spades.game.view import LOOK, Action

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen"
_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_SPECIAL = {NIL: "nil", BLIND: "blind nil", LOOK: "look"}


def number_word(count: int) -> str:
    words = _NUMBERS.split()
    return words[count] if count < len(words) else str(count)


def signed(points: float, places: int = 0) -> str:
    text = f"{points:+.{places}f}"
    return text[1:] if float(text) == 0 else text.replace("-", "\N{MINUS SIGN}")


def typeset(points: int) -> str:
    return str(points).replace("-", "\N{MINUS SIGN}")


def percent(chance: float) -> str:
    """Never 0% or 100%: these are estimates."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def bag_note(rules: Rules) -> str:
    """The coach's points charge each bag its share of the penalty, which the score does not."""
    return ", with a bag costed at 10" if rules.counts_bags else ""


def against_expert(lead: int) -> str:
    """A verdict, from how much more the player's side gained on the other than the Expert's did."""
    if not lead:
        return "Level with Expert"
    return f"{abs(lead)} {'ahead of' if lead > 0 else 'behind'} Expert"


def who(seat: Seat) -> str:
    return "You" if seat == SOUTH else SEAT_NAMES[seat]


def short_name(action: Action) -> str:
    """Such as Q♠, bid 4 or nil."""
    if isinstance(action, tuple):
        return " and ".join(", ".join(map(short_name, action)).rsplit(", ", 1))
    if isinstance(action, int):
        return f"bid {action}"
    return (_SPECIAL | JOKERS).get(action) or action[0].replace("T", "10") + _SYMBOLS[action[1]]


def spoken_name(action: Action) -> str:
    if isinstance(action, tuple):
        return " and ".join(map(card_name, action))
    return card_name(str(action)) if action in CARDS else short_name(action)


def advice(action: Action) -> str:
    """An action as an instruction."""
    if isinstance(action, tuple):
        return "Pass the " + " and the ".join(map(card_name, action))
    if action == LOOK:
        return "Look at your cards"
    if isinstance(action, int) or action in _SPECIAL:
        return f"Bid {_SPECIAL.get(str(action), action)}"
    return f"Play the {card_name(action)}"
