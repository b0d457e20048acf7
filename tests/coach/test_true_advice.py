"""What the coach says is so: by the rules, by itself, and by hands that the real bots play out."""

import re
from collections import Counter
from statistics import fmean

import pytest

from spades.app.links.board import read_board
from spades.app.puzzles.puzzles import shipped
from spades.app.words.count import count_text
from spades.app.words.names import number_word
from spades.bots.levels import LEVELS
from spades.bots.tasks import finish
from spades.cli.advise import advise
from spades.cli.protocol import view_from
from spades.coach.count import sources
from spades.coach.forecast import Seating, forecast
from spades.coach.hints import hint, why
from spades.coach.review import compared, grade, why_played
from spades.engine import position as at
from spades.engine.packing import pack
from spades.game.actions import Play, read_action
from spades.game.bids import NIL, Bid
from spades.game.rules import PRESETS, Rules
from spades.game.scoring import Standing
from spades.lab.players import seated
from tests.coach.test_coach import said
from tests.games import arranged, cases, dealt, random_hand
from tests.play_outs import bots, falls_on, fitting_hands, lead

SOUND_BID, RIVAL_CARDS, LONG_HEARTS, SAFE_NIL, NINE_BAGS = cases("advice")
MIDDLING = "AS KS AH TH 5H 3H 2H KD QD TC 6C 5C 2C"


def test_a_sound_bid_costs_what_the_bots_at_the_table_make_it_cost():
    view, players = view_from(SOUND_BID), bots(SOUND_BID["levels"])
    real = fmean(
        lead(hand.apply(Bid(3)).played_out(players), 0)
        - lead(hand.apply(Bid(2)).played_out(players), 0)
        for hand in fitting_hands(view, players, 40)
    )
    found = finish(forecast(view, [Bid(3), Bid(2)], Seating.of(tuple(SOUND_BID["levels"]))))
    assert found.prospect(Bid(3)).lead - found.prospect(Bid(2)).lead == pytest.approx(real, abs=25)
    assert advise(SOUND_BID)["cost"] < 10


@pytest.mark.parametrize("level", [*LEVELS][:-1])
def test_the_bids_still_to_come_are_those_of_the_level_in_the_seat(level):
    seating = Seating.of((level,) * 4)
    for seed in range(25):
        hand, players = random_hand(seed), seated([level] * 4)
        if hand.phase == "play":
            continue
        view = hand.view(hand.turn)
        search = finish(forecast(view, [], seating)).search
        p, action = search.position[:], players[hand.turn](view)
        for seat, holding in enumerate(hand.holdings):
            p[at.HELD + seat] = sum(1 << search.numbers[card] for card in holding)
        p = search.prepared(p, action)
        real = pack(hand.played_out(players).view(0))[0]
        assert p[at.BID : at.BID + 4] == real[at.BID : at.BID + 4]


def test_no_puzzle_charges_a_hundred_points_for_bidding_one_trick_too_few():
    for puzzle in shipped():
        if puzzle.idea == "underbid" and puzzle.topic == "count":
            view = read_board(puzzle.position).hand().view(0)
            if view.bids.count(None) > 1 and view.standing.deficit(0) < -100:
                bids = map(read_action, (puzzle.answers[0], puzzle.tempting))
                assert 0 < finish(compared(view, *bids, Seating())).points < 100, puzzle.name
    assert not {"3f39c66e", "e1410222"} & {puzzle.name for puzzle in shipped()}


def test_the_hint_the_review_and_the_command_name_one_best_card():
    view, seating = view_from(RIVAL_CARDS), Seating.of(tuple(RIVAL_CARDS["levels"]))
    best = advise(RIVAL_CARDS | {"played": None})["card"]
    for card in {best, "JC", "8D"}:
        answer = advise(RIVAL_CARDS | {"played": card})
        assert answer["card"] == best
        assert "looks better" not in answer["text"]
        assert card != best or answer["cost"] == 0
        assert finish(why_played(view, Play(card), seating)).action in (Play(card), Play(best))


def test_following_a_hint_costs_nothing_in_any_phase():
    seating, phases = Seating.of((None, "casual", "strong", "beginner")), set()
    rules = Rules(blind_nil="always", nil_exchange=1)
    hand = dealt(0, rules, Standing((400, 200)), dealer=1).after(["look", "nil", "look", 3])
    while len(hand.tricks) < 3:
        view = hand.view(hand.turn)
        action = bots(seating.levels)[hand.turn](view)
        if hand.turn == 0:
            action = finish(hint(view, seating)).action
            assert finish(grade(view, action, seating))[:3] == ("same", action, 0)
            phases.add(view.phase)
        hand = hand.apply(action)
    assert phases >= {"blind", "exchange", "play"}


def bid_text(holding, bids, bid, scores, bags=(0, 0), rules=None):
    rules = rules or Rules(blind_nil="never")
    hand = arranged(holding, rules=rules, standing=Standing(scores, bags), dealer=3 - len(bids))
    view = hand.after(bids).view(0)
    return said(finish(why(view, Bid(bid))), view)


@pytest.mark.parametrize(
    ("bids", "bid", "scores", "bags", "words"),
    [
        ([3, 3, 3], 4, (450, 300), (0, 0), "Make it, and you should win the match"),
        ([3, 3, 3], 4, (350, 300), (0, 0), None),
        ([2, 2, 2], 4, (450, 300), (9, 0), None),
        ([2, 1, 4], 4, (424, 449), (4, 0), "win the match if they make their bid"),
        ([2, 1, 4], 4, (424, 449), (4, 8), "take two more bags, on top of eight"),
    ],
)
def test_the_match_is_spoken_of_where_this_hand_decides_it(bids, bid, scores, bags, words):
    text = bid_text(MIDDLING, bids, bid, scores, bags)
    assert words in text if words else "match" not in text


def test_one_bag_that_saves_the_match_is_mentioned_and_no_set_is_called_for():
    text = advise(NINE_BAGS)["text"]
    assert "one more bag, on top of nine" in text
    assert "set" not in text


def test_a_nils_danger_is_the_suit_on_which_it_falls():
    view, players = view_from(SAFE_NIL), bots([None] * 4)
    hands = fitting_hands(view._replace(dealer=3, bids=(None,) * 4), players, 60)
    falls = Counter(falls_on(hand.apply(NIL).played_out(players), 0) for hand in hands)
    assert falls["D"] > falls["S"]
    assert "The main risk is the 10♦" in advise(SAFE_NIL)["text"]
    view = arranged("KS 2S 2H 3H 4H 5H 2D 3D 4D 2C 3C 4C 5C").view(0)
    assert "with the K♠" in said(finish(why(view, NIL)), view)


def test_a_seven_is_not_led_as_the_high_card_beside_a_jack():
    """The 7♣ is above most of the clubs that are still out."""
    south = "AS JS 4S 2H JD 8D 5D 7C AC KC 2D 3D 4D"
    start = arranged(south, "QC JC", "TC 6C", "9C 8C").after([4, 3, "nil", 3])
    view = start.after(["AC", "QC", "TC", "9C", "KC", "JC", "6C", "8C"]).view(0)
    found = finish(compared(view, Play("7C"), Play("JD"), Seating(), explain=True))
    assert "Lead high" not in said(found.advice, view)


def counted(text):
    """The tricks that a count names, added up as a reader would."""
    numbers = {number_word(n): n for n in range(1, 14)}
    named = re.search(r"(?:Count|Add) [^:]+: (.*?)\.", text)[1].replace("with luck ", "")
    return sum(numbers.get(part.split()[0], 1) for part in re.split(", and |, | and ", named))


def counts(view, bid):
    """Where the tricks come from when this is bid."""
    return sources(view, finish(forecast(view, [bid], Seating())).playouts[bid])


def test_a_count_adds_up_to_the_bid():
    answer = advise(LONG_HEARTS)
    assert f"Count {number_word(answer['bid'])}:" in answer["text"]
    assert counted(answer["text"]) == answer["bid"]
    for seed in range(12):
        view = (
            dealt(seed, PRESETS[("classic", "jokers")[seed % 2]], dealer=0).after([3] * 3).view(0)
        )
        count = counts(view, Bid(3))
        for tricks in range(1, 14):
            text = count_text(view, Bid(tricks), count)
            assert text.startswith(f"Count {number_word(tricks)}: ")
            assert counted(text) == tricks, text


def test_a_nil_that_passes_back_to_a_nil_minds_its_own():
    south = "AS 2H 3H 4H 5H 2D 3D 4D 5D 2C 3C 4C 5C"
    north = "2S 3S 6H 7H 8H 9H 6D 7D 8D 6C 7C 8C 9C"
    hand = arranged(south, "", north, rules=Rules(nil_exchange=1), dealer=1)
    view = hand.after(["nil", 6, "nil", 6, "9C+"]).view(0)
    advice = finish(hint(view))
    assert advice.action.cards == ("AS",)
    assert "for a nil to lose" not in said(advice, view)
