"""An idea's facts are so in the real deal, and it is not given unless the play-outs agree."""

from itertools import permutations
from types import SimpleNamespace

import pytest

from spades.app.words.reasons import IDEAS
from spades.bots.casual import casual
from spades.bots.counting import nil_chance
from spades.bots.tasks import finish
from spades.coach.advice import Advice
from spades.coach.choice import Choice, Idea, differing, tricks
from spades.coach.forecast import Seating, forecast
from spades.coach.hints import advice_for, options
from spades.coach.ideas import ideas
from spades.coach.playouts import Playouts
from spades.coach.stakes import usual_aims
from spades.game.actions import Play
from spades.game.bids import NIL
from spades.game.rules import PRESETS, Rules
from tests.coach.idea_checks import Real, verdicts
from tests.coach.test_coach import said
from tests.games import COVERING, dealt, played
from tests.play_outs import as_playout

GAMES = (Rules(), PRESETS["jokers"], Rules(nil_exchange=2), PRESETS["solo"], Rules())


def fond_of_nil(view):
    tempted = NIL in view.legal and nil_chance(view.deck, view.holding) > 0.4
    return NIL if tempted else casual(view)


def fitting(hand):
    """Each idea whose facts hold for South, with the real deal as the only play-out."""
    view, some = hand.view(0), [*options(hand.view(0), Seating())][:3]
    ends = {each: as_playout(played(hand.apply(each)), len(hand.tricks)) for each in some}
    playouts = {each: Playouts([(end, 1)]) for each, end in ends.items()}
    found = SimpleNamespace(view=view, seating=Seating(), playouts=playouts, gap=lambda *_: 1)
    for action, other in permutations(some, 2):
        for aim in {*usual_aims(view), *["win tricks", "lose tricks"] * (not view.live_nil(0))}:
            for idea in ideas(Choice(found, action, other), aim):
                if idea.fits:
                    text = said(Advice(action, other, reasons=(idea.reason,)), view)
                    yield idea.reason.name, text, Real(hand, *differing(action, other))


@pytest.mark.slow
def test_what_an_idea_says_of_the_cards_is_so():
    seen = set()
    for seed in range(50):
        start = dealt(seed, GAMES[seed % len(GAMES)], dealer=seed % 4)
        for hand, _ in played(start, fond_of_nil).history():
            if hand.turn == 0 and hand.phase in ("exchange", "play") and hand.legal[1:]:
                for name, text, real in fitting(hand):
                    found = dict(verdicts(text, real))
                    assert found, text
                    assert all(found.values()), (text, found, hand.holdings, hand.trick)
                    seen.add(name)
    assert seen <= IDEAS.keys()
    assert len(seen) > 0.8 * len(IDEAS)


def test_the_checks_can_fail():
    real = Real(COVERING, "2D", "AD")
    for text in (
        "West is out of diamonds.",
        "You cannot beat the Q♦.",
        "Partner has still to play.",
    ):
        assert [holds for _, holds in verdicts(text, real)] == [False]


def test_a_claim_that_the_play_outs_contradict_is_not_borne_out():
    low, ace = Play("2D"), Play("AD")
    found = finish(forecast(COVERING.view(0), [low, ace], Seating()))
    later = Idea(None, True, tricks([0], "D", 1))
    assert Choice(found, low, ace).bears_out(later)
    assert not Choice(found, ace, low).bears_out(later)


def test_an_idea_is_dropped_when_the_play_outs_favour_the_other_card(monkeypatch):
    low, ace = Play("2D"), Play("AD")
    found = finish(forecast(COVERING.view(0), [low, ace], Seating()))
    assert "cover" in finish(advice_for(found, low, ace, played=True)).idea
    monkeypatch.setattr(found, "playouts", {low: found.playouts[ace], ace: found.playouts[low]})
    assert finish(advice_for(found, low, ace, played=True)).idea is None
