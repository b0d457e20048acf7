"""The shipped puzzles and a player's own mistakes, as one kind of thing; and which comes next.

`python -m spades.lab.mining` writes puzzles.json. early.json never changes: it has the topics of
the puzzles that were shipped while a save kept only their names.
"""

import json
from functools import cache
from itertools import permutations
from pkgutil import get_data
from typing import NamedTuple
from zlib import crc32

from spades.app.links.board import board_code, read_board
from spades.app.study.progress import MOST_SOLVED, Mistake, Progress, is_mistake
from spades.bots.counting import SIDE_SUITS
from spades.bots.customs import Customs
from spades.bots.tasks import finish
from spades.coach.forecast import Seating
from spades.coach.hints import alike
from spades.coach.rating import LEVELS
from spades.coach.review import Grade, compared
from spades.coach.topics import TOPICS
from spades.game.actions import Action, Pass, Play, cards_of, read_action
from spades.game.cards import CLUBS, Card
from spades.game.rules import Rules
from spades.game.seats import SOUTH

#: A puzzle's difficulty is how many of the four lower levels fail it.
DIFFICULTIES = (1, 2, 3, 4)
#: The latest answers move the difficulty a step for every so many more right than wrong.
LATEST, TO_A_STEP = 6, 3


class Puzzle(NamedTuple):
    #: A board's code, with South to act.
    position: str
    topic: str
    #: The best first, and then any that are as good.
    answers: tuple[str, ...]
    #: The wrong answer that the explanation is set against.
    tempting: str
    idea: str = ""
    #: The levels that fail it.
    failed: tuple[str, ...] = ()
    #: The mistake that it was made from.
    mistake: Mistake | None = None

    @property
    def name(self) -> str:
        return f"{crc32(self.position.encode()):x}"


class Outcome(NamedTuple):
    action: Action
    right: bool
    #: Of the wrong answer given, or else of the tempting one.
    grade: Grade


@cache
def shipped() -> list[Puzzle]:
    rows = json.loads(get_data(__name__, "puzzles.json") or b"")
    return [Puzzle(code, topic, (*a,), t, idea, (*f,)) for code, topic, a, t, idea, f in rows]


def solved(progress: Progress) -> dict[str, tuple[str, ...]]:
    """By topic, whether or not they are still shipped, or have been failed since."""
    if progress.solved is not None:
        return dict.fromkeys(TOPICS, ()) | dict(progress.solved)
    early = json.loads(get_data(__name__, "early.json") or b"")
    return {topic: (*filter(progress.tried.get, early[topic].split()),) for topic in TOPICS}


def answered(progress: Progress, puzzle: Puzzle, right: bool) -> Progress:
    names = solved(progress)
    if right and not any(puzzle.name in each for each in names.values()):
        names[puzzle.topic] = (*names[puzzle.topic], puzzle.name)[-MOST_SOLVED:]
    return progress.after_puzzle(puzzle.name, right)._replace(solved=names)


def difficulty_for(progress: Progress) -> int:
    """That of the player's rating, moved up by right answers and down by wrong ones."""
    level = progress.rating.level if progress.rating else "casual"
    form = sum(1 if right else -1 for right in [*progress.tried.values()][-LATEST:])
    wanted = len(LEVELS) - [*LEVELS].index(level) + int(form / TO_A_STEP)
    return min(DIFFICULTIES, key=lambda each: abs(each - wanted))


def next_puzzle(progress: Progress, topic: str | None) -> Puzzle:
    """A new one near the player's level. After those, the failed ones, the longest ago first."""
    wanted, ages = difficulty_for(progress), {name: n for n, name in enumerate(progress.tried)}

    def place(puzzle: Puzzle) -> tuple[int, int, str]:
        if puzzle.name in ages:
            return 1 + progress.tried[puzzle.name], ages[puzzle.name], ""
        return 0, abs(len(puzzle.failed) - wanted), puzzle.name

    return min((each for each in shipped() if topic in (None, each.topic)), key=place)


def _swaps(rules: Rules) -> list[dict[Card, Card]]:
    """Each way of exchanging the side suits that these rules cannot tell from the usual one."""
    suits, found = rules.cards.suits, []
    for order in permutations(SIDE_SUITS):
        pairs = [(suits[old], suits[new]) for old, new in zip(SIDE_SUITS, order, strict=True)]
        keeps_clubs = order[SIDE_SUITS.index(CLUBS)] == CLUBS or rules.first_trick != "lowest_club"
        if keeps_clubs and all(len(old) == len(new) for old, new in pairs):
            moved = {old: new for pair in pairs for old, new in zip(*pair, strict=True)}
            found.append({card: moved.get(card, card) for card in rules.cards.cards})
    # Those that move the most cards come first, and the usual one only if there is no other.
    found.sort(key=lambda swaps: sum(old == new for old, new in swaps.items()))
    return found[:-1] or found


def from_mistake(mistake: Mistake) -> Puzzle:
    """In other suits each time, so that the idea is learned and not the card."""
    board = read_board(mistake.position)
    choices, deck = _swaps(board.rules), board.rules.cards
    swaps = choices[mistake.tries % len(choices)]

    def swapped(action: Action) -> Action:
        cards = deck.sorted(swaps[card] for card in cards_of(action))
        return action if not cards else Pass(cards) if isinstance(action, Pass) else Play(*cards)

    holdings = tuple(deck.sorted(swaps[card] for card in held) for held in board.holdings)
    code = board_code(board._replace(holdings=holdings, actions=(*map(swapped, board.actions),)))
    better, played = (str(swapped(read_action(each))) for each in (mistake.better, mistake.played))
    return Puzzle(code, mistake.topic, (better,), played, mistake=mistake)


def marked(puzzle: Puzzle, action: Action) -> Outcome:
    """A shipped puzzle knows all its right answers. For a mistake, the coach weighs a new one."""
    view = read_board(puzzle.position).hand().view(SOUTH)
    best, *others, tempting = map(read_action, (*puzzle.answers, puzzle.tempting))
    same = alike(view, action)
    strangers = puzzle.mistake.strangers if puzzle.mistake else None
    seating = Seating(customs=Customs(strangers=strangers or ()))
    if not {best, *others} & {*same}:
        grade = finish(compared(view, best, action, seating, explain=True))
        if not puzzle.mistake or tempting in same or is_mistake(grade):
            return Outcome(action, False, grade)
    return Outcome(action, True, finish(compared(view, best, tempting, seating, explain=True)))
