"""The sentences for coach/ideas/covering.py."""

IDEAS = {
    "free discard": "Partner has no {suit}s, so the nil should be able to discard on this.",
    "free discard, none out": "Nobody else has a {suit}, "
    "so partner's nil should be able to discard on this.",
    "cover with the top": "No {suit} still out beats the {card}, "
    "so partner's nil can shed a high one under it.",
    "safe under the top": "No {suit} still out beats the {card}, "
    "so partner's nil should be safe under it.",
    "lead high to cover": (
        "",
        "Lead high to cover partner's nil: only one {suit} still out is higher.",
        "Lead high to cover partner's nil: only {number} {suit}s still out are higher.",
    ),
    "shed already": "A nil sheds its highest safe card, and partner shed the {named}, "
    "so the {card} should cover.",
    "high enough": "The {card} should be enough to cover partner's nil, so save the {named}.",
    "easier to duck": (
        "",
        "One {suit} still out is below the {card}, so partner's nil has some room to duck it.",
        "{Number} {suit}s still out are below the {card}, "
        "so partner's nil can duck it more easily than the {other}.",
    ),
    "partner must hold": "Only partner can hold the {named}, "
    "so a {its_suit} lead endangers the nil.",
    "no room under it": "Every {its_suit} still out beats the {other}, "
    "so partner's nil could not duck it.",
    "little room under it": "The {other} is so low that partner's nil might have to beat it.",
    "void to cover, lead": "Lead your short suit, "
    "so that later you can trump {suit}s to cover partner's nil.",
    "few beat it": "Only the {either} beats the {card} in {suit}s, "
    "so partner's nil should get under it.",
    "void to cover, lead, risky": "This risks partner's nil a little, "
    "but once out of {suit}s you can trump them to cover it.",
    "best cover": "Lead your highest {suit}, which partner's nil can duck most easily.",
    "cover and keep": "The {card} should cover partner's nil, "
    "and you keep the {kept} to cover it next time.",
    "partner is short": (
        "",
        "Only one {suit} is still out, so partner's nil can probably discard on this.",
        "Only {number} {suit}s are still out, so partner's nil can probably discard on this.",
    ),
    "should be covered": "Partner's nil should be able to duck the {card}.",
    "no safe lead": "Lead your highest {suit}, and hope that partner's nil can get under it.",
    "probably out": "Partner has probably shed any high {suit}s, "
    "so an opponent should win this and cover the nil.",
    "safe, keep cover": "Partner's nil is safe on this {trick}, "
    "so keep your {named} to cover {its_suit}s later.",
    "safe, win cheaply": "Partner's nil is safe here, "
    "so win with the {card} and keep your {kept} to cover it later.",
    "safe, keep a trump": "Partner's nil is safe on this {trick}, "
    "so save your {spades} to cover it later.",
    "void to cover": "Run out of {suit}s, so that you can trump them to cover partner's nil.",
    "keep cover": "Keep the {other} to cover partner's nil in {its_suit}s later.",
    "trump for later": "Keep the {other}: you may need it to cover partner's nil.",
    "no cover needed": "Partner has no {suit}s, so the {card} is not needed to cover the nil.",
    "overtake the nil": "Partner's {best} is winning, so go over it to save the nil.",
    "cover cheaply": "The {card} is enough to cover partner's {best}, so save the {other}.",
    "cannot cover": "You cannot cover partner's {best}, so play your lowest {suit}.",
    "they must cover": "An opponent will probably have to beat partner's {best}, "
    "so save the {other}.",
    "partner is out": "Partner has no {led}s, so the nil needs no cover here: save the {other}.",
    "trump to cover": "Once you trump, partner's nil can safely play any {led}.",
    "any trump covers": "Any trump covers partner's nil here, "
    "so use the {card} and save the {other}.",
    "cover with the best": "Partner's nil has still to play, "
    "and can shed any {suit} safely under the {card}.",
    "cover ahead": "Partner's nil has still to play, so go high: "
    "the {card} is easier to duck than the {named}.",
    "cover enough": "The {card} is easier for partner's nil to duck than the {named}, "
    "and you keep higher cover.",
    "covered for sure": "Partner's nil is safe under the {best}, "
    "so save your {kept} to cover it later.",
    "covered for sure, trump": "Partner's nil is safe under the {best}, "
    "so save your {spades} to cover it later.",
    "covered already": (
        "",
        "Partner can probably duck or discard under the {best}, "
        "so save the {other} to cover the nil later.",
        "Partner's nil can probably duck the {best}, with {number} lower {led}s out, "
        "so save the {other}.",
    ),
    "covered already, trump": "Partner's nil can probably duck the {best}, "
    "so save your {spades} to cover it later.",
    "what cover there is": "Partner's nil has still to play, so put up your highest {suit}.",
    "risk to keep cover": "Trust partner to duck the {best}, and keep the {other} to cover later.",
    "lead to cover": "Take this {trick}, so that you can choose a safe lead for partner's nil.",
    "pass a danger": "{Suit}s are a danger to your nil, so give partner the {card}.",
    "pass high": "High cards and spades are the hardest for a nil to lose.",
    "pass low": "Low cards are easy for partner's nil to lose, "
    "and you keep your high ones to cover.",
}
