"""The sentences for coach/ideas/leading.py, drawing.py and waiting.py."""

IDEAS = {
    "up to partner": "Lead a {suit}, and hope that partner can win it.",
    "sure winner": "Nothing still out can beat the {card}, so take the {trick}.",
    "draw the last": "The {card} wins, and draws the last spade.",
    "draw to protect": "The {card} wins and draws trumps, "
    "so your {kept} is less likely to be trumped.",
    "draw a trumper": "The {card} wins, and may draw a spade that {who} could have trumped with.",
    "draw trumps": "No spade still out beats the {card}, so it wins and draws trumps too.",
    "no trumps against": "The {card} is {the_top} {suit}, and no opponent has a spade to trump it.",
    "all are out": "Nobody else has a {suit}, "
    "so this gives partner a chance to win it with a trump.",
    "draws a trump": "Nobody else has a {suit}, so it costs an opponent a spade to win this.",
    "unless trumped": "Nobody else has a {suit}, so the {card} wins unless it is trumped.",
    "top and an overtrump": "The {card} is {the_top} {suit}, and if {who} trumps it, "
    "partner may overtrump.",
    "win or draw the last": "The {card} is {the_top} {suit}, so it wins or draws the last spade.",
    "win or force": "The {card} is {the_top} {suit}, so {who}, who has none, "
    "must spend a spade to beat it.",
    "top into a void": "The {card} is {the_top} {suit}, so hope that {who}, who has none, "
    "cannot trump it.",
    "partner discards": "No {suit} still out beats the {card}, and partner, who has none, "
    "can discard on it.",
    "top, nearly gone": "The {card} is {the_top} {suit}, "
    "so it wins or makes somebody spend a spade.",
    "low from a pair": "Lead a smaller {suit}: if this draws out the {second}, "
    "your {first} are both winners.",
    "both are out": "Partner and {who} are both out of {suit}s, "
    "so partner may win this with a trump.",
    "just below": "The {other} could lose to the {either}.",
    "cash it": "No {suit} still out beats the {card}, "
    "so cash it before somebody can trump {suit}s.",
    "top, few out": "The {card} is {the_top} {suit}, "
    "and waiting only makes it likelier to be trumped.",
    "top card lead": "The {card} is {the_top} {suit}, so it wins unless it is trumped.",
    "give an overtrump": "Partner is out of {suit}s and plays after {who}, "
    "so may trump or overtrump this.",
    "give a ruff": "Partner is out of {suit}s, and may be able to trump this.",
    "give a ruff, risky": "Partner is out of {suit}s and may trump this, "
    "though {who} could overtrump.",
    "answer the signal": "Partner played high-low in {suit}s, and may be able to trump this one.",
    "last loser": "Lead your last {suit} now, and let the others lead to your spades.",
    "lead bare": "Your lone {card} would probably fall anyway, "
    "so lead it and then you can trump {suit}s.",
    "lead short": (
        "",
        "Lead your last {suit}, so that you can trump {suit}s.",
        "Lead one of your two {suit}s, so that you can trump that suit sooner.",
    ),
    "high-low": "Play high-low from your two {suit}s, "
    "to tell partner that you can trump the third.",
    "lead short, high": "The {card} is unlikely to win later, "
    "and leading it lets you trump {suit}s sooner.",
    "knock out": "Force out the {first}, and your {second} will be the top {suit}.",
    "build a winner": "Force out the {either}, so that your other {suit}s may win later.",
    "lead low": "Lead a smaller {suit}, and keep the {kept} to win once the {named} {have} gone.",
    "keep the top back": "Try the {card} first: only the {either} beats it, "
    "and your {kept} can still win afterwards.",
    "drive out": "The {card} wins or forces out the {either}, which helps your {kept}.",
    "to partner's spades": "Lead a spade to partner, "
    "who bid {partners_bid} and probably holds good ones.",
    "long trumps": "You have {number} spades, so lead them to use up the others' trumps.",
    "few out": (
        "Nobody else has a {its_suit}, so the {kept} would probably be trumped.",
        "Only one {its_suit} is still out, so your {kept} may well be trumped.",
        "Only {number} {its_suit}s are still out, so your {kept} may well be trumped.",
    ),
    "few out, lead": (
        "",
        "Only one {its_suit} is still out, so a {its_suit} lead may well be trumped.",
        "Only {number} {its_suit}s are still out, so a {its_suit} lead may well be trumped.",
    ),
    "avoid a ruff": "{who} is out of {its_suit}s, and could trump the {other}.",
    "led to its death": "Led now, the {other} could simply lose to the {either}.",
    "let them lead it": "Your {named} does better if another player leads {its_suit}s.",
    "under the top": "Leading the {other} from under your {named} could give away a {trick}.",
    "top spade can wait": "The {other} can wait: it wins whenever you play it.",
    "spades led to you": "Your spades do better if another player leads that suit.",
    "keep to trump": ("", "Keep your spade to trump with.", "Keep your spades to trump with."),
    "keep trumps": (
        "",
        "Keep your spade for a later {trick}.",
        "Keep your spades for later {tricks}.",
    ),
    "top can wait": "The {other} can wait to capture a high {its_suit}.",
    "lower could lose": "The {other} could easily be beaten.",
    "no winner": "You have no winner to cash, so lead a {suit} and hope that partner can win it.",
    "force the top": "Lead the {card}, to force out the {either}.",
    "spade exit": "Lead a spade, to draw some trumps.",
    "spade is beaten": "Lead a smaller spade and save the {other}, "
    "which would probably be beaten now.",
    "harder to beat": (
        "",
        "Only one spade still out beats the {card}, so it has a better chance than the {other}.",
        "Only {number} spades still out beat the {card}, "
        "so it has a better chance than the {other}.",
    ),
    "avoid a ruff, even": "{who} is out of {its_suit}s, and could trump even your {kept}.",
    "draw out the last": "{who} is out of {suit}s, so this may draw the last spade.",
    "try for a ruff": "Few {suit}s are left, so lead a low one for partner to trump, "
    "and save the {kept}.",
    "draw for a winner": "{who} could trump your {kept}, so draw trumps first.",
    "draw for partner": "{who} is out of {suits} and could trump partner's winners, "
    "so draw trumps.",
    "force a trump": "Lead a {suit} that you can spare, which may make {who}, who has none, "
    "use up a spade.",
    "partner may hold it": "Only the {named} beats the {card} in {suit}s, "
    "and partner may well hold it.",
    "build spades": "Lead the {card} to draw out higher spades, so that your {kept} can win later.",
    "hope for partner's spades": "Lead a spade, and hope that partner has a high one.",
    "top spade later": "Your {kept} wins whenever you play it, "
    "so keep it back and give partner a chance at this {trick}.",
    "wait": "Lead a low {suit}, and keep your {named} for later.",
    "wait, no winner": "With no winner to cash, lead low and keep your {named} for later.",
    "wait, no winner, spades": "With no winner to cash, "
    "lead low and keep your {spades} to trump with.",
    "wait, spades": "Lead a low {suit}, and keep your {spades} to trump with.",
    "wait with a top": "Lead a low {suit}, and keep your {named} to capture a high card later.",
    "wait, nothing": "You have little hope of a {trick} in {suit}s, "
    "so a {suit} lead gives little away.",
}
