import re

import pytest

from spades.bots.levels import LEVELS
from spades.bots.tasks import finish
from spades.coach.claims import is_settled
from spades.coach.duplicate import daily_hand, expert_in_south
from spades.coach.hints import hint
from spades.coach.reasons import reason_for
from spades.coach.review import decisions, grade
from spades.coach.words import number_word
from spades.game.rules import Rules
from spades.lab.players import at_random
from tests.games import arranged, dealt, played, random_hand, with_other_hidden_cards

STRONG_HOLDING = "AS KS QS JS 4S AH KH 3H AD 5D 4C 3C 2C"


@pytest.mark.parametrize("seed", range(3))
def test_hidden_cards_change_no_hint_and_no_cost(seed):
    rules = Rules(blind_nil="always", blind_exchange=2)
    start = random_hand(seed) if seed else dealt(0, rules).apply("blind")
    for hand, action in played(start, at_random if seed else LEVELS["casual"]).history():
        if hand.turn == 0:
            views = [each.view(0) for each in (hand, with_other_hidden_cards(hand, seed))]
            assert finish(hint(views[0])) == finish(hint(views[1]))
            assert finish(grade(views[0], action)) == finish(grade(views[1], action))


def test_a_bid_hint_gives_the_spread_the_nil_and_the_score():
    advice = finish(hint(arranged(STRONG_HOLDING).view(0)))
    text = " ".join(advice.lines)
    low, high = map(int, re.search(r"take (\d+) to (\d+) tricks", text).groups())
    assert 6 <= low <= advice.action <= high <= 10
    assert "Nil survives under 1% of the time" in text
    assert "At this score, just bid your cards" in text


def test_a_hopeless_nil_is_priced_and_the_experts_own_bid_is_free():
    view = arranged(STRONG_HOLDING).view(0)
    nil = finish(grade(view, "nil"))
    assert nil.verdict == "costly"
    assert 120 < nil.points < 320
    assert 0.1 < nil.chance < 0.45
    assert finish(grade(view, nil.expert))[:3] == ("same", nil.expert, 0)


def test_a_difference_within_sampling_error_costs_nothing():
    found = decisions(played(dealt(2), at_random)) + decisions(played(dealt(3)))
    grades = [finish(grade(each.view, each.action)) for each in found]
    assert {"close", "costly"} <= {each.verdict for each in grades}
    assert all(each.points == each.chance == 0 for each in grades if each.verdict != "costly")


def test_a_hint_by_the_figures_never_prefers_a_clearly_worse_card():
    gaps = []
    for seed in range(4, 7):
        for hand, _ in played(dealt(seed)).history()[4:]:
            lines = finish(hint(hand.view(hand.turn))).lines
            chances = [float(each) for each in re.findall(r"([\d.]+)% to win", lines[0])]
            if len(chances) == 2:
                gaps.append(chances[0] - chances[1])
    assert min(gaps) >= 0 < max(gaps)


def test_forced_plays_are_not_decisions():
    hand = played(arranged("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"))
    assert [each.view.phase for each in decisions(hand)] == ["bid"]


def test_every_reason_is_true_of_the_real_position():
    seen = set()
    for seed in range(60):
        for hand, _ in played(random_hand(seed)).history():
            for card in hand.legal if hand.phase == "play" else ():
                if reason := reason_for(hand.view(hand.turn), card):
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
    seat, deck, after = hand.turn, hand.rules.cards, hand.apply(card)
    trick = after.trick if after.trick.cards else after.tricks[-1]
    out = [
        c for s in range(4) if s != seat for c in deck.of_suit(hand.holdings[s], deck.suit[card])
    ]
    higher = [other for other in out if deck.beats(other, card)]
    live = [s for s in range(4) if hand.bids[s] in ("nil", "blind") and not hand.taken[s]]
    was_winning, partner = hand.trick.winner, (seat + 2) % 4
    needs = hand.view(seat).needs(seat % 2)
    return {
        "only legal card": hand.legal == (card,),
        "are equals": len({sum(deck.beats(other, each) for other in out) for each in hand.legal})
        == 1,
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
        and (hand.bids[seat] not in ("nil", "blind") or hand.rules.failed_nil != "ignored"),
        "You cannot beat": not any(deck.beats(each, trick.best) for each in hand.legal),
        **{f"needs {number_word(count)} more": needs == count for count in range(14)},
    }


def every_ending(hand):
    return (
        {hand.taken} if hand.over else {t for c in hand.legal for t in every_ending(hand.apply(c))}
    )


def test_a_hand_is_settled_exactly_when_every_line_gives_the_same_tricks():
    answers = []
    for seed in range(50):
        hand = played(random_hand(seed))
        hand = hand.rewound(len(hand.actions) - 12 + seed % 4)
        answers.append(finish(is_settled(hand)))
        assert answers[-1] == (len(every_ending(hand)) == 1)
    assert {True, False} == set(answers)


def test_thirteen_spades_settle_a_hand_from_the_start():
    assert finish(is_settled(arranged("", "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS").after([3] * 4)))


def test_the_expert_replays_the_same_deal_against_the_same_others():
    replayed = finish(expert_in_south(played(dealt(4), at_random), "strong", "casual"))
    assert replayed.deal == dealt(4).deal
    for hand, action in replayed.history():
        assert action == LEVELS[("expert", "casual", "strong", "casual")[hand.turn]](
            hand.view(hand.turn)
        )


def test_a_days_deals_are_fixed_for_ever_and_differ_from_the_next_days():
    assert " ".join(daily_hand("2026-03-14", 0).deal[0]) == "6C TC 5D 7D TD QD AD 5H 6H 8H AH 5S KS"
    deals = {
        daily_hand(day, number).deal for day in ("2026-03-14", "2026-03-15") for number in range(4)
    }
    assert len(deals) == 8
