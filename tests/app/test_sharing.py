"""Reviews, retries, links and the daily challenge."""

import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades.app.core import thinker
from spades.app.daily.record import DAILIES, Dailies
from spades.app.friends.record import ROOM
from spades.app.links import LONGEST_LINK, code_of, find_link, link_to, read_code
from spades.app.links.board import board_code
from spades.app.links.invitation import invitation
from spades.app.progress.record import STATISTICS
from spades.bots.levels import VERSION
from spades.coach.advice import Advice
from spades.coach.review import Grade
from spades.game.board import Board
from spades.game.deals import seeded
from spades.game.errors import SpadesError
from spades.lab.players import at_random
from spades.table.game import new_daily
from spades.table.kinds import DAILY, daily_deal
from tests.game.invariants import checked_hand
from tests.games import Page, dealt, game_of, played, profile_of, profile_with, random_hand, written
from tests.mutations import scrambled

SHARED = game_of(played(dealt(7)), "strong", "casual")
LINK = link_to(SHARED, 0, "deal")
LINKS = {
    "deal": LINK,
    "review": link_to(SHARED, 0, "review"),
    "board": f"#board={board_code(Board.of(SHARED.hand, 0))}",
    "table": invitation("ab" * 16, "cd" * 32),
    "daily": "#daily",
}


def read_link(fragment):
    link = find_link(fragment)
    return read_code(link.code if link else "", date(2026, 1, 1))


def mid_match():
    page = Page(profile_of(dealt(1)))
    page.turn()
    page.turn()
    return page, page.storage["match.v3"]


def test_a_review_streams_in_with_the_three_costliest_first(monkeypatch):
    def grade(view, action, _):
        """Costs that rise and fall through any hand."""
        yield
        return Grade("costly", action, 1 + 5 * len(view.tricks) % 13, 0, Advice(action))

    monkeypatch.setattr(thinker, "grade", grade)
    page = Page(profile_of(played(dealt(2).after([6, 3, 3, 3]), at_random)))
    assert "Weighing the play" in page.send("review")["panel"]
    counts = set()
    while page.reply["work"] is not None:
        page.post("work")
        counts.add(page.panel.count("data-cost"))
    costs = [float(cost) for cost in re.findall('data-cost="(.*?)"', page.panel)]
    assert counts >= set(range(1, len(costs) + 1))
    assert costs[:3] == sorted(costs, reverse=True)[:3]
    assert costs[2] > 0
    assert "Expert in your seat scored" in page.panel


def test_a_hand_in_play_cannot_be_reviewed_or_shared():
    page, _ = mid_match()
    for command in ({"do": "review"}, {"do": "open", "panel": "share"}, {"do": "retry", "at": "0"}):
        assert page.send(**command)["say"] == ["A hand can be reviewed once it is over"]


def test_any_bots_card_can_be_asked_about():
    page = Page(profile_of(played(dealt(7, dealer=0))))
    page.send("review", trick="1", ask="4")
    page.think()
    answer = page.panel.split('id="weighed"')[1].split("</div>")[0]
    assert re.search("From Hare.*seat: .*“.+”", answer, re.DOTALL)
    assert answer.count('<th scope="row">') > 1


def test_a_retry_goes_back_to_the_decision_without_touching_the_match():
    page = Page(profile_with(SHARED))
    statistics = page.profile[STATISTICS]
    page.send("retry", at="4")
    assert page.hand == SHARED.hand.rewound(4)
    page.play_hand(at_random)
    assert "The first time, your side scored" in page.table
    page.send("resume")
    assert page.profile.game == SHARED
    assert page.profile[STATISTICS] == statistics


@given(st.integers(0, 10**9))
def test_any_hand_crosses_a_link_unchanged(seed):
    hand = checked_hand(random_hand(seed), seeded(str(seed)))
    game = game_of(hand, "expert", "strong", seat=seed % 4)
    shared = read_link(link_to(game, 0, "review"))
    assert (shared.hand, shared.players, shared.seat) == (hand, game.players, game.seat)


def test_a_link_from_the_first_release_still_opens():
    hand = read_link(
        "#review=86to6joki3npk19accan1r7a8nmbk87cmniso5pnq6abm3qnhlanr3lg7001018250jv"
    ).hand
    assert (written(hand.bids), hand.totals[:2]) == ("blind 1 6 2", ((263, 31), (3, 1)))


@pytest.mark.parametrize(
    "typed",
    [
        f"{LINK}.",
        f" {LINK} ",
        f"{LINK}%20",
        f"{LINK}).",
        LINK.upper(),
        f"{LINK}?utm_source=x",
        f"{LINK}&fbclid={'1a' * 600}",
        f"{LINK}_",
        f"{LINK[:30]}\u200b{LINK[30:]}%E2%80%8B",
        f"{LINK[:30]}%0D%0A {LINK[30:]}",
    ],
)
def test_stray_spaces_and_punctuation_do_not_break_a_link(typed):
    assert read_link(typed).hand == SHARED.hand


@pytest.mark.parametrize("purpose", LINKS)
def test_every_kind_of_link_survives_wrapping_and_the_rest_of_a_message(purpose):
    link = LINKS[purpose]
    whole = (purpose, link.partition("=")[2])
    for message in (" have a go", "%20have%20a%20go", "\nsee you at 8", " and so on" * 200):
        assert find_link(link + message) == whole
    for wrap in ("\r\n", "%0A", "\n> > "):
        for cut in range(1, len(link)):
            assert find_link(f"{link[:cut]}{wrap}{link[cut:]} have a go") == whole


def test_a_link_with_a_message_after_it_opens():
    page = Page(relay=True)
    page.send("link", link=f"{LINK} have a go")
    assert page.hand.deal == SHARED.hand.deal
    assert 'id="analysis"' in page.send("link", link=f"{LINKS['board']} look")["panel"]
    assert "Daily challenge" in page.send("link", link="#daily have a go")["panel"]
    page.send("link", link=f"{LINKS['table']} come and play")
    assert page.profile[ROOM].secret == "ab" * 16


@pytest.mark.parametrize(
    ("kind", "holds"),
    [("deal", "a finished hand"), ("board", "an analysis board"), ("table", "an invitation")],
)
def test_a_code_under_another_kinds_name_says_what_it_holds_and_how_to_open_it(kind, holds):
    page, code = Page(relay=True), LINKS[kind].partition("=")[2]
    for purpose in {"deal", "review", "board", "table"} - {kind, kind.replace("deal", "review")}:
        [said] = page.send("link", link=f"#{purpose}={code}")["say"]
        assert f"holds {holds}" in said
        assert f"change #{purpose}= to #{kind}=" in said


def test_a_link_of_a_later_format_or_past_the_limit_says_so():
    page = Page()
    for purpose in ("deal", "board"):
        assert (
            "newer version" in page.send("link", link=f"#{purpose}={code_of(3, [])} hi")["say"][0]
        )
    assert "longer than the limit" in page.send("link", link=LINK + "a" * LONGEST_LINK)["say"][0]


@settings(max_examples=300)
@given(st.integers(0, 10**9))
def test_a_damaged_link_is_refused_or_gives_the_same_hand(seed):
    try:
        hand = read_link(scrambled(LINK, seed)).hand
    except SpadesError as refusal:
        hand = SHARED.hand if "incomplete or damaged" in str(refusal) else None
    assert hand == SHARED.hand


@pytest.mark.usefixtures("quick_coach", "quick_bots")
def test_a_link_plays_those_cards_apart_from_the_match():
    page, match = mid_match()
    assert "damaged" in page.send("link", link=LINK[:-3])["table"]
    page.send("link", link=LINK)
    page.reload()
    assert (page.hand.deal, page.profile.game.levels[2]) == (SHARED.hand.deal, "strong")
    page.play_hand()
    assert "The sender scored" in page.table
    assert page.storage["match.v3"] == match


@pytest.mark.parametrize("purpose", ["deal", "review"])
@pytest.mark.usefixtures("quick_coach", "quick_bots")
def test_results_from_other_bots_are_never_compared(purpose):
    page = Page()
    page.send("link", link=link_to(SHARED.noted(0, bots=VERSION + 1), 0, purpose))
    page.play_hand()
    page.think()
    assert "cannot be compared" in page.panel + page.table
    assert "sender scored" not in page.table


@pytest.mark.usefixtures("quick_coach", "quick_bots")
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


@pytest.mark.usefixtures("quick_coach", "quick_bots")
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


def test_a_broken_links_message_outlasts_the_bots_turns():
    page = Page(profile_of(dealt(1).after([3, 3, 3, 3])))
    page.post("card", card=page.hand.legal[0].card)
    page.send("link", link="#deal=abc")
    assert "incomplete or damaged" in page.table


@pytest.mark.usefixtures("quick_coach", "quick_bots")
def test_a_link_owns_up_to_help_and_asks_for_no_persistent_storage():
    page = Page()
    assert not page.send("link", link=link_to(SHARED.noted(0, assisted=(0,)), 0, "review"))[
        "persist"
    ]
    page.think()
    assert "Assisted" in page.panel
    assert "Expert in that seat" in page.panel


def test_the_shared_daily_result_links_to_the_daily():
    assert "Daily challenge" in Page().send("link", link="#daily.")["panel"]
