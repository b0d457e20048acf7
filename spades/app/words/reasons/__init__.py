"""A teacher's sentence for each of the coach's reasons. Three are for none, one and more.

{card} is the card advised and {other} the one that it is set against; {suit}s and {its_suit}s are
theirs. {best} is winning the trick. {who}, {named}, {kept} and {number} come with the reason.
"""

from collections.abc import Sequence

from spades.app.words.reasons import (
    attacking,
    bids,
    covering,
    following,
    goals,
    leading,
    losing,
    verdicts,
)

IDEAS: dict[str, Sequence[str]] = {
    **leading.IDEAS,
    **following.IDEAS,
    **losing.IDEAS,
    **covering.IDEAS,
    **attacking.IDEAS,
}
SENTENCES = {**IDEAS, **goals.GOALS, **verdicts.VERDICTS, **bids.BIDS}
IN_SOLO = goals.IN_SOLO | bids.IN_SOLO
