import pytest

from spades.app.words.coach import advice_text
from spades.app.words.names import Viewpoint
from spades.bots.counting import count_of
from spades.bots.customs import USUAL, Customs
from spades.bots.instinct import instincts
from spades.bots.levels import LEVELS
from spades.bots.search import Search
from spades.bots.tasks import finish
from spades.cli.protocol import view_from
from spades.coach import hints
from spades.coach.forecast import Seating, _kept, forecast
from spades.coach.hints import hint, why
from spades.coach.review import compared, decisions, grade
from spades.coach.same_cards import replayed
from spades.coach.stakes import usual_aims
from spades.engine.stakes import POINT
from spades.game.actions import Play, read_action
from spades.game.bids import NIL, Bid
from spades.game.rules import CLASSIC, Rules
from spades.lab.players import at_random
from tests.games import (
    COVERING,
    arranged,
    cases,
    dealt,
    played,
    random_hand,
    with_other_hidden_cards,
)

STRONG_HOLDING = "AS KS QS JS 4S AH KH 3H AD 5D 4C 3C 2C"
NIL_HOLDING = "2S 9S 3H 5H TH 4D 6D JD 2C 3C 6C 8C QC"


def said(advice, view):
    return advice_text(advice, view, Viewpoint(view.seat, view.rules, ("",) * 4))


@pytest.mark.parametrize("seed", range(3))
def test_hidden_cards_change_no_hint_and_no_cost(seed):
    rules = Rules(blind_nil="always", blind_exchange=2)
    start = (
        random_hand(seed, players=("partners", "solo")[seed % 2])
        if seed
        else dealt(0, rules).after(["blind"])
    )
    for hand, action in played(start, at_random if seed else LEVELS["casual"]).history():
        if hand.turn == 0:
            views = [each.view(0) for each in (hand, with_other_hidden_cards(hand, seed))]
            assert finish(hint(views[0])) == finish(hint(views[1]))
            assert finish(grade(views[0], action)) == finish(grade(views[1], action))


def test_a_bid_hint_counts_the_hand():
    view = arranged(STRONG_HOLDING).view(0)
    five, nine = (said(finish(why(view, Bid(tricks))), view) for tricks in (5, 9))
    assert five.startswith("Count five: the A♠, K♠, Q♠, J♠ and ")
    assert "leave a margin" in five
    assert "with luck" in nine
    assert "%" not in five + nine


@pytest.mark.parametrize(
    ("holding", "tricks", "maybes"),
    [
        ("AS QS JS 2S 7H 6H TH 2C 3C 4C 3D 6D 9D", 3, 0),
        ("KS 2H 3H 4H 5H 2C 3C 4C 5C 2D 3D 4D 5D", 0, 0),
        ("3S 2S KH 2C 3C 4C 5C 6C 2D 3D 4D 5D KD", 1, 1),
        ("6S 5S 4S 3S 2S AH KH QH 2C 3C 2D 3D 4D", 3, 3),
        ("AS KS QS JS 2S AH 3H 2H 2C 3C 2D 3D 4D", 5, 1),
        ("AS KS QS JS TS AH 3H 2H 2C 3C 2D 3D 4D", 6, 0),
    ],
)
def test_a_count_allows_for_guards_length_and_spare_trumps(holding, tricks, maybes):
    count = count_of(CLASSIC.cards, CLASSIC.cards.sorted(holding.split()))
    assert (count.tricks, count.maybes) == (tricks, maybes)


def test_a_second_nil_is_told_that_nobody_could_cover_it():
    view = arranged("2S QS 3H 5H KH 4D 6D KD 2C 3C 6C 8C KC", dealer=1).after(["nil", 4]).view(0)
    assert "nobody could cover yours" in said(finish(grade(view, NIL)).advice, view)


def test_an_overbid_is_told_by_the_count_and_the_contract():
    advice = finish(grade(arranged(STRONG_HOLDING).view(0), Bid(11))).advice
    assert advice.idea == "overbid"
    assert advice.prospects[0].contract > advice.prospects[1].contract + 0.3


def test_an_ace_that_covers_partners_nil_is_explained_so():
    view = COVERING.view(0)
    advice = finish(grade(view, Play("AD"))).advice
    words = "Partner's nil is safe on this trick, so keep your A♦ to cover diamonds later."
    assert said(advice, view) == said(finish(hint(view)), view) == words
    assert advice.prospects[0].nil > advice.prospects[1].nil


def test_a_nil_has_a_better_chance_against_weaker_opponents():
    view = arranged(NIL_HOLDING).view(0)
    casual, expert = (
        finish(why(view, NIL, Seating.of((None, level, "expert", level)))).prospects[0].nil
        for level in ("casual", "expert")
    )
    assert casual > expert + 0.05


def test_an_overbid_is_not_flattered_by_weak_opponents():
    view = arranged(STRONG_HOLDING).view(0)
    advice = finish(grade(view, Bid(12), Seating.of((None, "casual", "strong", "casual")))).advice
    assert advice.prospects[1].contract < 0.25


def test_signals_are_spoken_of_only_where_both_partners_use_them():
    south = "8H 4H 2S 7S 2C 3C 5C 6C 2D 3D 5D 6D 9D"
    view = arranged(south, "AH", "2H", "3H", dealer=0).after([3, 3, 3, 1, "AH", "2H", "3H"]).view(0)
    seatings = (
        Seating(),
        Seating(customs=Customs(signals=False)),
        Seating((None, None, "beginner", None)),
    )
    ideas = [finish(why(view, Play("8H"), each)).idea == "high-low" for each in seatings]
    assert ideas == [True, False, False]


def test_a_hopeless_nil_is_priced_and_the_experts_own_bid_is_free():
    view = arranged(STRONG_HOLDING).view(0)
    nil = finish(grade(view, NIL))
    assert nil.verdict == "costly"
    assert 120 < nil.points < 320
    assert 0.1 < nil.chance < 0.45
    assert finish(grade(view, nil.expert))[:3] == ("same", nil.expert, 0)


def test_a_difference_within_sampling_error_costs_nothing(monkeypatch):
    view, grades = COVERING.view(0), []
    for error in (4, 6):
        monkeypatch.setattr(Search, "gap", lambda *_, error=error: (10 * POINT, error * POINT))
        grades.append(finish(compared(view, Play("9D"), Play("AD"), Seating())))
    clear, unclear = grades
    assert (clear.verdict, clear.points > 0, clear.chance > 0) == ("costly", True, True)
    assert (unclear.verdict, unclear.points, unclear.chance) == ("close", 0, 0)


def test_a_hint_and_a_review_quote_the_same_figures_in_whatever_order_they_are_asked():
    view, seating = COVERING.view(0), Seating.of((None, "casual", "strong", "casual"))
    hinted = finish(hint(view, seating)).prospects
    _kept.cache_clear()
    waiting = forecast(view, [Play("2D"), Play("AD")], seating)
    next(waiting)
    found = finish(grade(view, Play("AD"), seating))
    assert {*found.advice.prospects} <= {*hinted}
    best, ace = finish(finish(waiting).prospects(Play("2D"), Play("AD")))
    assert (best, found.points) == (hinted[0], round(best.lead - ace.lead, 1))


def test_fresh_deals_overrule_the_expert_where_it_is_clearly_wrong(monkeypatch):
    view = COVERING.view(0)
    monkeypatch.setattr(hints, "_ranked", {(view, Seating()): [Play("AD"), Play("2D")]})
    assert finish(hint(view)).action == finish(grade(view, Play("AD"))).expert == Play("2D")


def test_the_rule_of_thumb_card_is_named_where_the_experts_gains_little(monkeypatch):
    south = "7H 5H 3H 2S 3S 2D 3D 4D 2C 3C 4C 5C 6C"
    view = arranged(south, "", "", "AH", dealer=2).after([3, 3, 3, 3, "AH"]).view(0)
    monkeypatch.setattr(hints, "_ranked", {(view, Seating()): [Play("5H"), Play("3H")]})
    assert finish(hint(view)).action == Play("3H")


@pytest.mark.parametrize("case", cases("judgements"), ids=lambda case: case["kind"])
def test_a_choice_is_named_for_its_worth_and_not_for_how_it_fools_the_bots(case):
    advice = finish(hint(view_from(case), Seating.of((*case["levels"],))))
    assert advice.action in map(read_action, case["best"])


def test_forced_plays_are_not_decisions():
    hand = played(arranged("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"))
    assert [each.view.phase for each in decisions(hand, 0)] == ["bid"]


def test_the_expert_replays_the_same_deal_against_the_same_others():
    levels = (None, "casual", "strong", "casual")
    again = finish(replayed(played(dealt(4), at_random), levels, [USUAL] * 4))
    assert again.deal == dealt(4).deal
    for hand, action in again.history():
        assert action == LEVELS[("expert", "casual", "strong", "casual")[hand.turn]](
            hand.view(hand.turn)
        )


def test_how_far_a_choice_trailed_adds_the_networks_preference_to_the_search():
    view, last = COVERING.view(0), Play("AD")
    known, (first, *_) = instincts(view), finish(hints.experts_order(view, Seating()))
    liking = (known[first].liking - known[last].liking) / POINT
    searched = finish(forecast(view, [first, last], Seating())).search.gap(first, last)[0] / POINT
    assert liking > 0
    assert finish(grade(view, last)).behind == searched + liking
    assert finish(grade(view, first)).behind == 0


def test_a_failed_nil_helps_the_contract_by_leaving_tricks_to_partner():
    aims = {}
    for rule in ("bags", "helps"):
        start = arranged(STRONG_HOLDING, dealer=3, rules=Rules(failed_nil=rule))
        hand = start.after(["nil", 3, 7, 3, "AH"])
        while hand.trick.cards:
            hand = hand.apply(hand.legal[0])
        aims[rule] = usual_aims(hand.view(0))[0]
    assert aims == {"bags": "lose tricks", "helps": "win tricks"}


def test_a_hinted_card_costs_nothing_but_is_still_rated_against_the_experts():
    views = [each.view for seed in range(3) for each in decisions(played(dealt(seed)), 0)]
    found = [finish(grade(view, finish(hint(view)).action)) for view in views]
    assert {(each.verdict, each.points) for each in found} == {("same", 0)}
    assert any(each.behind for each in found)
