"""The sentences for coach/ideas/leading.py."""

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
    "so this gives partner a chance to trump or overtrump.",
    "draws a trump": "Nobody else has a {suit}, so the {card} will probably draw a trump.",
    "unless trumped": "Nobody else has a {suit}, so the {card} wins unless it is trumped.",
    "top and an overtrump": "The {card} is {the_top} {suit}, and if {who} trumps it, "
    "partner may overtrump.",
    "win or draw the last": "The {card} is {the_top} {suit}, so it wins or draws the last spade.",
    "win or force": "{who} may trump the {card}, but that uses up a spade.",
    "top into a void": "The {card} is {the_top} {suit}, so hope that {who}, who has none, "
    "cannot trump it.",
    "partner discards": "No {suit} still out beats the {card}, and partner, who has none, "
    "can discard on it.",
    "top, nearly gone": "Only one other {suit} is out, "
    "so the {card} wins or makes somebody spend a spade.",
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
    "last loser": "Give up your last loser now, and let the others lead to your spades.",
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
    "drive out": "The {card} wins or drives out the {either}, and draws trumps too.",
    "to partner's spades": "Lead a spade to partner, "
    "who bid {partners_bid} and probably holds good ones.",
    "long trumps": "You have {number} spades, so lead them until the others run out.",
    "few out": (
        "Nobody else has a {its_suit}, so the {other} would probably be trumped.",
        "Only one {its_suit} is still out, so the {other} may well be trumped.",
        "Only {number} {its_suit}s are still out, so the {other} may well be trumped.",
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
    "lower could lose": "The {other} could lose to the {named}.",
    "no winner": "You have no winner to cash, so lead a {suit} and hope that partner can win it.",
    "force the top": (
        "",
        "Try the {card}: in {suit}s, only the {named} beats it.",
        "Lead the {card}, to force out the {either}.",
    ),
    "low from the top": "Lead a smaller spade, and keep the {other} for later.",
    "spade exit": "Lead a spade, to draw some trumps.",
    "draw out the last": "{who} is out of {suit}s, so this may draw the last spade.",
    "spare for the trump": "{who} is out of {suit}s and may trump, "
    "so give up a card that you can spare.",
    "try for a ruff": "Few {suit}s are left, so lead a low one for partner to trump, "
    "and save the {kept}.",
    "wait": "Lead a low {suit}, and keep your {named} for later.",
    "wait, no winner": "With no winner to cash, lead low and keep your {named} for later.",
    "wait, no winner, spades": "With no winner to cash, "
    "lead low and keep your {spades} to trump with.",
    "wait, spades": "Lead a low {suit}, and keep your {spades} to trump with.",
    "wait with a top": "Lead a low {suit}, and keep your {named} to capture a high card later.",
    "wait, nothing": "Lead a {suit}, which gives little away.",
}
