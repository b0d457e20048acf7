"""Explains a card or a pass: what the play-outs show to be at stake, and the idea that wins it."""

from collections.abc import Iterator, Sequence

from spades.bots.customs import boston_threat, on_last_set, tricks_to_find
from spades.coach.advice import Advice, Aim, Reason
from spades.coach.choice import Choice
from spades.coach.forecast import Forecast
from spades.coach.ideas import ideas
from spades.coach.stakes import Change, changes, may_set, usual_aims
from spades.game.actions import Action
from spades.game.bids import contract_of
from spades.game.view import View

#: A lesser stake may be the reason if it is worth this share of the greatest.
FAIR_SHARE = 0.4
#: In points: the least gain that shows a stake, and the greatest loss that is still close.
LEANING, CLOSE = 0.25, 3
#: A contract with this chance is called safe, and one that fails this often can be set.
SAFE, SHAKY = 0.92, 0.05
#: From this many tricks on, the tricks still needed are worth counting aloud.
MIDDLE = 5
#: With no more than this bid in all, bags are a danger from the start.
FEW_BID = 10


def explain(forecast: Forecast, action: Action, others: Sequence[Action], played: bool) -> Advice:
    view = forecast.view
    if not others:
        idea = "only card" if len(view.legal) == 1 else "either" if len(view.legal) == 2 else "any"
        return Advice(action, None, idea, (Reason(idea),))
    found = [each for other in others for each in _explained(forecast, action, other, played)]
    if found:
        return min(found, key=lambda pair: pair[0])[1]
    other = min(others, key=lambda each: forecast.gap(action, each))
    chief = changes(forecast, action, other)[0]
    if (gap := forecast.gap(action, other)) <= 0 or chief.points < LEANING:
        return Advice(action, other, None, (Reason(_verdict(forecast, action, other, gap)),))
    nils = [seat for seat in view.opponents if view.live_nil(seat)]
    name = chief.aim if chief.stake == "nil" else chief.stake
    reason = Reason(f"for {name}", nils[0] if len(nils) == 1 else None)
    return Advice(action, other, None, (reason,), aim=chief.aim)


def _verdict(forecast: Forecast, action: Action, other: Action, gap: float) -> str:
    """Where no one stake tells two cards apart."""
    view = forecast.view
    if gap > 0 or gap < -CLOSE:
        return "a little better" if gap > 0 else "expected"
    if forecast.search.gap(action, other) == (0, 0):
        return "no difference"
    beaten = view.phase == "play" and not any(map(view.would_win, view.legal_cards))
    return "close losers" if beaten else "close"


def _explained(
    forecast: Forecast, action: Action, other: Action, played: bool
) -> Iterator[tuple[tuple[int, int], Advice]]:
    """Each idea that the play-outs bear out, after its aim's place and its own within that."""
    view, found = forecast.view, changes(forecast, action, other)
    least = max(LEANING, FAIR_SHARE * found[0].points)
    shown, usual = [each.aim for each in found if each.points >= least], usual_aims(view)
    if forecast.gap(action, other) <= 0:
        shown = [*usual, *shown, "win tricks", "lose tricks"]
    choice, swapped = Choice(forecast, action, other), Choice(forecast, other, action)
    for aim in dict.fromkeys(shown):
        if (goal := _goal(forecast, action, aim, found)) is None:
            continue
        mirrored = {i.reason.name: i for i in ideas(swapped, aim) if i.fits} if played else {}
        for place, idea in enumerate(ideas(choice, aim)):
            if not (idea.fits and choice.bears_out(idea)):
                continue
            # What is as true of the other card explains nothing.
            twin = mirrored.get(idea.reason.name)
            if not twin or (idea.least is not None and choice.gain(idea) > swapped.gain(twin)):
                order = usual.index(aim) if aim in usual and not played else len(usual)
                # A card that is only saving another needs no goal, while there are tricks to find.
                idle = aim == "win tricks" and view.needs(view.side) and not choice.card.wins
                said = (*(() if idle else goal), idea.reason)
                advice = Advice(action, other, idea.reason.name, said, aim=aim)
                yield (order, place), advice
                if played:
                    return
                break


def _goal(
    forecast: Forecast, action: Action, aim: Aim, found: list[Change]
) -> tuple[Reason, ...] | None:
    """Why a side wants tricks or does not, unless that goes without saying. None if it does not."""
    if aim not in ("win tricks", "lose tricks"):
        return ()
    view, means = forecast.view, forecast.means(action)
    gains = {each.stake: each.points for each in found}
    if aim == "win tricks":
        return _for_tricks(view, means, gains)
    needs, counts = view.needs(view.side), view.counts_for_contract(view.seat)
    if not counts and 0 < needs <= view.tricks_left:
        return (Reason("does not count"),)
    if "bags" not in gains:
        return None
    if needs > view.tricks_left:
        return (Reason("give bags"),)
    if not counts:
        return (Reason("nil lost"),) if view.taken[view.seat] else ()
    if not needs:
        return (Reason("bid made"),)
    if means["contract"] < SAFE:
        return None
    if len(view.tricks) >= MIDDLE or not tricks_to_find(view):
        return (Reason("bid safe"),)
    total = contract_of(view.bids)
    return (Reason("few bid", number=total),) if total <= FEW_BID else None


def _for_tricks(
    view: View, means: dict[str, float], gains: dict[str, float]
) -> tuple[Reason, ...] | None:
    if (side := boston_threat(view)) is not None:
        return (Reason("our boston" if side == view.side else "their boston"),)
    if view.unbid:
        return ()
    needs, left = view.needs(view.side), view.tricks_left
    wanted = 0 < needs <= left and view.counts_for_contract(view.seat)
    sides = may_set(view) if means["their_contract"] <= 1 - SHAKY / len(view.other_sides) else []
    early = len(view.tricks) < MIDDLE
    for_a_set = not early and gains["their_contract"] > max(4 * LEANING, 2 * gains["contract"])
    if sides and (for_a_set or not (wanted and tricks_to_find(view))):
        side = max(sides, key=view.needs)
        name = "their last set" if on_last_set(view, side) else "set them"
        return (Reason(name, side, number=view.needs(side)),)
    if not wanted:
        return () if view.every_trick_pays and view.rules.overtrick else None
    if means["contract"] >= SAFE or early:
        return ()
    return (Reason("our last set" if on_last_set(view, view.side) else "needs", number=needs),)
