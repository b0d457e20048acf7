"""What a card that is played for tricks, or against bags, does to somebody else's nil."""

from spades.bots.playing import tricks_to_find
from spades.coach.advice import Aim, Goal, Reason, Said, optional
from spades.coach.choice import LIKELY, SHAKY, UNLIKELY, Choice, this_trick
from spades.coach.ideas.covering import shed_by_partner
from spades.game.seats import Seat


def beside_partners(c: Choice, aim: Aim, found: Said) -> Goal:
    """Partner has still to play, so a card that is not played to cover says how the nil fares."""
    view, leads = c.view, not c.view.trick.cards
    caught, otherwise = (each.mean(this_trick([view.partner])) for each in (c.after, c.instead))
    if aim == "win tricks" and not (tricks_to_find(view) or found):
        return None
    gain = {"win tricks": "" if c.short_of_bid else ", set", "lose tricks": ", bags"}
    risked = Reason("nil risked" + gain.get(aim, ", nil"))
    if caught >= SHAKY and caught > otherwise:
        if c.gains["nil"] > 0:
            return None
        return (risked,)
    best = c.card if c.card.wins else c.facts(view.trick.best)
    if not leads and c.card.wins and c.facts(view.trick.best).top:
        name = "nil safe already"
    elif best.suit != c.led:
        name = "nil safe, trump"
    elif c.led in view.voids(view.partner) or not best.out:
        name = "nil safe, void"
    elif best.height >= LIKELY and caught < SHAKY:
        name = "nil safe, high"
    elif leads:
        shed = shed_by_partner(c)
        return (Reason("shed already", cards=shed), *optional(found)) if shed else (risked,)
    elif caught < SHAKY:
        name = "nil safe"
    else:
        return found
    if c.both_lose and name != "nil safe, high":
        return found
    safe = Reason(name, cards=(best.card,), optional=not c.card.wins)
    if aim != "lose tricks" or name == "nil safe, void":
        return (safe,) if c.short_of_bid and aim != "lose tricks" else (safe, *found)
    return (Reason("nil safe, bags"),) if caught < SHAKY and not c.needs else (safe, *found)


def beside_theirs(c: Choice, aim: Aim, found: Said) -> Said:
    """A card that lets an opponent's nil off says so."""
    view, nil, for_tricks = c.view, _let_off(c), aim == "win tricks"
    if (
        view.trick.cards
        and c.both_lose
        and view.trick.winner in view.opponents
        and view.live_nil(view.trick.winner)
    ):
        return Reason("their nil winning", view.trick.winner), *optional(found)
    if nil is None:
        return found
    winning = bool(view.trick.cards) and nil == view.trick.winner
    if winning and not c.losers:
        return (Reason("must beat the nil", nil),) if for_tricks else found
    caught = c.instead.mean(this_trick([nil]))
    if winning and caught < UNLIKELY and not (c.last or c.both_win):
        return Reason("their nil covered", nil), *found
    if view.trick.cards and not winning and caught < SHAKY:
        best = c.facts(view.trick.best)
        return (
            found
            if best.top or best.suit != c.led
            else (Reason("their nil escapes", nil, optional=True), *found)
        )

    if for_tricks and c.short_of_bid and c.deciding_nil == nil and c.chance("their_nil") < 1:
        return (Reason("nil and bid", nil),)
    # A low lead looks like an attack on the nil, whatever it is for.
    spares = view.trick.cards or c.card.height > UNLIKELY
    if for_tricks and spares and c.short_of_bid and tricks_to_find(view) and c.deciding_nil is None:
        return (Reason("nil let off" if winning else "nil waits", nil),)
    return found


def _let_off(c: Choice) -> Seat | None:
    """An opponent's nil that the card overtakes, or gives room to."""
    view = c.view
    nils = [*filter(view.live_nil, view.opponents)]
    if view.trick.cards and view.trick.winner in nils and c.card.wins:
        return view.trick.winner
    if view.trick.cards:
        rises = c.takes or (c.both_win and c.above)
        nils = [
            seat for seat in nils if rises and seat in c.to_play and c.led not in view.voids(seat)
        ]
    return next(iter(nils), None)
