from spades.app.core.feature import Feature
from spades.app.core.state import Offer
from spades.app.features import FEATURES
from tests.games import Page


def test_a_feature_offers_its_line_to_today_only_when_the_menu_is_opened(monkeypatch):
    asked = []

    def offers(state):
        asked.append(state)
        return [Offer(0, "star", "Something new", "Ready", "keys")]

    monkeypatch.setattr(FEATURES, "all", (*FEATURES.all, Feature(lambda: (), offers=offers)))
    page = Page()
    assert not asked
    menu = page.send("open", panel="menu")["panel"]
    assert menu.index("Something new") < menu.index("Ready") < menu.index("Daily challenge")
