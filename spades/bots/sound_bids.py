"""The bids that a partner can trust, and what the score asks of them."""

from collections.abc import Iterator
from functools import lru_cache

from spades.bots.contracts import expected_tricks, honest_count, partners_count
from spades.bots.counting import likely_tricks, nil_chance, sure_tricks
from spades.bots.customs import Customs
from spades.game.actions import LOOK, Action
from spades.game.bids import NIL, Bid, contract_of, with_bid
from spades.game.cards import TRICKS
from spades.game.rules import Rules
from spades.game.scoring import BIG_CONTRACT, Standing, score_hand
from spades.game.seats import Side, with_seat
from spades.game.view import View

USUAL_BID = 3
_USUAL = Bid(USUAL_BID)
#: What an opponent who has yet to bid might try, with the match at stake.
BOLD_BIDS = (NIL, Bid(6))
#: Beside a person, a blind bid waits for this deficit, or for the match to be all but lost.
WELL_BEHIND = 200
#: By `nil_chance`: a nil that is not worth a thought, and one that a careful partner would bid.
HOPELESS_NIL, CAREFUL_NIL = 0.08, 0.6
#: Even on its last set, a side that names its contract keeps no more tricks than this in hand.
MOST_IN_HAND = 2.5


def adding(view: View, tricks: int) -> Bid:
    """The bid with which this seat takes on so many tricks of its own."""
    return Bid(min(TRICKS, partners_count(view).tricks + tricks))


def winner_after(view: View, bids: tuple[Bid, ...], tricks: tuple[int, ...]) -> Side | None:
    return _winner(view.rules, view.standing, bids, tricks)


@lru_cache(maxsize=2048)
def _winner(
    rules: Rules, standing: Standing, bids: tuple[Bid, ...], tricks: tuple[int, ...]
) -> Side | None:
    return standing.after(score_hand(rules, bids, tricks, standing)).winner(rules)


def bids_with(view: View, bid: Bid, to_come: Bid = _USUAL) -> tuple[Bid, ...]:
    """The whole table's bids, if this seat makes one and those who have yet to bid the other."""
    return tuple([each or to_come for each in with_bid(view.rules, view.bids, view.seat, bid)])


def winner_if_all_make(view: View, bid: Bid) -> Side | None:
    """Who would have won the match if this seat bid so and everyone took exactly their bid."""
    bids = bids_with(view, bid)
    return winner_after(view, bids, tuple([each.tricks for each in bids]))


def loses_if_all_make(view: View, bid: Bid) -> bool:
    return winner_if_all_make(view, bid) in view.other_sides


def sound_bids(view: View, customs: Customs) -> list[Action]:
    """What a bot may choose among, with its cards face down or face up."""
    if view.phase == "blind":
        desperate = loses_if_all_make(view, adding(view, USUAL_BID))
        deficit = view.standing.deficit(view.side)
        waits = customs.beside_person and deficit < WELL_BEHIND and not desperate
        return [LOOK] if waits else [*view.legal]
    sure = sure_tricks(view.deck, view.holding, view.unseen)
    numbers = [bid for bid in view.legal_bids if not bid.nil]
    if not numbers:
        return [NIL]
    nil = [NIL] if NIL in view.legal and _may_nil(view, customs, sure) else []
    if view.says_count:
        return [*nil, honest_count(view)]
    # Partner's bid may leave room for fewer, since there are only thirteen tricks.
    room = TRICKS if view.names_contract else TRICKS - contract_of([view.partners_bid])
    numbers = [bid for bid in numbers if bid.tricks >= min(sure, room, numbers[-1].tricks)]
    likely = likely_tricks(view.deck, view.holding)
    if view.names_contract:
        likely = expected_tricks(view)
        if view.rules.ten_for_200 == "on":
            numbers = [bid for bid in numbers if bid.tricks <= max(BIG_CONTRACT, sure)]
    if enough := _enough(view._replace(holding=(), legal=()), (*numbers,), round(likely)):
        # With the tricks in hand to win the match, a lower bid would only leave it to partner.
        in_hand = likely >= enough.tricks + 1
        numbers = [enough] if in_hand else numbers[: numbers.index(enough) + 1]
    elif view.names_contract:
        numbers = [bid for bid in numbers if bid.tricks >= likely - MOST_IN_HAND] or numbers[-1:]
    return [*nil, *numbers]


def _may_nil(view: View, customs: Customs, sure: int) -> bool:
    # Where the rules force the number, even a poor nil can be the lesser evil.
    if view.rules.bidding != "free":
        return True
    if sure > view.rules.nil_exchange:
        return False
    if loses_if_all_make(view, adding(view, USUAL_BID)):
        return True
    chance = nil_chance(view.deck, view.holding)
    if customs.careful_nils:
        return chance >= CAREFUL_NIL
    return chance >= HOPELESS_NIL or view.rules.nil_exchange > 0


@lru_cache(maxsize=2048)
def _enough(view: View, numbers: tuple[Bid, ...], likely: int) -> Bid | None:
    """The lowest that wins the match. It is kept, since the coach asks it of many holdings."""
    if winner_if_all_make(view, numbers[-1]) != view.side:
        return None
    return next((bid for bid in numbers if _is_enough(view, bid, likely)), None)


def _is_enough(view: View, bid: Bid, likely: int) -> bool:
    """Whether making this bid wins the match, whatever is bid after it and wherever bags fall."""
    if winner_if_all_make(view, bid) != view.side:
        return False
    overtricks = max(0, likely - bid.tricks) + 2
    for bids in _tables(view, bid):
        tricks = tuple(each.tricks for each in bids)
        spare = max(0, TRICKS - sum(tricks))
        bags = {seat: spare for seat in view.opponents if not bids[seat].nil}
        for seat, most in (bags | {view.seat: min(spare, overtricks)}).items():
            for more in range(most + 1):
                taken = with_seat(tricks, seat, tricks[seat] + more)
                if winner_after(view, bids, taken) != view.side:
                    return False
    return True


def _tables(view: View, bid: Bid) -> Iterator[tuple[Bid, ...]]:
    """Ways in which the bidding might end, counting on partner for only one trick."""
    usual = tuple(
        each or Bid(1 if seat == view.partner else USUAL_BID)
        for seat, each in enumerate(with_bid(view.rules, view.bids, view.seat, bid))
    )
    yield usual
    for seat in view.opponents:
        if view.bids[seat] is None:
            yield from (with_seat(usual, seat, bold) for bold in BOLD_BIDS)
