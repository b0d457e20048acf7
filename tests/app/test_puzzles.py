"""Puzzles, and past mistakes that come back as puzzles."""

import json
import re
from collections import Counter
from datetime import date, timedelta
from functools import cache
from html import unescape

import pytest

from spades.app.backup.file import export, read_backup
from spades.app.core.fields import BID_BUTTONS
from spades.app.features import FEATURES
from spades.app.links.board import board_code, read_board
from spades.app.progress import skill as kept
from spades.app.progress.skill import Graded, Mistake, Noted, Progress, progress_of, with_progress
from spades.app.puzzles import puzzles
from spades.app.puzzles.puzzles import DIFFICULTIES, from_mistake, marked, next_puzzle, shipped
from spades.app.words.coach import advice_text
from spades.app.words.names import Viewpoint, short_card
from spades.bots.customs import Agreement
from spades.bots.levels import LEVELS
from spades.bots.tasks import finish
from spades.coach.advice import Advice
from spades.coach.hints import alike
from spades.coach.rating import level_strains
from spades.coach.review import Grade, decisions, grade
from spades.coach.topics import TOPICS, topic_of
from spades.game.actions import cards_of, read_action
from spades.game.board import Board
from spades.game.cards import SUIT_NAMES
from spades.game.errors import MalformedError
from spades.game.rules import CLASSIC
from spades.table.kinds import FIRST_MATCH
from tests.games import (
    BLUNDER,
    COVERING,
    DAY,
    TODAY,
    Page,
    changed,
    dealt,
    game_of,
    played,
    profile_of,
    profile_with,
    random_hand,
)
from tests.steps import text_of


def view_of(puzzle):
    return read_board(puzzle.position).hand().view(0)


def answer(page, written):
    action = read_action(written)
    for card in cards_of(action):
        page.send("pick-answer", pick=card)
    for name in (name for name, bid in BID_BUTTONS.items() if bid == action):
        page.send("pick-answer", call=name)
    page.send("answer")
    return page.state.panel.outcome.right


def test_there_are_400_puzzles_over_every_topic_and_difficulty():
    assert len({puzzle.name for puzzle in shipped()}) == len(shipped()) >= 400
    assert min(Counter(puzzle.topic for puzzle in shipped())[topic] for topic in TOPICS) >= 40
    assert {len(puzzle.failed) for puzzle in shipped()} <= set(DIFFICULTIES)
    for puzzle in shipped():
        options = {*map(read_action, (*puzzle.answers, puzzle.tempting))}
        assert len(options) == len(puzzle.answers) + 1
        assert options <= set(view_of(puzzle).legal)


@pytest.mark.slow
def test_the_puzzles_still_fit_the_bots_and_the_coach():
    """If this fails, run `python3 build.py regenerate puzzles`."""
    for puzzle in shipped()[::17]:
        view = view_of(puzzle)
        right = {each for answer in puzzle.answers for each in alike(view, read_action(answer))}
        lower = [*LEVELS][:-1]
        assert tuple(level for level in lower if LEVELS[level](view) not in right) == puzzle.failed
        outcome = marked(puzzle, max(right, key=str))
        assert outcome.right
        assert (outcome.grade.verdict, outcome.grade.advice.idea) == ("costly", puzzle.idea)
        assert topic_of(view, outcome.grade.advice) == puzzle.topic


def test_a_puzzle_counts_its_first_answer_and_leaves_the_match_alone():
    page = Page(profile_of(dealt(1)))
    match = page.profile.match
    page.send("puzzle", topic="covering")
    first = page.state.panel.puzzle
    assert first.topic == "covering"
    assert "Pick your answer first" in page.send("answer")["say"]
    assert not answer(page, first.tempting)
    assert "here, not the" in page.panel
    assert not answer(page, first.answers[0])
    page.send("puzzle", topic="covering")
    second = page.state.panel.puzzle
    assert answer(page, second.answers[-1])
    page.reload()
    assert progress_of(page.profile).tried == {first.name: False, second.name: True}
    assert solved_counts(page) == {second.topic: 1}
    assert page.profile.match == match


def solved_counts(page):
    panel = page.send("open", panel="puzzles")["panel"]
    found = re.findall(r'data-topic="(\w+)">\s*<span.*\s*<span><small>(\d+) of (\d+)<', panel)
    assert all(int(count) <= int(of) for _, count, of in found)
    return {topic: int(count) for topic, count, _ in found if int(count)}


@pytest.fixture
def ship(monkeypatch):
    """Replaces the shipped puzzles with those at some places in the file."""
    read = puzzles.get_data
    rows = json.loads(read(puzzles.__name__, "puzzles.json"))["puzzles"]

    def replace(*places):
        files = {"puzzles.json": json.dumps({"puzzles": [rows[place] for place in places]})}
        monkeypatch.setattr(puzzles, "get_data", lambda at, name: files.get(name) or read(at, name))
        shipped.cache_clear()

    yield replace
    shipped.cache_clear()


def test_solved_counts_outlast_a_later_failure_and_a_new_set_of_puzzles(ship):
    page = Page(profile_of(dealt(1)))
    for place, right, count in (
        (0, True, 1),
        (0, False, 1),
        (0, True, 1),
        (1, False, 1),
        (2, True, 2),
    ):
        ship(place)
        page.send("puzzle")
        [puzzle] = shipped()
        answer(page, puzzle.answers[0] if right else puzzle.tempting)
        page.reload()
        assert solved_counts(page) == {"count": count}


def test_an_older_saves_results_count_though_its_puzzles_are_no_longer_shipped(ship):
    ship(0)
    tried = {"794adad0": True, "83858c71": False, "14e11cd1": True}
    page = Page(with_progress(profile_of(dealt(1)), Progress(tried)))
    assert solved_counts(page) == {"covering": 1, "finish": 1}
    page.send("puzzle")
    answer(page, shipped()[0].answers[0])
    assert solved_counts(page) == {"count": 1, "covering": 1, "finish": 1}


def test_a_puzzle_shows_no_hidden_card():
    page = Page(profile_of(dealt(1)))
    for topic in TOPICS:
        shown = set(re.findall(r"#card-(\w\w)", page.send("puzzle", topic=topic)["panel"]))
        view = view_of(page.state.panel.puzzle)
        assert shown == {*view.holding, *view.trick.cards}


def test_puzzles_follow_the_players_level_and_failed_ones_return_last():
    def rated(level):
        return Progress(hands=(Graded("", round(10 * level_strains()[level]), {}),) * 5)

    assert [len(next_puzzle(rated(each), None).failed) for each in [*LEVELS][:3]] == [1, 2, 3]
    progress, lengths = Progress(), []
    for right in [True] * 3 + [False] * 7:
        puzzle = next_puzzle(progress, None)
        progress = progress.after_puzzle(puzzle.name, right)
        lengths.append(len(puzzle.failed))
    assert (lengths[0], lengths[3], lengths[-1]) == (2, 3, 1)
    names = [puzzle.name for puzzle in shipped()]
    done = Progress(tried=dict.fromkeys(names, True) | {names[7]: False})
    assert next_puzzle(done, None).name == names[7]


def test_whoever_took_the_lesson_begins_with_puzzles_that_only_beginner_fails():
    first = game_of(dealt(2))._replace(kind=FIRST_MATCH)
    page, failed = Page(changed(profile_of(dealt(1)), first_match=first)), []
    for _ in range(4):
        page.send("puzzle")
        puzzle = page.state.panel.puzzle
        failed.append(puzzle.failed)
        page.state.profile = with_progress(
            page.profile, progress_of(page.profile).after_puzzle(puzzle.name, right=True)
        )
    assert failed[:3] == [("beginner",)] * 3
    assert len(failed[3]) == 2


@cache
def graded_blunder():
    page = Page(profile_of(BLUNDER))
    page.think()
    return page.profile


@pytest.fixture
def blundered():
    return Page(graded_blunder())


def test_a_mistake_has_the_same_figures_in_its_review_its_puzzle_and_on_the_board():
    seat = 3
    hand = Board.of(BLUNDER, -seat % 4).hand()
    game = game_of(hand, "strong", "casual", seat).noted(0, customs=Agreement(signals=False))
    [decision] = [each for each in decisions(hand, seat) if str(each.action) == "AD"]
    reviewed = finish(grade(decision.view, decision.action, game.seating(seat, 0)))
    said = advice_text(reviewed.advice, decision.view, Viewpoint(seat, CLASSIC, ("",) * 4))
    page = Page(kept.learned(profile_with(game), game, 0, [(decision, reviewed)], DAY))
    for right in (False, True):
        page.post("puzzle", topic="mistakes")
        puzzle = page.state.panel.puzzle
        assert answer(page, puzzle.answers[0] if right else puzzle.tempting) == right
        suit = SUIT_NAMES[puzzle.tempting[1]][:-1]
        expected = said.replace("diamond", suit).replace("♦", short_card(puzzle.tempting)[-1])
        assert suit != "diamond"
        assert expected in unescape(text_of(page.panel))
        assert f"costs about {round(reviewed.points)} points" in page.panel
        page.today = str(date.fromisoformat(page.today) + timedelta(1))
    for command, fields in (("analyse-puzzle", {}), ("analyse", {"at": str(decision.number)})):
        page.post(command, **fields)
        page.post("ask")
        while page.state.thinker.busy:
            page.post("work")
        assert f"costs about {round(reviewed.points)} points" in page.panel


def test_a_mistake_comes_back_in_other_suits_at_growing_intervals_until_put_right(blundered):
    page, waits, suits = blundered, [], []
    [mistake] = [each for each in progress_of(page.profile).mistakes if each.played == "AD"]
    assert (mistake.topic, mistake.due) == ("covering", DAY)
    page.session.state.profile = with_progress(page.profile, Progress(mistakes=(mistake,)))
    for right in (True, False, True, True, True, True):
        page.send("puzzle", topic="mistakes")
        puzzle = page.state.panel.puzzle
        suits.append(puzzle.tempting)
        assert answer(page, puzzle.answers[0] if right else puzzle.tempting) == right
        assert "No mistake is due today" in page.send("puzzle", topic="mistakes")["say"]
        for each in progress_of(page.profile).mistakes:
            waits.append((each.due - date.fromisoformat(page.today)).days)
            page.today = str(each.due)
    assert waits == [1, 1, 1, 3, 7]
    assert set(suits[:2]) == {"AC", "AH"}
    assert progress_of(page.profile)[1:3] == ((), 1)


def test_dates_set_by_a_clock_that_was_years_ahead_are_not_trusted(blundered):
    page = blundered
    [mistake] = [each for each in progress_of(page.profile).mistakes if each.played == "AD"]
    ahead = date(2031, 7, 1)
    course = tuple(Noted(day, 800) for day in (ahead, DAY - timedelta(2), ahead))
    progress = Progress(mistakes=(mistake,), course=course)
    page.session.state.profile, page.today = with_progress(page.profile, progress), str(ahead)
    page.send("puzzle", topic="mistakes")
    assert answer(page, page.state.panel.puzzle.answers[0])
    page.today = "2031-06-30"
    assert "The next is due on 2 Jul" in page.send("open", panel="puzzles")["panel"]
    page.today = TODAY
    assert "1 due today" in page.send("open", panel="puzzles")["panel"]
    page.send("puzzle", topic="mistakes")
    assert answer(page, page.state.panel.puzzle.answers[0])
    assert "The next is due on 17 Mar" in page.send("open", panel="puzzles")["panel"]
    chart = page.send("open", panel="rating")["panel"]
    assert set(re.findall(r"\d+ (?:Mar|Jul)", chart)) == {"12 Mar", "14 Mar"}


def test_swapping_suits_keeps_a_position_legal_under_any_rules():
    for seed in range(30):
        hand = played(random_hand(seed))
        seen = [each for each in decisions(hand, seed % 4) if each.view.holding]
        place, view, action = seen[seed % min(3, len(seen))]
        code = board_code(Board.of(hand.rewound(place), view.seat))
        puzzle = from_mistake(Mistake(code, str(action), str(action), "bags", 5, DAY, 0, seed))
        swapped = view_of(puzzle)
        assert read_action(puzzle.tempting) in swapped.legal
        assert len(swapped.legal) == len(view.legal)
        assert view.deck.of_suit(swapped.holding, "S") == view.deck.of_suit(view.holding, "S")
        assert puzzle.position != code or view.rules.first_trick == "lowest_club"


def test_a_mistake_from_an_older_save_can_still_be_answered():
    code = board_code(Board.of(COVERING, 0))
    puzzle = from_mistake(Mistake(code, "AD", "2D", "covering", 20, DAY, strangers=(0, 1, 3)))
    assert not marked(puzzle, read_action(puzzle.tempting)).right
    assert marked(puzzle, read_action(puzzle.answers[0])).right


def test_the_store_is_bounded_and_keeps_the_dearest(monkeypatch):
    monkeypatch.setattr(kept, "MOST_MISTAKES", 5)
    profile = profile_of(BLUNDER)
    found = decisions(BLUNDER, 0)
    grades = [(d, Grade("costly", d.action, 3 + d.number, 0, Advice(d.action))) for d in found]
    once = kept.learned(profile, profile.match, 0, grades, DAY)
    assert [each.points for each in progress_of(once).mistakes] == [
        3 + d.number for d in found[:-6:-1]
    ]
    assert kept.learned(once, profile.match, 0, grades, DAY + timedelta(1)) is once


def test_progress_is_exported_and_a_damaged_one_is_refused(blundered):
    text, progress = export(blundered.profile, FEATURES), progress_of(blundered.profile)
    assert progress_of(read_backup(text, FEATURES)) == progress != Progress()
    for old, new in (('"played": "AD"', '"played": "3D"'), ('"streak": 0', '"streak": 9')):
        with pytest.raises(MalformedError, match="puzzles and rating is damaged"):
            read_backup(text.replace(old, new), FEATURES)
