import re
from collections import Counter
from datetime import timedelta

from spades.app.core.feature import Feature
from spades.app.core.state import Offer
from spades.app.features import FEATURES
from spades.app.progress.skill import Graded, Mistake, Progress, with_progress
from spades.app.words.names import typeset
from spades.coach.topics import TOPICS
from tests.games import DAY, Page, dealt, played, profile_of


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


def lines(page):
    menu = page.send("open", panel="menu")["panel"]
    page.send("close")
    return dict(re.findall('<span class="words">(.*?) <small>(.*?)</small>', menu))


def test_each_documented_panel_has_one_button_in_the_menu():
    found = Counter(re.findall('data-panel="(.*?)"', Page().send("open", panel="menu")["panel"]))
    for name in ("statistics", "scorepad", "backup", "friends", "puzzles", "rating", "analysis"):
        assert found[name] == 1


def test_today_says_where_the_game_on_the_table_and_the_match_stand(quick_coach, quick_bots):
    page = Page(profile_of(played(dealt(1))))
    page.send("next-hand")
    ours, theirs = map(typeset, page.hand.standing.scores)
    assert lines(page)["Carry on"] == (match := f"Hand 2, {ours} to {theirs}")
    assert "My match" not in lines(page)
    page.send("start-daily")
    assert (lines(page)["Carry on"], lines(page)["My match"]) == ("Daily 1/4", match)


def test_today_counts_the_mistakes_that_are_due_and_gives_the_rating():
    assert lines(Page())["Rating"] == "After three more hands"
    mistakes = [Mistake(str(n), "2C", "3C", TOPICS[0], 5, DAY + timedelta(n)) for n in (-1, 0, 1)]
    for hands, rating in ((3, "About 2000, so far"), (8, "2000, like Expert")):
        progress = Progress(mistakes=tuple(mistakes), hands=(Graded("a", 0, {}),) * hands)
        today = lines(Page(with_progress(profile_of(dealt(1)), progress)))
        assert (today["Puzzles"], today["Rating"]) == ("2 of your mistakes are due", rating)


def test_the_rating_the_statistics_and_the_history_lead_to_each_other():
    pages = {"rating", "statistics", "history"}
    for name in pages:
        panel = Page().send("open", panel=name)["panel"]
        assert pages <= set(re.findall('data-panel="(.*?)"', panel))
        assert f'data-panel="{name}" aria-pressed="true"' in panel
