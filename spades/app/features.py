"""Every feature. Those that are wanted soonest come first, since they are loaded in this order."""

from spades.app import (
    analysis,
    backup,
    duplicate,
    example,
    friends,
    ladder,
    lesson,
    matches,
    menu,
    outstanding,
    play,
    progress,
    puzzles,
    review,
    scorepad,
    settings,
    sharing,
)
from spades.app.core.feature import Feature, Registry
from spades.app.core.profile import PARTS, with_history

FEATURES = Registry(
    Feature(lambda: (), PARTS, on_outcome=with_history),
    play.FEATURE,
    outstanding.FEATURE,
    menu.FEATURE,
    matches.FEATURE,
    lesson.FEATURE,
    ladder.FEATURE,
    review.FEATURE,
    example.FEATURE,
    sharing.FEATURE,
    duplicate.FEATURE,
    progress.FEATURE,
    settings.FEATURE,
    scorepad.FEATURE,
    friends.FEATURE,
    analysis.FEATURE,
    puzzles.FEATURE,
    backup.FEATURE,
)
