"""How well a whole hand was played."""

from spades.app.words.names import plural
from spades.coach.hints import MISTAKE
from spades.table.game import Game, Points


def play_text(costs: list[float]) -> str:
    """From the cost of each mistake."""
    if not costs:
        return "Well played: no clear mistake"
    if all(cost < MISTAKE for cost in costs):
        errors = plural(len(costs), "one small slip", "{number} small slips").capitalize()
    else:
        errors = plural(len(costs), "one mistake", "{number} mistakes").capitalize()
    if points := round(sum(costs)):
        return plural(points, "{errors} cost {n} point", "{errors} cost {n} points", errors=errors)
    return f"{errors} risked the match"


def against_expert(lead: int) -> str:
    """From how much more the player's side gained on the other than Expert's did."""
    if not lead:
        return "The same as Expert"
    return f"{lead} better than Expert" if lead > 0 else f"{-lead} worse than Expert"


def same_cards_text(game: Game, points: Points, par: Points) -> str:
    gains = [mine - experts for mine, experts in zip(points, par, strict=True)]
    lead = gains[game.side] - (0 if game.rules.solo else gains[1 - game.side])
    cards = "the same cards" if game.kind.senders else "your cards"
    return f"{against_expert(lead)} did with {cards}"
