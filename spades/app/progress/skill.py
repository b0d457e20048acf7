"""What a player has tried and got wrong: puzzles, mistakes to come back to, and graded hands."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import Annotated, NamedTuple

from spades.app.core.history import Unread
from spades.app.core.lineup import Lineup
from spades.app.core.profile import Profile
from spades.app.links import LONGEST_LINK
from spades.app.links.board import board_code, read_board
from spades.app.progress.record import PROGRESS
from spades.coach.hints import MISTAKE
from spades.coach.rating import Rating, is_rated, rating, strain
from spades.coach.review import Decision, Grade
from spades.coach.topics import TOPICS, topic_of
from spades.game.actions import read_action
from spades.game.board import Board
from spades.game.codec import Among, Count, SeatNumber, Within, decode, encode
from spades.game.errors import MalformedError
from spades.table.game import Game

MOST_MISTAKES, MOST_TRIED = 100, 2000
#: In each topic.
MOST_SOLVED = 250
#: The rating goes by so many of the latest hands, and is first given after so many.
RATED_HANDS, LEAST_HANDS = 60, 3
#: Before so many, its interval spans most of the levels.
SETTLED_HANDS = 8
#: The rating is noted every so many hands, so many times.
NOTED_EVERY, MOST_NOTED = 3, 200
#: Days until a mistake comes back, after each right answer in a row. One more puts it right.
INTERVALS = (1, 3, 7)
#: A date further ahead than this was set by a wrong clock. The extra day is for time zones.
FURTHEST = timedelta(max(INTERVALS) + 1)
#: A mistake that costs no points still counts if it costs this much chance of the match.
MATCH_MISTAKE = 0.03

Topic = Annotated[str, Among(TOPICS)]
Word = Annotated[str, Within(0, 50)]
Solved = Annotated[tuple[Annotated[str, Within(1, 8)], ...], Within(0, MOST_SOLVED)]


class Mistake(NamedTuple):
    #: The board's code, just before it.
    position: Annotated[str, Within(0, LONGEST_LINK)]
    played: Word
    better: Word
    topic: Topic
    points: Count
    due: date
    #: Right answers in a row, and answers in all.
    streak: Annotated[int, Within(0, len(INTERVALS))] = 0
    tries: Count = 0
    #: All that an older save has of the company, by their seats on the board.
    strangers: tuple[SeatNumber, ...] | None = None
    lineup: Lineup | None = None

    def due_on(self, today: date) -> date:
        return self.due if self.due <= today + FURTHEST else today

    def wait(self, right: bool) -> int | None:
        """Days until it comes back after an answer, unless that puts it right."""
        return (*INTERVALS, None)[self.streak if right else 0]


class Graded(NamedTuple):
    #: The game's id and the hand's number.
    hand: Word
    #: Both in tenths.
    strain: Count
    lost: Mapping[Topic, Count]


class Noted(NamedTuple):
    date: date
    rating: Annotated[int, Within(0, 3000)]


class Progress(NamedTuple):
    #: Whether each puzzle was solved when it was last tried, the latest last.
    tried: Annotated[Mapping[Word, bool], Within(0, MOST_TRIED)] = {}
    mistakes: Annotated[tuple[Mistake, ...], Within(0, MOST_MISTAKES)] = ()
    put_right: Count = 0
    hands: Annotated[tuple[Graded, ...], Within(0, RATED_HANDS)] = ()
    #: How many hands have ever been rated.
    graded: Count = 0
    course: Annotated[tuple[Noted, ...], Within(0, MOST_NOTED)] = ()
    #: The names of the puzzles that were ever solved. Older saves have only `tried`.
    solved: Mapping[Topic, Solved] | None = None

    @property
    def rating(self) -> Rating | None:
        enough = len(self.hands) >= LEAST_HANDS
        return rating([hand.strain / 10 for hand in self.hands]) if enough else None

    @property
    def hands_to_settle(self) -> int:
        return max(0, SETTLED_HANDS - len(self.hands))

    @property
    def costliest(self) -> list[tuple[str, float]]:
        """The three dearest topics, each with the points that it costs in a hand."""
        lost = sum((Counter(hand.lost) for hand in self.hands), Counter[str]())
        dearest = sorted(lost, key=lambda topic: -lost[topic])[:3]
        return [(topic, lost[topic] / 10 / len(self.hands)) for topic in dearest]

    def due(self, today: date) -> list[Mistake]:
        """The longest overdue first, and then the dearest."""
        due = [each for each in self.mistakes if each.due_on(today) <= today]
        return sorted(due, key=lambda each: (each.due_on(today), -each.points))

    def span(self, today: date) -> tuple[date, date]:
        """Of the rating's course."""
        dates, limit = [each.date for each in self.course], today + FURTHEST
        first = next((each for each in dates if each <= limit), today)
        return first, dates[-1] if dates[-1] <= limit else today

    def after_hand(self, hand: Graded, today: date) -> "Progress":
        after = self._replace(hands=(*self.hands, hand)[-RATED_HANDS:], graded=self.graded + 1)
        if (now := after.rating) and after.graded % NOTED_EVERY == 0:
            return after._replace(course=(*self.course, Noted(today, now.value))[-MOST_NOTED:])
        return after

    def after_puzzle(self, name: str, right: bool) -> "Progress":
        tried = [*(pair for pair in self.tried.items() if pair[0] != name), (name, right)]
        return self._replace(tried=dict(tried[-MOST_TRIED:]))

    def after_mistake(self, mistake: Mistake, right: bool, today: date) -> "Progress":
        others = tuple(each for each in self.mistakes if each.position != mistake.position)
        if not (days := mistake.wait(right)):
            return self._replace(mistakes=others, put_right=self.put_right + 1)
        again = mistake._replace(due=today + timedelta(days), streak=right * (mistake.streak + 1))
        return self._replace(mistakes=(*others, again._replace(tries=mistake.tries + 1)))


@lru_cache(maxsize=2)
def _read(text: Unread | None) -> Progress:
    found: Progress = decode(Progress, json.loads(text), "progress") if text else Progress()
    return found


def progress_of(profile: Profile) -> Progress:
    return _read(profile[PROGRESS])


def with_progress(profile: Profile, progress: Progress) -> Profile:
    return profile.having(PROGRESS, Unread(json.dumps(encode(progress))))


def check_mistakes(text: Unread) -> None:
    """Raises unless every mistake can be shown."""
    for mistake in _read(text).mistakes:
        legal = read_board(mistake.position).hand().view(0).legal
        if not {read_action(mistake.played), read_action(mistake.better)} <= {*legal}:
            raise MalformedError("A mistake does not fit its position")


def without_rating(profile: Profile) -> Profile:
    if not profile[PROGRESS]:
        return profile
    return with_progress(profile, progress_of(profile)._replace(hands=(), graded=0, course=()))


def with_rating(profile: Profile, earlier: Unread | None) -> Profile:
    """With the graded hands that a reset took, before those since."""
    old, now = _read(earlier), progress_of(profile)
    if not old.graded:
        return profile
    hands, course = (old.hands + now.hands)[-RATED_HANDS:], (old.course + now.course)[-MOST_NOTED:]
    graded = old.graded + now.graded
    return with_progress(profile, now._replace(hands=hands, graded=graded, course=course))


def is_mistake(grade: Grade) -> bool:
    return grade.points >= MISTAKE or grade.chance >= MATCH_MISTAKE


def learned(
    profile: Profile, game: Game, number: int, grades: Sequence[tuple[Decision, Grade]], today: date
) -> Profile:
    """With a hand's grades in the rating, and its mistakes in store. Twice changes nothing."""
    progress, name = progress_of(profile), f"{game.id} {number}"
    # On a device that is passed around, the first seat need not be its owner.
    if game.kind.one_device or not grades or name in [each.hand for each in progress.hands]:
        return profile
    lost, mistakes = Counter[str](), {each.position: each for each in progress.mistakes}
    lineup = Lineup.of(game, number)
    for (place, view, action), grade in grades:
        if grade.advice:
            topic, points = topic_of(view, grade.advice), round(grade.points)
            lost[topic] += round(10 * grade.points)
            # Face down, there is no holding to learn from.
            if view.holding and is_mistake(grade):
                code = board_code(Board.of(game.match.hands[number].rewound(place), game.seat))
                choices = str(action), str(grade.expert)
                mistake = Mistake(code, *choices, topic, points, today, lineup=lineup)
                mistakes.setdefault(code, mistake)
    # Those that are being learned stay, and then the dearest.
    kept = sorted(mistakes.values(), key=lambda each: (not each.streak, -each.points))
    progress = progress._replace(mistakes=tuple(kept[:MOST_MISTAKES]))
    if is_rated(game.rules):
        strained = round(10 * strain([grade.behind for _, grade in grades]))
        progress = progress.after_hand(Graded(name, strained, dict(+lost)), today)
    return with_progress(profile, progress)
