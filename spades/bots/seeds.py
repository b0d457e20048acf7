"""A bot's luck comes from its view, so that the same view gives the same choice everywhere."""

from spades.game.view import View


def view_seed(view: View) -> str:
    """Any change to this text changes the guesses, and so the version of the bots."""
    bids = tuple(bid and (bid.tricks if bid.kind == "tricks" else str(bid)) for bid in view.bids)
    standing = f"Standing(scores={view.standing.scores}, bags={view.standing.bags})"
    return f"{view.seat} {view.dealer} {view.holding} {bids} {view.plays} {standing}"
