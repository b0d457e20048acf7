import re
from datetime import date, timedelta

import pytest

from spades.app.duplicate.record import DAILIES, DAILY_TRY, Dailies, Result
from spades.app.duplicate.shelf import MOST_DAILIES, shelf_of
from spades.app.duplicate.terms import Terms
from spades.app.progress.record import STATISTICS
from spades.app.progress.skill import progress_of
from spades.lab.players import at_random
from tests.challenges import finished, first_try, link_in, standings_in, with_newer_bots
from tests.games import DAY, Page, changed, dealt, profile_of, seated_at
from tests.steps import mid_match, text_of

pytestmark = pytest.mark.usefixtures("quick_coach", "quick_bots")
TERMS = Terms.daily(DAY)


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
    assert "streak" not in page.send("open", panel="menu")["panel"]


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
    assert deals == [(number, Terms.daily(DAY).hand(number).deal) for number in range(4)]
    boast = re.search("<textarea.*?>(.*?)<", page.panel, re.DOTALL)[1]
    assert re.fullmatch(r"Spades daily, 14 Mar. 50%: level with every bot\nhttps.*#daily", boast)
    page.send("start-daily")
    page.play_match(at_random)
    assert page.profile[DAILIES].results == (first,)
    assert page.storage["match.v3"] == match


def test_a_streak_is_days_in_a_row():
    dailies = Dailies()
    for day in ("2026-02-27", "2026-02-28", "2026-03-01", "2026-03-03"):
        dailies = dailies.counted(finished(Terms.daily(date.fromisoformat(day))))
    assert [dailies.streak(date(2026, 3, day)) for day in range(1, 6)] == [3, 3, 1, 1, 0]
    assert dailies.best_streak == 3


def test_a_daily_begun_before_midnight_can_be_finished_after_it():
    page = Page()
    page.send("start-daily")
    page.turn()
    page.send("resume")
    page.today = "2026-03-15"
    assert "Finish 14 Mar first" in page.send("open", panel="daily")["panel"]
    assert page.send("start-daily")
    assert str(page.profile.game.date) == "2026-03-14"
    page.today = "2026-03-16"
    page.send("start-daily")
    assert str(page.profile.game.date) == "2026-03-16"


def test_the_shared_daily_result_links_to_the_daily():
    assert "Daily challenge" in Page().send("link", link="#daily.")["panel"]


def test_a_days_deals_are_fixed_for_ever_and_differ_from_the_next_days():
    assert " ".join(TERMS.hand(0).deal[0]) == "6C TC 5D 7D TD QD AD 5H 6H 8H AH 5S KS"
    days = (Terms.daily(DAY + timedelta(later)) for later in (0, 1))
    assert len({terms.hand(number).deal for terms in days for number in range(4)}) == 8


def after_the_daily(player=at_random):
    return Page(seated_at(profile_of(dealt(1)), finished(TERMS, player)))


@pytest.mark.slow
def test_the_daily_is_rated_once_even_if_the_next_replaces_it_first_and_practice_never():
    page = after_the_daily()
    statistics = page.profile[STATISTICS]
    on(page, 15, "start-daily")
    assert progress_of(page.profile).graded == 0
    page.reload()
    page.think()
    assert progress_of(page.profile).graded == 4
    page.send("play-challenge", challenge=TERMS.seed)
    page.play_hand()
    page.reload()
    page.think()
    assert (progress_of(page.profile).graded, page.profile[STATISTICS]) == (4, statistics)


def test_a_friends_try_joins_the_daily_and_moves_the_calendars_figure():
    page = after_the_daily()
    page.think()
    alone = page.profile[DAILIES].on(DAY).percent
    page.send("link", link=first_try(TERMS, "Ann", lambda view: view.legal[-1]))
    page.think()
    rows = standings_in(page.panel)
    assert {"Ann", "You", "Expert"} < rows.keys()
    assert rows["You"] == page.profile[DAILIES].on(DAY).percent > alone
    assert f"{rows['You']}% today · 1-day streak" in page.send("open", panel="menu")["panel"]
    on(page, 15)
    assert f'aria-label="14 Mar: {rows["You"]}%"' in page.send("open", panel="daily")["panel"]


@pytest.mark.slow
def test_a_past_day_is_played_from_the_calendar_for_practice_only():
    page = Page(profile_of(dealt(1)))
    calendar = page.send("open", panel="daily", back="1")["panel"]
    assert re.findall(r'data-challenge="daily 2026-02-(\d+)"', calendar) == [
        f"{day:02}" for day in range(1, 29)
    ]
    page.send("play-challenge", challenge="daily 2026-02-03")
    assert page.hand.deal == Terms.daily(date(2026, 2, 3)).hand(0).deal
    page.play_match()
    page.think()
    assert "50% : You finished level with every bot" in text_of(page.table)
    panel = page.send("open", panel="challenge", challenge="daily 2026-02-03")["panel"]
    assert ("In practice, 50%" in panel, "You" in standings_in(panel)) == (True, False)
    assert page.profile[DAILIES].results == ()


def test_tomorrows_link_waits_for_its_day_and_a_later_one_is_refused():
    page, tomorrow = Page(profile_of(dealt(1))), Terms.daily(DAY + timedelta(1))
    assert "open on 15 Mar" in page.send("link", link=first_try(tomorrow, "Kiri"))["panel"]
    assert "has not opened yet" in page.send("play-challenge", challenge=tomorrow.seed)["say"][0]
    later = first_try(Terms.daily(DAY + timedelta(2)), "Kiri")
    assert "has not opened yet" in page.send("link", link=later)["say"][0]


def test_old_days_give_up_their_standings_but_keep_their_results():
    page = after_the_daily()
    page.think()
    percent = page.profile[DAILIES].on(DAY).percent
    for day in range(15, 15 + MOST_DAILIES):
        on(page, day, "start-daily")
    shelf = shelf_of(page.profile)
    assert (len(shelf.challenges), shelf.kept(TERMS.seed)) == (MOST_DAILIES, None)
    panel = page.send("open", panel="challenge", challenge=TERMS.seed)["panel"]
    assert f"{percent}% Your first try" in text_of(panel)


def test_an_older_saves_result_is_still_shown_against_expert():
    result = Result("a", DAY, 1, (10, -20, 30, 40), (5, 5, 5, 5), 7)
    page = Page(changed(profile_of(dealt(1)), dailies=Dailies((result,), 9)))
    shown = text_of(page.send("open", panel="daily")["panel"])
    for words in ("40 better than Expert", "Expert +5 +5 +5 +5", "Streak 7 days", "streak 9 days"):
        assert words in shown


@pytest.mark.slow
def test_a_daily_that_new_bots_interrupt_makes_the_streak_but_is_not_ranked(monkeypatch):
    page = Page(profile_of(dealt(1)))
    page.send("start-daily")
    page.play_hand()
    page.think()
    with_newer_bots(monkeypatch, page)
    page.send("start-daily")
    page.play_match()
    page.think()
    assert "not ranked" in page.table
    assert (streak(page), page.profile[DAILIES].on(DAY).percent) == ("1", None)
    assert link_in(page.send("open", panel="daily")["panel"]) is None
    assert "older bots" in page.send("link", link=first_try(TERMS, "Ann"))["say"][0]


@pytest.mark.slow
def test_a_daily_that_was_only_opened_before_new_bots_came_is_ranked(monkeypatch):
    page = Page(profile_of(dealt(1)))
    page.send("start-daily")
    with_newer_bots(monkeypatch, page)
    page.play_match()
    page.think()
    assert page.profile[DAILY_TRY].over
    assert page.profile[DAILIES].on(DAY).percent == 50
