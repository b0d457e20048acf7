"""How often each level keeps the customs, and what signals are worth in whole hands.

The positions come from hands between Strong sides, and are judged from the cards themselves
rather than by the bots' own statement of the customs.
"""

from collections import defaultdict
from functools import partial
from statistics import fmean

from spades.bots.customs import Customs
from spades.bots.levels import LEVELS, casual, strong
from spades.game.actions import Play
from spades.game.rules import CLASSIC, PRESETS
from spades.game.scoring import BAG_COST
from spades.lab.arena import Sample, dealt, wilson
from spades.lab.players import at_random

HANDS, MOST_CASES, BID_HANDS, SIGNAL_DEALS = 2500, 300, 2000, 1500
SMALL = "23456789T"
silent = partial(strong, customs=Customs(signals=False))


def tests_of(hand):
    """Each custom that this position puts to the test, with the cards that keep it."""
    view, deck = hand.view(hand.turn), hand.rules.cards
    cards, seat, trick = view.legal_cards, hand.turn, hand.trick
    no_nils = not any(bid.nil for bid in hand.bids)
    if not trick.cards:
        yield from third_rounds(hand, cards) if no_nils else ()
        return
    led = trick.cards[0][1]
    following = cards[0][1] == led
    winners = [card for card in cards if deck.beats(card, trick.best)]
    losers = [card for card in cards if card not in winners]
    if view.live_nil(seat) and following and len(losers) > 1:
        yield "as nil, sheds its highest safe card", losers[-1:]
    last_to_theirs = len(trick.cards) == 3 and trick.winner != view.partner
    top_spades = [card for card in deck.of_suit(view.holding, "S") if not view.rivals(card)[0]]
    needed = len(top_spades) < view.needs(view.side) <= view.tricks_left
    if no_nils and last_to_theirs and needed and not following and winners and losers:
        yield "takes a last-seat ruff that the contract needs", winners
    fresh = led != "S" and not any(past.cards[0][1] == led for past in hand.tricks)
    doubleton = following and len(cards) == 2 and cards[1][0] in SMALL
    if no_nils and fresh and doubleton and deck.of_suit(view.holding, "S"):
        yield "plays high from a small doubleton, holding a trump", cards[1:]


def third_rounds(hand, cards):
    partner, deck = (hand.turn + 2) % 4, hand.rules.cards
    for suit in "CDH":
        played = [dict(each.plays)[partner] for each in hand.tricks if each.cards[0][1] == suit]
        small = len(played) == 2 and all(card[1] == suit and card[0] in SMALL for card in played)
        leads = deck.of_suit(cards, suit)
        if small and 0 < len(leads) < len(cards):
            order = "high-low" if deck.beats(*played) else "low-high"
            yield f"leads a third round after partner's {order}", leads


def share(kept):
    low, high = wilson(fmean(kept), len(kept))
    return f"{fmean(kept):.1%} ({low:.1%} to {high:.1%}) of {len(kept):,}"


def rates():
    cases = defaultdict(list)
    for number in range(HANDS):
        for hand, _ in dealt(CLASSIC, "customs", number).played_out([strong] * 4).history()[4:]:
            for custom, cards in tests_of(hand):
                cases[custom].append((hand.view(hand.turn), cards))
    for custom, found in sorted(cases.items()):
        print(custom)
        for name, level in LEVELS.items():
            kept = [level(view).card in cards for view, cards in found[:MOST_CASES]]
            print(f"  {name}: {share(kept)}", flush=True)


def nils():
    print("bids nil")
    for name in ("beginner", "casual", "club", "strong"):
        bids = []
        for number in range(BID_HANDS):
            hand = dealt(CLASSIC, "nils", number)
            while hand.phase == "bid":
                hand = hand.apply(LEVELS[name](hand.view(hand.turn)))
            bids += hand.bids
        print(f"  {name}: {share([bid.nil for bid in bids])}", flush=True)


def casual_in_solo():
    hands = [dealt(PRESETS["solo"], "solo", n).played_out([casual] * 4) for n in range(BID_HANDS)]
    results = [pair for hand in hands for pair in zip(hand.bids, hand.taken, strict=True)]
    print("Casual in Solo")
    print(f"  makes its bid: {share([t >= bid.tricks for bid, t in results if not bid.nil])}")
    print(f"  bids nil: {share([bid.nil for bid, _ in results])}")
    print(f"  makes its nil: {share([not taken for bid, taken in results if bid.nil])}")


def heedless(view):
    """Stands in for a person with no customs: any small loser will do as well as another."""
    choice = silent(view)
    if view.phase != "play" or any(bid.nil for bid in view.bids):
        return choice
    small = [card for card in view.legal_cards if card[0] in SMALL and not view.would_win(card)]
    same_suit = view.deck.of_suit(small, choice.card[1])
    if choice.card not in same_suit:
        return choice
    return at_random(view._replace(legal=tuple(map(Play, same_suit))))


def margin(hand, south, north):
    scores, bags, *_ = hand.played_out([south, silent, north, silent]).totals
    return scores[0] - scores[1] - BAG_COST * (bags[0] - bags[1])


def worth_of_signals():
    hands = [dealt(CLASSIC, "signals", number) for number in range(SIGNAL_DEALS)]
    for title, on, off in (("Strong", strong, silent), ("a heedless partner", heedless, heedless)):
        gain = Sample.of(margin(hand, strong, on) - margin(hand, silent, off) for hand in hands)
        print(f"Strong's signals beside {title}: {gain.mean:+.1f} ± {gain.error:.1f} points a hand")


def main():
    rates()
    nils()
    casual_in_solo()
    worth_of_signals()
