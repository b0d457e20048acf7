"""Why a player would prefer one card to another, for each thing that a card can be played for.

An idea has facts that must be so, and a claim that the play-outs must bear out. The most telling
come first. app/words/reasons/ has their sentences.
"""

from spades.coach.advice import Aim, Reason
from spades.coach.choice import Choice, Ideas
from spades.coach.ideas import attacking, covering, following, leading, losing

_LOWEST = (
    *("cannot win", "low under partner", "cannot cover", "be overtaken", "be overtrumped"),
    *("take it cheaply", "just over partner"),
)
_HIGHEST = (
    *("nil sheds high", "duck high", "nil ducks high", "best cover", "throw high"),
    *("throw the top", "throw and keep", "nil throws high", "throw a danger"),
)
#: The ideas that call a card the lowest or the highest, by its place among its equals.
EXTREMES = dict.fromkeys(_LOWEST, 0) | dict.fromkeys(_HIGHEST, -1)
#: For a reason, the others that would only say it again, or unsay it.
_REPEATS = {
    "do not trump, throw high": (
        "throw high",
        "throw the top",
        "throw a risk",
        "throw high, keep low",
        "throw and keep",
        "twin stays",
    ),
    "duck high": ("shed high",),
    **dict.fromkeys(("duck", "under partner", "leave partner"), ("shed high",)),
    **dict.fromkeys(("must win some time", "probably won anyway"), ("high, keep low",)),
    "before it wins too": (
        "twin stays",
        "throw high",
        "throw the top",
        "throw a risk",
        "throw high, keep low",
    ),
    "trump in case": ("trump high in case",),
    "win to attack": ("high in front, keep low",),
    "nil ducks high": ("nil sheds high", "nil sheds high, trumped"),
    **dict.fromkeys(
        ("trump in, risky", "overtrump, risky"), ("trump high", "trump cheaply", "trump low")
    ),
    "overtake the nil": ("nil safe, over", "top card"),
    "covered anyway, keep low": ("their nil covered",),
    "won anyway": ("won with either",),
    "easier to duck": ("little room under it", "no room under it"),
    "trump before they do": ("trump high", "trump high in case"),
    **dict.fromkeys(
        ("lead short", "wait, spades", "wait, no winner, spades", "last loser"),
        ("keep to trump", "top spade can wait", "spades led to you"),
    ),
    **dict.fromkeys(
        ("keep a chance", "keep a winner", "keep the top", "may be left", "better suit"),
        ("may win later",),
    ),
    **dict.fromkeys(
        (
            "wins any time",
            "trumps win anyway",
            "leave it to partner",
            "may be overtrumped",
            "partner to come",
            "partner is out too",
        ),
        ("keep trumps",),
    ),
    "lead at the nil": ("go high, keep low",),
    "no low one": ("has guards",),
    "low one later": ("save a low card",),
    "nil will duck": ("their nil escapes",),
    **dict.fromkeys(
        ("easy shed", "cannot catch", "no free discard", "save a low card"), ("nil waits",)
    ),
    "make sure": ("go up", "shut out", "third hand high"),
    "overtake to attack": ("go high, keep low",),
    "safe, keep a trump": ("safe, keep cover",),
    "make sure with the best": ("go up", "shut out", "third hand high"),
    "partner's trick": ("low under partner", "partner's trick"),
}


def repeats(first: Reason, second: Reason) -> bool:
    same_void = second.name.startswith("avoid a ruff") and first.seat == second.seat
    same_card = (
        second.name in ("let them lead it", "under the top") and second.cards[0] in first.cards
    )
    same_card = same_card or (second.name == "few out" and second.kept == first.kept)
    return same_void or same_card or second.name in (first.name, *_REPEATS.get(first.name, ()))


def ideas(c: Choice, aim: Aim) -> Ideas:
    if c.view.phase == "exchange":
        return covering.passing(c)
    lead, follow = {
        "win tricks": (leading.lead, following.follow),
        "lose tricks": (losing.lead, losing.follow),
        "own nil": (losing.lead_as_nil, losing.follow_as_nil),
        "partner's nil": (covering.lead, covering.follow),
        "their nil": (attacking.lead, attacking.follow),
    }[aim]
    return follow(c) if c.view.trick.cards else lead(c)
