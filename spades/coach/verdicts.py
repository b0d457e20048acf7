"""What a card gains on another, for when no idea accounts for it, or nothing turns on it."""

from spades.coach.advice import Reason
from spades.coach.aims import LEANING
from spades.coach.choice import CLOSE, Choice, tricks
from spades.game.seats import SEATS


def settled(choices: list[Choice], has_a_rule: bool, played: bool) -> Reason | None:
    """That nothing turns on the choice. A rule of thumb is worth knowing even then."""
    first, view = choices[0], choices[0].view
    if view.phase != "play":
        return None

    won = [e.mean(tricks([view.seat])) for e in (first.after, *(c.instead for c in choices))]
    tops = not any(view.rivals(card)[0] for card in view.holding)
    safe = not first.spades_out or first.my_spades == view.holding
    if min(won) == view.tricks_left and tops and safe:
        return Reason("all the rest")
    lose = all(c.both_lose and (is_close(c) or not played) for c in choices)
    hopes = (
        first.short_of_bid
        and first.needs < view.tricks_left
        and first.lowest
        and any(e.out and e.place < 2 for e in first.kept)
    )
    teaches = has_a_rule and (first.card.out or first.needs)
    teaches = (teaches or hopes) and view.tricks_left > 2
    if lose and not (any(won) or teaches or view.live_nil(view.partner)):
        return Reason("nil is safe" if view.live_nil(view.seat) else "cannot win again")
    level = all(c.forecast.search.gap(*c.actions) == (0, 0) for c in choices)
    if has_a_rule or teaches or view.live_nil(view.seat) or not level:
        return None
    if lose:
        return Reason("no difference")
    no_nil = not any(map(view.live_nil, SEATS)) or view.tricks_left < 3
    return Reason("same either way") if no_nil else None


def is_close(c: Choice, played: bool = False) -> bool:
    """A review has a cost to account for, so twice as much still counts as little."""
    return c.gap <= CLOSE * (1 + played)


def verdict(c: Choice, played: bool = False) -> Reason:
    """What the card gains on the other, or that it gains little."""
    if is_close(c, played) or (not played and sum(c.gains.values()) < CLOSE):
        return Reason("small gain" if played else "close", other=c.actions[1])
    # Bags that we shed are mostly bags that they take, and ours are the easier to see.
    gains = c.gains | {"their_bags": c.gains.get("their_bags", 0) / 2, "points": LEANING}
    stake = max(gains, key=gains.__getitem__)

    if stake == "nil":
        stake = "own nil" if c.view.live_nil(c.view.seat) else "partner's nil"
    nils = [*filter(c.view.live_nil, c.view.opponents)]
    return Reason(f"stake-{stake}", nils[0] if len(nils) == 1 else None, other=c.actions[1])
