"""Finds and checks puzzles: decisions from self-play that have one clear answer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial

from spades.app.links.board import board_code, read_board
from spades.app.puzzles.puzzles import Puzzle
from spades.bots.casual import casual
from spades.bots.instinct import instincts
from spades.bots.known_table import KnownTableSearch
from spades.bots.levels import LEVELS, VERSION, strong
from spades.bots.search import Search
from spades.bots.tasks import finish
from spades.coach.finishing import CALLS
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
from spades.lab.arena import dealt

#: A set has at least FEWEST puzzles, and LEAST_OF_A_TOPIC on each. No topic is mined past the most.
FEWEST, LEAST_OF_A_TOPIC, MOST_OF_A_TOPIC = 400, 40, 60
#: No more of a topic's puzzles than this have the same difficulty.
MOST_ALIKE = 24
#: Nor more than this the same idea, lest the topic give the answer away. A count has only two.
MOST_OF_AN_IDEA = {topic: 26 if topic == "count" else 16 for topic in TOPICS}
#: Those two limits give way once this many hands in a row have had no puzzle.
PATIENCE = 300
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
#: The deals on which an answer is checked again. Picked for its lead, it need keep only half.
RECHECK = 240

_search = partial(KnownTableSearch, AMONG_EQUALS.levels, customs=AMONG_EQUALS.customs)


@cache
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


def _positions(topic: str, number: int) -> list[Hand]:
    """Those decisions of a hand between Strong players that might teach the topic, shuffled."""
    seed, standings = f"puzzles {VERSION} {topic}", _standings()
    draw, found = seeded(f"choosing {seed} {number}"), []
    hand = dealt(CLASSIC, seed, number, standings[draw(len(standings))])
    while not hand.over:
        view = hand.view(hand.turn)
        if _might_teach(topic, view):
            found.append(hand)
        elif hand.phase == "play" and _is_past(topic, view):
            break
        hand = hand.apply(strong(view))
    return sorted(found, key=lambda _: draw(1 << 16))


def _failing(view: View, choices: dict[str, Action], answers: list[Action]) -> list[str]:
    right = {each for answer in answers for each in alike(view, answer)}
    return [level for level in choices if choices[level] not in right]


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
    options, failing = _options(view, choices.values()), partial(_failing, view, choices)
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


def checked(puzzle: Puzzle) -> Puzzle | None:
    """With today's idea, topic and failing levels, if its answer still holds."""
    view = read_board(puzzle.position).hand().view(SOUTH)
    *answers, tempting = map(read_action, (*puzzle.answers, puzzle.tempting))
    choices = {level: LEVELS[level](view) for level in LOWER_LEVELS}
    right = {each for answer in answers for each in alike(view, answer)}
    failed = _failing(view, choices, answers)
    if not failed or finish(best_choice(view, AMONG_EQUALS)) not in right:
        return None
    grade = finish(compared(view, answers[0], tempting, AMONG_EQUALS))
    if not (grade.advice and grade.advice.idea):
        return None
    if _played_out(view, answers[0], tempting)[0] < CLEAR / 2:
        return None
    search, options = _search(view), _options(view, [*answers, tempting])
    search.try_out(options, RECHECK)
    if max(options, key=lambda each: search.mean(each).worth) not in right:
        return None
    if view.bids.count(None) > 1 and not _suits_any_table(view, answers, tempting):
        return None
    topic = topic_of(view, grade.advice)
    return puzzle._replace(topic=topic, idea=grade.advice.idea, failed=(*failed,))


def _wanted(found: list[Puzzle]) -> list[str]:
    counts = Counter(puzzle.topic for puzzle in found)
    scarce = [topic for topic in TOPICS if counts[topic] < LEAST_OF_A_TOPIC]
    if scarce or len(found) >= FEWEST:
        return scarce
    return [topic for topic in TOPICS if counts[topic] < MOST_OF_A_TOPIC]


def _full(topic: str, found: list[Puzzle]) -> set[int | str]:
    own = [puzzle for puzzle in found if puzzle.topic == topic]
    counts, ideas = Counter(len(each.failed) for each in own), Counter(each.idea for each in own)
    full: set[int | str] = {0, *(each for each in counts if counts[each] >= MOST_ALIKE)}
    return full | {each for each in ideas if ideas[each] >= MOST_OF_AN_IDEA[topic]}


def mined(kept: list[Puzzle], earlier: list[Puzzle | None]) -> Iterator[Puzzle | None]:
    """A puzzle or None for each further hand, until the set is whole. The topics take turns."""
    tried = [*earlier]
    while wanted := _wanted(found := [*kept, *filter(None, tried)]):
        topic, names = wanted[len(tried) % len(wanted)], {puzzle.name for puzzle in found}
        patient = len(tried) < PATIENCE or any(tried[-PATIENCE:])
        full = _full(topic, found if patient else [])
        fresh = (_puzzle(topic, hand, full) for hand in _positions(topic, len(tried)))
        tried.append(next((each for each in fresh if each and each.name not in names), None))
        yield tried[-1]
