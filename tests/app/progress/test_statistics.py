import pytest

from spades.app.progress.figures import dealt as dealt_against_chance
from spades.app.progress.record import STATISTICS
from spades.app.progress.statistics import Statistics
from spades.game.rules import PRESETS
from tests.games import (
    Page,
    dealt,
    finished_match,
    game_of,
    played,
    profile_of,
    profile_with,
    seated_at,
)
from tests.steps import figures, new_match


def test_hands_with_two_and_then_three_bags_make_five():
    hands = [played(dealt(seed, PRESETS["whiz"], dealer=seed % 2)) for seed in range(80)]
    two = next(h for h in hands if h.dealer == 0 and h.scored()[0].bags_taken == 2)
    three = next(h for h in hands if h.dealer == 1 and h.scored()[0].bags_taken == 3)
    game = game_of(two).next_hand(three.deal)
    game = game.with_hand(game.hand.after(three.actions))
    shown = figures(Page(seated_at(profile_with(game), game)))
    assert (shown["bags"], shown["bags-a-hand"]) == ("5", "2.5")


def test_totals_streaks_and_presets():
    games = [
        finished_match(seed, PRESETS["quick" if seed % 2 else "classic"]) for seed in range(10)
    ]
    statistics = Statistics()
    for game in games + games:
        statistics = statistics.counted(game)
    page = Page(profile_with(games[-1], statistics=statistics))
    results = "".join("LW"[game.match.winner == 0] for game in games)
    hands = [hand for game in games for hand in game.match.hands]
    nils = [hand.taken[0] == 0 for hand in hands if str(hand.bids[0]) == "nil"]
    assert (
        figures(page).items()
        >= {
            "played": "10",
            "won": str(results.count("W")),
            "streak": str(len(results.split("L")[-1])),
            "best-streak": str(max(map(len, results.split("L")))),
            "best-score": str(max(game.hand.totals.scores[0] for game in games)),
            "hands": str(len(hands)),
            "sets-given": str(sum(not hand.scored()[1].made for hand in hands)),
            "sets-taken": str(sum(not hand.scored()[0].made for hand in hands)),
            "nils": f"{sum(nils)} of {len(nils)}",
        }.items()
    )
    assert figures(page, "quick")["won"] == str(results[1::2].count("W"))
    assert figures(page, "whiz")["played"] == "0"


def test_a_match_is_abandoned_only_once_the_player_has_bid():
    page = Page(profile_of(dealt(1)))
    new_match(page)
    assert figures(page)["abandoned"] == "0"
    page.turn()
    assert "This ends your match" in page.send("new-match")["panel"]
    new_match(page)
    assert figures(page)["abandoned"] == "1"


@pytest.mark.parametrize("assisted", [False, True])
@pytest.mark.usefixtures("quick_coach")
def test_only_unassisted_hands_reach_the_skill_figures_and_only_once(assisted):
    page = Page(profile_of(dealt(2)))
    if assisted:
        page.send("hint")
    page.play_hand()
    new_match(page)
    page.think()
    total = page.profile[STATISTICS].total("all")
    assert (total["hands"], total["bid_decisions"], total["bids"]) == (
        1,
        not assisted,
        not assisted,
    )
    assert (
        "Points lost per card</figcaption>" in page.send("open", panel="statistics")["panel"]
    ) != assisted
    page.reload()
    page.think()
    assert page.profile[STATISTICS].total("all") == total


def test_resetting_asks_first_and_does_not_recount_the_live_match():
    page = Page(profile_of(dealt(1)))
    page.play_hand()
    page.send("reset-statistics")
    assert figures(page)["hands"] == "1"
    page.send("open", panel="reset")
    page.send("reset-statistics")
    page.reload()
    page.send("next-hand")
    assert figures(page)["hands"] == "0"
    page.play_hand()
    assert figures(page)["hands"] == "1"


def test_the_deal_is_compared_with_chance_for_the_deck_in_use():
    statistics = Statistics().counted(game_of(played(dealt(1))))
    spades, aces, _ = dealt_against_chance(statistics.total("all"))
    assert (spades.expected, sum(spades.seats), aces.expected) == pytest.approx((3.25, 13, 1))
    assert spades.spread == pytest.approx(1.96 * 1.365, abs=0.01)
    statistics = statistics.counted(game_of(played(dealt(1, PRESETS["jokers"]))))
    assert dealt_against_chance(statistics.total("all"))[0].expected == pytest.approx(3.625)
