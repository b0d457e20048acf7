import json

import pytest

from spades.bots.levels import LEVELS
from spades.cli.advise import advise
from spades.cli.protocol import action_from, answers, request_for
from spades.game.rules import Rules
from tests.games import COVERING, arranged, dealt, played

MIDDLING = "AS KS 4S AH 8H 4H KD 7D 3D 9C 6C 4C 2C"


def asked(view, **more):
    [line] = answers(advise, [json.dumps(request_for(view) | more)])
    return json.loads(line)


@pytest.mark.slow
def test_every_phase_gets_a_legal_answer_with_words():
    rules, phases = Rules(blind_nil="always", nil_exchange=2), set()
    hand = played(dealt(1, rules).after(["look", "nil"]))
    for before, _ in hand.history()[:16]:
        view = before.view(before.turn)
        answer = asked(view)
        assert action_from(json.dumps(answer), view) in view.legal
        assert answer.keys() > {"text", "idea", "chances"}
        assert "{" not in answer["text"]
        phases.add(view.phase)
    assert phases == {"blind", "bid", "exchange", "play"}


def test_a_played_card_is_priced_and_explained():
    best, ace = asked(COVERING.view(0)), asked(COVERING.view(0), played=" ad ")
    assert (ace["idea"], ace["card"]) == ("safe, keep cover", best["card"])
    assert ace["cost"] > 3
    assert ace["chances"]["nil"] < best["chances"]["nil"]
    assert asked(COVERING.view(0), played=best["card"])["cost"] == 0


def test_chances_are_null_for_what_the_side_has_not_bid():
    view = arranged(MIDDLING).view(0)
    assert asked(view)["chances"]["nil"] is None
    assert asked(view, played="nil")["chances"]["contract"] is None


def test_the_levels_at_the_table_change_the_chances():
    view = arranged(MIDDLING).view(0)
    casual, expert = (
        asked(view, played=5, levels=[None, level, "expert", level])["chances"]["contract"]
        for level in (" Casual", "expert")
    )
    assert casual > expert


@pytest.mark.parametrize(
    "more", [{"played": "KS"}, {"played": 7}, {"levels": [*LEVELS]}, {"levels": ["ace"] * 4}]
)
def test_a_bad_request_gets_an_error(more):
    assert asked(COVERING.view(0), **more).keys() == {"error"}


LAST_TO_PLAY = {
    "ask": "play",
    "seat": 0,
    "dealer": 0,
    "hand": ["QD", "3D", "2C", "3C", "4C", "5C", "2H", "3H", "4H", "5H", "2S", "3S", "4S"],
}


def test_a_nil_that_wins_this_very_trick_has_no_chance():
    own = advise(LAST_TO_PLAY | {"bids": [0, 4, 4, 4], "plays": ["9D", "5D", "4D"], "played": "QD"})
    left = advise(
        LAST_TO_PLAY | {"bids": [4, 4, 0, 4], "plays": ["5D", "9D", "4D"], "played": "3D"}
    )
    assert own["chances"]["nil"] == left["chances"]["nil"] == 0
    theirs = advise(LAST_TO_PLAY | {"bids": [4, 4, 4, 0], "plays": ["5D", "4D", "9D"]})
    assert theirs["idea"] == "leave the nil"
    assert "East bid nil and is winning with the 9♦" in theirs["text"]


def test_a_choice_that_the_rules_force_is_said_to_be_forced():
    blind = {"ask": "blind", "seat": 0, "dealer": 3, "hand": [], "bids": [None] * 4, "rules": {}}
    assert advise(blind)["text"] == "Look at your cards. No blind bid is open to you."
    view = dealt(2, Rules(bidding="suicide"), dealer=1).after([4, "nil"]).view(0)
    assert asked(view)["text"].startswith("Bid nil. The rules leave you only nil.")
