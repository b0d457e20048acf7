"""Each kind of explanation that a teacher would not give, in a position that tempts it."""

import re

import pytest

from spades.bots.tasks import finish
from spades.cli.protocol import view_from
from spades.coach.forecast import Seating, forecast
from spades.coach.hints import advice_for
from spades.game.actions import read_action
from tests.coach.test_coach import said
from tests.games import cases


@pytest.mark.slow
@pytest.mark.parametrize("case", cases("explanations"), ids=lambda case: case["kind"])
def test_the_reason_is_the_one_that_the_position_calls_for(case):
    view, options = view_from(case), [*map(read_action, case["options"])]
    found = finish(forecast(view, options, Seating()))
    text = said(advice_for(found, *options, played=case["review"]), view)
    assert re.search(case["says"], text), text
