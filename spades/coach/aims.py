"""What one card is played for, rather than another."""

from spades.bots.playing import is_pressed
from spades.coach.advice import Aim
from spades.coach.choice import CLOSE, Choice
from spades.coach.stakes import changes, usual_aims

#: A lesser aim may be the reason if it is worth this share of the greatest.
FAIR_SHARE = 0.5
#: In points: the least gain that shows a stake.
LEANING = 0.25
#: A nil that gives up this many points of its chance is being played for something else.
FORFEIT = 20


def aims(c: Choice) -> list[Aim]:
    """The fittest first: those that it gains by, and then any that it does no harm to."""
    view, usual, gains = c.view, usual_aims(c.view), dict[Aim, float]()
    for each in changes(c.forecast, *c.actions):
        gains[each.aim] = gains.get(each.aim, 0) + each.points
    least = max(LEANING, FAIR_SHARE * max(gains.values()))
    shown = sorted((aim for aim in gains if gains[aim] >= least), key=lambda aim: -gains[aim])
    if usual == ["own nil"] and c.fatal_spade and view.phase == "play":
        return [*shown, "lose tricks"]
    if usual == ["own nil"]:
        return shown if gains["own nil"] <= -FORFEIT else usual
    known: list[Aim] = [*usual, *shown, "win tricks", "lose tricks"]
    harmless = [aim for aim in known if c.gap <= 0 or gains.get(aim, 0) > -least]
    nil_wins = view.trick.winner in view.opponents and view.live_nil(view.trick.winner)
    nils = [seat for seat in c.to_play if seat in view.opponents and view.live_nil(seat)]
    exposed = any(c.led not in view.voids(seat) for seat in nils)
    low = (
        (c.ducks or (c.both_win and c.below))
        if view.trick.cards
        else c.lowest and not view.live_nil(view.partner)
    )
    wins = "win tricks" in usual and (is_pressed(view) or "win tricks" in harmless)
    # A learner looks at these first, whatever else the card is good for.
    plain: dict[Aim, object] = {
        "their nil": (c.ducks and nil_wins)
        or (low and exposed and ("their nil" in harmless or c.gap <= CLOSE)),
        "partner's nil": "partner's nil" in harmless,
        "win tricks": (c.takes or (c.both_win and c.above and c.card.top and c.behind))
        and wins
        and "lose tricks" not in shown,
        "lose tricks": c.ducks and "lose tricks" in usual and "lose tricks" in harmless,
    }
    first = [aim for aim in plain if plain[aim]]
    if c.ducks and c.partner_has_it:
        first.insert(0, "lose tricks" if "lose tricks" in usual else "win tricks")
    gaining = [*(aim for aim in usual if aim in shown), *shown] if c.gap > 0 else []
    if c.gap > FORFEIT and gaining and gaining[0].endswith("nil") and len(shown) == 1:
        # So much hangs on a nil that any other reason would be an excuse.
        return [*dict.fromkeys([*first, *gaining])]
    return [*dict.fromkeys([*first, *gaining, *harmless, *usual])]
