import re
from datetime import date

import pytest

from spades.app.daily.record import DAILIES, Dailies
from spades.lab.players import at_random
from spades.table.game import new_daily
from spades.table.kinds import DAILY, daily_deal
from tests.games import Page, dealt, played, profile_of
from tests.steps import mid_match

pytestmark = pytest.mark.usefixtures("quick_coach", "quick_bots")


def on(page, day, *commands):
    page.today = f"2026-03-{day}"
    for command in commands:
        page.send(command)


def streak(page):
    panel = page.send("open", panel="daily")["panel"]
    page.send("close")
    return re.search(r'id="streak">(\d+)', panel)[1]


def test_practice_is_labelled_and_the_counted_try_can_still_be_reviewed():
    page = Page()
    page.send("start-daily")
    page.play_match()
    counted = page.hand
    page.send("start-daily")
    page.turn(at_random)
    assert "Practice" in page.table
    page.reload()
    game = re.search('data-game="(.*?)"', page.send("open", panel="daily")["panel"])[1]
    assert page.profile.find(game).hand == counted


def test_an_old_daily_is_dated_and_stops_counting_the_day_after_next():
    page = Page()
    page.send("start-daily")
    page.turn()
    assert "14 Mar" in page.table
    begun = page.hand
    on(page, 16)
    page.reload()
    assert "of 14 Mar has closed" in page.table
    assert page.hand == begun
    page.play_match()
    assert page.profile[DAILIES].results == ()


def test_a_daily_that_was_only_opened_gives_way_to_the_next_days():
    page = Page()
    page.send("start-daily")
    on(page, 15, "close")
    assert page.profile.game == page.profile.match
    page.send("start-daily")
    assert "15 Mar" in page.table


def test_travel_costs_neither_the_try_nor_the_streak():
    page = Page()
    on(page, 12, "start-daily")
    page.play_match()
    on(page, 14, "start-daily")
    page.turn()
    begun = page.hand
    on(page, 13, "resume", "start-daily")
    assert page.hand == begun
    page.play_match()
    for day in (13, 15):
        on(page, day, "start-daily")
        page.play_match()
    assert streak(page) == "4"
    on(page, 14)
    assert streak(page) == "4"


def test_a_daily_dealt_by_a_clock_that_was_years_ahead_is_only_practice():
    page = Page(profile_of(dealt(1)), today="2031-03-14")
    page.send("start-daily")
    page.turn()
    page.today = "2026-03-14"
    page.send("start-daily")
    assert (str(page.profile.game.date), page.profile.game.kind.name) == (page.today, "daily")
    assert "against Expert" not in page.send("open", panel="menu")["panel"]


def test_only_the_first_try_at_the_daily_counts_and_it_allows_no_help():
    page, match = mid_match()
    page.send("start-daily")
    assert "without help" in page.send("hint")["say"][0]
    page.turn()
    begun = page.hand
    page.send("resume")
    page.send("start-daily")
    assert page.hand == begun
    page.play_match()
    page.send("open", panel="daily")
    page.think()
    [first] = page.profile[DAILIES].results
    deals = [(hand.dealer, hand.deal) for hand in page.profile.game.match.hands]
    assert deals == [(number, daily_deal(first.date, number)) for number in range(4)]
    boast = re.search("<textarea.*?>(.*?)<", page.panel, re.DOTALL)[1]
    assert re.fullmatch(
        r"Spades daily 2026-03-14\n[▲▼●]{4} \S+ against Expert .*\nStreak: 1\nhttps.*", boast
    )
    page.send("start-daily")
    page.play_match(at_random)
    assert page.profile[DAILIES].results == (first,)
    assert page.storage["match.v3"] == match


def test_a_streak_is_days_in_a_row():
    dailies = Dailies()
    for day in ("2026-02-27", "2026-02-28", "2026-03-01", "2026-03-03"):
        game = new_daily(DAILY, date.fromisoformat(day))
        while not (game := game.with_hand(played(game.hand))).over:
            game = game.next_hand()
        dailies = dailies.counted(game)
    assert [dailies.streak(date(2026, 3, day)) for day in range(1, 6)] == [3, 3, 1, 1, 0]
    assert dailies.best_streak == 3


def test_a_daily_begun_before_midnight_can_be_finished_after_it():
    page = Page()
    page.send("start-daily")
    page.turn()
    page.send("resume")
    page.today = "2026-03-15"
    assert "Finish that of 14 Mar" in page.send("open", panel="daily")["panel"]
    assert page.send("start-daily")
    assert str(page.profile.game.date) == "2026-03-14"
    page.today = "2026-03-16"
    page.send("start-daily")
    assert str(page.profile.game.date) == "2026-03-16"


def test_the_shared_daily_result_links_to_the_daily():
    assert "Daily challenge" in Page().send("link", link="#daily.")["panel"]
