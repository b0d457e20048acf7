"""What the lesson says of a try, on the screen and aloud."""

import re

from spades.app.lesson.exercise import Step, our_tricks
from spades.game.cards import card_name
from spades.game.hand import Hand
from spades.game.seats import SOUTH
from spades.game.wording import worded

_MARK = re.compile(r"\[(\w\w?)\]")


def verdict(step: Step, hand: Hand) -> str:
    """Its figures come from playing the rest out, and scoring it by the real rules."""
    message = step.right if step.goal(hand) else step.wrong
    end, side = step.played_out(hand), hand.rules.side_of(SOUTH)
    score = end.scored()[side]
    return worded(
        message if isinstance(message, str) else message(hand),
        card=f"[{hand.actions[-1]}]",
        contract=score.contract,
        won=our_tricks(end),
        points=abs(score.points),
    )


def pieces(message: str) -> list[str]:
    """Words, and between each two the card or suit that stood there."""
    return _MARK.split(message)


def spoken(message: str) -> str:
    """A suit's symbol only ever follows its name."""
    return _MARK.sub(lambda mark: card_name(mark[1]), re.sub(r" \[\w\]", "", message))
