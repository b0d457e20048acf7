"""Writes app/puzzles/puzzles.json: decisions from self-play that have one clear answer.

With `--check` it keeps those that still hold, and finds only as many more as make up `FEWEST`.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path

from spades.app.links.board import board_code, read_board
from spades.app.puzzles import puzzles
from spades.app.puzzles.puzzles import Puzzle, shipped
from spades.bots.casual import casual
from spades.bots.instinct import instincts
from spades.bots.known_table import KnownTableSearch
from spades.bots.levels import LEVELS, strong
from spades.bots.search import Search
from spades.bots.tasks import finish
from spades.coach.bids import CALLS
from spades.coach.forecast import AMONG_EQUALS, DEALS
from spades.coach.hints import alike, best_choice
from spades.coach.review import compared
from spades.coach.topics import TOPICS, may_end_match, topic_of
from spades.engine.stakes import POINT
from spades.game.actions import Action, read_action
from spades.game.bids import NIL, Bid
from spades.game.board import Board
from spades.game.cards import TRICKS
from spades.game.deals import seeded
from spades.game.hand import Hand
from spades.game.rules import CLASSIC
from spades.game.scoring import Standing
from spades.game.seats import SEATS, SOUTH
from spades.game.view import View
from spades.lab.arena import dealt, in_parallel

EACH_TOPIC, FEWEST = 52, 400
#: No more of a topic's puzzles than this have the same difficulty.
MOST_ALIKE = 24
#: Nor more than this the same idea, lest the topic give the answer away. A count has only two.
MOST_OF_AN_IDEA = {topic: 26 if topic == "count" else 16 for topic in TOPICS}
#: In points: the best answer's least lead over a wrong one, and its most over an equal one.
CLEAR, EQUAL = 8, 1.5
MOST_ANSWERS = 2
#: Guessed deals for two quick looks, each with the least lead that is worth going on with.
LOOKS = ((16, 6), (48, 8))
#: The fresh sample that decides, and the hands played to their end to confirm it.
SAMPLE, PLAYOUTS = 600, 200
#: Bids further down the bidder's list than this are plainly wrong.
BIDS_TRIED = 4
MATCHES = 25
LOWER_LEVELS = [*LEVELS][:-1]
#: The deals on which a bid is checked at each table. Picked for its lead, it need keep only half.
RECHECK = 240

_search = partial(KnownTableSearch, AMONG_EQUALS.levels, customs=AMONG_EQUALS.customs)


def _standings() -> list[Standing]:
    """The scores before each hand of some whole matches."""
    found = []
    for match in range(MATCHES):
        standing = Standing()
        while standing.winner(CLASSIC) is None:
            found.append(standing)
            hand = dealt(CLASSIC, f"scores {match}", standing.hands, standing)
            standing = hand.played_out([casual] * len(SEATS)).totals
    return found


def _might_teach(topic: str, view: View) -> bool:
    if view.phase != "play":
        last = view.phase == "bid" and may_end_match(view)
        return view.phase == "bid" and topic in (("finish",) if last else ("count", "nil"))
    nils = {"nil": [view.seat], "covering": [view.seat ^ 2], "setting": view.opponents}
    if topic in nils:
        return any(map(view.live_nil, nils[topic]))
    plain = ("bags", "following" if view.trick.cards else "leads")
    return topic in plain and not any(map(view.live_nil, SEATS))


def _is_past(topic: str, view: View) -> bool:
    """Whether the rest of the play can have nothing on the topic."""
    about_nils = topic in ("nil", "covering", "setting")
    return topic in ("count", "finish") or (about_nils and not any(map(view.live_nil, SEATS)))


def _positions(topic: str, seed: str = "puzzles") -> Iterator[list[Hand]]:
    """For each hand between Strong players, those of its decisions that might teach the topic."""
    standings, draw = _standings(), seeded(f"{seed} {topic}")
    for number in count():
        hand = dealt(CLASSIC, f"{seed} {topic}", number, standings[draw(len(standings))])
        found = []
        while not hand.over:
            view = hand.view(hand.turn)
            if _might_teach(topic, view):
                found.append(hand)
            elif hand.phase == "play" and _is_past(topic, view):
                break
            hand = hand.apply(strong(view))
        yield sorted(found, key=lambda _: draw(1 << 16))


def _answers(search: Search, options: list[Action], lead: float) -> list[Action]:
    """The best option and its equals, if all the rest trail it by the lead; or else nothing."""
    worth = {option: search.mean(option).worth for option in options}
    ranked = sorted(options, key=lambda option: -worth[option])
    behind = [(worth[ranked[0]] - worth[option]) / POINT for option in ranked]
    right = [option for option, gap in zip(ranked, behind, strict=True) if gap < EQUAL]
    clear = len(right) < len(options) and behind[len(right)] >= lead
    return right if clear and len(right) <= MOST_ANSWERS else []


def _options(view: View, chosen: Iterable[Action]) -> list[Action]:
    options = [*instincts(view)]
    if view.phase != "bid":
        return options
    liked = next(bid.tricks for bid in options if isinstance(bid, Bid) and not bid.nil)
    nearest = sorted(view.legal_bids[1:], key=lambda bid: abs(bid.tricks - liked))
    return [*dict.fromkeys([*options[:1], NIL, *nearest[:BIDS_TRIED], *chosen])]


def _played_out(view: View, answer: Action, wrong: Action) -> tuple[float, float]:
    """The answer's lead in whole hands, and its standard error: the critic has its blind spots."""
    search = _search(view, last_tricks=TRICKS)
    search.try_out([answer, wrong], PLAYOUTS)
    gap, error = search.gap(answer, wrong)
    return gap / POINT, error / POINT


def _puzzle(topic: str, hand: Hand, full: set[int | str]) -> Puzzle | None:
    """`full` has the difficulties and the ideas of which there are enough."""
    board = Board.of(hand, hand.turn)
    view = board.hand().view(SOUTH)
    choices = {level: LEVELS[level](view) for level in LOWER_LEVELS}
    if len({alike(view, choice) for choice in choices.values()}) == 1:
        return None
    options = _options(view, choices.values())

    def failing(answers: list[Action]) -> list[str]:
        right = {each for answer in answers for each in alike(view, answer)}
        return [level for level in LOWER_LEVELS if choices[level] not in right]

    search = _search(view)
    for deals, lead in LOOKS:
        search.try_out(options, deals)
        if not (answers := _answers(search, options, lead)) or len(failing(answers)) in full:
            return None
    wrong = [choices[level] for level in failing(answers)]
    grade = finish(compared(view, answers[0], wrong[-1], AMONG_EQUALS))
    # The explanation must name an idea of this topic, and the cost must be plain to see.
    if not (grade.advice and grade.advice.idea and topic_of(view, grade.advice) == topic):
        return None
    calls = any(reason.name in CALLS for reason in grade.advice.reasons)
    plain = calls if topic == "finish" else grade.points >= CLEAR
    if not plain or grade.advice.idea in full:
        return None
    # Neither the looks above nor the explanation has seen these deals.
    search = _search(view, thorough=True)
    search.determinizer.guess(DEALS)
    search.try_out(options, SAMPLE)
    if {*_answers(search, options, CLEAR)} != {*answers}:
        return None
    if not {*answers} & {*alike(view, finish(best_choice(view, AMONG_EQUALS)))}:
        return None
    gap, error = _played_out(view, answers[0], wrong[-1])
    if gap < max(2 * error, CLEAR):
        return None
    if view.bids.count(None) > 1 and not _suits_any_table(view, answers, wrong[-1]):
        return None
    named = tuple(map(str, answers)), str(wrong[-1]), grade.advice.idea, (*failing(answers),)
    return Puzzle(board_code(board), topic, *named)


def mined(number: int) -> list[Puzzle]:
    """At most one from a hand."""
    topic, found = TOPICS[number], list[Puzzle]()
    for positions in _positions(topic):
        counts, ideas = Counter(len(p.failed) for p in found), Counter(p.idea for p in found)
        full: set[int | str] = {0, *(each for each in counts if counts[each] == MOST_ALIKE)}
        full |= {each for each in ideas if ideas[each] == MOST_OF_AN_IDEA[topic]}
        found += islice(filter(None, (_puzzle(topic, hand, full) for hand in positions)), 1)
        if len(found) == EACH_TOPIC:
            break
    return found


def _suits_any_table(view: View, answers: list[Action], tempting: Action) -> bool:
    """A puzzle does not say who is to bid next, so it must not rest on one level's whim."""
    options = _options(view, [*answers, tempting])
    for level in ("casual", "strong"):
        search = KnownTableSearch([level] * len(SEATS), view, AMONG_EQUALS.customs, thorough=True)
        search.determinizer.guess(DEALS + SAMPLE)
        search.try_out(options, RECHECK)
        worth = {each: search.mean(each).worth / POINT for each in options}
        best = max(worth[each] for each in answers)
        if not worth[tempting] + CLEAR / 2 <= best > max(worth.values()) - CLEAR / 2:
            return False
    return True


def checked(number: int) -> list[Puzzle]:
    """A shipped puzzle, with the idea and the topic that the coach gives it today; or nothing."""
    puzzle = shipped()[number]
    view = read_board(puzzle.position).hand().view(SOUTH)
    *answers, tempting = map(read_action, (*puzzle.answers, puzzle.tempting))
    grade = finish(compared(view, answers[0], tempting, AMONG_EQUALS))
    if not (grade.advice and grade.advice.idea):
        return []
    # With no bid to come, a forecast is the same whoever is at the table.
    if view.bids.count(None) > 1 and not (
        _suits_any_table(view, answers, tempting)
        and finish(best_choice(view, AMONG_EQUALS)) in answers
        and _played_out(view, answers[0], tempting)[0] >= CLEAR / 2
    ):
        return []
    return [puzzle._replace(idea=grade.advice.idea, topic=topic_of(view, grade.advice))]


def topped_up(kept: list[Puzzle]) -> list[Puzzle]:
    """With new ones, on the topic that has fewest."""
    topic = min(TOPICS, key=Counter(puzzle.topic for puzzle in kept).__getitem__)
    hands = (hand for positions in _positions(topic, "more puzzles") for hand in positions[:1])
    fresh = (each for hand in hands if (each := _puzzle(topic, hand, {0})) and each not in kept)
    return [*kept, *islice(fresh, max(0, FEWEST - len(kept)))]


def main() -> None:
    task, size = (checked, len(shipped())) if sys.argv[1:] == ["--check"] else (mined, len(TOPICS))
    found = [puzzle for part in in_parallel(task, range(size), 2, "part") for puzzle in part]
    rows = [json.dumps(puzzle[:-1]) for puzzle in topped_up(found)]
    Path(puzzles.__file__).with_suffix(".json").write_text("[\n" + ",\n".join(rows) + "\n]\n")


if __name__ == "__main__":
    main()
