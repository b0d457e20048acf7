import pytest

from spades.app.core import thinker
from spades.app.duplicate import plays
from spades.bots.casual import casual
from spades.coach.review import Grade
from spades.game.deals import seeded, shuffled_deal
from spades.table import game
from tests.games import played


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    draw = seeded("deals")
    monkeypatch.setattr(game, "shuffled_deal", lambda deck: shuffled_deal(deck, draw))
    monkeypatch.setattr(game.secrets, "randbelow", draw)


@pytest.fixture
def quick_coach(monkeypatch):
    """For tests of other things: every choice is right, and Casual replays each hand."""

    def grade(_, action, __):
        yield
        return Grade("same", action)

    def replayed(hand, *_):
        yield
        return played(hand.rewound())

    monkeypatch.setattr(thinker, "grade", grade)
    monkeypatch.setattr(thinker, "replayed", replayed)


@pytest.fixture
def quick_bots(monkeypatch):
    """For tests of other things: every level plays as Casual does."""

    def think(_, view, customs):
        yield from ()
        return casual(view, customs)

    monkeypatch.setattr(thinker, "think", think)
    monkeypatch.setattr(plays, "think", think)
