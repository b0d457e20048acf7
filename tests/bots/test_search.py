from itertools import cycle

import pytest

from spades.bots import expert
from spades.bots.expert import BATCH, MOST_DEALS, deliberate
from spades.bots.instinct import Instinct
from spades.bots.search import Search, Trials
from spades.bots.tasks import finish
from spades.engine.layout import CUSTOM
from spades.engine.stakes import POINT
from spades.game.actions import Play
from tests.games import arranged

#: South plays last, and the custom is to win with the nine.
VIEW = (
    arranged("AH 9H 2H KD 7D 3D 8C 5C 4C 2C 9S 5S 2S", "5H", "3H", "6H", dealer=0)
    .after([3, 3, 3, 3, "5H", "3H", "6H"])
    .view(0)
)
USUAL_CARD, ODD_CARD = Play("9H"), Play("2H")


@pytest.mark.parametrize("batches", [1, 2])
def test_the_expert_begins_no_batch_once_its_work_is_spent(batches, monkeypatch):
    spent = []

    class Watched(Search):
        def try_out(self, actions, deals):
            super().try_out(actions, deals)
            spent.append(self.work)

    monkeypatch.setattr(expert, "_in_doubt", lambda *_: True)
    monkeypatch.setattr(expert, "MOST_DEALS", 3 * BATCH)
    monkeypatch.setattr(expert, "MOST_WORK", 10**9)
    assert finish(deliberate(VIEW, searching=Watched))[0].deals == 3 * BATCH
    monkeypatch.setattr(expert, "MOST_WORK", spent[batches - 1])
    assert finish(deliberate(VIEW))[0].deals == batches * BATCH


def weighed(*gains):
    """The search finds that the odd card gains these points, in one deal after another."""

    class Scripted(Search):
        def try_out(self, actions, deals):
            for action in actions:
                worths = cycle(gains if action == ODD_CARD else [0])
                trials = self.trials.setdefault(action, Trials())
                trials.outlooks.extend(next(worths) * POINT for _ in range(deals))
                trials.shares.extend([1] * deals)

    prior = {USUAL_CARD: Instinct(0), ODD_CARD: Instinct(0, CUSTOM * POINT)}
    return finish(deliberate(VIEW, searching=Scripted, prior=prior))


def test_a_custom_is_broken_for_a_clear_gain_after_its_card_has_had_the_longest_trial():
    found = [(each.action, each.deals) for each in weighed(CUSTOM + 20)]
    assert found == [(ODD_CARD, MOST_DEALS), (USUAL_CARD, MOST_DEALS)]


def test_a_custom_is_kept_for_a_gain_that_is_under_its_price_or_may_be_luck():
    assert weighed(CUSTOM - 1)[0].action == USUAL_CARD
    assert weighed(CUSTOM + 1)[0].action == ODD_CARD
    assert weighed(CUSTOM + 101, CUSTOM - 99)[0].action == USUAL_CARD
