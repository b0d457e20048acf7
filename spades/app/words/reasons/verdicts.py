"""The sentences for a card that no idea accounts for."""

#: What a card can be better for.
_GAINS = {
    "contract": "gives you a better chance of making {bid}",
    "their_contract": "gives you a better chance of setting {them}",
    "own nil": "is safer for your nil",
    "partner's nil": "is safer for partner's nil",
    "their_nil": "gives you a better chance of breaking {whose} nil",
    "bags": "tends to cost you fewer bags",
    "their_bags": "tends to give {them} more bags",
    "tricks": "tends to bring you more {tricks}",
    "points": "tends to score more",
}

VERDICTS = {
    **{
        f"stake-{stake}": f"Playing the {{card}} rather than the {{other}} {gain}."
        for stake, gain in _GAINS.items()
    },
    "close": "It is close between this and the {other}.",
    "close, though": "It is close, though.",
    "nil is safe": "Your nil should be safe now, whichever card goes.",
    "only trumps": "{who} has only spades left, so you can win no more {tricks}, "
    "and any card will do.",
    "cannot win again": "You are unlikely to win another {trick}, "
    "so it hardly matters which card goes.",
    "small gain": "Playing the {other} is only a little worse.",
    "equal": "Your {named} would do the same.",
    "no difference": "You cannot win this {trick}, and it is unlikely to matter which card goes.",
    "same either way": "It is unlikely to matter whether you play this or the {other}.",
    "all the rest": "You should win all the rest.",
    "only card": "It is your only legal card.",
    "either": "Either one will do.",
    "any": "Any of them will do.",
}
