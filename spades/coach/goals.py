"""Why a side wants tricks, or does not."""

from spades.bots.playing import boston_threat, is_pressed, tricks_to_find
from spades.coach.advice import Aim, Reason
from spades.coach.choice import LIKELY, Choice, Facts, this_trick, tricks
from spades.coach.endings import WORTH_A_WORD
from spades.coach.forecast import Forecast
from spades.coach.playouts import Measure
from spades.coach.stakes import changes, may_set
from spades.coach.threats import escapes, threat
from spades.game.cards import SPADES
from spades.game.seats import Side
from spades.game.view import View

#: A contract with this chance is called safe, and one that fails this often can be set.
SAFE, SHAKY = 0.92, 0.05
#: The share of the play-outs in which one source must bring all the tricks needed, to be named.
ENOUGH = 0.7
#: From this many tricks on, the tricks still needed are worth counting aloud.
MIDDLE = 5
#: With this few bags to go to the penalty, they are worth a word.
NEAR_PENALTY = 3
#: In points: a gain that is worth a promise for which the player can see no grounds.
CLEAR = 4

#: A nil that holds this often is not worth attacking.
SAFE_NIL = 0.9
FOR_A_SET = ("set them", "set them, bid sure", "only a set", "their last set")
#: The goals that a learner can see unaided, which give way to a second idea.
DISPENSABLE = (
    *("needs", "needs most", "needs for match", "cannot win it", "set them later"),
    *("only their nil", "partner winning"),
)

#: Empty where it goes without saying, and None where a player would not believe it.
Goal = tuple[Reason, ...] | None


def goal(forecast: Forecast, c: Choice, aim: Aim) -> Goal:
    view = c.view
    if aim in ("own nil", "partner's nil") or view.phase != "play":
        return ()
    gains = {each.stake: each.points for each in changes(forecast, *c.actions)}
    found: Goal = ()
    if view.live_nil(view.seat):
        return _at_the_cost_of_a_nil(forecast, c, aim)
    if aim == "lose tricks":
        found = _against_tricks(forecast, c, gains)
    elif aim == "win tricks":
        found = _beside_the_trick(c, _for_tricks(forecast, c, gains))
    elif (c.both_lose and not c.winners) or (c.partners_trick and not (c.follows or c.card.wins)):
        found = (Reason("partner winning" if c.partners_trick else "cannot win it"),)
    elif (nil := _deciding_nil(forecast, c)) is not None:
        found = (Reason("only their nil", nil),)
    if found is None:
        return None
    if view.live_nil(view.partner) and view.partner in c.to_play:
        return _beside_partners_nil(c, aim, found)
    nil = view.trick.winner if view.trick.cards and not c.losers else None
    if nil in view.opponents and view.live_nil(nil) and aim != "their nil":
        return (Reason("must beat the nil", nil),)
    gives_up = aim == "win tricks" and gains.get("their_nil", 0) < max(1, *gains.values())
    return (gives_up and _before_their_nil(forecast, c, found)) or found


def _at_the_cost_of_a_nil(forecast: Forecast, c: Choice, aim: Aim) -> Goal:
    side = threat(forecast, c.actions[1]) if aim == "win tricks" else None
    return (Reason("own nil risked" + ", match" * (side is not None)),)


def _deciding_nil(forecast: Forecast, c: Choice) -> int | None:
    """An opponent whose nil wins the match, whatever becomes of the contracts."""
    view, side = c.view, threat(forecast, c.actions[0])
    if side is None:
        return None
    ways = escapes(forecast, c.actions[0], side)
    nil = next(filter(view.live_nil, view.rules.sides[side]), None)
    return nil if ways["their_nil"] >= sum(ways.values()) * ENOUGH else None


def _beside_partners_nil(c: Choice, aim: Aim, found: tuple[Reason, ...]) -> Goal:
    """A card that is not played to cover must say how the nil fares."""
    view, card = c.view, c.card
    caught, otherwise = (each.mean(this_trick([view.partner])) for each in (c.after, c.instead))
    if view.trick.cards and c.both_lose:
        return found
    if aim == "win tricks" and not (tricks_to_find(view) or found):
        return None
    risked = caught >= SHAKY and caught > otherwise
    if (
        aim == "lose tricks"
        and card.wins
        and c.follows
        and card.height > c.other.height
        and not risked
    ):
        return (Reason("nil more cover"),)
    if aim == "lose tricks" and view.needs(view.side):
        return (Reason("nil risked, bags" if risked else "nil safe, bags"),)
    wins = ", set" if found and found[0].name in FOR_A_SET else ", tricks" * card.wins
    purpose = {"lose tricks": ", bags", "win tricks": wins}.get(aim, "")
    if risked:
        return (Reason("nil risked" + purpose),)
    if card.wins and not c.follows:
        return (Reason("nil safe, trump"),)
    if c.led in view.voids(view.partner) and aim != "lose tricks":
        return (Reason("nil safe, void"),)
    if card.wins and c.follows and card.height >= LIKELY and aim != "lose tricks":
        return (Reason("nil safe, high"),)
    return (Reason("nil safe" + purpose),) if caught < SHAKY else found


def _before_their_nil(
    forecast: Forecast, c: Choice, found: tuple[Reason, ...]
) -> tuple[Reason, ...]:
    """A card that lets an opponent's nil off must say so."""
    view = c.view
    lets_off = c.takes or (c.both_win and c.above) or not view.trick.cards
    exposed = [s for s in c.to_play if c.led not in view.voids(s) or not view.trick.cards]
    seats = [view.trick.winner] * (c.card.wins and bool(c.losers)) + exposed * lets_off
    nil = next((seat for seat in seats if seat in view.opponents and view.live_nil(seat)), None)
    if nil is None or (not view.trick.cards and c.card.height <= 0.4):
        return ()
    if view.trick.cards and c.instead.mean(this_trick([nil])) < SHAKY:
        return (Reason("their nil escapes", nil),)
    if _deciding_nil(forecast, c) == nil:
        return (Reason("nil and bid", nil),)
    safe = forecast.means(c.actions[0])["their_nil"] >= SAFE_NIL and view.trick.winner != nil
    name = "their nil safe" if safe else "nil second"
    if found and found[0].name in FOR_A_SET:
        return (Reason(f"{name}, set", nil),)
    for_bid = tricks_to_find(view) and view.counts_for_contract(view.seat)
    return (Reason(name + ", bid" * bool(for_bid), nil),)


def _beside_the_trick(c: Choice, found: Goal) -> Goal:
    """The trick on the table can say more than the hand's goal does."""
    view = c.view
    if view.trick.cards and not c.card.wins and 0 < view.needs(view.side) <= view.tricks_left:
        # A card that is only saving another needs no goal, while there are tricks to find.
        found = ()
    if found and view.trick.cards and c.follows and not (c.winners or c.other.top):
        return ()
    if found is not None and view.trick.cards and c.both_lose and not c.follows:
        if c.partners_trick:
            return (Reason("partner winning"),)
        return found or (Reason("cannot win it"),) * (not c.winners)
    return found


def _against_tricks(forecast: Forecast, c: Choice, gains: dict[str, float]) -> Goal:
    """With its bid still in doubt, a side is told to shun tricks only for a clear gain."""
    view, clear = c.view, c.gap > 0
    needs, going = view.needs(view.side), threat(forecast, c.actions[1])
    if not view.counts_for_contract(view.seat) and 0 < needs <= view.tricks_left:
        return (Reason("does not count"),)
    if "bags" not in gains:
        return None
    for side in view.other_sides if gains["their_bags"] > 0 and not view.rules.solo else ():
        room = _room_for_bags(view, side)
        near = 0 < room <= min(view.tricks_left - view.needs(side), NEAR_PENALTY + 1)
        ends = forecast.endings(c.actions[0]).items()
        penalised = sum([share for end, share in ends if side in end.penalised])
        if near and side == going and penalised > SHAKY:
            return (Reason("only bags", side, number=room),)
        gives = not c.takes and (not needs or (clear and not tricks_to_find(view)))
        if near and not view.needs(side) and gives and penalised >= WORTH_A_WORD:
            return (Reason("their penalty", number=room),)
    if not clear and any(view.needs(side) == view.tricks_left for side in view.other_sides):
        return None
    if going in may_set(view):
        harmless = not needs and gains["their_contract"] > -1
        unlikely = forecast.means(c.actions[0])["their_contract"] > SAFE
        return (Reason("no set either way" if unlikely else "bid made"),) if harmless else None
    if needs > view.tricks_left:
        return (Reason("give bags"),)
    if not view.counts_for_contract(view.seat):
        return (Reason("nil lost"),) if view.taken[view.seat] else ()
    return _short_of_the_bid(forecast, c, gains) if needs else (Reason("bid made"),)


def _room_for_bags(view: View, side: Side) -> int:
    """The bags that would now bring a side its penalty."""
    taken = sum([view.taken[seat] for seat in view.rules.sides[side]])
    extra = taken - view.contract(side) + view.needs(side)
    return view.rules.bag_limit - view.standing.bags[side] - extra


def _short_of_the_bid(forecast: Forecast, c: Choice, gains: dict[str, float]) -> Goal:
    """Why a side that still needs tricks can afford to think of bags."""
    view, chance = c.view, forecast.means(c.actions[0])["contract"]
    needs, bags = view.needs(view.side), view.standing.bags[view.side]
    partners = c.partners_trick and not c.takes and c.after.mean(this_trick([view.partner])) >= SAFE
    now = needs == 1 and partners and (c.last or Facts.of(view, view.trick.best or "").top)
    waits = c.gap > 0 and gains["bags"] > max(0, -gains["contract"] / 2)
    kept = [Facts.of(view, card) for card in reversed(view.holding) if card != c.card.card]
    cut = {suit for seat in view.opponents for suit in view.voids(seat) if c.may_trump(seat, suit)}
    # A winner that is held up now is likelier to be trumped on a later round.
    cut |= {c.led} - {SPADES} if c.ducks else set()
    tops = [each.card for each in kept if each.top and each.out and each.suit not in cut]
    winners = [
        each.card for each in kept if each.card in tops or (each.trump and len(each.higher) < 2)
    ]
    top = tuple([each.card for each in kept[:1] if each.trump and each.top and needs == 1])
    may_win = c.card.wins and c.after.mean(this_trick([view.seat])) > WORTH_A_WORD

    def brings(source: Measure) -> bool:
        return waits and c.after.mean(lambda hand: source(hand) >= needs) >= ENOUGH

    grounds = {
        Reason("bid hopeless"): chance < SHAKY and 2 * needs > view.tricks_left,
        Reason("bid made now"): now,
        Reason("bid sure", cards=top, number=len(top)): chance >= SAFE and not tricks_to_find(view),
        Reason("exactly"): waits
        and may_win
        and needs < min(3, view.tricks_left / 2)
        and chance >= 0.5,
        Reason("cards bring it", cards=(*winners[:needs],)): len(winners) >= needs < 4
        and brings(tricks([view.seat])),
        Reason("partner brings it"): c.partner_lacks >= needs
        and not may_win
        and view.tricks_left > 2
        and brings(tricks([view.partner])),
        Reason("near penalty", number=bags): waits
        and chance >= ENOUGH
        and view.bags_within(NEAR_PENALTY, view.side),
        Reason("bid unharmed"): waits and chance >= ENOUGH and c.gap > CLEAR and needs < 3,
    }
    # Which card wins a trick that is taken anyway needs no word about the bid.
    anyway = c.both_win and c.last and c.gap > CLEAR
    return next(((reason,) for reason, holds in grounds.items() if holds), () if anyway else None)


def _for_tricks(forecast: Forecast, c: Choice, gains: dict[str, float]) -> Goal:
    view, means = c.view, forecast.means(c.actions[0])
    if (side := boston_threat(view)) is not None:
        return (Reason("our boston" if side == view.side else "their boston"),)
    if view.unbid:
        return ()
    needs, early = view.needs(view.side), len(view.tricks) < MIDDLE
    wanted = 0 < needs <= view.tricks_left and view.counts_for_contract(view.seat)
    free, going = not (wanted and tricks_to_find(view)), threat(forecast, c.actions[0])
    chief = gains["their_contract"] > max(1, gains["contract"]) and not is_pressed(view)
    ours = wanted and forecast.endings(c.actions[0]).made_by(view.side).should_win(view.side)
    if ours and (free or not early) and not (needs == 1 and c.card.wins):
        return (Reason("needs for match", number=needs),)
    if going in may_set(view) and (free or chief) and _deciding_nil(forecast, c) is None:
        return (Reason("only a set", going),)
    shaky = means["their_contract"] <= 1 - SHAKY / len(view.other_sides)
    if (shaky or gains["their_contract"] > 0.5) and (sides := may_set(view)):
        side = max(sides, key=lambda each: _set_gain(forecast, c, each))
        if c.takes and view.rules.side_of(view.trick.winner) in sides:
            side = view.rules.side_of(view.trick.winner)
        if (free or (chief and not early)) and view.on_last_set(side):
            return (Reason("their last set", side, number=view.needs(side)),)
        if free and c.ducks and not c.partner_wins and view.needs(side) > 1:
            return (Reason("set them later", side),)
        if free:
            return (Reason("set them" + ", bid sure" * wanted, side, number=view.needs(side)),)
    if not wanted:
        return () if view.every_trick_pays and view.rules.overtrick else None
    if needs == 1 and c.after.mean(this_trick([view.seat])) == 1 and not c.partners_trick:
        sure = c.last or (c.card.trump and c.card.top)
        return (Reason("makes bid" if sure else "should make bid"),)
    if needs == view.tricks_left > 1:
        return (Reason("needs all"),)
    if 2 * needs > view.tricks_left and view.tricks:
        return (Reason("needs most", number=view.tricks_left),)
    if early or (means["contract"] >= SAFE and view.trick.cards):
        return ()
    return (Reason("our last set" if view.on_last_set(view.side) else "needs", number=needs),)


def _set_gain(forecast: Forecast, c: Choice, side: Side) -> float:
    """By how much the card raises the chance of setting a side."""
    after, instead = (
        sum([share for end, share in forecast.endings(each).items() if side in end.set])
        for each in c.actions
    )
    return after - instead
