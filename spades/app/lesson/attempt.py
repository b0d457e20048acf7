"""The learner's try at a step, as it stands."""

from typing import NamedTuple

from spades.app.core.state import State
from spades.app.lesson.exercise import Step
from spades.app.lesson.record import LESSON, Lesson
from spades.app.lesson.steps import CLOSING, CLOSING_TITLE, GONE_WRONG, STEPS
from spades.app.lesson.words import spoken, verdict
from spades.app.words import speech
from spades.app.words.names import Viewpoint, spoken_name
from spades.game.actions import Action, cards_of
from spades.game.cards import TRICKS
from spades.game.hand import Hand
from spades.game.seats import SEATS, SOUTH
from spades.game.wording import worded

#: After so many misses the right moves glow, and after so many only they may be made.
POINTED, LED = 1, 2


class Attempt(NamedTuple):
    lesson: Lesson
    step: Step
    hand: Hand
    #: Whether a full trick is lying on the table.
    resting: bool
    me: Viewpoint

    @classmethod
    def of(cls, state: State) -> "Attempt":
        """A saved move that does not fit the step is dropped, with those after it."""
        lesson = state[LESSON] or Lesson()
        step = STEPS[min(lesson.step, len(STEPS) - 1)]
        hand = step.dealt()
        for written in lesson.moves:
            if not (move := next((m for m in step.moves(hand) if str(m) == written), None)):
                break
            hand = hand.apply(move)
        resting = not step.choices and (state.moment.resting or step.is_over(hand))
        return cls(lesson, step, hand, resting, state.me)

    @property
    def closing(self) -> bool:
        return self.lesson.step >= len(STEPS)

    @property
    def passed(self) -> bool:
        return self.closing or (self.phase == "continue" and self.step.goal(self.hand))

    @property
    def phase(self) -> str:
        if self.closing or self.step.is_over(self.hand):
            return "continue"
        return "wait" if self.resting or self.hand.turn != SOUTH else self.hand.phase

    @property
    def pointed(self) -> list[Action]:
        """The moves that glow. None does where any would do."""
        if self.lesson.misses < POINTED or self.phase not in ("bid", "play"):
            return []
        right = self.step.right_moves(self.hand)
        return right if right != self.step.moves(self.hand) else []

    @property
    def allowed(self) -> list[Action]:
        return (self.lesson.misses >= LED and self.pointed) or self.step.moves(self.hand)

    @property
    def is_later(self) -> bool:
        """Whether the first trick has been gathered."""
        return len(self.hand.actions) - self.resting >= len(SEATS)

    @property
    def title(self) -> str:
        if self.closing:
            return CLOSING_TITLE
        if self.phase == "continue":
            return "Well done" if self.passed else "Not quite"
        return worded(self.step.title)

    @property
    def text(self) -> str:
        if self.closing:
            return worded(CLOSING)
        if self.phase == "continue":
            return verdict(self.step, self.hand)
        if self.is_later and not self.step.can_be_won(self.hand):
            return GONE_WRONG
        if self.is_later:
            first = self.hand.tricks[TRICKS - self.step.size]
            return worded(self.step.later, winner=self.me.who(first.winner))
        return worded(self.step.text)

    @property
    def prompt(self) -> str:
        hand = self.hand
        if self.closing or (self.step.choices and hand.actions):
            return ""
        if self.resting:
            winner = hand.tricks[-1].winner
            return self.me.about(winner, "You win the {trick}", "{name} wins the {trick}")
        if self.pointed:
            return (
                "Pick the bid that glows, and confirm"
                if self.step.choices
                else "Play the card that glows"
            )
        if self.phase != "wait" and not self.is_later:
            return worded(self.step.task)
        if self.phase == "play" and len(hand.holdings[SOUTH]) == 1:
            return "Play your last card"
        if self.phase == "play" and not hand.trick.cards:
            return "You won, so you go first"
        return speech.prompt(hand.view(SOUTH), self.me)

    @property
    def teaching(self) -> list[str]:
        """The title and the text, for a screen reader."""
        number = f"Step {self.lesson.step + 1} of {len(STEPS)}: " * (self.phase != "continue")
        return [f"{number}{self.title}.", spoken(self.text)]

    @property
    def asking(self) -> list[str]:
        """What is wanted of the learner now, for a screen reader."""
        if self.phase not in ("bid", "play"):
            return []
        pointed = [f"Try {_named(move)}." for move in self.pointed[:1]]
        return pointed or [f"{spoken(self.prompt)}."]


def _named(move: Action) -> str:
    return f"the {spoken_name(move)}" if cards_of(move) else f"a bid of {move}"
