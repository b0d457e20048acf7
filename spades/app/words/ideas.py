"""A teacher's sentence for each idea in coach/ideas.py.

{card} is the card advised and {other} the one that it is set against; {suit}s and {its_suit}s are
theirs. {best} is winning the trick. {who}, {named} and {number} come with the idea. Where there
are several sentences, they are for a number of none, one and more.
"""

Sentences = dict[str, str | tuple[str, str, str]]

_TO_WIN: Sentences = {
    "give a ruff": "Partner is out of {suit}s, and may be able to trump this.",
    "answer the signal": "Partner played high-low in {suit}s, and may be able to trump this one.",
    "try for a ruff": (
        "",
        "Only one {suit} is still out, so partner may be able to trump this.",
        "Only {number} {suit}s are still out, so partner may be able to trump this.",
    ),
    "sure trick": "Nothing still out can beat the {card}, so take the {trick}.",
    "draw trumps": "No spade still out beats the {card}, so it wins and draws trumps too.",
    "cash it": "No {suit} still out beats the {card}. Cash it before somebody can trump {suit}s.",
    "top card": "No {suit} still out beats the {card}, so use it before {suit}s get trumped.",
    "lead short": "Lead from your short suit, so that you can trump {suit}s sooner.",
    "knock out": "Force out the {first}, and your {second} will be the top {suit}.",
    "build a trick": "Help to force out the {first}, so that your {second} may win later.",
    "avoid a ruff": "Stay off {its_suit}s: {who} is out of them, and could trump.",
    "force a trump": "{who} is out of {suit}s, "
    "and may use up a spade on a card that you can spare.",
    "let them lead it": "Leave {its_suit}s alone: "
    "your {named} does better if another player leads them.",
    "lead trumps": "Lead a spade to draw trumps, so that fewer are left to trump with.",
    "keep trumps": "Part with a {suit}, and keep your spades to win later {tricks}.",
    "lead low": "Lead low, and save the {other}: the {named} could still beat it.",
    "lead safely": "You have no high {suit} to protect, so this lead gives little away.",
    "lead long": "You can spare a small card from your long {suit}s, so this lead risks little.",
    "high-low": "Play high-low from your two {suit}s, "
    "to tell partner that you can trump the third.",
    "partner's trick": "Partner is winning with the {best}, so save the {other}.",
    "low under partner": "Partner is winning with the {best}, so play your lowest {suit}.",
    "take over": "Partner bid nil, so partner's {tricks} do not count for your bid. Take this one.",
    "make sure": "Partner's {best} could still be beaten, so go over it.",
    "trump to be sure": "Partner's {best} could still be beaten, so trump it.",
    "trump in": "You are out of {led}s, so trump the {best}.",
    "overtrump": "You are out of {led}s too, so overtrump the {best}.",
    "trump low": "A lower trump should be enough here, so save the {other}.",
    "trump high": "You are out of {led}s. Trump high, since the {other} is easier to overtrump.",
    "take it": "You play last and can beat the {best}, so take the {trick}.",
    "take it cheaply": "You play last, so beat the {best} as cheaply as you can.",
    "win cheaply": "The {card} is enough to win this {trick}, so save the {other}.",
    "go up": "Try for the {trick}: of the {suit}s still out, only the {named} can beat the {card}.",
    "make them pay": "Go over the {best}, so that it does not win cheaply.",
    "would be trumped": "{who} is out of {led}s and plays after you, so the {other} may be wasted.",
    "second hand low": "Play low: the {other} would probably be beaten, "
    "and partner has still to play.",
    "would be beaten": "The {other} would probably be beaten, so do not waste it.",
    "finesse": "The {card} will probably be enough, and then you still have the {other}.",
    "wins later": "The {other} should win a later {trick} anyway, so part with the {card} now.",
    "cannot win": "You cannot beat the {best}, so play your lowest {suit}.",
    "lower loser": "Neither card beats the {best}, so save the {other}.",
    "make a void": "Discard from your short suit, so that you can trump {suit}s sooner.",
    "keep a guard": "Discard a {suit}, and keep the {other} to guard your {named}.",
    "keep a winner": "Give up the {card}, and keep the {other} to win a later {trick}.",
    "throw a loser": "Discard a card that is unlikely ever to win a {trick}.",
}

_TO_LOSE: Sentences = {
    "lead a loser": (
        "",
        "Try to lose this {trick}: one higher {suit} is still out.",
        "Try to lose this {trick}: {number} higher {suit}s are still out.",
    ),
    "lose it early": "Get rid of the {card} while somebody can still beat it.",
    "let them trump": "{who} is out of {suit}s, and may trump this for you.",
    "win now": "Use up the {card} now, and keep the {other} to lose a later {trick}.",
    "shed high": "Shed your highest {suit} that loses to the {best}, "
    "and keep the {other} to duck with.",
    "throw high": "Get rid of the {card} now, while it cannot win.",
    "duck": "Duck, and leave the {best} winning.",
    "won anyway": "This {trick} is {yours} anyway, so use up the {card} on it.",
    "likely won anyway": "This {trick} is probably {yours} anyway, so use up the {card}.",
    "be overtaken": "You cannot get under the {best}, so play low and hope to be beaten.",
}

_AROUND_A_NIL: Sentences = {
    "stay under": "Duck: the {other} would beat the {best}, and put your nil at risk.",
    "must duck": "Duck: the {other} would win the {trick}, and break your nil.",
    "throw a danger": "{Suit}s are a danger to your nil, "
    "so get rid of the {card} while it cannot win.",
    "lead a danger": "{Suit}s could break your nil later, so lose the {card} early.",
    "free discard": "Partner is out of {suit}s, so the nil is safe and can discard a high card.",
    "cover with the top": "No {suit} still out beats the {card}, "
    "so partner can shed a high one under it.",
    "lead high to cover": (
        "",
        "Lead high to cover partner's nil: only one {suit} still out is higher.",
        "Lead high to cover partner's nil: only {number} {suit}s still out are higher.",
    ),
    "easier to duck": "Partner's nil can duck the {card} more easily than the {other}.",
    "safe, keep cover": "Partner's nil is safe on this {trick}. "
    "Keep the {other} to cover {its_suit}s later.",
    "keep cover": "Keep the {other} to cover partner's nil in {its_suit}s later.",
    "trumps to cover": "Keep your spades: you may need them to cover partner's nil.",
    "void to cover": "Run out of {suit}s, so that you can trump them to cover partner's nil.",
    "overtake the nil": "Partner's {best} is winning, so go over it to save the nil.",
    "cover cheaply": "The {card} is enough to cover partner's {best}, so save the {other}.",
    "high enough": "The {card} should be enough to cover partner's nil, so save the {other}.",
    "trump to cover": "Partner's nil has still to play. Once you trump, "
    "partner can safely play any {led}.",
    "cover ahead": "Partner's nil has still to play, "
    "and can duck the {card} more easily than the {named}.",
    "lead to cover": "Take this {trick}, so that you can choose a safe lead for partner's nil.",
    "lead low at the nil": (
        "Lead low at {who}'s nil: every {suit} still out is higher.",
        "Lead low at {who}'s nil: only one {suit} still out is lower.",
        "Lead low at {who}'s nil: only {number} {suit}s still out are lower.",
    ),
    "harder to duck": "The {card} is harder than the {other} for {who}'s nil to duck.",
    "no free discard": "{who} is out of {its_suit}s, "
    "so leading one would give the nil a free discard.",
    "weak suit": "Lead {suit}s, where {who}'s nil may be caught with a high card.",
    "save a low card": "Part with the {card}, and keep the {other} to catch {who}'s nil later.",
    "leave the nil": "{who} bid nil and is winning with the {best}, so do not beat it.",
    "stay low": "{who} bid nil and has still to play. Keep the {trick} low, "
    "so that it is hard to duck.",
    "lead at the nil": "{who}'s nil is safe on this {trick}, "
    "so win it and attack with the next lead.",
    "pass a danger": "{Suit}s are a danger to your nil, so give partner the {card}.",
    "pass high": "High cards and spades are the hardest for a nil to lose.",
    "pass low": "Low cards are easy for partner's nil to lose, "
    "and you keep your high ones to cover.",
}

IDEAS = _TO_WIN | _TO_LOSE | _AROUND_A_NIL
