"""The end of a hand: its points, and the race to the target."""

import re

from spades.game.rules import Rules
from spades.game.scoring import Standing
from tests.games import Page, arranged, played, profile_of

ALL_SPADES = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"


def after_a_sweep(scores, bags=(0, 0)):
    """We bid 10 and win 13, for 103. They bid 6, and lose 60."""
    hand = arranged(ALL_SPADES, rules=Rules(blind_nil="never"), standing=Standing(scores, bags))
    return Page(profile_of(played(hand.after([8, 2, 2, 4])))).table


def numbers(pattern, html):
    return [tuple(map(float, each)) for each in re.findall(pattern, html)]


def test_the_points_count_from_nothing_and_each_score_runs_from_where_it_stood():
    html = after_a_sweep((100, 50), (2, 6))
    assert numbers('--from:(.*?);--to:(.*?)"', html) == [(0, 103), (0, -60), (100, 203), (50, -10)]
    assert numbers('--start:(.*?);--end:(.*?)"', html) == [(0.2, 0.406), (0.1, 0)]
    tracks = html.split('id="race"')[1].split('class="track"')
    assert [each.count('class="full"') for each in tracks[:2]] == [5, 6]


def test_past_the_target_the_winner_is_still_in_front_and_wears_the_crown():
    html = after_a_sweep((497, 570))
    assert [end for _, end in numbers('--start:(.*?);--end:(.*?)"', html)] == [1, 0.85]
    seats = html.split('data-seat="')[1:]
    assert [" champion" in seat.split(">")[0] for seat in seats] == [True, False, True, False]
    assert 'class="medal"' in html
    assert 'class="medal"' not in after_a_sweep((0, 570))
