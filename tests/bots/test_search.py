from spades.bots.customs import Customs
from spades.bots.learned.players import BATCH, MOST_WORK, deliberate, instincts
from spades.bots.learned.search import Search
from spades.bots.levels import expert
from spades.bots.tasks import finish
from tests.games import dealt, played


def test_the_expert_begins_no_batch_once_its_work_is_spent(monkeypatch):
    spent, try_out = [], Search.try_out

    def watched(search, *arguments):
        before = search.work
        try_out(search, *arguments)
        spent.append((before, search.work))

    monkeypatch.setattr(Search, "try_out", watched)
    for hand, _ in played(dealt(1)).history()[24:36]:
        expert(hand.view(hand.turn), Customs(strangers=(0, 1, 2, 3)))
    before, after = map(max, zip(*spent, strict=True))
    assert before < MOST_WORK < after


def test_a_custom_is_broken_only_after_its_card_has_had_as_long_a_trial():
    broken = 0
    for seed in range(4):
        for hand, _ in played(dealt(seed)).history()[28:48]:
            view = hand.view(hand.turn)
            (first, expected), *others = instincts(view).items()
            if any(each.price > expected.price for _, each in others):
                best, *rest = finish(deliberate(view))
                if instincts(view)[best.action].price > expected.price:
                    broken += 1
                    assert {each.action: each.deals for each in rest}[first] == best.deals > BATCH
    assert broken
