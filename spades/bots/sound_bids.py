"""The bids that a partner can trust, and what the score asks of them."""

from collections.abc import Iterator, Sequence

from spades.bots.counting import likely_tricks, nil_chance, sure_tricks
from spades.bots.customs import Customs
from spades.game.actions import LOOK, Action
from spades.game.bids import NIL, UNBID, Bid, contract_of
from spades.game.cards import TRICKS
from spades.game.scoring import score_hand
from spades.game.seats import Side, with_seat
from spades.game.view import View

USUAL_BID = 3
#: What an opponent who has yet to bid might try, with the match at stake.
BOLD_BIDS = (NIL, Bid(6))
#: Beside a person, a blind bid waits for this deficit, or for the match to be all but lost.
WELL_BEHIND = 200
#: By `nil_chance`: a nil that is not worth a thought, and one that a careful partner would bid.
HOPELESS_NIL, CAREFUL_NIL = 0.08, 0.6


def _winner(view: View, bids: Sequence[Bid], tricks: Sequence[int]) -> Side | None:
    scored = score_hand(view.rules, bids, tricks, view.standing)
    return view.standing.after(scored).winner(view.rules)


def winner_if_all_make(view: View, bid: Bid) -> Side | None:
    """Who would have won the match if this seat bid so and everyone took exactly their bid."""
    known = with_seat(view.bids, view.seat, bid)
    if bid.kind == "blind contract" and view.partner is not None:
        known = with_seat(known, view.partner, UNBID)
    bids = [each or Bid(USUAL_BID) for each in known]
    return _winner(view, bids, [each.tricks for each in bids])


def loses_if_all_make(view: View, bid: Bid) -> bool:
    return winner_if_all_make(view, bid) in view.other_sides


def sound_bids(view: View, customs: Customs) -> list[Action]:
    """What a bot may choose among, with its cards face down or face up."""
    if view.phase == "blind":
        desperate = loses_if_all_make(view, Bid(USUAL_BID))
        deficit = view.standing.deficit(view.side)
        waits = customs.beside_person and deficit < WELL_BEHIND and not desperate
        return [LOOK] if waits else [*view.legal]
    sure = sure_tricks(view.deck, view.holding, view.unseen)
    numbers = [bid for bid in view.legal_bids if not bid.nil]
    if not numbers:
        return [NIL]
    # Partner's bid may leave room for fewer, since there are only thirteen tricks.
    least = min(sure, TRICKS - contract_of([view.partners_bid]), numbers[-1].tricks)
    numbers = [bid for bid in numbers if bid.tricks >= least]
    if enough := next((bid for bid in numbers if _is_enough(view, bid)), None):
        # With the tricks in hand to win the match, a lower bid would only leave it to partner.
        in_hand = likely_tricks(view.deck, view.holding) >= enough.tricks + 1
        numbers = [enough] if in_hand else numbers[: numbers.index(enough) + 1]
    return [NIL, *numbers] if NIL in view.legal and _may_nil(view, customs, sure) else [*numbers]


def _may_nil(view: View, customs: Customs, sure: int) -> bool:
    # Where the rules force the number, even a poor nil can be the lesser evil.
    if view.rules.bidding != "free":
        return True
    if sure > view.rules.nil_exchange:
        return False
    if loses_if_all_make(view, Bid(USUAL_BID)):
        return True
    chance = nil_chance(view.deck, view.holding)
    if customs.careful_nils:
        return chance >= CAREFUL_NIL
    return chance >= HOPELESS_NIL or view.rules.nil_exchange > 0


def _is_enough(view: View, bid: Bid) -> bool:
    """Whether making this bid wins the match, whatever is bid after it and wherever bags fall."""
    if winner_if_all_make(view, bid) != view.side:
        return False
    overtricks = max(0, round(likely_tricks(view.deck, view.holding)) - bid.tricks) + 2
    for bids in _tables(view, bid):
        tricks = tuple(each.tricks for each in bids)
        spare = max(0, TRICKS - sum(tricks))
        bags = {seat: spare for seat in view.opponents if not bids[seat].nil}
        for seat, most in (bags | {view.seat: min(spare, overtricks)}).items():
            for more in range(most + 1):
                if _winner(view, bids, with_seat(tricks, seat, tricks[seat] + more)) != view.side:
                    return False
    return True


def _tables(view: View, bid: Bid) -> Iterator[tuple[Bid, ...]]:
    """Ways in which the bidding might end, counting on partner for only one trick."""
    usual = tuple(
        each or Bid(1 if seat == view.partner else USUAL_BID)
        for seat, each in enumerate(with_seat(view.bids, view.seat, bid))
    )
    yield usual
    for seat in view.opponents:
        if view.bids[seat] is None:
            yield from (with_seat(usual, seat, bold) for bold in BOLD_BIDS)
