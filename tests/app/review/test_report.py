import re

import pytest

from spades.bots.casual import casual
from spades.coach.report import deals_worth
from spades.coach.review import match_chances
from spades.game.bids import Bid
from spades.game.rules import CLASSIC, PRESETS
from tests.games import BLUNDER, Page, arranged, dealt, game_of, profile_of, seated_at


def test_good_cards_are_worth_more_than_bad_and_the_sides_are_opposite():
    hand = arranged(
        "AS KS QS JS TS AH KH AD KD AC KC 2C 2D",
        "9S 8S 7S QH JH TH QD JD TD QC JC 4C 3C",
        "3S 2S 6H 5H 4H 3H 2H 6D 5D 4D 3D 6C 5C",
    )
    assert deals_worth(hand, 0) > 60
    assert deals_worth(hand, 1) == pytest.approx(-deals_worth(hand, 0), abs=0.2)


def careless_match(rules):
    """South bids ten on anything, so it has mistakes to report whatever is dealt."""

    def careless(view):
        return Bid(10) if view.phase == "bid" else casual(view)

    rules, players = rules.amended({"hands": 4, "target": 1000}), [careless, *[casual] * 3]
    game = game_of(dealt(0, rules).played_out(players))
    while not game.over:
        game = game.next_hand(dealt(len(game.notes), rules).deal)
        game = game.with_hand(game.hand.played_out(players))
    return game


@pytest.mark.parametrize("rules", [CLASSIC, PRESETS["solo"]], ids=["classic", "solo"])
@pytest.mark.slow
def test_the_report_adds_up_and_opens_at_the_end_and_from_history(rules):
    game = careless_match(rules)
    sides = range(len(rules.sides))
    for chances in zip(*(match_chances(game.match, side) for side in sides), strict=True):
        assert sum(chances) == pytest.approx(1, abs=0.01)
    page = Page(seated_at(profile_of(dealt(1)), game))
    assert 'data-action="report"' in page.table
    assert 'aria-busy="true"' in page.send("report")["panel"]
    while 'aria-busy="true"' in page.panel:
        page.post("work")
    report = page.panel
    *parts, whole = (
        int(n.replace("\N{MINUS SIGN}", "-")) for n in re.findall(r"<td>(.*?)</td>", report)[-4:]
    )
    scores = game.match.standing.scores
    assert sum(parts) == whole == round(scores[0] - sum(scores[1:]) / len(scores[1:]))
    chances = match_chances(game.match, game.match.winner)
    turning = int(re.search(r"<b>Hand (\d+)</b> took", report)[1])
    gains = [chances[n + 1] - chances[n] for n in range(len(game.notes))]
    assert gains[turning - 1] == max(gains)
    assert report.count("was better.") == 3
    page.send("new-match")
    page.send("start-match")
    assert f'"report" data-game="{game.id}"' in page.send("open", panel="history")["panel"]
    assert page.send("report", game=game.id)["panel"] == report


def test_only_a_match_has_a_report():
    page = Page(profile_of(BLUNDER))
    page.send("retry", at="50")
    page.play_hand()
    assert "Only a match has a report" in page.send("report")["say"]
