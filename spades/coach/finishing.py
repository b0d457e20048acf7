"""What a bid has to do with the end of the match."""

from spades.bots.contracts import partners_count
from spades.bots.counting import likely_tricks
from spades.coach.advice import Reason
from spades.coach.endings import PROBABLY, WORTH_A_WORD, Endings, score_if_made
from spades.coach.forecast import Forecast
from spades.game.actions import Action
from spades.game.bids import NIL, Bid, contract_of, is_nil, with_bid
from spades.game.scoring import BIG_CONTRACT, TRICK_POINTS, nil_stake
from spades.game.view import View

WITHIN_A_HAND = 60
#: The reasons that say that another side is about to win, and all that are about the match's end.
THEIR_FINISH = ("loses match", "their nil wins", "bags save match")
CALLS = (
    *THEIR_FINISH,
    "wins match",
    "wins match, nil",
    "enough",
    "enough, nil",
    "last chance",
    "saves match",
    "outbid",
    "overtakes",
    "reaches",
    "just reaches",
    "ten wins match",
)


def _contract(view: View, bid: Bid) -> int:
    return bid.tricks + (0 if view.rules.by_sides else contract_of([view.partners_bid]))


def is_ten_for_200(view: View, bid: Bid) -> bool:
    return view.rules.ten_for_200 == "on" and _contract(view, bid) == BIG_CONTRACT


def own_tricks(view: View, bid: Bid) -> int:
    return bid.tricks - partners_count(view).tricks


def match_call(forecast: Forecast, bid: Bid, other: Action | None, played: bool) -> list[Reason]:
    """What this hand does to the match in the play-outs, with the bids that are really to come."""
    view = forecast.view
    if view.says_count and bid.kind == "tricks":
        return []
    if bid.nil and _outscored(view, other):
        return [Reason("last chance")]
    if forecast.endings(bid).made_by(view.side).should_win(view.side) and not _their_nil_goes_out(
        view
    ):
        return _for_a_win(forecast, bid, other or bid, played)
    lower = other if played else Bid(bid.tricks - 1)
    if (
        _surely_reaches(view, bid)
        and not _surely_reaches(view, lower)
        and lower in view.legal
        and lower != NIL
    ):
        return [Reason("reaches" if played else "just reaches")]
    lost, instead = (forecast.endings(e).won_by(*view.other_sides) for e in (bid, other or bid))
    if instead <= max(PROBABLY, lost + WORTH_A_WORD):
        if _overtakes(view, bid):
            return [Reason("overtakes")]
        finish = [] if played else _their_finish(view, forecast.endings(bid))
        return [Reason("last chance")] if finish and bid.nil else finish
    if isinstance(other, Bid) and other.tricks > bid.tricks and view.on_last_set(view.side):
        return [Reason("overbid on last set")] * (not is_ten_for_200(view, bid))
    if _is_lower(other, bid) and view.bags_within(2, view.side):
        return []
    if bid.nil and not played:
        return [Reason("last chance")]
    return [Reason("outbid" if _is_lower(other, bid) else "saves match")]


def _outscored(view: View, bid: Action | None) -> bool:
    """Whether making a number would lose the match to a side that makes what it has bid."""
    if not (isinstance(bid, Bid) and bid.kind == "tricks") or view.bids.count(None) > 1:
        return False
    scores = view.standing.scores
    theirs = max(scores[side] + TRICK_POINTS * view.contract(side) for side in view.other_sides)
    ours = scores[view.side] + TRICK_POINTS * _contract(view, bid)
    return theirs >= max(view.rules.target, ours + TRICK_POINTS) and not is_nil(view.partners_bid)


def _overtakes(view: View, bid: Bid) -> bool:
    """Whether, with every bid made, another side would reach the target and this one beat it."""
    if view.bids.count(None) > 1 or bid.kind != "tricks" or view.rules.by_sides:
        return False
    after = view._replace(bids=with_bid(view.rules, view.bids, view.seat, bid))
    theirs = max(score_if_made(after, side) for side in view.other_sides)
    return score_if_made(after, view.side) > theirs >= view.rules.target


def _is_lower(other: Action | None, bid: Bid) -> bool:
    return (
        isinstance(other, Bid) and other.kind == bid.kind == "tricks" and other.tricks < bid.tricks
    )


def _for_a_win(forecast: Forecast, bid: Bid, other: Action, played: bool) -> list[Reason]:
    """Making this bid should win the match. A review says so only if the other would not."""
    view, rivals, lower = forecast.view, forecast.endings(other), _is_lower(other, bid)
    if is_ten_for_200(view, bid):
        return [Reason("ten wins match")]
    if _is_modest(view, bid):
        name = "enough"
    elif lower and rivals.made_by(view.side).should_lose(view.side):
        return [Reason("outbid")]
    else:
        name = "wins match"
    wins_more = forecast.endings(bid).won_by(view.side) > rivals.won_by(view.side)
    if not played or (wins_more and not lower):
        return [Reason(name + ", nil" * is_nil(view.partners_bid))]
    return [Reason("reaches")] * (
        lower and _surely_reaches(view, bid) and not _surely_reaches(view, other)
    )


def _their_finish(view: View, endings: Endings) -> list[Reason]:
    """What would stop another side that is about to win."""
    for side in view.other_sides:
        unbid = any(view.bids[seat] is None for seat in view.rules.sides[side])
        if (
            unbid
            and view.standing.scores[side] + TRICK_POINTS * view.contract(side) < view.rules.target
        ):
            continue
        made = endings.made_by(side)
        bagged = sum([s for e, s in made.items() if side in e.penalised and e.winner != side])
        if Endings({e: s for e, s in made.items() if side not in e.penalised}).should_win(side):
            near = bagged >= WORTH_A_WORD / 2 and view.bags_within(3, side)
            name = "bags save match" if near else "loses match"
            nil = any(is_nil(view.bids[seat]) for seat in view.rules.sides[side])
            name = "their nil wins" if nil and name == "loses match" else name
            return [Reason(name, side, number=view.standing.bags[side])]
    return []


def _their_nil_goes_out(view: View) -> bool:
    """Whether an opponent's nil, however unlikely, would take that side to the target."""
    scores, rules = view.standing.scores, view.rules
    return any(
        scores[side] + nil_stake(rules, bid) + TRICK_POINTS * view.contract(side) >= rules.target
        for side in view.other_sides
        for bid in (view.bids[seat] for seat in rules.sides[side])
        if bid and bid.nil
    )


def _surely_reaches(view: View, bid: Action | None) -> bool:
    """Whether making a number would bring the side to the target, with partner's bid heard."""
    partners = view.partners_bid
    heard = view.partner is None or (partners is not None and not partners.nil)
    if not (isinstance(bid, Bid) and bid.kind == "tricks" and heard):
        return False
    return reaches(view, bid)


def reaches(view: View, bid: Bid, more: int = 0) -> bool:
    """Whether the side's contract, with so many more tricks, would bring it to the target."""
    points = TRICK_POINTS * (_contract(view, bid) + more)
    return view.standing.scores[view.side] + points >= view.rules.target


def _is_modest(view: View, bid: Bid) -> bool:
    """Whether the cards are worth more than is bid."""
    return (
        bid.kind == "tricks"
        and likely_tricks(view.deck, view.holding) > own_tricks(view, bid) + 0.6
    )
