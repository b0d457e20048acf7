import pytest

from spades.game.deals import seeded, shuffled_deal
from spades.table import game


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    draw = seeded("deals")
    monkeypatch.setattr(game, "shuffled_deal", lambda deck: shuffled_deal(deck, draw))
    monkeypatch.setattr(game.secrets, "randbelow", draw)
