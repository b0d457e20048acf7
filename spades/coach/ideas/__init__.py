"""Why a player would prefer one card to another, for each thing that a card can be played for.

An idea has facts that must be so, and a claim that the play-outs must bear out. The most telling
come first. app/words/ideas.py has their sentences.
"""

from spades.coach.advice import Aim
from spades.coach.choice import Choice, Ideas
from spades.coach.ideas import following, leading, losing, nils

#: The ideas that call a card the lowest or the highest, by its place among its equals.
EXTREMES = {
    **dict.fromkeys(
        ("cannot win", "low under partner", "cannot cover", "be overtaken", "be overtrumped"), 0
    ),
    **dict.fromkeys(
        ("lead low at the nil", "take it cheaply", "just over partner", "only suit"), 0
    ),
    **dict.fromkeys(
        (
            "shed high",
            "shed high, not the top",
            "nil is lost",
            "shed under a trump",
            "duck high",
            "nil ducks high",
        ),
        -1,
    ),
    **dict.fromkeys(("best cover", "throw high", "nil throws high", "throw a danger"), -1),
}


def ideas(c: Choice, aim: Aim) -> Ideas:
    if c.view.phase == "exchange":
        return nils.passing(c)
    lead, follow = {
        "win tricks": (leading.lead, following.follow),
        "lose tricks": (losing.lead, losing.follow),
        "own nil": (losing.lead, losing.follow_as_nil),
        "partner's nil": (nils.lead_to_cover, nils.follow_to_cover),
        "their nil": (nils.lead_at_a_nil, nils.follow_against_a_nil),
    }[aim]
    return follow(c) if c.view.trick.cards else lead(c)
