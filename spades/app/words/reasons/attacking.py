"""The sentences for coach/ideas/attacking.py."""

IDEAS = {
    "holds them all": (
        "",
        "{who}'s nil holds the last {suit}, the {named}, and must play it over the {card}.",
        "{who} holds every {suit} still out, and all of them beat the {card}: "
        "attack the nil there.",
    ),
    "lead low at the nil": (
        "Lead low at {who}'s nil: every {suit} still out is higher.",
        "Lead low at {who}'s nil: only one {suit} still out is lower.",
        "Lead low at {who}'s nil: only {number} {suit}s still out are lower.",
    ),
    "low one later": "Lead the {card} first, and keep the {named} to catch {who}'s nil later.",
    "harder to duck": (
        "Every {suit} still out beats the {card}, so {who}'s nil cannot duck it.",
        "Only one {suit} still out is below the {card}, so {who}'s nil may be unable to duck it.",
        "Only {number} {suit}s still out are below the {card}, "
        "so {who}'s nil may be unable to duck it.",
    ),
    "few to duck with": (
        "",
        "Only the {either} is still out, so {who}'s nil must win if it holds that card.",
        "Only {number} {suit}s are still out, and {who}'s nil may be stuck with the {either}.",
    ),
    "must trump": "{who}'s nil may have only spades left, and be forced to trump this.",
    "lowest at the nil": "Lead your lowest {suit} at {who}'s nil, "
    "which may have to beat it or use up a low card.",
    "strip the cover": "{who} is out of {suit}s, "
    "and may spend a spade that could have covered the nil.",
    "wear it down": "Lead a {suit} at {who}'s nil, which may have to beat it or use up a low card.",
    "no free discard": "{who}'s nil has no {its_suit}s, so leading one gives it a free discard.",
    "cannot catch": "Leading your {kept} would let {who}'s nil throw a dangerous card safely.",
    "easy shed": "{who}'s nil could duck the {other} too easily.",
    "save a low card": "Keep the {other} to lead at {who}'s nil later.",
    "leave the nil": "{who} bid nil and is winning with the {best}, so do not beat it.",
    "leave the nil, trump": "{who} bid nil and is winning with the {best}, so do not trump it.",
    "stay out": "Do not trump: {who}'s nil has still to play, and may have to win.",
    "just enough": "The {card} gives {who}'s nil, who has still to play, "
    "less room to duck than the {other}.",
    "stay low": "Stay low: {who}'s nil has still to play, and could safely duck under the {other}.",
    "trump hides a spade": "Do not trump: {who}'s nil could throw a dangerous spade under yours.",
    "trump helps it": "Do not trump: that would make it easier for {who}'s nil to duck.",
    "overtake to attack": "Partner is winning, but take over, "
    "so that you can lead the {kept} at {who}'s nil.",
    "lead at the nil": "{who}'s nil is safe on this {trick}, "
    "so try to win it and lead the {kept} at the nil.",
    "win to attack": "{who}'s nil should escape this {trick} anyway, "
    "so win it and then attack with the {kept}.",
    "drop high, keep low": "Drop the {card} under the {best}, "
    "and keep {lower} to lead at {who}'s nil.",
    "throw high, keep low": "Throw the {card}, and keep {lower} to lead at {who}'s nil.",
    "go high, keep low": "{who}'s nil is safe here, so keep {lower} to attack it later.",
    "go over partner, keep low": "Partner is winning, "
    "but use the {card} and keep {lower} to attack {who}'s nil.",
    "high in front, keep low": "{who}'s nil can probably duck anyway, "
    "so use the {card} and keep {lower} to lead at it.",
    "covered anyway, keep low": "{who}'s nil should be overtaken anyway, "
    "so use the {card} and keep {lower} to attack it later.",
    "over the nil, keep low": "You must go over {who}'s nil anyway, "
    "so use the {card} and keep {lower} to attack it later.",
    "spades for the nil": "Do not trump: keep your {spades} to attack {who}'s nil later.",
    "out of the way": "Get rid of the {card}, so that it cannot overtake {who}'s nil later.",
    "top spade out of the way": "Use the {card} now, or it may have to overtake {who}'s nil later.",
    "no use against it": "{who} has no {suit}s, "
    "so throw one and keep the {other} to lead at the nil.",
}
