import json
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades.bots.levels import LEVELS
from spades.cli.protocol import PLAIN, action_from, answers, bots_answer, request_for, view_from
from spades.game.deals import seeded
from tests.game.invariants import checked_hand
from tests.games import cases, dealt, played, random_hand
from tests.mutations import mutated

REQUEST = cases("positions")[0]
FOLLOWING = request_for(played(dealt(1)).rewound(5).view(1))


def answer(line, level="casual"):
    [reply] = answers(partial(bots_answer, LEVELS[level]), [line])
    return json.loads(reply)


@given(st.integers(0, 10**9))
def test_a_view_crosses_the_protocol_unchanged(seed):
    start = random_hand(seed) if seed % 3 else dealt(seed, PLAIN)
    for hand, _ in checked_hand(start, seeded(str(seed))).history():
        view = hand.view(hand.turn)
        line = json.dumps(request_for(view))
        assert view_from(json.loads(line)) == view
        assert action_from(json.dumps(answer(line)), view) == LEVELS["casual"](view)


def test_without_rules_nil_is_zero():
    hand = ["2S", "3S", "2H", "3H", "4H", "2D", "3D", "4D", "5D", "2C", "3C", "4C", "5C"]
    request = {
        "ask": "bid",
        "seat": 0,
        "dealer": 3,
        "hand": hand,
        "bids": [None] * 4,
        "legal": [0, 1],
    }
    assert answer(json.dumps(request)) == {"bid": 0}
    assert answer(json.dumps(request | {"rules": {}, "legal": ["nil", 1]})) == {"bid": "nil"}


def test_case_spaces_line_ends_a_byte_order_mark_and_unknown_keys_change_nothing():
    typed = REQUEST | {
        "ask": " Play",
        "hand": [f" {card.lower()}" for card in REQUEST["hand"]],
        "x": 1,
    }
    assert answer("\ufeff " + json.dumps(typed) + "\r\n") == {"card": "6S"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not valid JSON"),
        ("[]", "must be an object"),
        ("[" * 5000, "nested"),
        ("1" * 30_000, "longer than"),
        (json.dumps(REQUEST | {"seat": 0}), "do not bring seat 0"),
        (json.dumps(REQUEST | {"legal": ["AS"]}), "from hand"),
        (json.dumps(FOLLOWING | {"legal": FOLLOWING["hand"]}), "revoke"),
        (json.dumps(REQUEST | {"rules": {"players": "solo"}}), "scores must have 4"),
        (json.dumps(REQUEST | {"hand": ["ZZ"]}), "not a card"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_request_gets_its_cause(line, cause):
    assert cause in answer(line)["error"]


STEPS = [hand for seed in range(8) for hand, _ in played(random_hand(seed)).history()[:14:2]]


@settings(max_examples=300)
@given(st.sampled_from(STEPS), st.sampled_from([*LEVELS]), st.integers(0, 10**9))
def test_any_damaged_request_gets_an_answer_or_an_error(hand, level, seed):
    request = mutated(json.loads(json.dumps(request_for(hand.view(hand.turn)))), seed)
    assert (
        len(answer(json.dumps(request), level).keys() & {"error", "bid", "card", "cards", "blind"})
        == 1
    )
