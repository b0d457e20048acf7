import re
from datetime import timedelta

import pytest

from spades.app.progress import skill as kept
from spades.app.progress.skill import Progress, progress_of
from spades.coach.advice import Advice
from spades.coach.rating import rating, strain
from spades.coach.review import Grade, decisions
from spades.game.rules import CLASSIC, PRESETS
from spades.lab.strains import hand_graded
from tests.games import (
    BLUNDER,
    DAY,
    Page,
    changed,
    dealt,
    finished_match,
    played,
    profile_of,
    seated_at,
)


@pytest.mark.usefixtures("quick_coach")
def test_an_assisted_hand_is_not_rated():
    profile = profile_of(BLUNDER)
    page = Page(changed(profile, match=profile.match.assisted(0, 0)))
    page.think()
    assert progress_of(page.profile) == Progress()
    unaided = Page(profile)
    unaided.think()
    assert progress_of(unaided.profile).graded


@pytest.mark.parametrize(
    ("changes", "rated"),
    [
        ({"players": "solo"}, 0),
        ({"nil_value": 50}, 0),
        ({"deck": "jokers"}, 0),
        ({"target": 250}, 1),
    ],
)
def test_solo_and_house_rules_give_mistakes_but_no_rating(changes, rated):
    hand = played(dealt(1, CLASSIC.amended(changes)))
    profile = profile_of(hand)
    grades = [(d, Grade("costly", d.action, 5, 0, Advice(d.action), 5)) for d in decisions(hand, 0)]
    once = kept.learned(profile, profile.match, 0, grades, DAY)
    progress = progress_of(once)
    assert (len(progress.hands), len(progress.mistakes)) == (rated, len(grades))
    assert kept.learned(once, profile.match, 0, grades, DAY + timedelta(1)) == once
    assert "Solo and house rules" in Page(once).send("open", panel="rating")["panel"]


@pytest.mark.usefixtures("quick_coach")
@pytest.mark.parametrize("preset", ["classic", "solo"])
def test_the_rating_says_that_it_is_working_while_hands_that_count_wait_to_be_graded(preset):
    game = finished_match(4, PRESETS[preset].amended({"target": 1000, "hands": 4}))
    page, counts = Page(seated_at(profile_of(dealt(1)), game)), preset == "classic"
    panel = page.post("open", panel="rating")["panel"]
    assert ("Working out your rating" in panel, "Play three more" in panel) == (counts, not counts)
    page.think()
    assert "Working" not in page.panel
    assert ('id="rating"' in page.panel) == counts


@pytest.mark.slow
def test_hands_played_by_beginner_and_by_strong_are_rated_apart_and_near_their_own_levels():
    """On fresh deals. Each level's mean is about three standard errors from its bound."""
    rated = {}
    for level in ("beginner", "strong"):
        hands = [hand_graded(level, number, "unseen") for number in range(6)]
        rated[level] = rating([strain([each.behind for each in hand]) for hand in hands]).value
    assert rated["beginner"] < rated["strong"]
    assert rated["beginner"] < 1400
    assert rated["strong"] > 1000


def test_the_rating_narrows_with_more_hands_and_a_habit_outweighs_one_disaster():
    few, many = (rating([2, 5] * pairs) for pairs in (2, 30))
    assert few.low < many.low < few.value == many.value < many.high < few.high
    assert strain([1] * 4) > strain([30, 0, 0, 0])


def test_the_rating_leads_to_the_three_dearest_ideas_and_a_reset_clears_it():
    profile = profile_of(BLUNDER)
    [first, *later] = decisions(BLUNDER, 0)
    for number in range(6):
        grades = [
            (d, Grade("costly", d.action, 4, 0, Advice(d.action), 0.16)) for d in (first, later[0])
        ]
        game = profile.match._replace(id=f"game{number}")
        profile = kept.learned(profile, game, 0, grades, DAY + timedelta(number))
    page = Page(profile)
    panel = page.send("open", panel="rating")["panel"]
    assert f'id="rating">{rating([4] * 6).value}<' in panel
    assert re.findall(r'data-learn="lesson-(\w+)"', panel) == ["count", "covering"]
    assert re.findall(r'data-topic="(\w+)"', panel) == ["count", "covering"]
    assert "16 Mar" in panel
    page.send("open", panel="reset")
    page.send("reset-statistics")
    assert not progress_of(page.profile).rating
    assert progress_of(page.profile).mistakes
    page.undo()
    assert progress_of(page.profile) == progress_of(profile)
