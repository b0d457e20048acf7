import re
from datetime import date

import pytest

from spades.app.words.coach import reason_text
from spades.app.words.names import Viewpoint, number_word
from spades.bots.customs import USUAL
from spades.bots.levels import LEVELS
from spades.bots.tasks import finish
from spades.coach.hints import hint
from spades.coach.reasons import reason_for
from spades.coach.review import decisions, grade
from spades.coach.same_cards import replayed
from spades.game.bids import NIL
from spades.game.rules import Rules
from spades.lab.players import at_random
from spades.table.kinds import daily_deal
from tests.games import arranged, dealt, played, random_hand, with_other_hidden_cards

STRONG_HOLDING = "AS KS QS JS 4S AH KH 3H AD 5D 4C 3C 2C"


def said(reason, view):
    return reason_text(reason, view, Viewpoint(view.seat, view.rules, ("",) * 4))


@pytest.mark.parametrize("seed", range(3))
def test_hidden_cards_change_no_hint_and_no_cost(seed):
    rules = Rules(blind_nil="always", blind_exchange=2)
    start = random_hand(seed, players="partners") if seed else dealt(0, rules).after(["blind"])
    for hand, action in played(start, at_random if seed else LEVELS["casual"]).history():
        if hand.turn == 0:
            views = [each.view(0) for each in (hand, with_other_hidden_cards(hand, seed))]
            assert finish(hint(views[0])) == finish(hint(views[1]))
            assert finish(grade(views[0], action)) == finish(grade(views[1], action))


def test_a_bid_hint_gives_the_spread_the_nil_and_the_score():
    view = arranged(STRONG_HOLDING).view(0)
    advice = finish(hint(view))
    text = " ".join(said(reason, view) for reason in advice.reasons)
    low, high = map(int, re.search(r"take (\d+) to (\d+) tricks", text).groups())
    assert 6 <= low <= advice.action.tricks <= high <= 10
    assert "Nil survives under 1% of the time" in text
    assert "At this score, just bid your cards" in text


def test_a_hopeless_nil_is_priced_and_the_experts_own_bid_is_free():
    view = arranged(STRONG_HOLDING).view(0)
    nil = finish(grade(view, NIL))
    assert nil.verdict == "costly"
    assert 120 < nil.points < 320
    assert 0.1 < nil.chance < 0.45
    assert finish(grade(view, nil.expert))[:3] == ("same", nil.expert, 0)


def test_a_difference_within_sampling_error_costs_nothing():
    found = decisions(played(dealt(2), at_random), 0) + decisions(played(dealt(3)), 0)
    grades = [finish(grade(each.view, each.action)) for each in found]
    assert {"close", "costly"} <= {each.verdict for each in grades}
    assert all(each.points == each.chance == 0 for each in grades if each.verdict != "costly")


def test_a_hint_by_the_figures_never_prefers_a_clearly_worse_card():
    gaps = []
    for seed in range(4, 7):
        for hand, _ in played(dealt(seed)).history()[4:]:
            view = hand.view(hand.turn)
            line = said(finish(hint(view)).reasons[0], view)
            chances = [float(each) for each in re.findall(r"([\d.]+)% to win", line)]
            if len(chances) == 2:
                gaps.append(chances[0] - chances[1])
    assert min(gaps) >= 0 < max(gaps)


def test_forced_plays_are_not_decisions():
    hand = played(arranged("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"))
    assert [each.view.phase for each in decisions(hand, 0)] == ["bid"]


def test_every_reason_is_true_of_the_real_position():
    seen = set()
    for seed in range(60):
        for hand, _ in played(random_hand(seed, players="partners")).history():
            view = hand.view(hand.turn)
            for card in view.legal_cards:
                if found := reason_for(view, card):
                    reason = said(found, view)
                    claims = {
                        text: true
                        for text, true in claims_about(hand, card).items()
                        if text in reason
                    }
                    assert claims, reason
                    assert all(claims.values()), reason
                    seen |= claims.keys()
    assert seen >= {text for text in claims_about(hand, card) if "needs" not in text}


def claims_about(hand, card):
    seat, deck, after = hand.turn, hand.rules.cards, hand.after([card])
    legal = hand.view(seat).legal_cards
    trick = after.trick if after.trick.cards else after.tricks[-1]
    out = [
        c for s in range(4) if s != seat for c in deck.of_suit(hand.holdings[s], deck.suit[card])
    ]
    higher = [other for other in out if deck.beats(other, card)]
    live = [s for s in range(4) if hand.bids[s].nil and not hand.taken[s]]
    was_winning, partner = hand.trick.winner, (seat + 2) % 4
    needs = hand.view(seat).needs(seat % 2)
    return {
        "only legal card": legal == (card,),
        "are equals": len({sum(deck.beats(other, each) for other in out) for each in legal}) == 1,
        "your nil is safe": seat in live and trick.winner != seat,
        "suits your nil": seat in live and higher == out,
        "overtakes it": was_winning == partner in live and trick.winner == seat,
        "leaves it there": trick.winner == was_winning in live and was_winning != partner,
        "can play under it": partner in live
        and out
        and not higher
        and deck.suit[card] not in hand.view(seat).voids(partner),
        "takes the trick": after.taken[seat] > hand.taken[seat],
        "you can trump": deck.suit[card] == "S" != deck.suit[trick.cards[0]]
        and trick.winner == seat,
        "now the top": not higher,
        "won this trick already": after.taken[partner] > hand.taken[partner],
        "would be a bag": needs == 0
        and (not hand.bids[seat].nil or hand.rules.failed_nil != "ignored"),
        "You cannot beat": not any(deck.beats(each, trick.best) for each in legal),
        **{f"needs {number_word(count)} more": needs == count for count in range(14)},
    }


def test_the_expert_replays_the_same_deal_against_the_same_others():
    levels = (None, "casual", "strong", "casual")
    again = finish(replayed(played(dealt(4), at_random), levels, [USUAL] * 4))
    assert again.deal == dealt(4).deal
    for hand, action in again.history():
        assert action == LEVELS[("expert", "casual", "strong", "casual")[hand.turn]](
            hand.view(hand.turn)
        )


def test_a_days_deals_are_fixed_for_ever_and_differ_from_the_next_days():
    assert " ".join(daily_deal(date(2026, 3, 14), 0)[0]) == "6C TC 5D 7D TD QD AD 5H 6H 8H AH 5S KS"
    deals = {daily_deal(date(2026, 3, day), number) for day in (14, 15) for number in range(4)}
    assert len(deals) == 8
