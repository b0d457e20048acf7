"""The played lesson: every line of every step, and a learner who taps anything."""

import re

import pytest

from spades.app.backup.file import export, read_backup
from spades.app.core.profile import HISTORY
from spades.app.features import FEATURES
from spades.app.lesson.attempt import LED, Attempt
from spades.app.lesson.record import FIRST, LESSON, Lesson
from spades.app.lesson.steps import GONE_WRONG, STEPS
from spades.app.lesson.words import spoken, verdict
from spades.coach.advice import Advice
from spades.coach.review import Grade
from spades.game.bids import Bid
from spades.game.deals import seeded
from spades.table.kinds import FIRST_MATCH
from tests.games import COVERING, Page, changed, dealt, profile_of
from tests.lesson import finish_steps, learner, tried

OFFER = 'id="newcomer"'
EVERY_STEP = pytest.mark.parametrize("step", STEPS, ids=lambda step: step.title)


def endings(step, hand=None):
    hand = hand or step.dealt()
    after = [end for move in step.moves(hand) for end in endings(step, hand.apply(move))]
    return after or [hand]


def failures(step):
    return [hand for hand in endings(step) if not step.goal(hand)]


@EVERY_STEP
def test_a_step_is_a_fair_deal_that_can_be_won_and_lost_and_says_two_sentences(step):
    cards = " ".join(step.holdings).split()
    assert len(set(cards)) == len(cards) == 4 * step.size
    assert {step.goal(hand) for hand in endings(step)} == {True, False}
    for words in (step.text, step.later, *(verdict(step, hand) for hand in endings(step))):
        assert len(re.findall(r"\.(?: |$)", words)) <= 2
        assert set(re.findall(r"\[(\w\w)\]", words)) <= set(cards)
    assert bool(step.later) == any(len(hand.actions) > 4 for hand in endings(step))


def test_what_the_verdicts_claim_is_true_of_every_line():
    win, follow, trump, partner, count, making, bags, _, nil = STEPS

    def winners(hands):
        return {tuple(trick.best for trick in hand.tricks if trick.cards) for hand in hands}

    def points(step, passed):
        ends = [step.played_out(hand) for hand in endings(step) if step.goal(hand) == passed]
        return {hand.scored()[0].points for hand in ends}

    assert [winners(failures(step)) for step in (win, follow, trump, partner, nil)] == [
        {("9H",)}, {("8D",)}, {("AH",)}, {("KH", "JH")}, {("TH", "8H")}
    ]  # fmt: skip
    assert (points(count, True), points(count, False)) == ({30}, {21, -40, -50})
    assert winners(failures(making)) == {("KH", "2S"), ("AH", "2S", "9D")}
    assert {hand.taken[::2] for hand in endings(making) if making.goal(hand)} == {(2, 1)}
    assert all("AS" in won for won in winners(filter(making.goal, endings(making))))
    assert (points(making, True), points(making, False)) == ({30}, {-30})
    assert (points(bags, True), points(bags, False)) == ({31}, {30 + 2 - 100})
    assert points(nil, True) == {110}


def test_a_first_visit_offers_the_lesson_until_the_first_bid():
    page = Page(profile_of(dealt(1)))
    assert OFFER in page.table
    page.act(3)
    assert OFFER not in page.table
    page.send("new-match")
    page.post("start-match")
    page.send("dismiss")
    assert OFFER not in page.table


def test_a_wrong_move_is_shown_then_the_right_one_glows_then_it_is_the_only_one():
    page = learner()
    assert "data-hint" not in page.table
    page.act("5H")
    assert "Chick wins the trick" in page.table
    assert 'id="played-5H"' in page.table
    assert "Try again" in page.table
    page.send("continue")
    assert re.findall(r'data-card="(\w+)"[^>]*data-hint', page.table) == ["KH"]
    assert page.said[-1] == "Try the king of hearts."
    page.act("5H")
    page.send("continue")
    page.act("5H")
    assert (page.phase, page.state.problem) == ("play", "This time, play a card that glows")
    page.act("KH")
    page.send("continue")
    assert 'data-lesson="2"' in page.table
    assert "data-hint" not in page.table
    page.act("AC")
    assert "must follow suit" in page.state.problem


def test_a_learner_who_can_no_longer_win_a_step_is_not_told_how_to():
    page = learner()
    page.send("tutorial", step="5")
    page.act("3H")
    assert (page.phase, Attempt.of(page.state).text) == ("play", GONE_WRONG)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.usefixtures("quick_bots")
def test_a_player_who_taps_at_random_reaches_the_match(seed):
    """Cards that may not be played are tapped too, and the page is reloaded now and then."""
    page, draw = learner(), seeded(f"taps {seed}")
    for _ in range(600):
        if "data-lesson" not in page.table:
            break
        taps = re.findall(r'data-(card|bid)="(\w+)"|data-action="(confirm|continue)"', page.table)
        name, value, action = taps[draw(len(taps))]
        page.send(action or name, **{name: value})
        if not draw(25):
            page.reload()
    assert (page.profile[LESSON], page.profile.game.kind) == (None, FIRST_MATCH)


@pytest.mark.parametrize("number", range(len(STEPS)))
def test_after_two_misses_every_move_that_is_allowed_leads_on(number):
    page = learner()
    page.state[LESSON] = Lesson(number, (), LED)
    waiting, ends = [Attempt.of(page.state)], []
    while waiting:
        attempt = waiting.pop()
        ends += [attempt.passed] * (attempt.phase == "continue")
        waiting += [attempt._replace(hand=attempt.hand.apply(move)) for move in attempt.allowed]
    assert set(ends) == {True}


def test_the_match_waits_and_the_lesson_is_kept_through_leaving_reloading_and_export():
    page = Page(profile_of(COVERING))
    match = page.profile.match
    page.send("tutorial", step="5")
    page.act("AH")
    table = page.table
    page.send("resume")
    assert "data-lesson" not in page.table
    page.send("open", panel="menu")
    assert 'data-panel="lesson"' in page.panel
    page.send("tutorial")
    page.reload()
    assert page.table == table
    assert Page(read_backup(export(page.profile, FEATURES), FEATURES)).table == table
    assert (page.profile.match, page.profile[HISTORY]) == (match, ())
    assert not page.profile[FIRST].hand.actions


def test_a_save_that_does_not_fit_the_steps_still_opens_and_leads_on():
    profile = learner().profile
    for lesson in (Lesson(0, ("7H", "QS", "nil")), Lesson(4, ("13",)), Lesson(99, ("AS",))):
        page = Page(changed(profile, lesson=lesson))
        assert page.phase in ("play", "bid", "continue")
        assert not page.state.notices


def test_a_doubled_or_early_continue_skips_nothing():
    page = learner()
    page.send("continue")
    page.act("KH")
    revision = page.reply["revision"]
    for _ in range(2):
        page.send("continue", revision=revision)
    assert page.profile[LESSON].step == 1


def test_a_screen_reader_hears_the_step_each_card_and_the_verdict_and_not_the_waiting_match():
    page = Page(profile_of(dealt(1)))
    page.said.clear()
    page.send("tutorial")
    page.act("KH")
    assert page.said[0] == "Step 1 of 9: Win a trick."
    assert page.said[2:] == [
        "Frog plays the seven of hearts.",
        "Owl plays the four of hearts.",
        "Chick plays the nine of hearts.",
        "Tap one of your cards to beat the nine of hearts.",
        "You play the king of hearts.",
        "You win the trick.",
        "Well done.",
        spoken(verdict(STEPS[0], Attempt.of(page.state).hand)),
    ]
    assert page.reload()["say"] == page.said[8:10]


def test_the_lesson_says_books_to_those_who_do():
    page = Page(profile_of(dealt(1)))
    page.send("prefer", words="books")
    page.said.clear()
    page.send("tutorial")
    for _ in STEPS:
        tried(page, right=True)
        page.send("continue")
    assert "book" in " ".join(page.said)
    assert "trick" not in " ".join(page.said).lower()


@pytest.mark.usefixtures("quick_bots")
def test_in_the_first_match_a_bid_that_the_coach_stops_can_be_made_again(monkeypatch):
    def grade(_, action, __):
        yield
        return Grade("costly", Bid(3), 100, 0, Advice(Bid(3)))

    monkeypatch.setattr("spades.app.play.watching.grade", grade)
    page = learner()
    page.send("first-match")
    before = page.hand
    page.act(13)
    page.think()
    assert "Take it back" in page.table
    page.send("take-back")
    assert (page.phase, page.hand) == ("bid", before)
    assert "You take your bid back." in page.said


@pytest.mark.usefixtures("quick_bots", "quick_coach")
def test_it_ends_in_a_short_match_that_the_coach_watches(monkeypatch):
    watched = []

    def grade(_, action, __):
        watched.append(action)
        yield
        return Grade("same", action)

    monkeypatch.setattr("spades.app.play.watching.grade", grade)
    page = learner()
    match = page.profile.match
    finish_steps(page)
    assert page.profile.game.levels == (None, "beginner", "expert", "beginner")
    assert (page.phase, len(page.state.sight.view.holding)) == ("bid", 13)
    page.play_match()
    assert watched
    assert page.profile.settings.preferences["coach"] == "off"
    assert page.profile.game.rules.target == 150
    assert 'data-panel="ladder"' in page.table
    assert [entry.id for entry in page.profile[HISTORY]] == [page.profile.game.id]
    page.send("resume")
    assert (page.profile.match, OFFER in page.table) == (match, False)
