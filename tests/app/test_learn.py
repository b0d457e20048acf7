import re

import pytest

from spades.app.learn.examples import EXAMPLES
from spades.game.rules import CLASSIC, PRESETS, RULES
from spades.game.wording import worded
from tests.games import ROOT, cases


def test_the_scoring_guide_teaches_the_worked_cases():
    taught = [
        (list(e.bids), list(e.tricks), e.bags, e.rules, e.score.points, e.score.bags)
        for e in EXAMPLES
    ]
    assert taught == [
        (
            c["bids"],
            c["tricks"],
            c["bags_before"],
            CLASSIC.amended(c.get("rules", {})),
            c["points"],
            c["bags"],
        )
        for c in cases("scoring")
        if c.get("teach")
    ]


@pytest.mark.slow
def test_learn_explains_every_preset_and_rule():
    learn = (ROOT / "dist/index.html").read_text().replace("&#39;", "'")
    ways = re.search('id="ways-to-play".*?</details>', learn, re.DOTALL)[0]
    assert all(re.search(f"<h3>.*{name.capitalize()}", ways) for name in PRESETS)
    assert all(worded(rule.about) in learn for rule in RULES.values())
